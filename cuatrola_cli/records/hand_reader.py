"""Reading the keys of one hand."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ..game.bidding import Bid, Contract
from ..game.cards import DECK, HAND_SIZE, CardId, Cards, is_one_card, union
from ..game.seats import SEATS, Seat
from ..problems import ReadingKind, RecordError, RulingKind, refuse
from .cante_reader import CanteReader
from .model import NOBODY, CanteRecord, HandRecord, SoFar, TrickRecord
from .notation import parse_cards, parse_remembered, parse_trump
from .tree_values import (
    KeyedValue,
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
HELP_KEYS = ("hinted", "taken_back")
STAGES = ("bid", *map(str, range(1, HAND_SIZE + 1)))
_SO_FAR_KEYS = Words("tricks", "points", "sung")
_NOBODY = Words("nobody", "none", "tie")
# The cards that a whole hand puts in the piles, with three playing or four.
_ALL_PLAYED = (3 * HAND_SIZE, 4 * HAND_SIZE)
# Other keys may name the player whom a swap seats, and cards and cantes may name "a trump".
# A cante comes last, since it names the trump suit only in a hand that has no cards.
_READING_ORDER = {"swap": -2, "trump": -1, "cantes": 1, "so_far": 1}


class HandReader:
    def __init__(self, players: tuple[str, ...], line: int, problems: Problems) -> None:
        self.hand = HandRecord(players, line=line)
        self.problems = problems
        # The line on which each card was first seen: in the deal, and in the play.
        self._dealt: dict[CardId, int] = {}
        self._in_play: dict[CardId, int] = {}

    def read(self, keys: dict[str, KeyedValue]) -> HandRecord:
        for key in sorted(keys, key=lambda key: _READING_ORDER.get(key, 0)):
            line, node = keys[key]
            self.hand.lines[key] = line
            try:
                self._read_key(key, node)
            except RecordError as error:
                self.problems.note(error, node.line)
        if self.hand.deal:
            self._check_for_a_card_left_out()
        return self.hand

    def _read_key(self, key: str, node: Node) -> None:
        if key == "swap":
            self._swap(node)
        elif key == "trump":
            self.hand.trump, self.hand.shown = parse_trump(text_of(node))
        elif key in TEXT_KEYS:
            setattr(self.hand, key, free_text(node))
        else:
            setattr(self.hand, key, _FIELD_READERS[key](self, node))

    def _player(self, node: Node) -> Seat:
        return parse_player(text_of(node), self.hand.players)

    def _pair(self, node: Node) -> Seat:
        return pair_named(node, self.hand.players)

    def _pair_numbers(self, node: Node) -> tuple[int, int]:
        return pair_numbers(node, self.hand.players, self.problems)

    def _truth(self, node: Node) -> bool:
        return parse_truth(text_of(node))

    def _order(self, node: Node) -> str:
        return parse_order(text_of(node))

    def _stages(self, node: Node, key: str) -> tuple[int, ...]:
        return tuple(_stage(key, text_of(item)) for item in items_of(node))

    def _cantes(self, node: Node) -> list[CanteRecord]:
        return CanteReader(self.hand, self.problems).cantes(node)

    def _winner(self, node: Node) -> Seat:
        if not isinstance(node.value, str) or not _NOBODY.find(text_of(node)):
            return self._pair(node)
        if find_player(text_of(node), self.hand.players) is not None:
            raise refuse(ReadingKind.winner_ambiguous, text=text_of(node))
        return NOBODY

    def _swap(self, node: Node) -> None:
        before = self.hand.players
        after = list(before)
        for seat, name in by_player(node, before, self.problems).items():
            after[seat] = parse_name(text_of(name))
            self.hand.swap[before[seat]] = after[seat]
        self.hand.players = parse_players(after)

    def _bid(self, node: Node) -> Bid | None:
        if isinstance(node.value, tuple):
            parts = [part for entry in entries_of(node) for part in entry]
        elif isinstance(node.value, list):
            parts = node.value
        else:
            parts = [node]
        return parse_bid(" ".join(map(text_of, parts)), self.hand.players)

    def _bids(self, node: Node) -> tuple[Contract, ...]:
        words = [word for item in items_of(node) for word in text_of(item).split()]
        if len(words) > len(SEATS):
            raise refuse(ReadingKind.four_bids, n=len(words))
        return tuple(parse_contract(word) for word in words)

    def _remembered(self, text: str) -> list[Cards]:
        trump = self.hand.trump
        if trump is None and "trump" in self.hand.lines:
            trump = 0  # the key has an error of its own, which needs no echo here
        return parse_remembered(text, trump)

    def _cards(
        self, node: Node, seen: dict[CardId, int], parse: Callable[[str], list[Cards]]
    ) -> list[Cards]:
        """What each card of a node may be. A card that is already in `seen` is an error."""
        cards: list[Cards] = []
        unreadable = False
        for part in node.value if isinstance(node.value, list) else (node,):
            try:
                found = parse(free_text(part))
            except RecordError as error:
                self.problems.note(error, part.line)
                unreadable = True
                continue
            self._note_repeats(found, part.line, seen)
            cards += found
        if unreadable:
            raise RecordError([])
        return cards

    def _note_repeats(self, cards: Sequence[Cards], line: int, seen: dict[CardId, int]) -> None:
        for options in filter(is_one_card, cards):
            card = options.bit_length() - 1
            if card in seen:
                self.problems.note(
                    refuse(ReadingKind.card_twice, card=card, first=seen[card]), line
                )
            seen[card] = line

    def _by_player(
        self, key: str, parts: dict[Seat, Node], read: Callable[[Seat, Node], Cards]
    ) -> dict[Seat, Cards]:
        """Read each player's cards, noting the errors of one and going on with the next."""
        hands = {}
        for seat, part in parts.items():
            self.hand.lines[key, seat] = part.line
            try:
                hands[seat] = read(seat, part)
            except RecordError as error:
                self.problems.note(error, part.line)
        return hands

    def _deal(self, node: Node) -> dict[Seat, Cards]:
        parts = by_player(node, self.hand.players, self.problems)
        return self._by_player("deal", parts, self._dealt_to)

    def _dealt_to(self, seat: Seat, node: Node) -> Cards:
        cards = self._cards(node, self._dealt, self._remembered)
        if len(cards) > HAND_SIZE:
            raise refuse(ReadingKind.hand_size, player=self.hand.players[seat], n=len(cards))
        in_part = [options for options in cards if options != DECK and not is_one_card(options)]
        if in_part:
            self.hand.dealt_in_part[seat] = tuple(in_part)
        return union(filter(is_one_card, cards))

    def _check_for_a_card_left_out(self) -> None:
        """Refuse a deal that lacks one card, if all the play is written down.

        That card was left out by mistake, and not forgotten.
        """
        hand = self.hand
        one_is_missing = union(hand.deal.values()).bit_count() == DECK.bit_count() - 1
        if not one_is_missing or len(hand.tricks) < HAND_SIZE or hand.forgotten:
            return
        for seat, cards in hand.deal.items():
            if cards.bit_count() < HAND_SIZE:
                error = refuse(ReadingKind.hand_size, player=hand.players[seat], n=HAND_SIZE - 1)
                self.problems.note(error, hand.line_of("deal", seat))

    def _lacked(self, node: Node) -> dict[Seat, Cards]:
        parts = by_player(node, self.hand.players, self.problems)
        return self._by_player("lacked", parts, self._lacked_by)

    def _lacked_by(self, _seat: Seat, node: Node) -> Cards:
        cards = self._cards(node, {}, self._remembered)
        return union(options for options in cards if options != DECK)

    def _left(self, node: Node) -> dict[Seat, Cards]:
        parts = by_player(node, self.hand.players, self.problems)
        return self._by_player("left", parts, self._cards_in_play)

    def _cards_in_play(self, _seat: Seat, node: Node) -> Cards:
        return union(self._cards(node, self._in_play, _whole_cards))

    def _won(self, node: Node) -> dict[Seat, Cards]:
        parts = by_player(node, self.hand.players, self.problems, pairs=True)
        piles = self._by_player("won", parts, self._cards_in_play)
        # A blank may be a pile not yet counted, unless the others leave no card for it.
        if union(piles.values()).bit_count() not in _ALL_PLAYED:
            for seat, part in parts.items():
                if piles.get(seat) == 0 and part.value != []:
                    self.problems.note(refuse(ReadingKind.pile_blank), part.line)
        return piles

    def _tricks(self, node: Node) -> list[TrickRecord]:
        if not isinstance(node.value, str):
            items = items_of(node)
        elif re.match(r"-\S", node.value):
            raise refuse(ReadingKind.dash_space, text=node.value)
        else:
            items = self._tricks_in_text(node.value, node.line)
        if len(items) > HAND_SIZE:
            raise refuse(RulingKind.too_many_tricks, items[HAND_SIZE].line, n=len(items))
        tricks = []
        for index, item in enumerate(items):
            self.hand.lines["tricks", index] = item.line
            if trick := self.problems.attempt(self._trick, item):
                tricks.append(trick)
        return tricks

    def _tricks_in_text(self, text: str, line: int) -> list[Node]:
        """Commas or semicolons may part the tricks or their cards; a trick has three or four."""
        for separator in "\n;,":
            parts = [part for part in text.split(separator) if part.strip()]
            with suppress(RecordError):
                if len(parts) > 1 and len(self._remembered(parts[0])) in (3, 4):
                    return [Node(part, line) for part in parts]
        return [Node(text, line)] if text.strip() else []

    def _trick(self, node: Node) -> TrickRecord:
        if not node.value:
            raise refuse(ReadingKind.value_missing)
        node = self._with_question_marks(node)
        if not isinstance(node.value, tuple):
            return TrickRecord.remembered(self._cards(node, self._in_play, self._remembered))
        played = by_player(node, self.hand.players, self.problems, twice=ReadingKind.items_run_on)
        cards = []
        for part in played.values():
            found = self._cards(part, self._in_play, self._remembered)
            if len(found) != 1:
                raise refuse(ReadingKind.one_card_each, part.line)
            cards += found
        return TrickRecord.remembered(cards, tuple(played))

    def _with_question_marks(self, node: Node) -> Node:
        """YAML reads `? AE SC` as a key with no value, though it was typed for a forgotten card."""
        if isinstance(node.value, list):
            return Node(list(map(self._with_question_marks, node.value)), node.line)
        if not isinstance(node.value, tuple) or len(node.value) != 2:
            return node
        key, value = node.value
        rest = self._with_question_marks(key).value
        with suppress(RecordError):
            if not value.value and isinstance(rest, str) and self._remembered(f"? {rest}"):
                return Node(f"? {rest}", node.line)
        return node

    def _so_far(self, node: Node) -> SoFar:
        keys = keys_of(node, _SO_FAR_KEYS, self.problems)
        if "tricks" not in keys:
            raise refuse(RulingKind.so_far_needs, key="tricks")
        cantes = CanteReader(self.hand, self.problems)
        sung = cantes.suits(keys["sung"].node) if "sung" in keys else ()
        points = self._pair_numbers(keys["points"].node) if "points" in keys else None
        return SoFar(self._pair_numbers(keys["tricks"].node), points, sung)


