"""What is kept of many rulings: the finished matches, what was left out, and totals."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game.seats import PAIRS, Pair, pair_of
from ..records.values import DEFAULT_PLAYERS
from ..records.vocabulary import fold
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling

Side = tuple[str, ...]


class Place(NamedTuple):
    file: str
    line: int | None


class MatchResult(NamedTuple):
    place: Place
    players: tuple[str, ...]
    marker: tuple[int, int]
    winner: Pair | None
    date: str
    fingerprint: bytes


def side_key(names: Side) -> Side:
    """The same for the same people, whatever their seats, letter case or accents."""
    return tuple(sorted(map(fold, names)))


@dataclass
class Season:
    matches: list[MatchResult] = field(default_factory=list)
    left_out: list[tuple[Place, str]] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)

    def add(self, file: str, ruling: Ruling) -> None:
        record = ruling.record
        place = Place(file, record.line)
        for hand in ruling.hands:
            self._count(hand)
        if not record.is_match:
            self.left_out.append((place, "single_hand"))
        elif not ruling.over:
            self.left_out.append((place, "unfinished"))
        elif any(name in DEFAULT_PLAYERS for name in record.players):
            self.left_out.append((place, "unnamed"))
        else:
            result = MatchResult(
                place,
                record.players,
                ruling.marker,
                ruling.winner,
                _day(record.date),
                _fingerprint(ruling),
            )
            self.matches.append(result)

    def merge(self, other: "Season") -> None:
        self.matches += other.matches
        self.left_out += other.left_out
        self.totals.update(other.totals)

    def _count(self, hand: HandRuling) -> None:
        totals = self.totals
        if hand.status == "ignored":
            return
        if hand.offender is not None:
            totals["renuncios"] += 1
        if hand.status in ("void", "unfinished"):
            return
        totals["hands"] += 1
        if hand.bid:
            totals[hand.bid.contract.key] += 1
            totals[hand.bid.contract.key + "_made"] += hand.outcome.winner == pair_of(hand.bid.seat)
        for cante in hand.cantes:
            totals[f"cantes_{cante.points}"] += 1


def _day(date: str) -> str:
    """Alike for 2025-03-01 and 1/3/25. Dates are free text, so this is only a guess."""
    numbers = sorted(int(number[-2:]) for number in re.findall("[0-9]+", date))
    return str(numbers) if len(numbers) == 3 else fold(date)


def _fingerprint(ruling: Ruling) -> bytes:
    """The same for the same pairs, results and cards, whoever is listed first."""
    sides = [side_key(ruling.record.players[pair::2]) for pair in PAIRS]
    step = 1 if sides[0] < sides[1] else -1
    hands = [(hand.outcome.marker[::step], [t.cards for t in hand.tricks]) for hand in ruling.hands]
    return hashlib.blake2b(
        ascii((sides[::step], ruling.marker[::step], hands)).encode(), digest_size=12
    ).digest()
