"""Ruling on one card of one trick, from what people remember.

A card is given as the set of those that it may be. A reading fills these in with distinct cards.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..game.cards import DECK, HAND_SIZE, SUIT_CARDS, CardId, Cards, Suit, cards_in
from ..game.duties import Duty, convicting, top_and_best
from ..game.rules import Rules
from ..problems import RulingKind, refuse
from ..records.notation import distinct
from .holdings import union
from .readings import shared

Verdict = Literal["renuncio", "legal", "depends"]
_MOST_BEFORE = 3


class Doubt(NamedTuple):
    trump: Suit
    table: tuple[Cards, ...]  # from the lead
    played: Cards
    held: tuple[Cards, ...]  # beside the card played
    nothing_else: bool
    rules: Rules

    @property
    def has_room(self) -> bool:
        """Whether the hand may have had a card that nobody has mentioned."""
        return not self.nothing_else and len(self.held) < HAND_SIZE - 1

    def with_card(self, place: int, card: CardId) -> "Doubt":
        """With the card in this place of the trick known."""
        trick = [*self.table, self.played]
        trick[place] = 1 << card
        return self._replace(table=tuple(trick[:-1]), played=trick[-1])

    def holding(self, card: CardId) -> "Doubt | None":
        """With as little else in the hand as what is remembered allows."""
        held, fitting = list(self.held), [own for own in self.held if own >> card & 1]
        if fitting:
            held.remove(min(fitting, key=int.bit_count))
        return self._replace(held=(*held, 1 << card)) if fitting or self.has_room else None


class Hinge(NamedTuple):
    """A card of the trick that is not known, and what each that it may be would settle."""

    place: int
    possible: Cards
    convicts: Cards
    clears: Cards


class CardRuling(NamedTuple):
    doubt: Doubt
    verdict: Verdict
    rule: Duty | None = None
    proof: tuple[Cards, ...] = ()  # the cards held that show a renuncio
    if_held: Cards = 0
    only_if_held: bool = False  # whether it is legal without any of those
    hinge: Hinge | None = None


class _Hand:
    """What the other cards of the hand can be, out of those that are left."""

    def __init__(self, held: Sequence[Cards]) -> None:
        self.known = union([cards for cards in held if cards.bit_count() == 1])
        self._vague = [cards for cards in held if cards.bit_count() > 1]
        self._suits = [(suit, held.count(suit)) for suit in SUIT_CARDS if suit in held]
        self.reach = union(self._vague)

    def fits(self, left: Cards) -> bool:
        enough = all((left & suit).bit_count() >= count for suit, count in self._suits)
        return enough and left.bit_count() >= len(self._vague)


def _tricks(table: Sequence[Cards], left: Cards) -> Iterator[tuple[tuple[CardId, ...], Cards]]:
    if not table:
        yield (), left
        return
    for earlier, rest in _tricks(table[:-1], left):
        yield from (((*earlier, card), rest & ~(1 << card)) for card in cards_in(table[-1] & rest))


def _readings(doubt: Doubt, hand: _Hand) -> Iterator[tuple[Sequence[tuple[Duty, Cards]], Cards]]:
    """For each way to fill in the trick: the cards that would convict, and those that are left."""
    seen = set()
    played = cards_in(doubt.played)
    for table, rest in _tricks(doubt.table, DECK & ~hand.known):
        leading = top_and_best(table, doubt.trump) if table else None
        if (leading, rest) not in seen:
            seen.add((leading, rest))
            for card in played:
                if rest >> card & 1 and hand.fits(left := rest & ~(1 << card)):
                    yield (
                        convicting(card, *leading, doubt.trump, doubt.rules) if leading else (),
                        left,
                    )


def verdict_on(doubt: Doubt) -> Verdict | None:
    """None if no reading fits."""
    hand, may_be_legal, may_be_renuncio = _Hand(doubt.held), False, False
    reach = DECK if doubt.has_room else hand.reach
    for by_duty, left in _readings(doubt, hand):
        if not (reach | hand.known):
            return "legal"
        proof = union([cards for _duty, cards in by_duty])
        may_be_renuncio = may_be_renuncio or bool(proof & (hand.known | left & reach))
        may_be_legal = may_be_legal or (not proof & hand.known and hand.fits(left & ~proof))
        if may_be_legal and may_be_renuncio:
            return "depends"
    return "renuncio" if may_be_renuncio else "legal" if may_be_legal else None


def rule_on_card(doubt: Doubt) -> CardRuling:
    check_cards(doubt.table, (doubt.played, *doubt.held))
    verdict = verdict_on(doubt)
    if verdict is None:
        raise refuse(RulingKind.suit_too_long)
    if verdict == "renuncio":
        alone = (c for c in doubt.held if verdict_on(doubt._replace(held=(c,))) == "renuncio")
        return CardRuling(doubt, verdict, shared(_duties(doubt)), tuple(alone) or doubt.held)
    if verdict == "legal":
        return CardRuling(doubt, verdict)
    holdings = ((card, doubt.holding(card)) for card in cards_in(DECK))
    if_held = sum(1 << card for card, way in holdings if way and verdict_on(way) == "renuncio")
    only = bool(if_held) and _legal_without(doubt, if_held)
    return CardRuling(doubt, verdict, None, (), if_held, only, None if only else _hinge(doubt))


def check_cards(table: Sequence[Cards], hand: Sequence[Cards]) -> None:
    if len(table) > _MOST_BEFORE:
        raise refuse(RulingKind.table_too_long, n=len(table))
    if len(hand) > HAND_SIZE:
        raise refuse(RulingKind.hand_too_long, n=len(hand))
    distinct([cards.bit_length() - 1 for cards in (*table, *hand) if cards.bit_count() == 1])


def _duties(doubt: Doubt) -> Iterator[Duty]:
    hand = _Hand(doubt.held)
    for by_duty, left in _readings(doubt, hand):
        for duty, proof in by_duty:
            if proof & (hand.known | left & hand.reach):
                yield duty
            left &= ~proof  # a later duty is named only where this one is kept
            if proof & hand.known or not hand.fits(left):
                break


def _legal_without(doubt: Doubt, cards: Cards) -> bool:
    hand = _Hand(doubt.held)
    reach = DECK if doubt.has_room else hand.reach
    return not any(
        proof & (hand.known | left & reach) & ~cards
        for by_duty, left in _readings(doubt, hand)
        for _duty, proof in by_duty
    )


def _hinge(doubt: Doubt) -> Hinge | None:
    """The card of the trick that would settle it most often."""
    hinges = []
    for place, cards in enumerate((*doubt.table, doubt.played)):
        verdicts = {c: verdict_on(doubt.with_card(place, c)) for c in cards_in(cards) if cards != 1 << c}  # fmt: skip
        possible, convicts, clears = (
            sum(1 << card for card, verdict in verdicts.items() if verdict in wanted)
            for wanted in (("renuncio", "legal", "depends"), ("renuncio",), ("legal",))
        )
        hinges += [Hinge(place, possible, convicts, clears)] * bool(convicts | clears)
    return max(
        hinges,
        key=lambda h: (h.convicts | h.clears).bit_count() / h.possible.bit_count(),
        default=None,
    )


class Playable(NamedTuple):
    """Of a whole hand: the cards that may be played, and those for which that depends on a gap."""

    legal: list[Cards]
    perhaps: list[Cards]


def playable(trump: Suit, table: Sequence[Cards], hand: Sequence[Cards], rules: Rules) -> Playable:
    check_cards(table, hand)
    verdicts = [
        (
            card,
            verdict_on(
                Doubt(trump, tuple(table), card, (*hand[:at], *hand[at + 1 :]), True, rules)
            ),
        )
        for at, card in enumerate(hand)
    ]
    if any(verdict is None for _card, verdict in verdicts):
        raise refuse(RulingKind.suit_too_long)
    return Playable(
        *(sorted({c for c, v in verdicts if v == kind}) for kind in ("legal", "depends"))
    )
