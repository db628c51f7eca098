"""Ruling on one card of one trick, from what people remember.

A card is given as the set of those that it may be. The trick and the accused's hand make a small
`Memory`, and the verdict is whether it fits with the card legal, with the card illegal, or both.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ..game.cards import (
    DECK,
    HAND_SIZE,
    SUIT_CARDS,
    SUITS,
    CardId,
    Cards,
    Suit,
    cards_in,
    is_one_card,
    mask_of,
)
from ..game.duties import Duty
from ..game.fitting.memory import ALL_DUTIES, Clue, KeptCard, Memory, RememberedTrick
from ..game.fitting.plays import may_fit
from ..game.rules import Rules
from ..game.seats import SEATS
from ..problems import RulingKind, refuse
from ..records.notation import distinct

Verdict = Literal["renuncio", "legal", "depends"]
_MOST_BEFORE = 3


class CardDoubt(NamedTuple):
    trump: Suit | None  # None if nobody remembers
    table: tuple[Cards, ...]  # from the lead
    played: Cards
    held: tuple[Cards, ...]  # beside the card played
    nothing_else: bool
    rules: Rules
    # Whether more cards, which nobody remembers, may have come between `table` and `played`.
    more_between: bool = False

    @property
    def has_room(self) -> bool:
        """Whether the hand may have had a card that nobody has mentioned."""
        return not self.nothing_else and len(self.held) < HAND_SIZE - 1

    def cases(self) -> list["CardDoubt"]:
        """The doubt under each trump suit, and each number of cards between, that it allows."""
        trumps = range(len(SUITS)) if self.trump is None else [self.trump]
        most_between = _MOST_BEFORE - len(self.table) if self.more_between else 0
        return [
            self._replace(trump=trump, table=self.table + (DECK,) * between, more_between=False)
            for trump in trumps
            for between in range(most_between + 1)
        ]

    def narrowed(self, place: int, options: Cards) -> "CardDoubt":
        """The doubt, if the card in this place of the trick is one of `options`."""
        trick = [*self.table, self.played]
        trick[place] &= options
        return self._replace(table=tuple(trick[:-1]), played=trick[-1])

    def holding(self, card: CardId) -> "CardDoubt | None":
        """The doubt, if the hand had this card and as little else as the memory allows."""
        held = list(self.held)
        fitting = [options for options in held if options >> card & 1]
        if fitting:
            held.remove(min(fitting, key=int.bit_count))
        elif not self.has_room:
            return None
        return self._replace(held=(*held, 1 << card))


class Excuse(NamedTuple):
    """All that can make a card legal: something that came between the lead and that card."""

    ruff: bool
    cards: Cards


class DecidingCard(NamedTuple):
    """A card of the trick that is not known, and what each that it may be would settle."""

    place: int
    possible: Cards
    convicts: Cards
    clears: Cards

    @property
    def share_settled(self) -> float:
        return (self.convicts | self.clears).bit_count() / self.possible.bit_count()


class CardRuling(NamedTuple):
    doubt: CardDoubt
    verdict: Verdict
    # Each duty that is, or may be, the first one broken.
    duties: tuple[Duty, ...] = ()
    proof: tuple[Cards, ...] = ()  # the cards held that show a renuncio
    # The rest say what a verdict of `depends` depends on.
    if_held: Cards = 0  # any one of these would make it a renuncio
    only_if_held: bool = False  # whether it is legal without any of those
    excuse: Excuse | None = None
    deciding: DecidingCard | None = None

    @property
    def rule(self) -> Duty | None:
        """The duty that was broken, if it is certain which."""
        if self.verdict == "renuncio" and len(self.duties) == 1:
            return self.duties[0]
        return None


def _memory(case: CardDoubt, one_more_card: bool = False) -> Memory:
    """The trick, led by seat 0, with the other players holding only the cards that they played."""
    assert case.trump is not None
    accused = len(case.table)
    sizes = [1 if seat < accused else 0 for seat in SEATS]
    sizes[accused] = 1 + len(case.held)
    if one_more_card:
        sizes[accused] += 1
    return Memory(
        trump=case.trump,
        leader=0,
        bid=None,
        rules=case.rules,
        tricks=(RememberedTrick((*case.table, case.played)),),
        kept=tuple(KeptCard(accused, options) for options in case.held),
        sizes=tuple(sizes),
    )


def _illegal_memory(case: CardDoubt) -> Memory:
    """One card that nobody has mentioned is enough to show a renuncio."""
    return replace(_memory(case, case.has_room), duties=(), broken=ALL_DUTIES)


def _verdict_of(cases: Sequence[CardDoubt]) -> Verdict | None:
    may_be_legal = any(may_fit(_memory(case)) for case in cases)
    may_be_renuncio = any(may_fit(_illegal_memory(case)) for case in cases)
    if may_be_legal and may_be_renuncio:
        return "depends"
    if may_be_renuncio:
        return "renuncio"
    return "legal" if may_be_legal else None


def verdict_on(doubt: CardDoubt) -> Verdict | None:
    """None if no cards fit what is remembered."""
    return _verdict_of(doubt.cases())


def rule_on_card(doubt: CardDoubt) -> CardRuling:
    check_cards(doubt.table, (doubt.played, *doubt.held))
    verdict = verdict_on(doubt)
    if verdict is None:
        raise refuse(RulingKind.suit_too_long)
    if verdict == "legal":
        return CardRuling(doubt, verdict)
    if verdict == "renuncio":
        return _conviction(doubt, doubt.cases())
    return _conditional_ruling(doubt)


def check_cards(table: Sequence[Cards], hand: Sequence[Cards]) -> None:
    if len(table) > _MOST_BEFORE:
        raise refuse(RulingKind.table_too_long, n=len(table))
    if len(hand) > HAND_SIZE:
        raise refuse(RulingKind.hand_too_long, n=len(hand))
    distinct([cards.bit_length() - 1 for cards in (*table, *hand) if is_one_card(cards)])


def _conviction(doubt: CardDoubt, cases: Sequence[CardDoubt]) -> CardRuling:
    """The ruling on cases in all of which the card is a renuncio."""
    enough_alone = [
        options
        for options in doubt.held
        if _verdict_of([case._replace(held=(options,)) for case in cases]) == "renuncio"
    ]
    duties = _first_duties_broken(map(_memory, cases))
    return CardRuling(doubt, "renuncio", duties, proof=tuple(enough_alone) or doubt.held)


def _first_duties_broken(memories: Iterable[Memory]) -> tuple[Duty, ...]:
    found = set()
    for memory in memories:
        for index, duty in enumerate(ALL_DUTIES):
            breaking_it = replace(memory, duties=ALL_DUTIES[:index], broken=(duty,))
            if duty not in found and may_fit(breaking_it):
                found.add(duty)
    return tuple(duty for duty in ALL_DUTIES if duty in found)


def _conditional_ruling(doubt: CardDoubt) -> CardRuling:
    if_held = mask_of(card for card in cards_in(DECK) if _convicts(doubt, card))
    if if_held and _is_legal_without(doubt, if_held):
        return CardRuling(doubt, "depends", if_held=if_held, only_if_held=True)
    excused = _renuncio_unless_excused(doubt)
    if excused:
        return excused._replace(if_held=if_held)
    duties = _first_duties_broken(map(_illegal_memory, doubt.cases()))
    return CardRuling(doubt, "depends", duties, if_held=if_held, deciding=_deciding_card(doubt))


def _convicts(doubt: CardDoubt, card: CardId) -> bool:
    holding = doubt.holding(card)
    return holding is not None and verdict_on(holding) == "renuncio"


def _is_legal_without(doubt: CardDoubt, cards: Cards) -> bool:
    if doubt.played & cards:
        return False  # the clue below would also rule out playing one of them
    for case in doubt.cases():
        lacks_them = Clue.lacked(len(case.table), cards)
        if may_fit(replace(_illegal_memory(case), clues=(lacks_them,))):
            return False
    return True


def _renuncio_unless_excused(doubt: CardDoubt) -> CardRuling | None:
    """The ruling, if only a ruff or certain cards after the lead can have made the card legal."""
    if not doubt.table:
        return None
    unruffed = [case for each in doubt.cases() for case in _unruffed(each)]
    ruffed = _verdict_of([case for each in doubt.cases() for case in _ruffed(each)])
    if ruffed == "depends":
        return None
    excusing = mask_of(card for card in cards_in(DECK) if _excuses(unruffed, card))
    unexcused = [_between_only(case, DECK & ~excusing) for case in unruffed]
    if _verdict_of(unexcused) != "renuncio":
        return None
    excuse = Excuse(ruff=ruffed == "legal", cards=excusing)
    return _conviction(doubt, unexcused)._replace(verdict="depends", excuse=excuse)


def _places_between(case: CardDoubt) -> range:
    return range(1, len(case.table))


def _between_only(case: CardDoubt, options: Cards) -> CardDoubt:
    for place in _places_between(case):
        case = case.narrowed(place, options)
    return case


def _unruffed(case: CardDoubt) -> Iterator[CardDoubt]:
    assert case.trump is not None
    trumps = SUIT_CARDS[case.trump]
    yield case.narrowed(0, trumps)
    yield _between_only(case.narrowed(0, ~trumps), ~trumps)


def _ruffed(case: CardDoubt) -> Iterator[CardDoubt]:
    assert case.trump is not None
    trumps = SUIT_CARDS[case.trump]
    for place in _places_between(case):
        yield case.narrowed(0, ~trumps).narrowed(place, trumps)


def _excuses(cases: Sequence[CardDoubt], card: CardId) -> bool:
    """Whether the card played is surely legal if `card` came between."""
    with_it = [
        case.narrowed(place, 1 << card)
        for case in cases
        for place in _places_between(case)
        if case.table[place] >> card & 1
    ]
    return _verdict_of(with_it) == "legal"


def _deciding_card(doubt: CardDoubt) -> DecidingCard | None:
    """The card of the trick that would settle it most often."""
    candidates = []
    for place, options in enumerate((*doubt.table, doubt.played)):
        if is_one_card(options):
            continue
        by_verdict: dict[Verdict | None, Cards] = {"renuncio": 0, "legal": 0, None: 0}
        for card in cards_in(options):
            verdict = verdict_on(doubt.narrowed(place, 1 << card))
            by_verdict[verdict] = by_verdict.get(verdict, 0) | 1 << card
        if by_verdict["renuncio"] or by_verdict["legal"]:
            candidates.append(
                DecidingCard(
                    place,
                    possible=options & ~by_verdict[None],
                    convicts=by_verdict["renuncio"],
                    clears=by_verdict["legal"],
                )
            )
    return max(candidates, key=lambda card: card.share_settled, default=None)


class Playable(NamedTuple):
    """Of a whole hand: the cards that may be played, and those for which that depends on a gap."""

    legal: list[Cards]
    perhaps: list[Cards]


def playable(trump: Suit, table: Sequence[Cards], hand: Sequence[Cards], rules: Rules) -> Playable:
    check_cards(table, hand)
    found = Playable(legal=[], perhaps=[])
    for card in sorted(set(hand)):
        others = list(hand)
        others.remove(card)
        doubt = CardDoubt(trump, tuple(table), card, tuple(others), nothing_else=True, rules=rules)
        verdict = verdict_on(doubt)
        if verdict is None:
            raise refuse(RulingKind.suit_too_long)
        if verdict == "legal":
            found.legal.append(card)
        elif verdict == "depends":
            found.perhaps.append(card)
    return found
