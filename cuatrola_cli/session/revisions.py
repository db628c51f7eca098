"""What an action makes of a match: the record that is wanted, and the edits that write it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..game.rules import Setting, merged_rules
from ..game.seats import Seat
from ..records.model import HandRecord
from ..records.writer import hand_on_one_line, players_on_one_line, quoted, rules_on_one_line
from ..referee.match_referee import rule_on
from ..referee.match_ruling import Ruling
from .editing import DocumentText

Edit = Callable[[DocumentText], str]


class Revision:
    """A record being changed, and the edits that make the same change to its text.

    A hand is given by its index in the record's `hands`. The last item there may be no hand, but
    only say who deals or sits down next.
    """

    def __init__(self, ruling: Ruling) -> None:
        self._ruling = ruling
        self.record = replace(ruling.record, hands=list(ruling.record.hands))
        self.edits: list[Edit] = []

    def players_before(self, index: int) -> tuple[str, ...]:
        return self.record.hands[index - 1].players if index else self.record.players

    def due_to_deal(self, index: int) -> Seat | None:
        return rule_on(replace(self.record, hands=self.record.hands[:index])).next_dealer

    def add(self, hand: HandRecord) -> None:
        self.put(len(self._ruling.hands), _seated(hand, self._next_seating()))

    def fix(self, index: int, hand: HandRecord) -> None:
        """Replace a hand's result. Every hand keeps the dealer that it was played with."""
        old = self._ruling.hands[index]
        if old.status == "unfinished" and hand.bid is None and not hand.void:
            hand = replace(hand, bid=old.bid)  # this gives the result that the bid was waiting for
        self.put(index, _seated(hand, self.record.hands[index]))
        for at, played in enumerate(self._ruling.hands[index : index + 2], index):
            self._keep_dealer(at, played.dealer)

    def insert(self, index: int, hand: HandRecord) -> None:
        hand = self._in_match_order(hand)
        if index == len(self.record.hands):
            self.put(index, hand)
            return
        self.record.hands.insert(index, hand)
        self.edits.append(lambda text: text.insert_hand(index, hand_on_one_line(hand)))
        self._keep_dealer_of_cards(index, moved=1)

    def delete(self, index: int) -> None:
        """Take a hand out. Its dealer, and whoever sat down for it, pass to the next hand."""
        hands = self.record.hands
        gone = hands[index]
        dealer = self._ruling.hands[index].dealer
        before = self.players_before(index)
        if index == len(hands) - 1:
            noted = None if dealer == self.due_to_deal(index) else dealer
            seating = HandRecord(gone.players, gone.swap, noted)
            self.put(index, seating if seating.only_seating else None)
            return
        self.put(index, None)
        if gone.swap:
            following = replace(hands[index], swap=swaps_between(before, hands[index].players))
            says_nothing = following == HandRecord(before, note=following.note)
            self.put(index, None if says_nothing else following)
        if index < len(hands) and not rests_on_dealer(hands[index]):
            self._keep_dealer(index, dealer)
        self._keep_dealer_of_cards(index + 1, moved=-1)

    def drop_next_seating(self) -> None:
        self.put(len(self._ruling.hands), None)

    def reseat(self, players: tuple[str, ...], dealer: Seat | None) -> None:
        """Change who sits at the table, and the dealer if one is given, from the next hand on."""
        if self.record.hands:
            self.note_next_seating(players, dealer)
        else:
            # Before the first hand these are simply the players who begin.
            self.set_first_seating(players, self.record.dealer if dealer is None else dealer)

    def note_next_seating(self, players: tuple[str, ...], dealer: Seat | None) -> None:
        count = len(self._ruling.hands)
        old = self._next_seating()
        noted = replace(
            old,
            players=players,
            swap=swaps_between(self.players_before(count), players),
            dealer=old.dealer if dealer is None else dealer,
        )
        if noted != old:
            self.put(count, noted if noted.only_seating else None)

    def set_first_seating(self, players: tuple[str, ...], dealer: Seat | None) -> None:
        self.record.players, self.record.dealer = players, dealer
        self.set_key("players", players_on_one_line(players))
        if dealer is not None:
            self.set_key("dealer", quoted(players[dealer]))

    def set_rules(self, settings: Mapping[str, Setting]) -> None:
        self.replace_rules(merged_rules(self.record.rules, settings))

    def replace_rules(self, rules: Mapping[str, Setting]) -> None:
        self.record.rules = dict(rules)
        self.set_key("rules", rules_on_one_line(rules))

    def set_result(self, marker: tuple[int, int]) -> None:
        """Give only the final marker. Any hands stay in the text as comments."""
        for _hand in self.record.hands:
            self.edits.append(partial(DocumentText.remove_hand, index=0, keep_old=True))
        if self.record.start:
            self.edits.append(partial(DocumentText.remove_key, key="start"))
        self.record = replace(self.record, hands=[], start=None, result=marker)
        self.set_key("result", f"[{marker[0]}, {marker[1]}]")

    def set_start(self, marker: tuple[int, int]) -> None:
        self.record.start = marker
        self.set_key("start", f"[{marker[0]}, {marker[1]}]")

    def set_stage(self, group: str, round: str) -> None:
        for key, name in (("group", group), ("round", round)):
            if name == getattr(self.record, key):
                continue
            setattr(self.record, key, name)
            if name:
                self.set_key(key, quoted(name))
            else:
                self.edits.append(partial(DocumentText.remove_key, key=key))

    def drop_best_of(self) -> None:
        if self.record.best_of is not None:
            self.record.best_of = None
            self.edits.append(partial(DocumentText.remove_key, key="best_of"))

    def set_key(self, key: str, value: str) -> None:
        self.edits.append(lambda text: text.set_key(key, value))

    def _next_seating(self) -> HandRecord:
        noted = self.record.hands[len(self._ruling.hands) :]
        return noted[0] if noted else HandRecord(self._ruling.players)

    def _in_match_order(self, hand: HandRecord) -> HandRecord:
        """Leave out a hand's `order` if it is the one that the match gives it anyway."""
        inherited = hand.order == (self.record.order or "played")
        return replace(hand, order=None) if inherited else hand

    def put(self, index: int, hand: HandRecord | None) -> None:
        """Replace an item, remove it, or add one at the end."""
        hands = self.record.hands
        is_new = index == len(hands)
        keep_old = not is_new and _holds_more_than_a_line(hands[index])
        if hand is None:
            del hands[index]
            self.edits.append(lambda text: text.remove_hand(index, keep_old))
            return
        hand = self._in_match_order(hand)
        written = hand_on_one_line(hand)
        if is_new:
            hands.append(hand)
            self.edits.append(lambda text: text.append_hand(written))
        else:
            hands[index] = hand
            self.edits.append(lambda text: text.replace_hand(index, written, keep_old))

    def _keep_dealer(self, index: int, dealer: Seat | None) -> None:
        """Write the dealer into a hand, if the rotation would now give it another."""
        hand = self.record.hands[index]
        if dealer is not None and hand.dealer is None and dealer != self.due_to_deal(index):
            self.record.hands[index] = replace(hand, dealer=dealer)
            name = quoted(hand.players[dealer])
            self.edits.append(lambda text: text.add_to_hand(index, "dealer", name))

    def _keep_dealer_of_cards(self, first: int, moved: int) -> None:
        """Keep the dealers of the hands with cards, after those from `first` on have moved.

        It is enough to write the dealer into the first of them, since the rest follow from it.
        """
        for index, played in enumerate(self._ruling.hands[first:], first + moved):
            if rests_on_dealer(played.record):
                self._keep_dealer(index, played.dealer)
                return


def swaps_between(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    return {old: new for old, new in zip(before, after, strict=True) if old != new}


def _seated(hand: HandRecord, old: HandRecord) -> HandRecord:
    """Return a new result, with the seating and the notes of the item that it replaces."""
    dealer = old.dealer if hand.dealer is None else hand.dealer
    return replace(hand, swap=old.swap, dealer=dealer, name=old.name, date=old.date, note=old.note)


def rests_on_dealer(hand: HandRecord) -> bool:
    """Return whether a hand has cards or calls, which depend on who dealt it."""
    shown = hand.shown is not None
    return any((hand.deal, hand.tricks, hand.won, hand.left, hand.so_far, hand.bids, shown))


def _holds_more_than_a_line(hand: HandRecord) -> bool:
    """Return whether a hand has more in it than a scorekeeper's line could put back."""
    notes = (hand.name, hand.date, hand.note)
    return rests_on_dealer(hand) or any((hand.cantes, hand.trump is not None, *notes))
