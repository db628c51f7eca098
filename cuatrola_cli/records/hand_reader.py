"""Reading the keys of one hand."""

import re
from contextlib import suppress

from ..game.bidding import Bid, Contract
from ..game.cards import HAND_SIZE, CardId, Cards
from ..game.seats import Seat
from ..problems.problem import RecordError, refuse
from .model import NOBODY, CanteRecord, HandRecord, SoFar, TrickRecord
from .notation import find_suit, parse_cards, parse_suit, parse_trump
from .tree_values import (
    Problems,
    by_player,
    entries_of,
    free_text,
    items_of,
    keys_of,
    pair_numbers,
    text_of,
)
from .values import (
    find_player,
    parse_bid,
    parse_contract,
    parse_name,
    parse_number,
    parse_order,
    parse_player,
    parse_players,
    parse_truth,
)
from .vocabulary import Words
from .yaml_tree import Node

TEXT_KEYS = ("name", "date", "note")
_PLAYER_KEYS = ("dealer", "leader", "last", "renuncio")
_TRUTH_KEYS = ("made", "sweep", "void")
PLAY_KEYS = (
    *("swap", "trump", "bid", "bids", "deal", "order", "tricks", "cantes", "won", "so_far", "left"),
    *("winner", "points", *_PLAYER_KEYS, *_TRUTH_KEYS),
)
HAND_KEYS = Words(*PLAY_KEYS, *TEXT_KEYS)
_CANTE_KEYS = Words("trick", "player", "suit")
_SO_FAR_KEYS = Words("tricks", "points", "sung")
_NOBODY = Words("nobody", "none", "tie")
_NOTHING = Words("none", "nobody", "false")
_MOST_CANTES = 12


