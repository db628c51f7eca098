"""A match against the house, whose hands are dealt from its seed."""

from collections.abc import Sequence
from dataclasses import replace

from ...game.bidding import Contract
from ...game.hand import WholeHand
from ...game.seats import Seat
from ...records.from_hand import record_of
from ...records.model import HandRecord, Record
from ...referee.match_referee import rule_on
from ...referee.match_ruling import Ruling
from .game import HouseGame
from .terms import FIRST_DEALER, Terms


class LiveMatch(HouseGame):
    @property
    def over(self) -> bool:
        return self.ruling.over

    @property
    def calls_to_repeat(self) -> tuple[Contract, ...]:
        return ()  # only the replay of a real deal has calls for the house to repeat

    @property
    def could_be_made_again(self) -> bool:
        """Whether the record has only the match's terms, its date and untouched deals."""
        record = self.ruling.record
        terms_only = Record(record.players, record.rules, dealer=record.dealer, house=record.house)
        has_only_terms = replace(record, date="", hands=[]) == terms_only
        return has_only_terms and self.hands_are_untouched(first=0)

    def user_has_called(self, hand: HandRecord) -> bool:
        return bool(hand.bids or hand.bid)

    def record_of(self, hand: WholeHand, players: tuple[str, ...]) -> HandRecord:
        return record_of(hand, players)

    def next_record(self, terms: Terms) -> Record:
        return terms.match_after(self.ruling)

    def next_hand(self) -> WholeHand:
        return self._dealt(len(self.ruling.hands), self.ruling.next_dealer)

    def hands_are_untouched(self, first: int) -> bool:
        """Whether the hands from this index on hold only what the seed would deal again."""
        for index, hand in enumerate(self.ruling.record.hands[first:], first):
            as_dealt = record_of(self._dealt(index, hand.dealer), hand.players)
            if replace(hand, hinted=(), taken_back=()) != as_dealt:
                return False
        return True

    def _dealt(self, index: int, dealer: Seat | None) -> WholeHand:
        # A rematch keeps the seed, so its place among the matches with that seed changes the deal.
        seed = self.house.seed
        houses = [match.record.house for match in self.earlier if match.record.is_match]
        place = len([house for house in houses if house and house.seed == seed])
        return WholeHand.deal(
            f"{seed} {place} {index}",
            self.ruling.rules,
            FIRST_DEALER if dealer is None else dealer,
            self.ruling.marker,
            self.ruling.hands_played,
        )


def with_first_hand(match: Record, earlier: Sequence[Ruling]) -> Record:
    """A new match's record, with its first hand dealt."""
    hand = LiveMatch(rule_on(match), earlier).next_hand()
    return replace(match, hands=[record_of(hand, match.players)])
