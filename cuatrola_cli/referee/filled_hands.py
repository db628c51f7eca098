"""What the rulings share, when a hand's forgotten cards can be filled in several ways."""

from collections.abc import Sequence
from dataclasses import fields
from typing import NamedTuple

from ..game.cantes import Cante
from ..game.cards import FORGOTTEN, Cards, is_one_card, union
from ..game.outcome import forfeited_by
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from ..records.model import HandRecord
from .bare_result import accept_claim
from .draft import Draft
from .readings import shared
from .ruling import Fault, RemarkKind, Renuncio

# The remarks that do not speak of the cards that were filled in.
_GENERAL_REMARKS: tuple[RemarkKind, ...] = (
    "cantes_worked_out",
    "cantes_ignored",
    "earlier_tricks_unchecked",
    "claim_stands",
    "renuncio_unchecked",
)


class FilledHand(NamedTuple):
    """The ruling on one way to fill in the gaps. It stands for all the ways that get the same."""

    draft: Draft
    # For each card of each trick, as the record lists them, what it is in those ways.
    options: Sequence[Sequence[Cards]]

    @property
    def offenders(self) -> set[Seat | None]:
        return {fault.seat for fault in self.draft.faults if isinstance(fault.about, Renuncio)}

    @property
    def faults(self) -> list[Fault]:
        """Those that hang on the cards, and that the table had not found."""
        called = self.draft.record.renuncio
        return [
            fault
            for fault in self.draft.faults
            if fault.rule != "bid" and not (fault.forfeits and fault.seat == called)
        ]

    @property
    def allows_the_claim(self) -> bool:
        return all(fault.rule != "claim" for fault in self.faults)

    @property
    def is_faultless_play(self) -> bool:
        """Whether nothing is wrong with the cards and cantes, whatever the table said of them."""
        return all(fault.rule == "claim" for fault in self.faults)

    @property
    def is_open(self) -> bool:
        """Whether this way finds no fault, and leaves the result to the table's word."""
        is_called = self.draft.record.renuncio is not None
        return not self.faults and (is_called or not self.draft.settled_by_cards)


class _Gap(NamedTuple):
    trick: int  # both count from 0, in the order written
    place: int

    def options_in(self, hands: Sequence[FilledHand]) -> Cards:
        return union(hand.options[self.trick][self.place] for hand in hands)


def _gaps_of(record: HandRecord) -> list[_Gap]:
    return [
        _Gap(index, place)
        for index, trick in enumerate(record.tricks)
        for place, card in enumerate(trick.cards)
        if card == FORGOTTEN
    ]


def enter_table_word(draft: Draft, hand: FilledHand) -> None:
    """Rule from one open way: no other way can then prove a fault, or a result."""
    _enter_general_findings(draft, [hand])
    if draft.record.renuncio is not None:
        _accept_called_renuncio(draft, draft.record.renuncio)


def enter_shared(draft: Draft, hands: Sequence[FilledHand], none_is_legal: bool = False) -> None:
    """Rule from every way there is, none of which is open."""
    possible = _possible(hands)
    gaps = _gaps_of(draft.record)
    if len(possible) == 1 and all(is_one_card(gap.options_in(possible)) for gap in gaps):
        _enter_the_only_way(draft, possible[0], gaps)
        return
    _enter_general_findings(draft, possible)
    accused = draft.record.renuncio
    if accused is not None and any(hand.allows_the_claim for hand in hands):
        _accept_called_renuncio(draft, accused)
    elif all(hand.offenders for hand in possible):
        _enter_renuncios(draft, possible)
    else:
        if none_is_legal:
            draft.remark("forgotten_illegal")
        _enter_result(draft, possible)


def _possible(hands: Sequence[FilledHand]) -> Sequence[FilledHand]:
    """The ways that may be what happened. Nobody is taken to be at fault without need."""
    if any(not hand.faults for hand in hands):
        # The cantes that were heard narrow the cards down. The table's result does not.
        return [hand for hand in hands if hand.is_faultless_play]
    if hands[0].draft.record.renuncio is not None:
        believed = [hand for hand in hands if hand.allows_the_claim]
        if believed:
            return believed
    return [hand for hand in hands if not hand.offenders] or hands


def _enter_the_only_way(draft: Draft, hand: FilledHand, gaps: Sequence[_Gap]) -> None:
    for field in fields(draft):
        if field.name != "record":
            setattr(draft, field.name, getattr(hand.draft, field.name))
    cards = union(gap.options_in([hand]) for gap in gaps)
    draft.remark("forgotten_one_way", n=len(gaps), cards=cards)


def _enter_general_findings(draft: Draft, hands: Sequence[FilledHand]) -> None:
    """Enter the remarks, and the faults other than renuncios, that every way has."""
    first, *others = (hand.draft for hand in hands)
    draft.faults = [
        fault
        for fault in first.faults
        if not isinstance(fault.about, Renuncio) and all(fault in each.faults for each in others)
    ]
    draft.remarks += [
        remark
        for remark in first.remarks
        if remark.kind in _GENERAL_REMARKS and all(remark in each.remarks for each in others)
    ]


def _accept_called_renuncio(draft: Draft, accused: Seat) -> None:
    draft.remark("renuncio_unchecked", player=draft.record.players[accused])
    accept_claim(draft)
    draft.status = "void" if draft.outcome.winner is None else "recorded"


