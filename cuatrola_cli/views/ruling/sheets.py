"""The descriptions of a score sheet and of the referee's report."""

from collections.abc import Iterator, Sequence

from ...game.cards import HAND_SIZE
from ...game.rules import Rules
from ...records.notation import remembered_code
from ...records.reader import STANDARD_INPUT
from ...referee.match_ruling import Ruled, Ruling
from ...referee.ruling import HandRuling, RemarkKind
from ..description import (
    Bullet,
    Description,
    Grid,
    Holdings,
    Passage,
    Sentence,
    Tricks,
    lines_of,
    listed,
    said,
    tabled,
)
from ..language import _, ngettext
from ..words import keyword, pairs_heading
from .grids import count_grid, sheet_grid
from .match_wording import match_state, odd_slip_sentence, title_of
from .wording import fault_sentence, remark_sentence, setting_of, swap_sentence, verdict_of

# What the score sheet's figures rest on, though it does not show the cards.
_REMARKS_ON_SHEET: tuple[RemarkKind, ...] = (
    "dealer_out_of_turn",
    "dealer_has_no_trump",
    "cantes_worked_out",
    "legal_in_seat_order",
    "forgotten_disagree",
    "forgotten_illegal",
    "forgotten_too_open",
)


def house_rules(rules: Rules) -> str:
    """The rules that differ from the defaults, if any."""
    changed = [
        f"{keyword(key)}={keyword(str(value).lower())}" for key, value in rules.settings().items()
    ]
    return _("House rules: {rules}").format(rules=", ".join(changed)) if changed else ""


def describe_heading(ruling: Ruling, place: str) -> Description:
    record = ruling.record
    yield Passage("pairs", [Sentence(pairs_heading(record.players), "strong")])
    about = list(lines_of(title_of(record), record.note, house_rules(ruling.rules)))
    if place != STANDARD_INPUT:
        about.append(Sentence(place, "quiet"))
    yield Passage("about", about)


def place_of(ruled: Ruled, ruling: Ruling) -> str:
    return ruled.file if ruled.number == 1 else f"{ruled.file}:{ruling.record.line}"


def hand_title(hand: HandRuling) -> str:
    return _("Hand {number}").format(number=hand.number)


def deal_title(hand: HandRuling) -> str:
    return _("Cards in hand") if hand.is_endgame else _("The deal")


def describe_hand_heading(hand: HandRuling, in_match: bool) -> Description:
    yield Passage("hand", [], hand_title(hand) if in_match else "", apart=True)
    record = hand.record
    swap = swap_sentence(hand) if record.swap else ""
    yield Passage("about", list(lines_of(record.name, record.date, record.note, swap)))


def _sheet_notes(ruling: Ruling, hands: Sequence[HandRuling]) -> Iterator[Bullet]:
    if ruling.odd_results:
        yield Bullet(odd_slip_sentence(ruling))
    for hand in hands:
        label = hand_title(hand) + ": "
        if hand.record.swap:
            yield Bullet(label + swap_sentence(hand))
        for fault in hand.faults:
            yield Bullet(label + fault_sentence(fault, hand), "bad")
        for remark in hand.remarks:
            if remark.kind in _REMARKS_ON_SHEET:
                yield Bullet(label + remark_sentence(remark, hand), "quiet")


def describe_sheet(ruling: Ruling, hands: Sequence[HandRuling]) -> Description:
    grid = sheet_grid(ruling, hands)
    if grid.rows:
        yield Passage("sheet", [grid], apart=True)
    yield Passage("remarks", list(_sheet_notes(ruling, hands)), apart=True)
    state = match_state(ruling) if ruling.record.is_match else verdict_of(ruling.hands[0])
    yield Passage("verdict", [Sentence(state, "strong")])


def describe_check(ruling: Ruling, hands: Sequence[HandRuling]) -> Description:
    for hand in hands:
        yield from describe_hand_heading(hand, ruling.record.is_match)
        yield from describe_hand(hand)
    if ruling.record.is_match:
        yield Passage("verdict", [Sentence(match_state(ruling), "strong")], apart=True)
    if ruling.odd_results:
        yield Passage("remarks", [Sentence(odd_slip_sentence(ruling))])


def describe_hand(hand: HandRuling) -> Description:
    players = hand.players
    start = hand.start
    setting = setting_of(hand, hand.bid)
    if setting:
        yield Passage("setting", [Sentence(setting)])
    if start:
        holdings = Holdings(players, hand.held, hand.sits_out, HAND_SIZE - start.tricks_played)
        yield Passage("position", [holdings], deal_title(hand))
    if hand.tricks:
        # The count shows the cantes, but a renuncio leaves no count.
        cantes = () if hand.offender is None else hand.cantes
        tricks = Tricks(players, hand.tricks, cantes, hand.illegal_cards())
        yield Passage("play", [tricks], _("The tricks"))
    elif hand.record.forgotten:
        rows = [[" ".join(map(remembered_code, trick.options))] for trick in hand.record.tricks]
        yield Passage("position", [Grid([], rows, "L")], _("The tricks"))
    if hand.offender is None:
        yield from tabled("count", _("The count"), count_grid(hand))
    yield from describe_findings(hand)
    verdict = verdict_of(hand)
    if hand.tricks and not hand.faults and hand.offender is None:
        verdict = _("No fault found.") + " " + verdict
    has_details = bool(start or hand.piles or hand.faults or hand.remarks)
    yield said("verdict", verdict, "strong" if hand.faults else "good", apart=has_details)


def describe_findings(hand: HandRuling) -> Description:
    remarks = (remark_sentence(remark, hand) for remark in hand.remarks)
    yield from listed("remarks", _("Remarks"), remarks)
    faults = [fault_sentence(fault, hand) for fault in hand.faults]
    yield from listed("faults", ngettext("Fault", "Faults", len(faults)), faults, "bad")