# Each of these keys fills the field of a `HandRecord` that has its name.
_FIELD_READERS: dict[str, Callable[[HandReader, Node], object]] = {
    "bid": HandReader._bid,
    "bids": HandReader._bids,
    "deal": HandReader._deal,
    "lacked": HandReader._lacked,
    "order": HandReader._order,
    "tricks": HandReader._tricks,
    "cantes": HandReader._cantes,
    "won": HandReader._won,
    "so_far": HandReader._so_far,
    "left": HandReader._left,
    "winner": HandReader._winner,
    "points": HandReader._pair_numbers,
    "dealer": HandReader._player,
    "leader": HandReader._player,
    "last": HandReader._pair,
    "renuncio": HandReader._player,
    "made": HandReader._truth,
    "sweep": HandReader._truth,
    "void": HandReader._truth,
    **{key: partial(HandReader._stages, key=key) for key in HELP_KEYS},
}
PLAY_KEYS = ("swap", "trump", *_FIELD_READERS)
HAND_KEYS = Words(*PLAY_KEYS, *TEXT_KEYS)


def _whole_cards(text: str) -> list[Cards]:
    return [1 << card for card in parse_cards(text)]


def _stage(key: str, text: str) -> int:
    stage = "bid" if Words("bid").find(text) else text
    if stage not in STAGES:
        raise refuse(ReadingKind.rule_value, key=key, text=text, choices=STAGES)
    return STAGES.index(stage)
