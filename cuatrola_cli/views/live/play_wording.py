"""What `play` says around the card table: its terms, help, hints and results."""

from collections.abc import Iterator, Sequence

from ...analysis.hidden.adviser import Recommendation
from ...analysis.review.hand import Review
from ...analysis.review.match import Account
from ...game.cantes import cante_points
from ...game.cards import Suit
from ...game.moves import Call, Card, Move, Sing
from ...game.position import Trick
from ...game.view import View
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...terminal.grids import show_grid
from ...terminal.printing import show
from ...terminal.screen import GOOD, QUIET, STRONG, Terminal
from ..advice.moves import describe_verdict, moves_grid
from ..advice.reasons import card_name, move_name
from ..language import _, later, ngettext
from ..review.wording import blame_sentences
from ..ruling.grids import count_grid
from ..ruling.match_wording import match_state
from ..ruling.sheets import describe_sheet, house_rules
from ..ruling.wording import cante_sentence, verdict_of
from ..words import (
    all_of,
    card_list,
    harmless,
    keyword,
    number_text,
    pairs_heading,
    percent,
    suit_name,
)
from .card_table import bids_sentence, plays_text

_LINES = (
    ("2", later("the choice marked [2]; a number alone is never a rank")),
    (later("RO | rey de oros"), later("a card; 3O is the Tres de oros")),
    (later("pass | solo"), later("a call")),
    (later("yes | no"), later("sing a cante, or not")),
    (later("hint"), later("the advice, with its reason")),
    ("auto", later("follow the advice once")),
    (later("undo"), later("take back your last decision")),
    (later("show"), later("the score sheet and the table")),
    (later("new | quit"), later("the next match, leave")),
)


def show_play_help(out: Terminal) -> None:
    out.table(None, [[_(text) for text in row] for row in _LINES], "Ll")
    out.say(_("From the highest: A is the As, worth 11 points; 3 the Tres, 10; R the Rey, 4; C the Caballo, 3; S the Sota, 2."))  # fmt: skip
    out.say(_("A * marks trumps, and a card in round brackets cannot be played now. 'cuatrola rules' explains the game."))  # fmt: skip


def show_terms(out: Terminal, match: Ruling) -> None:
    record = match.record
    assert record.house is not None
    out.say(pairs_heading(match.players), STRONG)
    terms = _("You are {player}. The house plays at level {level}, with seed {seed}.")
    level = keyword(record.house.level)
    out.say(terms.format(player=match.players[0], level=level, seed=record.house.seed))
    if rules := house_rules(match.rules):
        out.say(rules)
    if not record.is_match and record.note:
        out.say(record.note.splitlines()[0])


def show_welcome(out: Terminal) -> None:
    out.say(
        _(
            "Type your move, or its number; RO is the Rey de oros. 'hint' gives advice, and 'help' lists the rest."
        )
    )


def show_options_wait(out: Terminal, options: Sequence[str]) -> None:
    sentence = ngettext(
        "The match in this file stays as it began, so {options} applies only from the next one; type 'new' to start it.",
        "The match in this file stays as it began, so {options} apply only from the next one; type 'new' to start it.",
        len(options),
    )
    out.say(sentence.format(options=all_of(options)), STRONG)


def show_left_unfinished(out: Terminal) -> None:
    out.say(_("The last match was left unfinished; 'undo' goes back to it."))


def show_hint(out: Terminal, found: Recommendation, players: Sequence[str]) -> None:
    show(out, describe_verdict(found, players))
    if len(found.advice.moves) > 1:
        show_grid(out, moves_grid(found.advice))


def show_own_move(out: Terminal, move: Move, trump: Suit) -> None:
    if isinstance(move, Card):
        out.say(_("You play {card} ({name}).").format(card=move, name=card_name(move.id)))
    elif isinstance(move, Call):
        out.say(_("You call: {contract}.").format(contract=move_name(move)))
    elif isinstance(move, Sing):
        sung = _("You sing {points} in {suit}.")
        out.say(sung.format(points=cante_points(move.suit, trump), suit=suit_name(move.suit)))
    else:
        out.say(_("You do not sing."))


