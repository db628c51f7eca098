"""The moves of a hand: a call, a card, a cante, or declining one."""

from dataclasses import dataclass

from .bidding import Contract
from .cards import CODE, RANK_LETTERS, SUIT_OF, SUITS, VALUE, CardId, Suit


class UnreadableMove(ValueError):  # noqa: N818
    """Text that names no card or move."""


@dataclass(frozen=True, slots=True, init=False, order=True)
class Card:
    """One of the twenty cards, from a code like `RO`. Cards sort in deck order."""

    id: CardId

    def __init__(self, card: "str | CardId | Card") -> None:
        if not isinstance(card, str | int | Card):
            raise TypeError(f"a card is made from text like 'RO', not {type(card).__name__}")
        if isinstance(card, Card):
            found: CardId | None = card.id
        elif isinstance(card, int):
            found = card if 0 <= card < len(CODE) else None
        else:
            found = _IDS.get(card.strip().upper())
        if found is None:
            raise UnreadableMove(f"{card!r} is not a card; write its rank and suit, like 'RO'")
        object.__setattr__(self, "id", found)

    @property
    def suit(self) -> Suit:
        return SUIT_OF[self.id]

    @property
    def rank(self) -> str:
        return RANK_LETTERS[self.id % len(RANK_LETTERS)]

    @property
    def points(self) -> int:
        return VALUE[self.id]

    def __str__(self) -> str:
        return CODE[self.id]

    def __repr__(self) -> str:
        return f"Card('{self}')"


@dataclass(frozen=True, slots=True)
class Call:
    contract: Contract

    def __str__(self) -> str:
        return str(self.contract)

    def __repr__(self) -> str:
        return f"<Call {self}>"


@dataclass(frozen=True, slots=True)
class Sing:
    suit: Suit

    def __str__(self) -> str:
        return SUITS[self.suit]

    def __repr__(self) -> str:
        return f"<Sing {self}>"


@dataclass(frozen=True, slots=True)
class Decline:
    """The move of a player who could sing a cante after this trick, and does not."""

    def __str__(self) -> str:
        return "no"

    def __repr__(self) -> str:
        return "<Decline>"


Move = Call | Card | Sing | Decline

_IDS = {code: card for card, code in enumerate(CODE)}
CARDS = tuple(map(Card, CODE))
PASS = Call(Contract.NONE)
DECLINE = Decline()
