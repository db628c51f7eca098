"""The ways to fill in a hand's forgotten cards."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import count, permutations
from typing import NamedTuple

from ..game.cantes import CANTE_CARDS, holder_of
from ..game.cards import (
    DECK,
    DECK_SIZE,
    FORGOTTEN,
    HAND_SIZE,
    VALUE,
    CardId,
    Cards,
    cards_in,
    mask_of,
    winning_place,
)
from ..game.duties import Duty, convicting, top_and_best
from ..game.seats import SEATS, Seat, pair_of, turn_order
from ..problems import RulingKind, refuse
from ..records.model import HandRecord
from .card_play import first_leader
from .draft import Draft
from .endgame import earlier_tricks
from .holdings import union, whole_deal
from .piles import sitters_cards
from .trick_order import in_order

# Enough for any whole hand. One that stops early may leave millions of ways.
_MOST_TRICKS_TRIED = 1_000_000
_FEW_CARDS = 7


class TooOpenError(Exception):
    pass


class _Card(NamedTuple):
    seat: Seat
    card: CardId
    by_duty: tuple[tuple[Duty, Cards], ...]


class _Play(NamedTuple):
    """The tricks so far."""

    chosen: tuple[CardId, ...]
    leader: Seat
    held: tuple[Cards, ...]  # all that each seat is known to have had
    banned: tuple[Cards, ...]  # what would show a renuncio, should that seat turn out to have it
    gone: tuple[Cards, ...]  # before the first trick, and after each
    taken: tuple[int, ...]  # each trick's points, negative for pair 1
    cards: tuple[tuple[_Card, ...], ...]


class Fillings:
    """Each gap has a number from DECK_SIZE on, in the order written."""

    def __init__(self, draft: Draft) -> None:
        self._draft, record, numbers = draft, draft.record, count(DECK_SIZE)
        self._tricks = [
            trick._replace(cards=tuple(next(numbers) if c == FORGOTTEN else c for c in trick.cards))
            for trick in record.tricks
        ]
        written = mask_of(card for trick in self._tricks for card in trick.cards)
        placed = union([*record.won.values(), *record.left.values(), sitters_cards(draft)])
        self._free = DECK & ~written & ~placed
        if record.trump is None:
            raise refuse(RulingKind.trump_missing, record.line_of("tricks"))
        self._trump, self._deal = record.trump, whole_deal(record)
        self._tried = 0
        self._known: dict[tuple[Seat, tuple[CardId, ...]], tuple[Seat, int, tuple[_Card, ...]]] = {}
        # Elsewhere the referee may work out more of a hand, which can differ from way to way.
        whole = len(record.tricks) == HAND_SIZE and len({len(t.cards) for t in record.tricks}) == 1
        plain = not (record.cantes or record.left or record.deal or record.won)
        self._may_merge = self._free.bit_count() > _FEW_CARDS and (whole or plain)

    @property
    def gaps(self) -> list[tuple[int, int]]:
        """The index of each one's trick, and its place there."""
        places = ((at, place, c) for at, t in enumerate(self._tricks) for place, c in enumerate(t.cards))  # fmt: skip
        return [(at, place) for at, place, card in places if card >= DECK_SIZE]

    def any_way(self) -> tuple[CardId, ...]:
        spare = cards_in(self._free) + cards_in(DECK)
        return tuple(spare[: len(self.gaps)])

    def filled(self, chosen: tuple[CardId, ...]) -> HandRecord:
        cards = (*range(DECK_SIZE), *chosen)
        tricks = [t._replace(cards=tuple(cards[c] for c in t.cards)) for t in self._tricks]
        return replace(self._draft.record, tricks=tricks)

    def ways(self, only_legal: bool) -> Iterator[tuple[Hashable, tuple[CardId, ...]]]:
        """Each with a key that it shares only with ways that get the same ruling."""
        draft, record = self._draft, self._draft.record
        earlier = earlier_tricks(replace(draft, record=self.filled(self.any_way())))
        leader = first_leader(draft, sum(earlier.tricks), record.line_of("tricks"))
        held = [record.left.get(seat, 0) for seat in SEATS]
        if not sum(earlier.tricks):
            held = [cards | self._deal.get(seat, 0) for seat, cards in enumerate(held)]
            if record.shown is not None and draft.dealer is not None:
                held[draft.dealer] |= 1 << record.shown
        self._tried = 0
        for play in self._played_on(
            _Play((), leader, tuple(held), (0,) * 4, (0,), (), ()), only_legal
        ):
            yield self._key(play) if self._may_merge else play.chosen, play.chosen

    def _played_on(self, play: _Play, only_legal: bool) -> Iterator[_Play]:
        index, out = len(play.taken), self._draft.sits_out
        if index == len(self._tricks):
            yield play
            return
        trick, order, record = self._tricks[index], turn_order(play.leader, out), self._draft.record
        written = trick.cards
        if trick.seats or record.order == "seats" or len(written) > len(order):
            written = in_order(record, trick, order, out, record.line_of("tricks", index))
        gaps = sum(card >= DECK_SIZE for card in written)
        for more in permutations(cards_in(self._free & ~play.gone[-1]) if gaps else (), gaps):
            self._tried += 1
            if self._tried > _MOST_TRICKS_TRIED:
                raise TooOpenError
            chosen = play.chosen + more
            cards = tuple([c if c < DECK_SIZE else chosen[c - DECK_SIZE] for c in written])
            if (after := self._after(play, chosen, cards, only_legal)) is not None:
                yield from self._played_on(after, only_legal)

    def _after(
        self, play: _Play, chosen: tuple[CardId, ...], cards: tuple[CardId, ...], only_legal: bool
    ) -> _Play | None:
        key = play.leader, cards
        winner, points, played = self._known.get(key) or self._known.setdefault(
            key, self._trick(*key)
        )
        held, banned, gone = list(play.held), list(play.banned), play.gone[-1]
        anyones = held[0] | held[1] | held[2] | held[3]
        for seat, card, by_duty in played:
            if (anyones & ~held[seat]) >> card & 1:
                return None
            held[seat] |= 1 << card
            gone |= 1 << card
            for _duty, proof in by_duty:
                banned[seat] |= proof & ~gone
            if held[seat].bit_count() > HAND_SIZE or (only_legal and held[seat] & banned[seat]):
                return None
        taken = *play.taken, -points if pair_of(winner) else points
        return _Play(
            chosen,
            winner,
            tuple(held),
            tuple(banned),
            (*play.gone, gone),
            taken,
            (*play.cards, played),
        )

    def _trick(
        self, leader: Seat, cards: tuple[CardId, ...]
    ) -> tuple[Seat, int, tuple[_Card, ...]]:
        order, trump, rules = (
            turn_order(leader, self._draft.sits_out),
            self._trump,
            self._draft.rules,
        )
        played = tuple(
            _Card(
                seat,
                card,
                convicting(card, *top_and_best(cards[:at], trump), trump, rules) if at else (),
            )
            for at, (seat, card) in enumerate(zip(order, cards, strict=False))
        )
        return order[winning_place(cards, trump)], sum(VALUE[card] for card in cards), played

    def _key(self, play: _Play) -> Hashable:
        cantes = [
            (suit, holder, sum(not gone & both for gone in play.gone))
            for suit, both in enumerate(CANTE_CARDS)
            if (holder := holder_of(suit, play.held)) is not None
        ]
        faults = [
            (at, seat, card, duty)
            for at, cards in enumerate(
                play.cards if any(map(int.__and__, play.held, play.banned)) else ()
            )
            for seat, card, by_duty in cards
            for duty, proof in by_duty
            if proof & play.held[seat] & ~play.gone[at + 1]
        ]
        winners = [points > 0 for points in play.taken]
        return sum(play.taken), sum(map(abs, play.taken)), *winners, *cantes, *faults
