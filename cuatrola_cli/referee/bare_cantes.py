"""Listed cantes that no recorded card can check: they must only fit the table's result."""

from collections.abc import Sequence
from itertools import product

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import LAST_CANTE_TRICK, cante_points
from ..game.cards import SUITS, Suit
from ..game.possible_counts import ENDINGS, Ending, ways_to_count
from ..game.seats import PAIRS, pair_of
from ..problems import RulingKind, refuse
from ..records.model import CanteRecord
from .bare_result import possible_endings
from .draft import Draft, PairsCante
from .lost_tricks import LostTricks, singer_choices
from .readings import false_verdicts, kindest, mildest
from .ruling import Fault


def check_listed_cantes(draft: Draft) -> None:
    """With no cards to strike one out, every listed cante must fit the result."""
    record = draft.record
    if record.cantes is None or record.renuncio is not None or for_tricks(draft.bid):
        return
    if not record.cantes:
        _check_count_has_none(draft)
        return
    if len(record.cantes) > LAST_CANTE_TRICK:
        raise refuse(RulingKind.count_cantes, record.line_of("cantes"))
    listed = [
        PairsCante(cante.suit, None if cante.seat is None else pair_of(cante.seat))
        for cante in record.cantes
    ]
    require_room(draft, listed)
    if not _could_all_be_sung(draft, record.cantes):
        suits = [cante.suit for cante in listed]
        raise refuse(RulingKind.cantes_impossible, record.line_of("cantes"), suits=suits)


def _check_count_has_none(draft: Draft) -> None:
    points = draft.record.points
    if points and not ways_to_count(points, trick_size(draft.bid, draft.rules), more=False):
        first, second = points
        line = draft.record.line_of("points")
        raise refuse(RulingKind.count_has_cantes, line, first=first, second=second)


def strike_impossible_cantes(draft: Draft) -> None:
    """In a hand with neither cards nor a result, strike the cantes that no play makes good."""
    announced = dict(enumerate(draft.record.cantes or ()))
    readings = [
        reading
        for trump, ending in product(_trumps(draft), ENDINGS)
        for reading in _unplayed(draft, trump, ending).readings(announced)
    ]
    best = kindest(readings, announced)
    for index, cante in announced.items():
        verdicts = false_verdicts(best, index)
        if len(verdicts) == len(best):
            verdict = mildest(verdicts)
            line = draft.record.line_of("cantes", index)
            draft.faults.append(Fault(verdict.rule, line, cante.trick, verdict.seat, cante.suit))


def _unplayed(draft: Draft, trump: Suit, ending: Ending) -> LostTricks:
    """A hand of which only the card shown and this ending are known."""
    dealt = [0, 0, 0, 0]
    if draft.record.shown is not None and draft.dealer is not None:
        dealt[draft.dealer] = 1 << draft.record.shown
    return LostTricks(ending.tricks, ending.last, trump, sits_out=draft.sits_out, dealt=dealt)


def _could_all_be_sung(draft: Draft, cantes: Sequence[CanteRecord]) -> bool:
    for trump, ending in product(_trumps(draft), possible_endings(draft)):
        lost = _unplayed(draft, trump, ending)
        for sung in singer_choices(cantes):
            by_pair = [PairsCante(cante.suit, pair_of(cante.seat)) for cante in sung]
            if ending in _endings_with(draft, by_pair, trump) and lost.all_good(sung):
                return True
    return False


def _trumps(draft: Draft) -> Sequence[Suit]:
    return range(len(SUITS)) if draft.record.trump is None else [draft.record.trump]


def _endings_with(draft: Draft, cantes: Sequence[PairsCante], trump: Suit) -> Sequence[Ending]:
    """The endings in which the table's count includes these cantes."""
    if not draft.record.points:
        return ENDINGS
    sung = tuple(
        tuple(cante_points(cante.suit, trump) for cante in cantes if cante.pair == pair)
        for pair in PAIRS
    )
    return ways_to_count(draft.record.points, trick_size(draft.bid, draft.rules), sung)


def has_room(draft: Draft, cantes: Sequence[PairsCante]) -> bool:
    """Whether the table's count can include these cantes, each sung by its pair or by either."""
    choices = [
        [PairsCante(cante.suit, pair) for pair in PAIRS if cante.pair in (None, pair)]
        for cante in cantes
    ]
    return any(
        _endings_with(draft, way, trump) for trump in _trumps(draft) for way in product(*choices)
    )


def require_room(draft: Draft, cantes: Sequence[PairsCante]) -> None:
    record = draft.record
    if record.points and not has_room(draft, cantes):
        first, second = record.points
        suits = [cante.suit for cante in cantes]
        line = record.line_of("points")
        raise refuse(RulingKind.count_lacks_cantes, line, first=first, second=second, suits=suits)
