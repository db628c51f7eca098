"""Ruling on a hand with forgotten cards: only on what holds however they are filled in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, fields

from ..game.cards import FORGOTTEN, Cards
from ..game.outcome import forfeited_by
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from ..problems import RecordError, RulingKind, refuse
from ..records import limits
from ..records.model import HandRecord
from .bare_result import accept_claim
from .draft import Draft
from .fillings import Fillings, TooOpenError
from .holdings import union
from .readings import shared
from .ruling import Fault, Renuncio

Rule = Callable[[HandRecord], Draft]
_MOST_RULINGS = 20_000
_OF_ANY_READING = ("cantes_worked_out", "cantes_ignored", "earlier_tricks_unchecked", "claim_stands", "renuncio_unchecked")  # fmt: skip


@dataclass
class _Reading:
    """One ruling, and the cards that the ways which lead to it put in each gap."""

    draft: Draft
    cards: list[Cards]

    @property
    def clean(self) -> bool:
        return not self.draft.finished(0).has_fault

    @property
    def offenders(self) -> set[Seat | None]:
        return {fault.seat for fault in self.draft.faults if isinstance(fault.about, Renuncio)}


def rule_with_gaps(draft: Draft, rule: Rule) -> None:
    record = draft.record
    if record.forgotten > limits.FORGOTTEN_IN_HAND:
        line, limit = record.line_of("tricks"), limits.FORGOTTEN_IN_HAND
        raise refuse(RulingKind.too_many_forgotten, line, n=record.forgotten, limit=limit)
    fillings = Fillings(draft)
    try:
        readings = [] if record.renuncio is not None else _readings(fillings, rule, only_legal=True)
        if all(reading.offenders for reading in readings):
            readings = _readings(fillings, rule, only_legal=False)
    except TooOpenError:
        draft.remark("forgotten_too_open")
    else:
        if not readings:
            rule(fillings.filled(fillings.any_way()))  # raises what is wrong with the other cards
            raise refuse(RulingKind.no_way_to_fill, record.line_of("tricks"))
        _enter(draft, readings, fillings.gaps)
    if draft.status == "unfinished" and record.has_claim:
        accept_claim(draft)
        draft.remark("claim_stands")


def _readings(fillings: Fillings, rule: Rule, only_legal: bool) -> list[_Reading]:
    found: dict[Hashable, _Reading] = {}
    ruled = 0
    for key, chosen in fillings.ways(only_legal):
        if (reading := found.get(key)) is None:
            if (ruled := ruled + 1) > _MOST_RULINGS:
                raise TooOpenError
            try:
                reading = found[key] = _Reading(rule(fillings.filled(chosen)), [0] * len(chosen))
            except RecordError:
                continue
            # With nothing wrong and nothing settled, no other way can lead to a ruling.
            left_open = (
                reading.draft.status == "unfinished" or reading.draft.record.renuncio is not None
            )
            if left_open and reading.clean:
                return [reading]
        for gap, card in enumerate(chosen):
            reading.cards[gap] |= 1 << card
    return list(found.values())


def _enter(draft: Draft, readings: list[_Reading], gaps: Sequence[tuple[int, int]]) -> None:
    legal = [reading for reading in readings if not reading.offenders]
    # What the table said, and the cantes that it heard, are believed if any reading allows.
    believed = [r for r in readings if all(fault.rule != "claim" for fault in r.draft.faults)]
    called = believed if draft.record.renuncio is not None else []
    kept = [reading for reading in readings if reading.clean] or called or legal or readings
    first = kept[0].draft
    if len(legal or readings) == len(kept) == 1 and all(c.bit_count() == 1 for c in kept[0].cards):
        for field in fields(first):
            if field.name != "record":
                setattr(draft, field.name, getattr(first, field.name))
        draft.remark("forgotten_one_way", n=len(gaps), cards=union(kept[0].cards))
        return
    drafts = [reading.draft for reading in kept]
    draft.faults = [f for f in first.faults if not isinstance(f.about, Renuncio) and all(f in d.faults for d in drafts)]  # fmt: skip
    draft.remarks += (r for r in first.remarks if r.kind in _OF_ANY_READING and all(r in d.remarks for d in drafts))  # fmt: skip
    if draft.record.renuncio is not None and called:
        draft.remark("renuncio_unchecked", player=draft.record.players[draft.record.renuncio])
        accept_claim(draft)
        draft.status = "void" if draft.outcome.winner is None else "recorded"
    elif all(reading.offenders for reading in kept):
        _enter_renuncios(draft, kept)
    else:
        _enter_result(draft, kept, gaps)
        if draft.status == "played" and shared(r.draft.outcome for r in legal) is None:
            draft.status = "recorded" if draft.record.has_claim else "played"


def _enter_renuncios(draft: Draft, readings: Sequence[_Reading]) -> None:
    drafts = [reading.draft for reading in readings]
    guilty = [seat for seat in SEATS if all(seat in reading.offenders for reading in readings)]
    forfeiting = shared(None if d.offender is None else pair_of(d.offender) for d in drafts)
    for seat in sorted(guilty, key=lambda seat: seat != drafts[0].offender):
        own = [
            next((f, f.about) for f in d.faults if f.seat == seat and isinstance(f.about, Renuncio))
            for d in drafts
        ]
        card, forfeits = shared(r.card for _, r in own), pair_of(seat) == forfeiting and draft.offender is None  # fmt: skip
        about = Renuncio(
            FORGOTTEN if card is None else card, 0, 0, 0, 0, own[0][1].inferred, forfeits
        )
        rule, trick = shared(f.rule for f, _ in own) or "renuncio", shared(f.trick for f, _ in own)
        line = shared(f.line for f, _ in own) or draft.record.line_of("tricks")
        draft.faults.append(Fault(rule, line, trick, seat, about))
        if forfeits:
            draft.forfeit(seat, forfeited_by(seat, draft.bid, draft.rules))
            draft.settled_by_cards = True
    if draft.offender is None:
        draft.remark("forgotten_illegal")
        if all(d.offender is None and d.settled_by_cards for d in drafts):
            _enter_result(draft, readings, ())


def _enter_result(
    draft: Draft, readings: Sequence[_Reading], gaps: Sequence[tuple[int, int]]
) -> None:
    drafts = [reading.draft for reading in readings]
    if any(other.status == "unfinished" for other in drafts):
        return
    draft.tricks_won, draft.last = (
        shared(d.tricks_won for d in drafts),
        shared(d.last for d in drafts),
    )
    draft.points = shared(d.points for d in drafts)
    draft.cantes = [c for c in drafts[0].cantes if all(c in d.cantes for d in drafts)]
    # Each reading gave a cante the first trick that fits, which need not be the true one.
    undated = {said.suit for said in draft.record.cantes or () if said.trick is None}
    draft.cantes = [c._replace(trick=None) if c.suit in undated else c for c in draft.cantes]
    if outcome := shared(d.outcome for d in drafts):
        draft.outcome, draft.status = outcome, shared(d.status for d in drafts) or "recorded"
        draft.settled_by_cards = all(d.settled_by_cards for d in drafts)
        draft.remark("forgotten_agree", n=draft.record.forgotten)
    else:
        draft.remark("forgotten_disagree")
    counts = [d.points for d in drafts if d.points and d.last is not None]
    if draft.points is None and len(counts) == len(drafts):
        draft.remark(
            "forgotten_range",
            ranges=tuple((min(own), max(own)) for own in zip(*counts, strict=True)),
        )
    if not outcome and gaps:
        _name_deciding_card(draft, readings, gaps)


def _name_deciding_card(
    draft: Draft, readings: Sequence[_Reading], gaps: Sequence[tuple[int, int]]
) -> None:
    def deciding(gap: int) -> tuple[float, list[Cards]]:
        """The share of its cards that settle the hand, and those with which each pair takes it."""
        by_winner: dict[Pair | None, Cards] = {0: 0, 1: 0, None: 0}
        for reading in readings:
            by_winner[reading.draft.outcome.winner] |= reading.cards[gap]
        sure = [by_winner[p] & ~by_winner[1 - p] & ~by_winner[None] for p in PAIRS]
        return union(sure).bit_count() / union([*by_winner.values()]).bit_count(), sure

    # Where no one card settles it, the one that can be most cards tells most.
    options = [
        union([reading.cards[gap] for reading in readings]).bit_count() for gap in range(len(gaps))
    ]
    gap = max(range(len(gaps)), key=lambda gap: (deciding(gap)[0], options[gap]))
    (index, place), sure = gaps[gap], deciding(gap)[1]
    if len({reading.draft.outcome.winner for reading in readings}) > 1:
        trick = readings[0].draft.tricks[index].number
        draft.remark("forgotten_decides", trick=trick, place=place + 1, sure=tuple(sure))
