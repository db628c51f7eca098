"""The ways to fill a record's gaps about its cantes, and what holds in all of them.

A record may leave open which trick a cante followed, and who sang it. Of the readings that
suit the singers best, a ruling keeps only what they share, so no gap counts against a player.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple, TypeVar, get_args

from ..game.cantes import Cante, CanteFault
from ..game.cards import HAND_SIZE, Cards
from ..game.seats import Seat
from ..records.model import CanteRecord
from .draft import Draft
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
        return {index: v for index, v in self.verdicts.items() if isinstance(v, Cante)}


def shared(values: Iterable[T]) -> T | None:
    """The value, if they are all the same."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def kindest(readings: Sequence[Reading], announced: Announced) -> Sequence[Reading]:
    """Those in which most stands. A cante with a trick number yields to none without."""

    def merit(reading: Reading) -> tuple[int, ...]:
        good = reading.good
        numbered = sum(announced[index].trick is not None for index in good)
        return sum(cante.points for cante in good.values()), len(good), numbered

    if len(readings) == 1:
        return readings
    most = max(map(merit, readings))
    return [reading for reading in readings if merit(reading) == most]


def mildest(verdicts: Sequence[FalseCante]) -> FalseCante:
    """The fault of the reading that comes nearest to a good cante."""
    rule = max((verdict.rule for verdict in verdicts), key=get_args(CanteFault).index)
    return FalseCante(rule, shared(verdict.seat for verdict in verdicts if verdict.rule == rule))


def surely_held(readings: Sequence[Reading]) -> list[Cards]:
    if len(readings) == 1:
        return list(readings[0].held)
    return [reduce(and_, cards) for cards in zip(*(r.held for r in readings), strict=True)]


def enter_cantes(draft: Draft, readings: Sequence[Reading], recorded: int = HAND_SIZE) -> None:
    """Put in the ruling what these readings agree on. `recorded` is the last finished trick."""
    record = draft.record
    for index in readings[0].verdicts:
        said, line = (record.cantes or ())[index], record.line_of("cantes", index)
        verdicts = [reading.verdicts[index] for reading in readings]
        good = [verdict for verdict in verdicts if isinstance(verdict, Cante)]
        if not good:
            rule, seat = mildest([v for v in verdicts if isinstance(v, FalseCante)])
            draft.faults.append(Fault(rule, line, said.trick, seat, said.suit))
            continue
        stands = len(good) == len(verdicts)
        cante, sure_pair = good[0], all(other.pair == good[0].pair for other in good)
        if len(good) > 1:
            cante = cante._replace(
                trick=shared(c.trick for c in good), seat=shared(c.seat for c in good)
            )
        to_come = all((other.trick or 0) > recorded for other in good)
        if stands and sure_pair and not to_come:
            draft.cantes.append(cante)
            continue
        draft.remark("cante_unchecked" if to_come else "cante_open", suit=said.suit)
        if stands:
            draft.uncounted.append((said.suit, cante.pair if sure_pair else None))
