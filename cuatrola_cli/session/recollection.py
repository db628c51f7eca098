"""What a player has told of one hand so far, as the record and the clues that `recall` takes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ..game.bidding import Bid, opening_leader, sitting_out, trick_size
from ..game.cards import DECK, HAND_SIZE, CardId, Cards, Suit, is_one_card, union, winning_place
from ..game.fitting.memory import Clue
from ..game.rules import Rules
from ..game.seats import Seat, mano_of, turn_order
from ..records.model import CanteRecord, HandRecord, TrickRecord
from .recall import check_memory


@dataclass(frozen=True)
class TrickTold:
    number: int
    cards: tuple[Cards, ...]  # what each may be, from the lead; the rest of the trick is unknown


Remembered = TrickTold | Clue | CanteRecord


@dataclass(frozen=True)
class Recollection:
    players: tuple[str, ...]
    rules: Rules
    dealer: Seat
    bid: Bid | None
    seat: Seat  # the player whose cards and choices the question is about
    own_cards: Cards = 0
    trump: Suit = 0
    shown: CardId | None = None
    memories: tuple[Remembered, ...] = ()

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(memory for memory in self.memories if isinstance(memory, Clue))

    @property
    def tricks(self) -> dict[int, tuple[Cards, ...]]:
        """The cards of each trick that was told, by its number."""
        return {m.number: m.cards for m in self.memories if isinstance(m, TrickTold)}

    @property
    def trick_size(self) -> int:
        return trick_size(self.bid, self.rules)

    @property
    def knows_own_cards(self) -> bool:
        return self.own_cards.bit_count() == HAND_SIZE

    def record(self) -> HandRecord:
        cantes = [memory for memory in self.memories if isinstance(memory, CanteRecord)]
        return HandRecord(
            self.players,
            dealer=self.dealer,
            trump=self.trump,
            shown=self.shown,
            bid=self.bid,
            deal={self.seat: self.own_cards} if self.own_cards else {},
            order="played",
            tricks=self._trick_records(),
            cantes=cantes or None,
        )

    def _trick_records(self) -> list[TrickRecord]:
        """Every trick up to the last that was told. Only that one may be left unfinished."""
        told = self.tricks
        last = max(told, default=0)
        records = []
        for number in range(1, last + 1):
            cards = told.get(number, ())
            if number < last:
                cards += (DECK,) * (self.trick_size - len(cards))
            records.append(TrickRecord.remembered(cards))
        return records

    def checked(self) -> "Recollection":
        """Returns itself. Raises RecordError, with the facts that clash, if no deal fits."""
        _check(self)
        return self

    def adding(self, memory: Remembered) -> "Recollection":
        """A trick that is told again takes the place of what was told of it before."""
        rest = self.without_trick(memory.number) if isinstance(memory, TrickTold) else self
        return replace(rest, memories=(*rest.without(memory).memories, memory)).checked()

    def without(self, memory: Remembered) -> "Recollection":
        return replace(self, memories=tuple(kept for kept in self.memories if kept != memory))

    def without_trick(self, number: int) -> "Recollection":
        return self.without(TrickTold(number, self.tricks.get(number, ())))

    def order_of_trick(self, number: int) -> tuple[Seat, ...] | None:
        """Who played in a trick, from its leader, if every card before it is known."""
        sitter = sitting_out(self.bid, self.rules)
        leader = opening_leader(mano_of(self.dealer, self.rules), self.bid, self.rules)
        for earlier in range(1, number):
            cards = self.tricks.get(earlier, ())
            if len(cards) < self.trick_size or not all(map(is_one_card, cards)):
                return None
            place = winning_place([card.bit_length() - 1 for card in cards], self.trump)
            leader = turn_order(leader, sitter)[place]
        return turn_order(leader, sitter)

    def could_hold(self, seat: Seat | None) -> Cards:
        """The cards that are not ruled out at a glance for a player, who may be unknown."""
        if seat is None:
            return DECK
        if seat == self.seat and self.knows_own_cards:
            return self.own_cards
        others = [clue.cards for clue in self.clues if clue.seat != seat and clue.names_its_cards]
        if seat != self.seat:
            others.append(self.own_cards)
        if seat != self.dealer and self.shown is not None:
            others.append(1 << self.shown)
        return DECK & ~union(others)

    @property
    def played(self) -> Cards:
        """The cards that are named in full in the tricks."""
        return union(card for trick in self.tricks.values() for card in trick if is_one_card(card))


@lru_cache(maxsize=1024)  # each page of the dialogue goes through all the earlier memories again
def _check(known: Recollection) -> None:
    check_memory(known.record(), known.rules, known.clues)
