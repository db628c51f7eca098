"""What is remembered of a hand. A card is given as the set of those that it may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from ..bidding import Bid, sitting_out
from ..cantes import CANTE_CARDS, LAST_CANTE_TRICK
from ..cards import DECK, HAND_SIZE, Cards, Suit, is_one_card, union
from ..duties import Duty
from ..rules import Rules
from ..seats import SEATS, Seat, turn_order

ALL_DUTIES: tuple[Duty, ...] = get_args(Duty)


class RememberedTrick(NamedTuple):
    options: tuple[Cards, ...]  # the last trick may be unfinished
    # The cards are in the order of play, unless one of these two says who played each.
    seats: tuple[Seat, ...] | None = None
    in_seat_order: bool = False
    leader: Seat | None = None  # who must have led it, if that is given

    @property
    def is_by_player(self) -> bool:
        return self.seats is not None or self.in_seat_order

    def players(self, order: Sequence[Seat]) -> Sequence[Seat]:
        """Who played each of `options`, if the trick's turn order is `order`."""
        if self.seats is not None:
            return self.seats
        in_turn = order[: len(self.options)]
        return sorted(in_turn) if self.in_seat_order else in_turn

    def in_order(self, order: Sequence[Seat]) -> tuple[Cards, ...]:
        """The options from the lead, if the turn order is `order`. A skipped turn has none."""
        if self.leader not in (None, order[0]):
            return (0,) * len(self.options)
        by_seat = dict(zip(self.players(order), self.options, strict=True))
        return tuple(by_seat.get(seat, 0) for seat in order[: len(self.options)])


class HeardCante(NamedTuple):
    suit: Suit
    seat: Seat | None = None
    trick: int | None = None


class Clue(NamedTuple):
    """A player was dealt between `least` and `most` of these cards."""

    seat: Seat
    cards: Cards
    least: int
    most: int

    @classmethod
    def held(cls, seat: Seat, cards: Cards) -> "Clue":
        """The player was dealt every one of these cards."""
        return cls(seat, cards, least=cards.bit_count(), most=HAND_SIZE)

    @classmethod
    def lacked(cls, seat: Seat, cards: Cards) -> "Clue":
        """The player was dealt none of these cards."""
        return cls(seat, cards, least=0, most=0)

    @property
    def names_its_cards(self) -> bool:
        return self.least == self.cards.bit_count()

    def opposite(self) -> "Clue":
        """What is true if this clue, which must set only one of its two limits, is false."""
        if self.least:
            return self._replace(least=0, most=self.least - 1)
        return self._replace(least=self.most + 1, most=HAND_SIZE)


class KeptCard(NamedTuple):
    """A card that a player still held after the remembered tricks."""

    seat: Seat
    options: Cards


@dataclass(frozen=True)
class Memory:
    trump: Suit
    leader: Seat
    bid: Bid | None
    rules: Rules
    clues: tuple[Clue, ...] = ()
    tricks: tuple[RememberedTrick, ...] = ()
    # A cante may follow a trick that is not remembered. One that is not here rules out nothing.
    cantes: tuple[HeardCante, ...] = ()
    kept: tuple[KeptCard, ...] = ()
    # How many cards each seat holds before the first of `tricks`, and out of which cards.
    sizes: tuple[int, ...] = (HAND_SIZE,) * len(SEATS)
    deck: Cards = DECK
    tricks_before: tuple[int, int] = (0, 0)  # won by each pair, in an endgame
    sung_before: Cards = 0  # the cards of the cantes that followed those tricks
    # A play fits only if it keeps these duties, except for the seats that are excused.
    duties: tuple[Duty, ...] = ALL_DUTIES
    excused: tuple[Seat, ...] = ()
    # If there are any, the last card of `tricks` must break one of these duties.
    broken: tuple[Duty, ...] = ()
    # The most of `tricks` that each pair may win.
    most_tricks: tuple[int, int] = (HAND_SIZE, HAND_SIZE)

    @property
    def sits_out(self) -> Seat | None:
        return sitting_out(self.bid, self.rules)

    @property
    def is_endgame(self) -> bool:
        return any(self.tricks_before)

    @property
    def trick_size(self) -> int:
        return len(turn_order(self.leader, self.sits_out))

    @property
    def cards_played(self) -> int:
        return sum(len(trick.options) for trick in self.tricks)

    @property
    def counting_clues(self) -> list[Clue]:
        """The clues that neither give a seat all their cards, nor deny it all of them."""
        return [clue for clue in self.clues if clue.most and not clue.names_its_cards]

    def known_cards(self, seat: Seat) -> Cards:
        """The cards that the memory gives a seat in so many words."""
        dealt = [clue.cards for clue in self.clues if clue.seat == seat and clue.names_its_cards]
        kept = [card.options for card in self.kept if card.seat == seat]
        sung = [CANTE_CARDS[cante.suit] for cante in self.cantes if cante.seat == seat]
        played = [
            trick.options[trick.seats.index(seat)]
            for trick in self.tricks
            if trick.seats is not None and seat in trick.seats
        ]
        return union([*dealt, *sung, *filter(is_one_card, kept + played)])

    def banned_cards(self, seat: Seat) -> Cards:
        """The cards that the memory denies a seat in so many words."""
        lacked = [clue.cards for clue in self.clues if clue.seat == seat and clue.most == 0]
        return union(lacked) | (DECK & ~self.deck)

    def options_from(self, leader: Seat) -> list[Cards]:
        """What each card played may be, in the order of play, if `leader` led its trick.

        Where there are cantes, the list goes on to the last trick that one can follow.
        """
        order = turn_order(leader, self.sits_out)
        options = [each for trick in self.tricks for each in trick.in_order(order)]
        if self.cantes:
            options += [DECK] * (LAST_CANTE_TRICK * len(order) - len(options))
        named = [each for trick in self.tricks for each in trick.options]
        named += [card.options for card in self.kept]
        placed = union(filter(is_one_card, named))
        return [each if is_one_card(each) else each & ~placed for each in options]
