"""Could it have been made? The answer from what is remembered of a hand."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..analysis.face_up.from_memory import MemoryAnswer, NothingFitsError, solve_deals
from ..analysis.face_up.hinges import BestQuestion
from ..analysis.workers import Progress, no_progress
from ..game.bidding import Bid
from ..game.fitting.memory import Clue, Memory
from ..game.fitting.plays import TooOpenError
from ..game.position import Position
from ..game.rules import Rules
from ..problems import AnalysisKind, refuse
from ..records.model import HandRecord
from ..records.values import require_biddable
from ..referee.draft import Draft
from ..referee.hand_referee import begun
from ..referee.memories import draft_of, nothing_fits, whole_hand_memory
from ..referee.ruling import HandRuling

_NO_CARDS = (0, 0, 0, 0)


def check_memory(record: HandRecord, rules: Rules, clues: Sequence[Clue] = ()) -> None:
    """Raise a RecordError that names the facts that clash, if no deal fits. It solves nothing."""
    whole_hand_memory(_begun(record, rules), clues)


def solve_memory(
    record: HandRecord,
    rules: Rules,
    clues: Sequence[Clue] = (),
    progress: Progress = no_progress,
    skip: Collection[BestQuestion] = (),
) -> MemoryAnswer:
    """Solve every deal that fits a record and some clues. The questions in `skip` are not asked."""
    draft = _begun(record, rules)
    memory = whole_hand_memory(draft, clues)
    return _solved(draft, memory, _opening(memory), progress, skip)


def solve_remembered(hand: HandRuling, progress: Progress = no_progress) -> MemoryAnswer:
    """Solve every deal that fits a hand that has been ruled on."""
    draft = draft_of(hand)
    memory = whole_hand_memory(draft)
    return _solved(draft, memory, _opening(memory), progress)


def solve_remembered_under(
    hand: HandRuling, bid: Bid | None, progress: Progress = no_progress
) -> MemoryAnswer:
    """Solve the same deals under another contract."""
    if hand.dealer is None:
        raise refuse(AnalysisKind.bid_on_endgame, hand.record.line)
    if bid:
        require_biddable(bid.contract, hand.rules, hand.record.line)
    draft = draft_of(hand)
    memory = whole_hand_memory(draft)
    start = Position.dealt(_NO_CARDS, memory.trump, hand.dealer, bid, hand.rules)
    return _solved(draft, memory, start, progress)


def _begun(record: HandRecord, rules: Rules) -> Draft:
    """The record's dealer and bid. A card shown that is not the dealer's is left to the search."""
    if record.dealer is None:
        return begun(record, rules)
    settled = begun(replace(record, shown=None), rules)
    return replace(settled, record=record)


def _opening(memory: Memory) -> Position:
    return Position(_NO_CARDS, memory.trump, memory.leader, memory.bid, memory.rules)


def _solved(
    draft: Draft,
    memory: Memory,
    start: Position,
    progress: Progress,
    skip: Collection[BestQuestion] = (),
) -> MemoryAnswer:
    try:
        return solve_deals(memory, start, progress, skip)
    except NothingFitsError:
        raise nothing_fits(memory, draft) from None
    except TooOpenError:
        raise refuse(AnalysisKind.memory_too_open, draft.record.line) from None
