"""One hand from a real table, played again against the house."""

from dataclasses import replace

from ...game.bidding import Contract, bidding_over
from ...game.hand import WholeHand
from ...records.from_hand import record_of
from ...records.model import HandRecord, Record
from .game import HouseGame
from .terms import Terms


class DealReplay(HouseGame):
    """A replay is saved as a record of a single hand.

    Until the user has called, that hand has the real table's `bids`, and no `cantes` key. From
    then on it has the calls of the replay, and always a `cantes` key, even if that is empty.
    """

    @property
    def over(self) -> bool:
        return self.ruling.hands[0].status != "unfinished"

    @property
    def calls_to_repeat(self) -> tuple[Contract, ...]:
        return self.house.bids or self._hand.bids or ()

    @property
    def could_be_made_again(self) -> bool:
        """Whether this only sets up once more the replay that comes before it."""
        if not self.earlier or self.earlier[-1].record.is_match:
            return False
        again = DealReplay(self.earlier[-1], ()).next_record(Terms())
        unmarked = replace(self._hand, hinted=(), taken_back=())
        return replace(self.ruling.record, date=again.date, hands=[unmarked]) == again

    def user_has_called(self, hand: HandRecord) -> bool:
        return hand.cantes is not None

    def record_of(self, hand: WholeHand, players: tuple[str, ...]) -> HandRecord:
        record = record_of(hand, players)
        if bidding_over(hand.calls):
            return replace(record, cantes=record.cantes or [])
        return replace(record, bids=self.calls_to_repeat or None)

    def next_record(self, terms: Terms) -> Record:
        as_at_the_table = replace(self._hand, bids=self.calls_to_repeat)
        return terms.replay_after(self.ruling, replace(self.ruling.record, hands=[as_at_the_table]))

    def is_of(self, real_deal: Record) -> bool:
        """Whether this replays that deal, from the same seat."""
        own, other = self._hand, real_deal.hands[0]
        same_table = own.players == other.players and own.dealer == other.dealer
        return same_table and own.trump == other.trump and own.deal == other.deal

    @property
    def _hand(self) -> HandRecord:
        return self.ruling.record.hands[0]