def _enter_renuncios(draft: Draft, hands: Sequence[FilledHand]) -> None:
    """Every way has a renuncio. A player is named only for having one in them all."""
    offenders = [hand.draft.offender for hand in hands]
    forfeiting = shared(None if seat is None else pair_of(seat) for seat in offenders)
    guilty = [seat for seat in SEATS if all(seat in hand.offenders for hand in hands)]
    # Of two partners, the one whose renuncio came first forfeits the hand.
    guilty.sort(key=lambda seat: seat != offenders[0])
    for seat in guilty:
        forfeits = pair_of(seat) == forfeiting and draft.offender is None
        draft.faults.append(_shared_renuncio(draft.record, hands, seat, forfeits))
        if forfeits:
            draft.forfeit(seat, forfeited_by(seat, draft.bid, draft.rules))
            draft.settled_by_cards = True
    if draft.offender is None:
        draft.remark("forgotten_illegal")
        if all(hand.draft.offender is None and hand.draft.settled_by_cards for hand in hands):
            _enter_result(draft, hands)


def _shared_renuncio(
    record: HandRecord, hands: Sequence[FilledHand], seat: Seat, forfeits: bool
) -> Fault:
    """A player's first renuncio, with only the details that are the same in every way."""
    faults: list[Fault] = []
    renuncios: list[Renuncio] = []
    for hand in hands:
        for fault in hand.draft.faults:
            if fault.seat == seat and isinstance(fault.about, Renuncio):
                faults.append(fault)
                renuncios.append(fault.about)
                break
    card = shared(renuncio.card for renuncio in renuncios)
    return Fault(
        rule=shared(fault.rule for fault in faults) or "renuncio",
        line=shared(fault.line for fault in faults) or record.line_of("tricks"),
        trick=shared(fault.trick for fault in faults),
        seat=seat,
        about=Renuncio(card=card, inferred=renuncios[0].inferred, forfeits=forfeits),
    )


def _enter_result(draft: Draft, hands: Sequence[FilledHand]) -> None:
    if any(hand.draft.status == "unfinished" for hand in hands):
        return
    record = draft.record
    # The table's word picks among the ways, where the cards leave it a choice.
    believed = [hand.draft for hand in hands if hand.allows_the_claim]
    _enter_figures(draft, believed or [hand.draft for hand in hands])
    outcome = shared(hand.draft.outcome for hand in hands)
    if outcome is not None:
        draft.outcome = outcome
        draft.status = shared(hand.draft.status for hand in hands) or "recorded"
        draft.settled_by_cards = all(hand.draft.settled_by_cards for hand in hands)
        draft.remark("forgotten_agree", n=record.forgotten)
        _remark_on_range(draft, hands)
        return
    draft.remark("forgotten_disagree")
    _remark_on_range(draft, hands)
    _name_deciding_card(draft, hands)
    claimed = shared(way.outcome for way in believed)
    if claimed is not None:
        draft.outcome = claimed
        draft.status = "recorded"
        draft.remark("claim_stands")


def _enter_figures(draft: Draft, ways: Sequence[Draft]) -> None:
    draft.tricks_won = shared(way.tricks_won for way in ways)
    draft.last = shared(way.last for way in ways)
    draft.points = shared(way.points for way in ways)
    # Each way gave a cante with no number the first trick that fits, which may not be the true one.
    undated = {cante.suit for cante in draft.record.cantes or () if cante.trick is None}

    def cantes_of(way: Draft) -> list[Cante]:
        return [
            cante._replace(trick=None) if cante.suit in undated else cante for cante in way.cantes
        ]

    draft.cantes = [
        cante for cante in cantes_of(ways[0]) if all(cante in cantes_of(way) for way in ways)
    ]


def _remark_on_range(draft: Draft, hands: Sequence[FilledHand]) -> None:
    counts = []
    for hand in hands:
        if hand.draft.points is None or hand.draft.last is None:
            return
        counts.append(hand.draft.points)
    if shared(counts) is None:
        ranges = tuple((min(own), max(own)) for own in zip(*counts, strict=True))
        draft.remark("forgotten_range", ranges=ranges)


def _name_deciding_card(draft: Draft, hands: Sequence[FilledHand]) -> None:
    if len({hand.draft.outcome.winner for hand in hands}) == 1:
        return

    def usefulness(gap: _Gap) -> tuple[float, int]:
        # Where no one card settles it, the one that can be most cards tells most.
        options = gap.options_in(hands).bit_count()
        return union(_deciding_cards(gap, hands)).bit_count() / options, options

    gap = max(_gaps_of(draft.record), key=usefulness)
    draft.remark(
        "forgotten_decides",
        trick=hands[0].draft.tricks[gap.trick].number,
        place=gap.place + 1,
        sure=tuple(_deciding_cards(gap, hands)),
    )


def _deciding_cards(gap: _Gap, hands: Sequence[FilledHand]) -> list[Cards]:
    """For each pair, the cards that would surely give it the hand, if they were in this gap."""

    def cards_when(won: bool, pair: Pair) -> Cards:
        return gap.options_in([way for way in hands if (way.draft.outcome.winner == pair) == won])

    return [cards_when(True, pair) & ~cards_when(False, pair) for pair in PAIRS]
