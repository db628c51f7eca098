"""The score sheet and the referee's report, on the terminal."""

from collections.abc import Iterator, Sequence

from ..game.cards import HAND_SIZE
from ..game.rules import DEFAULT_RULES, Rules
from ..records.reader import STANDARD_INPUT
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling, RemarkKind
from .cards_shown import show_cantes, show_hands, show_tricks
from .grids import count_grid, sheet_grid
from .language import _, ngettext
from .match_wording import match_state, odd_slip_sentence, title_of
from .ruling_wording import fault_sentence, remark_sentence, setting_of, swap_sentence, verdict_of
from .terminal import BAD, GOOD, QUIET, STRONG, Terminal
from .words import keyword, pairs_heading

# What the score sheet's figures rest on, though it does not show the cards.
_REMARKS_ON_SHEET: tuple[RemarkKind, ...] = (
    "dealer_out_of_turn",
    "dealer_has_no_trump",
    "cantes_worked_out",
    "legal_in_seat_order",
)


def house_rules(rules: Rules) -> str:
    """The rules that differ from the defaults, if any."""
    changed = [
        f"{keyword(key)}={keyword(str(value).lower())}"
        for key, value, default in zip(Rules._fields, rules, DEFAULT_RULES, strict=True)
        if value not in (default, None)
    ]
    return _("House rules: {rules}").format(rules=", ".join(changed)) if changed else ""


def show_heading(out: Terminal, ruled: Ruled, ruling: Ruling) -> None:
    record = ruling.record
    out.say(pairs_heading(record.players), STRONG)
    place = ruled.file if ruled.number == 1 else f"{ruled.file}:{record.line}"
    for words in (title_of(record), *record.note.splitlines(), house_rules(ruling.rules)):
        if words:
            out.say(words)
    if place != STANDARD_INPUT:
        out.say(place, QUIET)


def show_hand_heading(out: Terminal, hand: HandRuling, in_match: bool) -> None:
    if in_match:
        out.heading("== " + _("Hand {number}").format(number=hand.number) + " ==")
    else:
        out.line()
    for words in (hand.record.name, hand.record.date, *hand.record.note.splitlines()):
        if words:
            out.say(words)
    if hand.record.swap:
        out.say(swap_sentence(hand))


def sheet_notes(ruling: Ruling, hands: Sequence[HandRuling]) -> Iterator[tuple[str, str]]:
    """What goes under a score sheet, each with its style."""
    if ruling.odd_slip:
        yield odd_slip_sentence(ruling), ""
    for hand in hands:
        label = _("Hand {number}").format(number=hand.number) + ": "
        if hand.record.swap:
            yield label + swap_sentence(hand), ""
        for fault in hand.faults:
            yield label + fault_sentence(fault, hand), BAD
        for remark in hand.remarks:
            if remark.kind in _REMARKS_ON_SHEET:
                yield label + remark_sentence(remark, hand), QUIET


def show_sheet(out: Terminal, ruling: Ruling, hands: Sequence[HandRuling]) -> None:
    grid = sheet_grid(ruling, hands)
    if grid.rows:
        out.line()
        out.table(*grid)
    out.line()
    for words, style in sheet_notes(ruling, hands):
        out.bullet(words, style)
    single = not ruling.record.is_match
    out.say(verdict_of(ruling.hands[0]) if single else match_state(ruling), STRONG)


def show_check(out: Terminal, ruling: Ruling, hands: Sequence[HandRuling]) -> None:
    for hand in hands:
        show_hand_heading(out, hand, ruling.record.is_match)
        show_hand(out, hand)
    if ruling.record.is_match:
        out.heading(match_state(ruling))
    if ruling.odd_slip:
        out.say(odd_slip_sentence(ruling))


def show_hand(out: Terminal, hand: HandRuling) -> None:
    if setting := setting_of(hand, hand.bid):
        out.say(setting)
    if hand.start:
        out.heading(_("Cards in hand") if hand.is_endgame else _("The deal"))
        show_hands(
            out, hand.players, hand.held, hand.sits_out, HAND_SIZE - hand.start.tricks_played
        )
    if hand.tricks:
        out.heading(_("The tricks"))
        show_tricks(out, hand.players, hand.tricks, hand.illegal_cards())
        if hand.offender is not None:
            show_cantes(out, hand.players, hand.cantes)
    if hand.offender is None and (grid := count_grid(hand)):
        out.heading(_("The count"))
        out.table(*grid)
    if hand.remarks:
        out.heading(_("Remarks"))
        for remark in hand.remarks:
            out.bullet(remark_sentence(remark, hand))
    if hand.faults:
        out.heading(ngettext("Fault", "Faults", len(hand.faults)))
        for fault in hand.faults:
            out.bullet(fault_sentence(fault, hand), BAD)
    if hand.start or hand.piles or hand.faults or hand.remarks:
        out.line()
    unblemished = hand.tricks and not hand.faults and hand.offender is None
    clean = _("No fault found.") + " " if unblemished else ""
    out.say(clean + verdict_of(hand), STRONG if hand.faults else GOOD)
