"""What `play` says around the card table: its terms, its help, and each hand's result."""

from collections.abc import Sequence

from ...game.cantes import cante_points
from ...game.cards import Suit
from ...game.hand import WholeHand
from ...game.moves import Call, Card, Move, Sing
from ...game.position import Trick
from ...game.seats import pair_of
from ...game.view import View
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...session.house.turns import USER
from ..advice.reasons import move_name
from ..description import Description, Grid, Holdings, Passage, Sentence, Tone, said
from ..language import _, later, ngettext
from ..ruling.grids import count_grid
from ..ruling.match_wording import match_state
from ..ruling.sheets import describe_sheet, house_rules
from ..ruling.wording import cante_sentence, verdict_of
from ..words import all_of, card_list, card_name, harmless, keyword, pairs_heading, suit_name
from .card_table import bids_sentence, plays_text

_LINES = (
    ("2", later("the choice marked [2]; a number alone is never a rank")),
    (later("RO | rey de oros"), later("a card; 3O is the Tres de oros")),
    (later("pass | solo"), later("a call")),
    (later("yes | no"), later("sing a cante, or not")),
    (later("hint"), later("the advice, with its reason")),
    (later("why RO"), later("compare a move of yours with the best")),
    (later("cards"), later("the cards gone, the voids and the count so far")),
    ("auto", later("follow the advice once")),
    (later("undo"), later("take back your last decision")),
    (later("show"), later("the score sheet and the table")),
    (later("new | quit"), later("the next match, leave")),
)


def describe_play_help() -> Description:
    rows = [[_(typed), _(meaning)] for typed, meaning in _LINES]
    yield Passage("legend", [Grid([], rows, "Ll")])
    ranks = _(
        "From the highest: A is the As, worth 11 points; 3 the Tres, 10; R the Rey, 4; C the"
        " Caballo, 3; S the Sota, 2."
    )
    yield said("remarks", ranks)
    marks = _(
        "A * marks trumps, and a card in round brackets cannot be played now. 'cuatrola rules'"
        " explains the game."
    )
    yield said("remarks", marks)


def describe_terms(game: Ruling) -> Description:
    record = game.record
    assert record.house is not None
    yield said("remarks", pairs_heading(game.players), "strong")
    terms = _("You are {player}. The house plays at level {level}, with seed {seed}.").format(
        player=game.players[USER], level=keyword(record.house.level), seed=record.house.seed
    )
    yield said("remarks", terms)
    if rules := house_rules(game.rules):
        yield said("remarks", rules)
    if not record.is_match and record.note:
        yield said("remarks", record.note.splitlines()[0])  # where the replayed hand is from


def describe_options_wait(options: Sequence[str]) -> Description:
    sentence = ngettext(
        "The match in this file stays as it began, so {options} applies only from the next one;"
        " type 'new' to start it.",
        "The match in this file stays as it began, so {options} apply only from the next one; type"
        " 'new' to start it.",
        len(options),
    )
    yield said("remarks", sentence.format(options=all_of(options)), "strong")


def describe_forced_move() -> Description:
    yield said("choices", _("There is no choice: just press Enter."), "quiet")


def describe_own_move(move: Move, trump: Suit) -> Description:
    if isinstance(move, Card):
        words = _("You play {card} ({name}).").format(card=move, name=card_name(move.id))
    elif isinstance(move, Call):
        words = _("You call: {contract}.").format(contract=move_name(move))
    elif isinstance(move, Sing):
        points = cante_points(move.suit, trump)
        words = _("You sing {points} in {suit}.").format(points=points, suit=suit_name(move.suit))
    else:
        words = _("You do not sing.")
    yield said("remarks", words)


def describe_taken_back(move: Move | None) -> Description:
    step = _("the start of a new match") if move is None else move_name(move)
    yield said("remarks", _("Undone: {step}.").format(step=step))


def describe_hands_so_far(match: Ruling) -> Description:
    """The score sheet, without the hand in play, whose tricks nobody may count."""
    if finished := [hand for hand in match.hands if hand.status != "unfinished"]:
        yield from describe_sheet(match, finished)


def describe_ending(hand: WholeHand, ruled: HandRuling) -> Description:
    """The tricks that the user has not yet seen, the result, and then everybody's cards."""
    unseen_tricks = hand.tricks[-1:]
    if ruled.sits_out == USER:
        yield from _describe_sitting_out(hand.view(USER), ruled)
        unseen_tricks = hand.tricks
    for trick in unseen_tricks:
        yield said("play", _trick_text(trick, ruled))

    yield Passage("hand", [], _("End of hand {number}").format(number=ruled.number))
    if grid := count_grid(ruled):
        yield Passage("values", [grid])
    yield said("remarks", verdict_of(ruled), _tone_for(ruled.outcome.winner))
    holdings = Holdings(ruled.players, hand.dealt, ruled.sits_out)
    yield Passage("position", [holdings], _("The four hands"))


def describe_next_deal() -> Description:
    yield said("remarks", _("Press Enter for the next hand."), "strong")


def describe_match_state(match: Ruling) -> Description:
    yield said("verdict", match_state(match), _tone_for(match.winner), apart=match.over)


def real_hand_note(file: str, hand: HandRuling, bidding: View) -> str:
    """What a replay keeps of the real hand. Only its first line is shown before the end."""
    source = _("This is hand {number} of {file}, played again.")
    bids = _("At the table: {verdict}").format(verdict=bids_sentence(bidding, hand.players))
    heading = source.format(number=hand.number, file=file) + " " + bids
    return "\n".join(harmless(line) for line in (heading, *_play_and_verdict(hand)))


def describe_beside_real_hand(replay: Ruling) -> Description:
    yield from _describe_lines(_("At the table"), replay.record.note.splitlines()[1:])
    yield from _describe_lines(_("Against the house"), _play_and_verdict(replay.hands[0]))


def describe_replay_again() -> Description:
    yield said("remarks", _("Type 'new' to play this deal again, or 'quit'."), apart=True)


def _tone_for(winner: int | None) -> Tone:
    return "good" if winner == pair_of(USER) else "strong"


def _describe_sitting_out(view: View, hand: HandRuling) -> Description:
    yield Passage("play", [], _("Your partner plays alone, so you sit out and watch."))
    yield said("remarks", bids_sentence(view, hand.players))
    trumps = _("Trumps are {suit}.").format(suit=suit_name(view.trump))
    put_down = _("You put down {cards}.").format(cards=card_list(view.dealt))
    yield said("remarks", f"{trumps} {put_down}")


def _trick_text(trick: Trick, hand: HandRuling) -> str:
    players = hand.players
    label = _("Trick {number}").format(number=trick.number)
    sentences = [f"{label}: {plays_text(trick.seats, trick.cards, players)}."]
    if trick.winner is not None:
        sentences.append(_("{player} wins the trick.").format(player=players[trick.winner]))
    for cante in hand.cantes:
        if cante.trick == trick.number:
            sentences.append(cante_sentence(cante, players) + ".")
    return " ".join(sentences)


def _play_and_verdict(hand: HandRuling) -> list[str]:
    return [*(_trick_text(trick, hand) for trick in hand.tricks), verdict_of(hand)]


def _describe_lines(title: str, lines: Sequence[str]) -> Description:
    """A hand's tricks under a title. The last line is its verdict."""
    if not lines:
        return
    *tricks, verdict = lines
    sentences = [Sentence(trick, indent=1) for trick in tricks]
    yield Passage("play", [*sentences, Sentence(verdict, "strong", indent=1)], title)
