"""The ways to fill a record's gaps about its cantes, and what holds in all of them.

A record may leave open which trick a cante followed, and who sang it. Each way to fill that in
is a reading. A ruling takes the readings that suit the singers best, and keeps only what they
share, so that no gap counts against a player.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar, get_args

from ..game.cantes import Cante, CanteFault
from ..game.cards import HAND_SIZE, Cards
from ..game.seats import Seat
from ..records.model import CanteRecord
from .draft import Draft, PairsCante
from .ruling import Fault

T = TypeVar("T")
# Listed cantes, by their place in the record's list.
Announced = dict[int, CanteRecord]


class FalseCante(NamedTuple):
    rule: CanteFault
    seat: Seat | None


class Reading(NamedTuple):
    verdicts: dict[int, Cante | FalseCante]  # keyed like `Announced`, in the order sung
    held: Sequence[Cards] = ()  # with the cards that the cantes showed

    @property
    def good(self) -> dict[int, Cante]:
        return {
            index: verdict for index, verdict in self.verdicts.items() if isinstance(verdict, Cante)
        }


def shared(values: Iterable[T]) -> T | None:
    """The value, if they are all the same."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def kindest(readings: Sequence[Reading], announced: Announced) -> Sequence[Reading]:
    """The readings with most points sung; then most cantes; then most with a trick number."""

    def merit(reading: Reading) -> tuple[int, ...]:
        good = reading.good
        numbered = sum(announced[index].trick is not None for index in good)
        return sum(cante.points for cante in good.values()), len(good), numbered

    if len(readings) == 1:
        return readings
    most = max(map(merit, readings))
    return [reading for reading in readings if merit(reading) == most]


def false_verdicts(readings: Iterable[Reading], index: int) -> list[FalseCante]:
    """Why a cante is false, in each of the readings in which it is."""
    verdicts = [reading.verdicts[index] for reading in readings]
    return [verdict for verdict in verdicts if isinstance(verdict, FalseCante)]


def mildest(verdicts: Sequence[FalseCante]) -> FalseCante:
    """The fault of the reading that comes nearest to a good cante."""
    rule = max((verdict.rule for verdict in verdicts), key=get_args(CanteFault).index)
    return FalseCante(rule, shared(verdict.seat for verdict in verdicts if verdict.rule == rule))


def surely_held(readings: Sequence[Reading]) -> list[Cards]:
    """The cards that each seat holds in every reading."""
    held = list(readings[0].held)
    for reading in readings[1:]:
        held = [sure & cards for sure, cards in zip(held, reading.held, strict=True)]
    return held


def enter_cantes(draft: Draft, readings: Sequence[Reading], recorded: int = HAND_SIZE) -> None:
    """Put in the ruling what these readings agree on. `recorded` is the last finished trick."""
    record = draft.record
    for index in readings[0].verdicts:
        said = (record.cantes or ())[index]
        verdicts = [reading.verdicts[index] for reading in readings]
        good = [verdict for verdict in verdicts if isinstance(verdict, Cante)]
        if good:
            _enter_cante(draft, good, stands=len(good) == len(readings), recorded=recorded)
        else:
            verdict = mildest(false_verdicts(readings, index))
            line = record.line_of("cantes", index)
            draft.faults.append(Fault(verdict.rule, line, said.trick, verdict.seat, said.suit))


def _enter_cante(draft: Draft, ways: Sequence[Cante], stands: bool, recorded: int) -> None:
    """Enter a cante that is good in these ways. It `stands` if it is good in every reading."""
    cante = ways[0]
    if len(ways) > 1:
        cante = cante._replace(
            trick=shared(way.trick for way in ways), seat=shared(way.seat for way in ways)
        )
    pair = shared(way.pair for way in ways)
    is_to_come = all((way.trick or 0) > recorded for way in ways)
    if stands and pair is not None and not is_to_come:
        draft.cantes.append(cante)
        return
    draft.remark("cante_unchecked" if is_to_come else "cante_open", suit=cante.suit)
    if stands:
        draft.uncounted.append(PairsCante(cante.suit, pair))
