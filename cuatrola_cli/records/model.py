"""Typed records: what a file says, before anyone rules on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..game.bidding import Bid, Contract
from ..game.cards import DECK, FORGOTTEN, HAND_SIZE, CardId, Cards, Suit, is_one_card
from ..game.rules import Setting
from ..game.seats import Seat
from ..problems import Problem
from .values import DEFAULT_PLAYERS

FORMAT_VERSION = 1
NOBODY: Seat = -1
GROUP_STAGE = "groups"

# How a trick lists its cards: as they were played, or in the order of `players`.
TrickOrder = Literal["played", "seats"]


HouseLevel = Literal["beginner", "club", "expert"]
TieBreak = Literal["head_to_head", "difference", "for", "lots"]


class House(NamedTuple):
    """Marks a match as one against the house. It changes no ruling."""

    seed: int
    level: HouseLevel
    bids: tuple[Contract, ...] = ()  # the real table's, in the replay of a real deal


class TrickRecord(NamedTuple):
    cards: tuple[CardId, ...]
    # Who played each card, where the trick is written by player and so has no order.
    seats: tuple[Seat, ...] | None = None
    # What each of `cards` may be. It is empty unless one is known only by its suit or its rank.
    in_part: tuple[Cards, ...] = ()

    @classmethod
    def remembered(
        cls, options: Sequence[Cards], seats: tuple[Seat, ...] | None = None
    ) -> "TrickRecord":
        """A trick whose cards are each given as the set of those that it may be."""
        cards = [each.bit_length() - 1 if is_one_card(each) else FORGOTTEN for each in options]
        trick = cls(tuple(cards), seats)
        if FORGOTTEN in cards and trick.options != tuple(options):
            return trick._replace(in_part=tuple(options))
        return trick

    @property
    def options(self) -> tuple[Cards, ...]:
        """For each card, the set of those that it may be."""
        if self.in_part:
            return self.in_part
        return tuple(DECK if card == FORGOTTEN else 1 << card for card in self.cards)


class CanteRecord(NamedTuple):
    suit: Suit
    seat: Seat | None = None
    trick: int | None = None


class SoFar(NamedTuple):
    tricks: tuple[int, int]
    points: tuple[int, int] | None = None
    sung: tuple[Suit, ...] = ()


@dataclass(slots=True)
class HandRecord:
    """One hand. A key that the record leaves out is None, or empty."""

    players: tuple[str, ...] = DEFAULT_PLAYERS
    swap: dict[str, str] = field(default_factory=dict)
    dealer: Seat | None = None
    trump: Suit | None = None
    shown: CardId | None = None
    bid: Bid | None = None
    bids: tuple[Contract, ...] | None = None
    deal: dict[Seat, Cards] = field(default_factory=dict)  # any number of each player's cards
    # More cards of the deal, each known only by its suit or its rank.
    dealt_in_part: dict[Seat, tuple[Cards, ...]] = field(default_factory=dict)
    lacked: dict[Seat, Cards] = field(default_factory=dict)  # cards that a player was not dealt
    won: dict[Seat, Cards] = field(default_factory=dict)
    so_far: SoFar | None = None
    leader: Seat | None = None
    order: TrickOrder | None = None
    tricks: list[TrickRecord] = field(default_factory=list)
    left: dict[Seat, Cards] = field(default_factory=dict)
    last: Seat | None = None
    cantes: list[CanteRecord] | None = None
    winner: Seat | None = None
    points: tuple[int, int] | None = None
    made: bool | None = None
    sweep: bool | None = None
    renuncio: Seat | None = None
    void: bool = False
    # Where the first player had help from `play`: the call as 0, and else the trick's number.
    hinted: tuple[int, ...] = ()
    taken_back: tuple[int, ...] = ()
    name: str = ""
    date: str = ""
    note: str = ""
    line: int = field(default=1, compare=False)
    # The line of each key, and of each (key, seat or index) within one.
    lines: dict[str | tuple[str, int], int] = field(default_factory=dict, compare=False)
    unreadable: bool = field(default=False, compare=False)

    def line_of(self, key: str, part: int | None = None) -> int:
        whole = self.lines.get(key, self.line)
        return whole if part is None else self.lines.get((key, part), whole)

    @property
    def forgotten(self) -> int:
        return sum([trick.cards.count(FORGOTTEN) for trick in self.tricks])

    @property
    def deal_is_from_memory(self) -> bool:
        """Whether the record says something of a hand that it does not give whole."""
        if self.lacked:
            return True
        return any(cards.bit_count() < HAND_SIZE for cards in self.deal.values())

    @property
    def has_claim(self) -> bool:
        claims = (self.winner, self.points, self.made, self.renuncio)
        return claims != (None, None, None, None)

    @property
    def only_seating(self) -> bool:
        """Whether this says no more than who is to deal or who sits down."""
        seating = bool(self.swap) or self.dealer is not None
        return seating and self == HandRecord(self.players, self.swap, self.dealer, note=self.note)


@dataclass(slots=True)
class Record:
    """One document: a match, or a single hand."""

    players: tuple[str, ...] = DEFAULT_PLAYERS
    rules: dict[str, Setting] = field(default_factory=dict)
    hands: list[HandRecord] = field(default_factory=list)
    is_match: bool = True
    dealer: Seat | None = None
    start: tuple[int, int] | None = None
    result: tuple[int, int] | None = None
    results: tuple[tuple[int, int], ...] = ()
    walkover: Seat | None = None  # of the pair that wins without playing, or NOBODY
    best_of: int | None = None
    # With `pairs`, `players` is no turn order. A pair given only by its team's name has
    # that for its first player, and "" for its second.
    paired: bool = False
    teams: tuple[str, str] = ("", "")
    written: tuple[str, str] = field(default=("", ""), compare=False)  # each pair, as it was typed
    order: TrickOrder | None = None  # for the hands that have none of their own
    house: House | None = None
    group: str = ""
    round: str = ""
    table: str = ""
    place_in_series: str = ""  # the key or column `match`
    friendly: bool = False
    corrects: bool = False
    name: str = ""
    date: str = ""
    note: str = ""
    line: int = field(default=1, compare=False)
    lines: dict[str | tuple[str, int], int] = field(default_factory=dict, compare=False)

    @property
    def is_slip(self) -> bool:
        """Whether this gives only how a match or a series ended."""
        return bool(self.result or self.results) or self.walkover is not None

    @property
    def is_fixture(self) -> bool:
        """Whether this only says who is to meet."""
        return self.paired and self.is_match and not (self.is_slip or self.hands or self.start)


class NamedPair(NamedTuple):
    team: str
    players: tuple[str, ...]  # none, where only the team's name is given
    written: str = ""


class Competition(NamedTuple):
    """A document of its own: how the records that it governs make standings."""

    name: str = ""
    best_of: int | None = None
    best_of_by_round: Mapping[str, int] = {}  # by `round_key`, or GROUP_STAGE
    meetings: int | None = None
    tie_break: tuple[TieBreak, ...] = ("difference", "for")
    walkover: tuple[int, int] | None = None  # the winner's marker first
    teams: tuple[tuple[str, tuple[str, ...]], ...] = ()
    entries: tuple[NamedPair, ...] = ()  # with changing partners, each is one player
    groups: int | None = None
    qualify: int | None = None
    withdrawn: tuple[NamedPair, ...] = ()
    partners: Literal["fixed", "changing"] = "fixed"
    third_place: bool = False
    tables: int | None = None
    as_drawn: tuple[str, ...] = ()
    rules: Mapping[str, Setting] = {}
    line: int = 1

    def best_of_in(self, group: str, round_name: str) -> int | None:
        """The length of a series in this group and round, unless its records say otherwise."""
        if not self.best_of_by_round:
            return self.best_of
        from .stage_names import round_key  # slow to import, and `check` seldom needs it

        usual = self.best_of_by_round.get(GROUP_STAGE, 1) if group else 1
        return self.best_of_by_round.get(round_key(round_name), usual)


class Document(NamedTuple):
    """What could be read of a document. With problems, the record is partial or None."""

    number: int
    record: Record | None
    problems: list[Problem]
    competition: Competition | None = None  # in place of a record
