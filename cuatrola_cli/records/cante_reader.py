"""Reading the cantes of one hand, once its trump suit and its cards have been read."""

from ..game.cards import HAND_SIZE, Suit
from ..game.seats import Seat
from ..problems import ReadingKind, RecordError, refuse
from .cante_notation import SaidCante, read_cante, read_unsigned_cante
from .model import CanteRecord, HandRecord
from .notation import find_suit
from .tree_values import Problems, entries_of, items_of, keys_of, text_of
from .values import find_player, parse_number, parse_player
from .vocabulary import Words
from .yaml_tree import Node

_CANTE_KEYS = Words("trick", "player", "suit")
_NOTHING = Words("none", "nobody", "false")
_MOST_CANTES = 12
_CARD_KEYS = ("deal", "tricks", "won", "left")


class CanteReader:
    def __init__(self, hand: HandRecord, problems: Problems) -> None:
        self.hand = hand
        self.problems = problems

    def cantes(self, node: Node) -> list[CanteRecord]:
        if isinstance(node.value, str) and _NOTHING.find(node.value):
            return []
        items = [node] if isinstance(node.value, tuple) else items_of(node)
        items = [cante for item in items for cante in self._by_singer(item)]
        if len(items) > _MOST_CANTES:
            raise refuse(ReadingKind.too_many_cantes, limit=_MOST_CANTES)
        cantes = []
        for index, item in enumerate(items):
            self.hand.lines["cantes", index] = item.line
            if cante := self.problems.attempt(self._cante, item):
                cantes.append(cante)
        return cantes

    def suits(self, node: Node) -> tuple[Suit, ...]:
        """The suits of cantes listed with no singer."""
        typed = [cante for item in items_of(node) for cante in _cantes_in_text(text_of(item))]
        sung = tuple(self._suit_sung(read_unsigned_cante(cante)) for cante in typed)
        if len(set(sung)) < len(sung):
            raise refuse(ReadingKind.sung_twice, node.line)
        return sung

    def _player(self, node: Node) -> Seat:
        return parse_player(text_of(node), self.hand.players)

    def _by_singer(self, item: Node) -> list[Node]:
        """YAML takes `Carme: espadas` for a key and its value."""
        entries = list(entries_of(item)) if isinstance(item.value, tuple) else []
        if not entries or not all(self._is_singer(text_of(key)) for key, _ in entries):
            return [item]
        return [
            Node(f"{text_of(name)}: {text_of(cante)}", cante.line)
            for name, sung in entries
            for cante in items_of(sung) or [sung]
        ]

    def _is_singer(self, key: str) -> bool:
        return not _CANTE_KEYS.find(key) and find_player(key, self.hand.players) is not None

    def _cante(self, node: Node) -> CanteRecord:
        if isinstance(node.value, str):
            said = read_cante(node.value, self.hand.players)
            return CanteRecord(self._suit_sung(said), said.seat)
        problems_before = len(self.problems)
        keys = keys_of(node, _CANTE_KEYS, self.problems)
        seat = None
        if "player" in keys:
            seat = self.problems.attempt(self._player, keys["player"].node)
        trick = None
        if "trick" in keys:
            trick = self.problems.attempt(_trick_number, keys["trick"].node)
        if "suit" in keys:
            said = read_unsigned_cante(text_of(keys["suit"].node))
            return CanteRecord(self._suit_sung(said), seat, trick)
        if len(self.problems) > problems_before:
            raise RecordError([])  # a misspelled key may be the suit's, and has its own error
        raise refuse(ReadingKind.cante_needs_suit)

    def _suit_sung(self, said: SaidCante) -> Suit:
        hand = self.hand
        if hand.trump is None and "trump" in hand.lines and said.suit is None:
            raise RecordError([])  # the trump suit could not be read, which has its own error
        # A 40 names the trump suit. Cards are never judged by that, since it may be false.
        if hand.trump is None and not any(key in hand.lines for key in _CARD_KEYS):
            hand.trump = said.trump
        return said.suit_under(hand.trump)


def _trick_number(node: Node) -> int:
    number = parse_number(text_of(node))
    if not 1 <= number <= HAND_SIZE:
        raise refuse(ReadingKind.trick_number, number=number)
    return number


def _cantes_in_text(text: str) -> list[str]:
    """Bare suits may have just spaces between them."""
    words = [word for word in text.split() if not _NOTHING.find(word)]
    return words if all(find_suit(word) is not None for word in words) else [text]
