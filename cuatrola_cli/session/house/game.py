"""What a match against the house and the replay of a real deal have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...game.bidding import Contract
from ...game.hand import WholeHand
from ...game.transcript import Transcript
from ...records.model import HandRecord, House, Record
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of
from .terms import Terms


class HouseGame(ABC):
    """One record of a house file, as it stands. `earlier` are the records before it."""

    def __init__(self, ruling: Ruling, earlier: Sequence[Ruling]) -> None:
        self.ruling = ruling
        self.earlier = earlier

    @property
    def house(self) -> House:
        assert self.ruling.record.house is not None
        return self.ruling.record.house

    @property
    def begun(self) -> bool:
        """Whether the user has made any move."""
        return any(self._is_past_bidding(hand) for hand in self.ruling.hands)

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def calls_to_repeat(self) -> tuple[Contract, ...]:
        """The calls that the house makes in place of its own, from the mano."""

    @property
    @abstractmethod
    def could_be_made_again(self) -> bool:
        """Whether the record says only what the program could write again by itself."""

    @abstractmethod
    def user_has_called(self, hand: HandRecord) -> bool: ...

    @abstractmethod
    def record_of(self, hand: WholeHand, players: tuple[str, ...]) -> HandRecord:
        """How a hand of this game is written in the file."""

    @abstractmethod
    def next_record(self, terms: Terms) -> Record:
        """The game that follows this one when the user asks for another."""

    def rebuilt(self, ruled: HandRuling) -> WholeHand | None:
        """Play a recorded hand again, move by move. None if no legal moves lead to it."""
        if not ruled.solvable or ruled.record.has_claim or ruled.record.void:
            return None
        transcript = transcript_of(ruled, self.ruling)
        if not transcript.whole_deal_known or transcript.is_endgame or ruled.offender is not None:
            return None
        if not self._is_past_bidding(ruled):
            return transcript.as_dealt(WholeHand)
        if transcript.unplaced or ruled.piles:
            return None
        hand = transcript.as_played(WholeHand)
        if Transcript.of(hand).plays != transcript.plays or hand.cantes != transcript.cantes:
            return None
        return hand

    def _is_past_bidding(self, hand: HandRuling) -> bool:
        if hand.status != "unfinished" or hand.record.tricks:
            return True
        return self.user_has_called(hand.record)
