"""Hands that take moves as text, and matches that keep their hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from ..game import hand, match
from ..game.bidding import Contract
from ..game.cards import SUIT_OF, mask_of
from ..game.moves import CARDS, DECLINE, Call, Card, Move, Sing, UnreadableMove
from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import SEATS
from ..problems import RecordError
from ..records.from_hand import record_of
from ..records.model import Record
from ..records.notation import find_suit, parse_card, parse_cards
from ..records.values import DEFAULT_PLAYERS, find_contract, parse_players
from ..views.errors import problem_message


class Hand(hand.Hand):
    @classmethod
    def of(cls, cards: Sequence[str], shown: str | Card, rules: Rules = DEFAULT_RULES) -> Self:
        """A deal from each seat's five cards. Whoever holds the card shown has dealt."""
        try:
            dealt, card = [mask_of(parse_cards(text)) for text in cards], parse_card(str(shown))
        except RecordError as error:
            raise UnreadableMove(problem_message(error.problems[0])) from None
        dealer = next((seat for seat, held in enumerate(dealt) if held >> card & 1), 0)
        return cls(dealt, dealer, SUIT_OF[card], card, rules)

    def push(self, move: Move | str) -> None:
        super().push(self._read(move) if isinstance(move, str) else move)

    def _read(self, text: str) -> Move:
        contract = find_contract(text)
        # SO is a card, and also the Galician for Solo.
        if contract is not None and (len(self.calls) < len(SEATS) or text.strip().upper() != "SO"):
            declines = contract is Contract.NONE and DECLINE in self.legal_moves
            return DECLINE if declines else Call(contract)
        if (suit := find_suit(text)) is not None:
            return Sing(suit)
        try:
            return CARDS[parse_card(text)]
        except RecordError as error:
            raise UnreadableMove(problem_message(error.problems[0])) from None


@dataclass
class Match(match.Match):
    players: tuple[str, ...] = DEFAULT_PLAYERS
    # None for a hand whose record does not show the whole deal.
    hands: list[Hand | None] = field(default_factory=list, init=False, repr=False)
    # What `dumps` writes, and whether its last hand is unfinished.
    record: Record = field(default_factory=Record, init=False, repr=False, compare=False)
    broken_off: bool = field(default=False, init=False, repr=False)

    def __post_init__(self) -> None:
        try:
            self.players = parse_players(self.players)
        except RecordError as error:
            raise ValueError(problem_message(error.problems[0])) from None
        if self.dealer not in (*SEATS, None):
            raise ValueError("the dealer is a seat, from 0 to 3")
        self.record.players, self.record.rules = self.players, self.rules.settings()
        self.record.start = self.marker if any(self.marker) else None

    def deal(self, seed: int | str | None = None) -> Hand:
        """The next hand, shuffled. The same seed deals each hand of a match differently."""
        if self.over:
            raise ValueError("the match is over")
        own_seed = None if seed is None else f"{seed} {len(self.hands)}"
        dealer = 3 if self.dealer is None else self.dealer
        return Hand.deal(own_seed, self.rules, dealer, self.marker, self.hands_played)

    def add(self, played: Hand) -> None:
        """Score a finished hand, and pass the deal on."""
        if self.over or played.outcome is None or played.rules != self.rules:
            raise ValueError("only a finished hand, under the rules of an open match, can be added")
        if self.dealer not in (None, played.dealer):
            raise ValueError(
                f"seat {self.dealer} deals next; set `dealer` to add a hand out of turn"
            )
        if self.broken_off:
            last = self.hands[-1]
            if last is None or last.dealt != played.dealt:
                raise ValueError("the record breaks off in its last hand; finish and add that one")
            del self.hands[-1], self.record.hands[-1]
        self.hands.append(played.copy())
        self.record.hands.append(record_of(played, self.players))
        self.record.is_match, self.dealer, self.broken_off = True, played.dealer, False
        self.score(played.outcome)
