"""What `play` says around the card table: its terms, help, hints and results."""

from collections.abc import Iterator, Sequence

from ...analysis.hidden.adviser import Recommendation
from ...analysis.review.hand import Review
from ...analysis.review.match import Account
from ...game.cantes import cante_points
from ...game.cards import Suit
from ...game.hand import Hand
from ...game.moves import Call, Card, Move, Sing
from ...game.position import Trick
from ...game.view import View
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...session.house.turns import USER
from ..advice.moves import describe_moves, describe_verdict
from ..advice.reasons import move_name
from ..description import Description, Grid, Holdings, Passage, Sentence, said
from ..language import _, later, ngettext
from ..review.summary import in_a_hundred
from ..review.wording import describe_blame
from ..ruling.grids import count_grid
from ..ruling.match_wording import match_state
from ..ruling.sheets import describe_sheet, house_rules
from ..ruling.wording import cante_sentence, verdict_of
from ..words import (
    all_of,
    card_list,
    card_name,
    harmless,
    keyword,
    pairs_heading,
    suit_name,
)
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
    yield Passage("legend", [Grid([], [[_(text) for text in row] for row in _LINES], "Ll")])
    yield said("remarks", _("From the highest: A is the As, worth 11 points; 3 the Tres, 10; R the Rey, 4; C the Caballo, 3; S the Sota, 2."))  # fmt: skip
    yield said("remarks", _("A * marks trumps, and a card in round brackets cannot be played now. 'cuatrola rules' explains the game."))  # fmt: skip


def describe_terms(match: Ruling) -> Description:
    record = match.record
    assert record.house is not None
    yield said("remarks", pairs_heading(match.players), "strong")
    terms = _("You are {player}. The house plays at level {level}, with seed {seed}.")
    level = keyword(record.house.level)
    yield said(
        "remarks", terms.format(player=match.players[0], level=level, seed=record.house.seed)
    )
    if rules := house_rules(match.rules):
        yield said("remarks", rules)
    if not record.is_match and record.note:
        yield said("remarks", record.note.splitlines()[0])


def describe_options_wait(options: Sequence[str]) -> Description:
    sentence = ngettext(
        "The match in this file stays as it began, so {options} applies only from the next one;"
        " type 'new' to start it.",
        "The match in this file stays as it began, so {options} apply only from the next one; type"
        " 'new' to start it.",
        len(options),
    )
    yield said("remarks", sentence.format(options=all_of(options)), "strong")


def describe_hint(found: Recommendation, players: Sequence[str]) -> Description:
    yield from describe_verdict(found, players)
    yield from describe_moves(found.advice)


def describe_own_move(move: Move, trump: Suit) -> Description:
    if isinstance(move, Card):
        yield said(
            "remarks", _("You play {card} ({name}).").format(card=move, name=card_name(move.id))
        )
    elif isinstance(move, Call):
        yield said("remarks", _("You call: {contract}.").format(contract=move_name(move)))
    elif isinstance(move, Sing):
        sung = _("You sing {points} in {suit}.")
        yield said(
            "remarks", sung.format(points=cante_points(move.suit, trump), suit=suit_name(move.suit))
        )
    else:
        yield said("remarks", _("You do not sing."))


def describe_taken_back(move: Move | None) -> Description:
    step = _("the start of a new match") if move is None else move_name(move)
    yield said("remarks", _("Undone: {step}.").format(step=step))


def describe_hands_so_far(match: Ruling) -> Description:
    """Nobody may count the tricks of the hand in play."""
    if finished := [hand for hand in match.hands if hand.status != "unfinished"]:
        yield from describe_sheet(match, finished)


def _describe_sitting_out(view: View, hand: HandRuling) -> Description:
    yield Passage("play", [], _("Your partner plays alone, so you sit out and watch."))
    yield said("remarks", bids_sentence(view, hand.players))
    trumps = _("Trumps are {suit}.").format(suit=suit_name(view.trump))
    yield said(
        "remarks", trumps + " " + _("You put down {cards}.").format(cards=card_list(view.dealt))
    )


def _trick_sentences(trick: Trick, hand: HandRuling) -> Iterator[str]:
    players = hand.players
    label = _("Trick {number}").format(number=trick.number)
    yield f"{label}: {plays_text(trick.seats, trick.cards, players)}."
    if trick.winner is not None:
        yield _("{player} wins the trick.").format(player=players[trick.winner])
    yield from (cante_sentence(c, players) + "." for c in hand.cantes if c.trick == trick.number)


def describe_ending(hand: Hand, ruled: HandRuling) -> Description:
    """The tricks that the user has not yet seen, and then the result."""
    sat_out = ruled.sits_out == USER
    if sat_out:
        yield from _describe_sitting_out(hand.view(USER), ruled)
    for trick in hand.tricks if sat_out else hand.tricks[-1:]:
        yield said("play", " ".join(_trick_sentences(trick, ruled)))
    yield from _describe_hand_end(ruled)
    yield Passage(
        "position", [Holdings(ruled.players, hand.dealt, ruled.sits_out)], _("The four hands")
    )


def _describe_hand_end(hand: HandRuling) -> Description:
    yield Passage("hand", [], _("End of hand {number}").format(number=hand.number))
    if grid := count_grid(hand):
        yield Passage("values", [grid])
    yield said("remarks", verdict_of(hand), "good" if hand.outcome.winner == 0 else "strong")


def describe_mistakes(review: Review, hand: HandRuling) -> Description:
    none = said("remarks", _("No mistake of yours was found."), apart=True)
    return list(describe_blame(review, hand)) or [none]


def describe_next_deal() -> Description:
    yield said("remarks", _("Press Enter for the next hand."), "strong")


def describe_match_end(match: Ruling, account: Account | None) -> Description:
    yield said("remarks", match_state(match), "good" if match.winner == 0 else "strong", apart=True)
    if account:
        cost, luck = in_a_hundred(account)
        summary = _(
            "In matches won out of 100, your own choices came to {cost}, and luck to {luck}."
        )
        yield said("remarks", summary.format(cost=cost, luck=luck))
        yield said("remarks", _("Luck is all that was not up to you: the cards, and how the other three played."), "quiet")  # fmt: skip


def real_hand_note(file: str, hand: HandRuling, bidding: View) -> str:
    """What a replay keeps of the real hand. Only its first line is shown before the end."""
    source = _("This is hand {number} of {file}, played again.")
    bids = _("At the table: {verdict}").format(verdict=bids_sentence(bidding, hand.players))
    lines = [source.format(number=hand.number, file=file) + " " + bids]
    lines += (" ".join(_trick_sentences(trick, hand)) for trick in hand.tricks)
    return "\n".join(map(harmless, (*lines, verdict_of(hand))))


def describe_beside_real_hand(replay: Ruling) -> Description:
    hand = replay.hands[0]
    again = [" ".join(_trick_sentences(trick, hand)) for trick in hand.tricks]
    for title, lines in (
        (_("At the table"), replay.record.note.splitlines()[1:]),
        (_("Against the house"), [*again, verdict_of(hand)]),
    ):
        if lines:
            yield Passage("play", [], title)
        for number, line in enumerate(lines, 1):
            yield Passage(
                "play", [Sentence(line, "strong" if number == len(lines) else "plain", 1)]
            )
    yield said("remarks", _("Type 'new' to play this deal again, or 'quit'."), apart=True)