class HandReader:
    def __init__(self, players: tuple[str, ...], line: int, problems: Problems) -> None:
        self.hand = HandRecord(players, line=line)
        self.problems = problems
        # Where each card was first seen: in the deal, and in the play (tricks, piles, left).
        self._dealt: dict[CardId, int] = {}
        self._in_play: dict[CardId, int] = {}

    def read(self, keys: dict[str, tuple[int, Node]]) -> HandRecord:
        hand = self.hand
        # A swap comes first, since the other keys may name the new player.
        for key in ("swap", *(k for k in keys if k != "swap")) if "swap" in keys else keys:
            line, node = keys[key]
            hand.lines[key] = line
            try:
                self._read_key(key, node)
            except RecordError as error:
                self.problems.note(error, node.line)
        return hand

    def _read_key(self, key: str, node: Node) -> None:
        hand = self.hand
        if key in _PLAYER_KEYS:
            setattr(hand, key, self._player(node))
        elif key == "trump":
            hand.trump, hand.shown = parse_trump(text_of(node))
        elif key == "order":
            hand.order = parse_order(text_of(node))
        elif key == "tricks":
            hand.tricks = self._tricks(node)
        elif key in ("deal", "left", "won"):
            setattr(hand, key, self._cards_by_player(key, node))
        elif key == "cantes":
            hand.cantes = self._cantes(node)
        elif key == "bid":
            hand.bid = self._bid(node)
        elif key == "bids":
            hand.bids = self._bids(node)
        elif key == "winner":
            hand.winner = self._winner(node)
        elif key == "points":
            hand.points = pair_numbers(node, hand.players, self.problems)
        elif key in _TRUTH_KEYS:
            setattr(hand, key, parse_truth(text_of(node)))
        elif key == "so_far":
            hand.so_far = self._so_far(node)
        elif key == "swap":
            self._swap(node)
        else:
            setattr(hand, key, free_text(node))

    def _player(self, node: Node) -> Seat:
        return parse_player(text_of(node), self.hand.players)

    def _winner(self, node: Node) -> Seat:
        text = text_of(node)
        if not _NOBODY.find(text):
            return self._player(node)
        if find_player(text, self.hand.players) is not None:
            raise refuse("winner_ambiguous", text=text)
        return NOBODY

    def _swap(self, node: Node) -> None:
        before = self.hand.players
        after = list(before)
        for seat, name in by_player(node, before, self.problems).items():
            after[seat] = self.hand.swap[before[seat]] = parse_name(text_of(name))
        self.hand.players = parse_players(after)

    def _bid(self, node: Node) -> Bid | None:
        if isinstance(node.value, tuple):
            parts = [part for entry in entries_of(node) for part in entry]
        else:
            parts = node.value if isinstance(node.value, list) else [node]
        return parse_bid(" ".join(map(text_of, parts)), self.hand.players)

    def _bids(self, node: Node) -> tuple[Contract, ...]:
        words = [word for item in items_of(node) for word in text_of(item).split()]
        if len(words) > 4:
            raise refuse("four_bids", n=len(words))
        return tuple(parse_contract(word) for word in words)

    def _cards(self, node: Node, seen: dict[CardId, int]) -> list[CardId]:
        """The cards of a node, with those seen before noted as errors."""
        cards: list[CardId] = []
        unreadable = False
        for part in node.value if isinstance(node.value, list) else (node,):
            try:
                found = parse_cards(free_text(part))
            except RecordError as error:
                self.problems.note(error, part.line)
                unreadable = True
                continue
            for card in found:
                if card in seen:
                    self.problems.note(refuse("card_twice", card=card, first=seen[card]), part.line)
                seen[card] = part.line
            cards += found
        if unreadable:
            raise RecordError([])
        return cards

    def _cards_by_player(self, key: str, node: Node) -> dict[Seat, Cards]:
        hands = {}
        for seat, part in by_player(node, self.hand.players, self.problems).items():
            self.hand.lines[key, seat] = part.line
            try:
                cards = self._cards(part, self._dealt if key == "deal" else self._in_play)
                if key == "deal" and len(cards) != HAND_SIZE:
                    raise refuse("hand_size", player=self.hand.players[seat], n=len(cards))
                hands[seat] = sum([1 << card for card in cards])
            except RecordError as error:
                self.problems.note(error, part.line)
        return hands

    def _tricks(self, node: Node) -> list[TrickRecord]:
        if isinstance(node.value, str) and re.match(r"-\S", node.value):
            raise refuse("dash_space", text=node.value)
        items = (
            _tricks_in_text(node.value, node.line)
            if isinstance(node.value, str)
            else items_of(node)
        )
        if len(items) > HAND_SIZE:
            raise refuse("too_many_tricks", items[HAND_SIZE].line, n=len(items))
        tricks = []
        for index, item in enumerate(items):
            self.hand.lines["tricks", index] = item.line
            if trick := self.problems.attempt(self._trick, item):
                tricks.append(trick)
        return tricks

    def _trick(self, node: Node) -> TrickRecord:
        if not node.value:
            raise refuse("value_missing")
        if not isinstance(node.value, tuple):
            return TrickRecord(tuple(self._cards(node, self._in_play)))
        played = by_player(node, self.hand.players, self.problems)
        cards = []
        for part in played.values():
            found = self._cards(part, self._in_play)
            if len(found) != 1:
                raise refuse("one_card_each", part.line)
            cards += found
        return TrickRecord(tuple(cards), tuple(played))

    def _cantes(self, node: Node) -> list[CanteRecord]:
        if isinstance(node.value, str) and _NOTHING.find(node.value):
            return []
        items = [node] if isinstance(node.value, tuple) else items_of(node)
        if len(items) > _MOST_CANTES:
            raise refuse("too_many_cantes", limit=_MOST_CANTES)
        cantes = []
        for index, item in enumerate(items):
            self.hand.lines["cantes", index] = item.line
            if cante := self.problems.attempt(self._cante, item):
                cantes.append(cante)
        return cantes

    def _cante(self, node: Node) -> CanteRecord:
        if isinstance(node.value, str):
            return parse_cante(node.value, self.hand.players)
        before = len(self.problems)
        keys = {key: part for key, (_, part) in keys_of(node, _CANTE_KEYS, self.problems).items()}
        seat = self.problems.attempt(self._player, keys["player"]) if "player" in keys else None
        trick = self.problems.attempt(_trick_number, keys["trick"]) if "trick" in keys else None
        if "suit" not in keys:
            raise refuse("cante_needs_suit") if len(self.problems) == before else RecordError([])
        return CanteRecord(parse_suit(text_of(keys["suit"])), seat, trick)

    def _so_far(self, node: Node) -> SoFar:
        keys = {key: part for key, (_, part) in keys_of(node, _SO_FAR_KEYS, self.problems).items()}
        if "tricks" not in keys:
            raise refuse("so_far_needs", key="tricks")
        players, problems = self.hand.players, self.problems
        names = items_of(keys["sung"]) if "sung" in keys else []
        words = [word for name in names for word in text_of(name).split()]
        sung = tuple(parse_suit(word) for word in words if not _NOTHING.find(word))
        if len(set(sung)) < len(sung):
            raise refuse("sung_twice", keys["sung"].line)
        points = pair_numbers(keys["points"], players, problems) if "points" in keys else None
        return SoFar(pair_numbers(keys["tricks"], players, problems), points, sung)


def _tricks_in_text(text: str, line: int) -> list[Node]:
    """Commas or semicolons may part the tricks or their cards; a trick has three or four."""
    for separator in "\n;,":
        parts = [part for part in text.split(separator) if part.strip()]
        with suppress(RecordError):
            if len(parts) > 1 and len(parse_cards(parts[0])) in (3, 4):
                return [Node(part, line) for part in parts]
    return [Node(text, line)] if text.strip() else []


def _trick_number(node: Node) -> int:
    number = parse_number(text_of(node))
    if not 1 <= number <= HAND_SIZE:
        raise refuse("trick_number", number=number)
    return number


def parse_cante(text: str, players: tuple[str, ...]) -> CanteRecord:
    """`SUIT` or `PLAYER SUIT`."""
    name, _, last = text.strip().rpartition(" ")
    suit = find_suit(last)
    if suit is None:
        raise refuse("cante_form", text=text)
    return CanteRecord(suit, parse_player(name, players) if name else None)
