"""Hands that take moves as text, and matches that keep their hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from types import UnionType
from typing import Self

from ..game.bidding import Contract, bidding_over
from ..game.cards import HAND_SIZE, SUIT_OF, mask_of
from ..game.hand import WholeHand
from ..game.match import MatchScore
from ..game.moves import CARDS, DECLINE, Call, Card, Move, Sing, UnreadableMove
from ..game.outcome import Outcome
from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import SEATS, Pair
from ..problems import RecordError
from ..records.from_hand import record_of
from ..records.model import Record
from ..records.notation import find_suit, parse_card, parse_cards
from ..records.values import DEFAULT_PLAYERS, find_contract, parse_players
from ..referee.match_ruling import Ruling
from ..views.errors import problem_message


def require(value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise a TypeError that says what is `wanted`, unless the value is of that kind."""
    if not isinstance(value, kind):
        raise TypeError(f"{wanted}, not {type(value).__name__}")


def _as_text(cards: str | Sequence[str | Card]) -> str:
    require(cards, str | list | tuple | set, "a player's cards are text or a list")
    for card in cards:
        require(card, str | Card, "a card is text or a Card")
    return cards if isinstance(cards, str) else ", ".join(map(str, cards))


class CountedOutcome(Outcome):
    """An outcome that also gives each pair's count and tricks."""

    points: tuple[int, ...]
    tricks: tuple[int, ...]


class Hand(WholeHand):
    """A hand whose moves may also be given as text."""

    @property
    def outcome(self) -> CountedOutcome | None:
        end = self.position()
        outcome = super().outcome
        if end is None or outcome is None:
            return None
        counted = CountedOutcome(winner=outcome.winner, worth=outcome.worth)
        counted.points = tuple(end.points)
        counted.tricks = tuple(end.tricks)
        return counted

    @classmethod
    def of(
        cls,
        cards: Sequence[str | Sequence[str | Card]],
        shown: str | Card,
        rules: Rules = DEFAULT_RULES,
    ) -> Self:
        """A deal from each seat's five cards. Whoever holds the card shown has dealt."""
        require(cards, list | tuple, "the deal is a list of four hands")
        require(shown, str | Card, "the card shown is text or a Card")
        try:
            hands = [parse_cards(_as_text(own)) for own in cards]
            card = parse_card(str(shown))
        except RecordError as error:
            raise UnreadableMove(problem_message(error.problems[0])) from None
        if any(len(own) != HAND_SIZE for own in hands):
            raise ValueError("a deal is the twenty cards, five to each of four players")
        dealt = list(map(mask_of, hands))
        dealer = next((seat for seat, held in enumerate(dealt) if held >> card & 1), 0)
        return cls(dealt=dealt, dealer=dealer, trump=SUIT_OF[card], shown=card, rules=rules)

    def push(self, move: Move | str) -> None:
        require(move, Move | str, "a move is text, a Card or one of `legal_moves`")
        super().push(self._read(move) if isinstance(move, str) else move)

    def _read(self, text: str) -> Move:
        contract = find_contract(text)
        # SO is the sota de oros, and also the Galician for Solo.
        is_sota = bidding_over(self.calls) and text.strip().upper() == "SO"
        if contract is Contract.NONE and DECLINE in self.legal_moves:
            return DECLINE
        if contract is not None and not is_sota:
            return Call(contract)
        suit = find_suit(text)
        if suit is not None:
            return Sing(suit)
        try:
            return CARDS[parse_card(text)]
        except RecordError as error:
            raise UnreadableMove(problem_message(error.problems[0])) from None


@dataclass
class Match(MatchScore):
    """A match that keeps its players and its hands, so that it can be written as a record."""

    players: tuple[str, ...] = DEFAULT_PLAYERS
    # None for a hand whose record does not show the whole deal.
    hands: list[Hand | None] = field(default_factory=list, init=False, repr=False)
    # What `dumps` writes.
    record: Record = field(default_factory=Record, init=False, repr=False, compare=False)
    # Whether the record's last hand is unfinished.
    broken_off: bool = field(default=False, init=False, repr=False)
    # The ruling on a record that gives only a result. The marker cannot tell who won that,
    # since a series is won on matches.
    slip: Ruling | None = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        require(self.rules, Rules, "the rules are a Rules, like Rules(quintola=True)")
        require(self.players, list | tuple, "the players are a list of four names")
        for name in self.players:
            require(name, str, "a player's name is text")
        require(self.marker, list | tuple, "the marker is a tuple of two numbers")
        try:
            self.players = parse_players(self.players)
        except RecordError as error:
            raise ValueError(problem_message(error.problems[0])) from None
        if self.dealer not in (*SEATS, None):
            raise ValueError("the dealer is a seat, from 0 to 3")
        self.record.players = self.players
        self.record.rules = self.rules.settings()

    @property
    def over(self) -> bool:
        return self.slip.over if self.slip else super().over

    @property
    def winner(self) -> Pair | None:
        return self.slip.winner if self.slip else super().winner

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        hands = [played and played.copy() for played in self.hands]
        record = replace(self.record, hands=list(self.record.hands))
        twin.__dict__.update(self.__dict__, hands=hands, record=record)
        return twin

    def deal(self, seed: int | str | None = None) -> Hand:
        """The next hand, shuffled. The same seed deals each hand of a match differently."""
        if self.over:
            raise ValueError("the match is over")
        own_seed = None if seed is None else f"{seed} {len(self.hands)}"
        dealer = 3 if self.dealer is None else self.dealer
        return Hand.deal(own_seed, self.rules, dealer, self.marker, self.hands_played)

    def add(self, played: Hand) -> None:
        """Score a finished hand, and pass the deal on."""
        require(played, WholeHand, "a match takes a Hand")
        if self.slip or self.record.paired:
            raise ValueError("this record gives only a result or the pairs, so it takes no hands")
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
            del self.hands[-1]
        self._write(played)
        self.hands.append(played.copy())
        self.broken_off = False
        self.dealer = played.dealer
        self.score(played.outcome)

    def _write(self, played: Hand) -> None:
        """Add the hand to the record, in place of an unfinished hand or a last change of seats."""
        position = len(self.hands)
        written = record_of(played, self.players)
        replaced = self.record.hands[position:]
        for item in replaced:
            written.swap.update(item.swap)
        written.note = " ".join(item.note for item in replaced if item.note)
        if self.record.order == "seats":
            written.order = "played"
        self.record.hands[position:] = [written]
        self.record.is_match = True
