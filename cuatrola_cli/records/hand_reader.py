"""Reading the keys of one hand."""

import re
from collections.abc import Callable
from contextlib import suppress

from ..game.bidding import Bid, Contract
from ..game.cards import FORGOTTEN, HAND_SIZE, CardId, Cards
from ..game.seats import Seat
from ..problems import ReadingKind, RecordError, RulingKind, refuse
from .cante_reader import CanteReader
from .model import NOBODY, HandRecord, SoFar, TrickRecord
from .notation import parse_cards, parse_trick, parse_trump
from .tree_values import (
    Problems,
    by_player,
    entries_of,
    free_text,
    items_of,
    keys_of,
    pair_named,
    pair_numbers,
    text_of,
)
from .values import (
    find_player,
    parse_bid,
    parse_contract,
    parse_name,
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
HELP_KEYS = ("hinted", "taken_back")
PLAY_KEYS = (
    *("swap", "trump", "bid", "bids", "deal", "order", "tricks", "cantes", "won", "so_far", "left"),
    *("winner", "points", *_PLAYER_KEYS, *_TRUTH_KEYS, *HELP_KEYS),
)
STAGES = ("bid", *map(str, range(1, HAND_SIZE + 1)))
HAND_KEYS = Words(*PLAY_KEYS, *TEXT_KEYS)
_SO_FAR_KEYS = Words("tricks", "points", "sung")
_NOBODY = Words("nobody", "none", "tie")
# The cards that a whole hand puts in the piles, with three playing or four.
_ALL_PLAYED = (3 * HAND_SIZE, 4 * HAND_SIZE)


class HandReader:
    def __init__(self, players: tuple[str, ...], line: int, problems: Problems) -> None:
        self.hand = HandRecord(players, line=line)
        self.problems = problems
        # Where each card was first seen: in the deal, and in the play (tricks, piles, left).
        self._dealt: dict[CardId, int] = {}
        self._in_play: dict[CardId, int] = {}

    def read(self, keys: dict[str, tuple[int, Node]]) -> HandRecord:
        hand = self.hand
        # Other keys may name the player whom a swap seats, and cantes depend on the trump suit.
        for key in sorted(keys, key=lambda key: (key != "swap", key in ("cantes", "so_far"))):
            line, node = keys[key]
            hand.lines[key] = line
            try:
                self._read_key(key, node)
            except RecordError as error:
                self.problems.note(error, node.line)
        return hand

    def _read_key(self, key: str, node: Node) -> None:
        hand = self.hand
        if key == "last":
            hand.last = pair_named(node, hand.players)
        elif key in _PLAYER_KEYS:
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
            hand.cantes = CanteReader(hand, self.problems).cantes(node)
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
        elif key in HELP_KEYS:
            setattr(hand, key, tuple(_stage(key, text_of(item)) for item in items_of(node)))
        elif key == "so_far":
            hand.so_far = self._so_far(node)
        elif key == "swap":
            self._swap(node)
        else:
            setattr(hand, key, free_text(node))

    def _player(self, node: Node) -> Seat:
        return parse_player(text_of(node), self.hand.players)

    def _winner(self, node: Node) -> Seat:
        if not isinstance(node.value, str) or not _NOBODY.find(text := text_of(node)):
            return pair_named(node, self.hand.players)
        if find_player(text, self.hand.players) is not None:
            raise refuse(ReadingKind.winner_ambiguous, text=text)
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
            raise refuse(ReadingKind.four_bids, n=len(words))
        return tuple(parse_contract(word) for word in words)

    def _cards(
        self,
        node: Node,
        seen: dict[CardId, int],
        parse: Callable[[str], list[CardId]] = parse_cards,
    ) -> list[CardId]:
        """The cards of a node, with those seen before noted as errors."""
        cards: list[CardId] = []
        unreadable = False
        for part in node.value if isinstance(node.value, list) else (node,):
            try:
                found = parse(free_text(part))
            except RecordError as error:
                self.problems.note(error, part.line)
                unreadable = True
                continue
            for card in found:
                if card in seen and card != FORGOTTEN:
                    self.problems.note(
                        refuse(ReadingKind.card_twice, card=card, first=seen[card]), part.line
                    )
                seen[card] = part.line
            cards += found
        if unreadable:
            raise RecordError([])
        return cards

    def _cards_by_player(self, key: str, node: Node) -> dict[Seat, Cards]:
        hands, parts = {}, by_player(node, self.hand.players, self.problems, pairs=key == "won")
        for seat, part in parts.items():
            self.hand.lines[key, seat] = part.line
            try:
                cards = self._cards(part, self._dealt if key == "deal" else self._in_play)
                if key == "deal" and len(cards) != HAND_SIZE:
                    raise refuse(
                        ReadingKind.hand_size, player=self.hand.players[seat], n=len(cards)
                    )
                hands[seat] = sum([1 << card for card in cards])
            except RecordError as error:
                self.problems.note(error, part.line)
        # A blank may be a pile not yet counted, unless the others leave no card for it.
        if key == "won" and sum(hands.values()).bit_count() not in _ALL_PLAYED:
            for seat, part in parts.items():
                if hands.get(seat) == 0 and part.value != []:
                    self.problems.note(refuse(ReadingKind.pile_blank), part.line)
        return hands

    def _tricks(self, node: Node) -> list[TrickRecord]:
        if isinstance(node.value, str) and re.match(r"-\S", node.value):
            raise refuse(ReadingKind.dash_space, text=node.value)
        items = (
            _tricks_in_text(node.value, node.line)
            if isinstance(node.value, str)
            else items_of(node)
        )
        if len(items) > HAND_SIZE:
            raise refuse(RulingKind.too_many_tricks, items[HAND_SIZE].line, n=len(items))
        tricks = []
        for index, item in enumerate(items):
            self.hand.lines["tricks", index] = item.line
            if trick := self.problems.attempt(self._trick, item):
                tricks.append(trick)
        return tricks

    def _trick(self, node: Node) -> TrickRecord:
        if not node.value:
            raise refuse(ReadingKind.value_missing)
        node = node if isinstance(node.value, str) else _with_question_marks(node)
        if not isinstance(node.value, tuple):
            return TrickRecord(tuple(self._cards(node, self._in_play, parse_trick)))
        played = by_player(node, self.hand.players, self.problems, twice=ReadingKind.items_run_on)
        cards = []
        for part in played.values():
            found = self._cards(part, self._in_play, parse_trick)
            if len(found) != 1:
                raise refuse(ReadingKind.one_card_each, part.line)
            cards += found
        return TrickRecord(tuple(cards), tuple(played))

    def _so_far(self, node: Node) -> SoFar:
        keys = {key: part for key, (_, part) in keys_of(node, _SO_FAR_KEYS, self.problems).items()}
        if "tricks" not in keys:
            raise refuse(RulingKind.so_far_needs, key="tricks")
        players, problems = self.hand.players, self.problems
        sung = CanteReader(self.hand, problems).suits(keys["sung"]) if "sung" in keys else ()
        points = pair_numbers(keys["points"], players, problems) if "points" in keys else None
        return SoFar(pair_numbers(keys["tricks"], players, problems), points, sung)


def _stage(key: str, text: str) -> int:
    stage = "bid" if Words("bid").find(text) else text
    if stage not in STAGES:
        raise refuse(ReadingKind.rule_value, key=key, text=text, choices=STAGES)
    return STAGES.index(stage)


def _with_question_marks(node: Node) -> Node:
    """YAML reads `? AE SC` as a key with no value, though it was typed for a forgotten card."""
    if isinstance(node.value, list):
        return Node(list(map(_with_question_marks, node.value)), node.line)
    if isinstance(node.value, tuple) and len(node.value) == 2 and not node.value[1].value:
        rest = _with_question_marks(node.value[0]).value
        with suppress(RecordError):
            if isinstance(rest, str) and parse_trick(f"? {rest}"):
                return Node(f"? {rest}", node.line)
    return node


def _tricks_in_text(text: str, line: int) -> list[Node]:
    """Commas or semicolons may part the tricks or their cards; a trick has three or four."""
    for separator in "\n;,":
        parts = [part for part in text.split(separator) if part.strip()]
        with suppress(RecordError):
            if len(parts) > 1 and len(parse_trick(parts[0])) in (3, 4):
                return [Node(part, line) for part in parts]
    return [Node(text, line)] if text.strip() else []