def show_taken_back(out: Terminal, move: Move | None) -> None:
    step = _("the start of a new match") if move is None else move_name(move)
    out.say(_("Undone: {step}.").format(step=step))


def show_hands_so_far(out: Terminal, match: Ruling) -> None:
    """Nobody may count the tricks of the hand in play."""
    if finished := [hand for hand in match.hands if hand.status != "unfinished"]:
        show(out, describe_sheet(match, finished))


def show_sitting_out(out: Terminal, view: View, hand: HandRuling) -> None:
    out.heading(_("Your partner plays alone, so you sit out and watch."))
    out.say(bids_sentence(view, hand.players))
    trumps = _("Trumps are {suit}.").format(suit=suit_name(view.trump))
    out.say(trumps + " " + _("You put down {cards}.").format(cards=card_list(view.dealt)))


def _trick_sentences(trick: Trick, hand: HandRuling) -> Iterator[str]:
    players = hand.players
    label = _("Trick {number}").format(number=trick.number)
    yield f"{label}: {plays_text(trick.seats, trick.cards, players)}."
    if trick.winner is not None:
        yield _("{player} wins the trick.").format(player=players[trick.winner])
    yield from (cante_sentence(c, players) + "." for c in hand.cantes if c.trick == trick.number)


def show_trick(out: Terminal, trick: Trick, hand: HandRuling) -> None:
    out.say(" ".join(_trick_sentences(trick, hand)))


def show_hand_end(out: Terminal, hand: HandRuling) -> None:
    out.heading("== " + _("End of hand {number}").format(number=hand.number) + " ==")
    if grid := count_grid(hand):
        show_grid(out, grid)
    out.say(verdict_of(hand), GOOD if hand.outcome.winner == 0 else STRONG)


def show_mistakes(out: Terminal, review: Review, players: Sequence[str]) -> None:
    sentences = blame_sentences(review, players)
    out.say(_("What could have been better") + ":" if sentences else _("No mistake of yours was found."))  # fmt: skip
    for sentence in sentences:
        out.bullet(sentence)


def show_match_state(out: Terminal, match: Ruling) -> None:
    out.say(match_state(match))


def show_next_deal(out: Terminal) -> None:
    out.say(_("Press Enter for the next hand."), STRONG)


def show_match_end(out: Terminal, match: Ruling, account: Account | None) -> None:
    out.line()
    out.say(match_state(match), GOOD if match.winner == 0 else STRONG)
    if account:
        luck = number_text(round(100 * account.luck), sign=True) + "%"
        summary = _("Your choices cost {cost}, and luck came to {luck}.")
        out.say(summary.format(cost=percent(account.cost, 0), luck=luck))
        out.say(_("Both are in the chance of winning the match, added over the hands. Luck is all that was not up to you: the cards, and how the other three played."), QUIET)  # fmt: skip
    out.say(_("Type 'new' for the next match, or 'quit'."))


def real_hand_note(file: str, hand: HandRuling, bidding: View) -> str:
    """What a replay keeps of the real hand. Only its first line is shown before the end."""
    source = _("This is hand {number} of {file}, played again.")
    bids = _("At the table: {verdict}").format(verdict=bids_sentence(bidding, hand.players))
    lines = [source.format(number=hand.number, file=file) + " " + bids]
    lines += (" ".join(_trick_sentences(trick, hand)) for trick in hand.tricks)
    return "\n".join(map(harmless, (*lines, verdict_of(hand))))


def show_beside_real_hand(out: Terminal, replay: Ruling) -> None:
    hand = replay.hands[0]
    again = [" ".join(_trick_sentences(trick, hand)) for trick in hand.tricks]
    for title, lines in (
        (_("At the table"), replay.record.note.splitlines()[1:]),
        (_("Against the house"), [*again, verdict_of(hand)]),
    ):
        if lines:
            out.heading(title)
        for number, line in enumerate(lines, 1):
            out.say(line, STRONG if number == len(lines) else "", "  ")
    out.line()
    out.say(_("Type 'new' to play this deal again, or 'quit'."))
