"""What a line makes of a match: the record that is wanted, and the edits that write it."""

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
    """Hands are given by their index in `hands`. A last item may hold only the next seating."""

    def __init__(self, ruling: Ruling) -> None:
        self._ruling = ruling
        self.record = replace(ruling.record, hands=list(ruling.record.hands))
        self.edits: list[Edit] = []

    def players_before(self, index: int) -> tuple[str, ...]:
        return self.record.hands[index - 1].players if index else self.record.players

    def due_to_deal(self, index: int) -> Seat | None:
        return rule_on(replace(self.record, hands=self.record.hands[:index])).next_dealer

    def add(self, hand: HandRecord) -> None:
        self._put(len(self._ruling.hands), _seated(hand, self._next_seating()))

    def fix(self, index: int, hand: HandRecord) -> None:
        """This hand and the later ones keep the dealer that they were played with."""
        old = self._ruling.hands[index]
        if old.status == "unfinished" and hand.bid is None and not hand.void:
            hand = replace(hand, bid=old.bid)  # this gives the result that the bid was waiting for
        self._put(index, _seated(hand, self.record.hands[index]))
        for at, played in enumerate(self._ruling.hands[index : index + 2], index):
            self._keep_dealer(at, played.dealer)

    def insert(self, index: int, hand: HandRecord) -> None:
        hand = self._in_match_order(hand)
        if index == len(self.record.hands):
            self._put(index, hand)
            return
        self.record.hands.insert(index, hand)
        self.edits.append(lambda text: text.insert_hand(index, hand_on_one_line(hand)))
        self._keep_dealer_of_cards(index, moved=1)

    def delete(self, index: int) -> None:
        """Who sat down for this hand, and who dealt it, hold for the one that takes its place."""
        hands, dealer = self.record.hands, self._ruling.hands[index].dealer
        before, gone = self.players_before(index), hands[index]
        if index == len(hands) - 1:
            noted = None if dealer == self.due_to_deal(index) else dealer
            seating = HandRecord(gone.players, gone.swap, noted)
            self._put(index, seating if seating.only_seating else None)
            return
        self._put(index, None)
        if gone.swap:
            heir = replace(hands[index], swap=_swaps(before, hands[index].players))
            self._put(index, None if heir == HandRecord(before, note=heir.note) else heir)
        if index < len(hands) and not _rests_on_dealer(hands[index]):
            self._keep_dealer(index, dealer)
        self._keep_dealer_of_cards(index + 1, moved=-1)

    def drop_next_seating(self) -> None:
        self._put(len(self._ruling.hands), None)

    def reseat(self, players: tuple[str, ...], dealer: Seat | None) -> None:
        """From the next hand on."""
        record, count = self.record, len(self._ruling.hands)
        if record.hands:
            old = self._next_seating()
            noted = replace(old, players=players, swap=_swaps(self.players_before(count), players))
            noted.dealer = old.dealer if dealer is None else dealer
            if noted != old:
                self._put(count, noted if noted.only_seating else None)
            return
        # Before the first hand these are simply the players who begin.
        record.players, record.dealer = players, record.dealer if dealer is None else dealer
        self._set("players", players_on_one_line(players))
        if record.dealer is not None:
            self._set("dealer", quoted(players[record.dealer]))

    def set_rules(self, settings: Mapping[str, Setting]) -> None:
        self.record.rules = merged_rules(self.record.rules, settings)
        self._set("rules", rules_on_one_line(self.record.rules))

    def set_start(self, marker: tuple[int, int]) -> None:
        self.record.start = marker
        self._set("start", f"[{marker[0]}, {marker[1]}]")

    def set_stage(self, group: str, round: str) -> None:
        for key, name in (("group", group), ("round", round)):
            if name != getattr(self.record, key):
                setattr(self.record, key, name)
                if name:
                    self._set(key, quoted(name))
                else:
                    self.edits.append(partial(DocumentText.remove_key, key=key))

    def drop_best_of(self) -> None:
        if self.record.best_of is not None:
            self.record.best_of = None
            self.edits.append(partial(DocumentText.remove_key, key="best_of"))

    def _set(self, key: str, value: str) -> None:
        self.edits.append(lambda text: text.set_key(key, value))

    def _next_seating(self) -> HandRecord:
        noted = self.record.hands[len(self._ruling.hands) :]
        return noted[0] if noted else HandRecord(self._ruling.players)

    def _in_match_order(self, hand: HandRecord) -> HandRecord:
        """A hand says how its tricks are ordered only where the match says otherwise."""
        inherited = hand.order == (self.record.order or "played")
        return replace(hand, order=None) if inherited else hand

    def _put(self, index: int, hand: HandRecord | None) -> None:
        """Replace an item, remove it, or add one at the end."""
        hands = self.record.hands
        is_new = index == len(hands)
        keep_old = not is_new and _holds_more_than_a_line(hands[index])
        if hand is None:
            del hands[index]
            self.edits.append(lambda text: text.remove_hand(index, keep_old))
            return
        hand = self._in_match_order(hand)
        hands[index : index + 1], written = [hand], hand_on_one_line(hand)
        if is_new:
            self.edits.append(lambda text: text.append_hand(written))
        else:
            self.edits.append(lambda text: text.replace_hand(index, written, keep_old))

    def _keep_dealer(self, index: int, dealer: Seat | None) -> None:
        """Write the dealer into a hand, if the rotation would now give it another."""
        hand = self.record.hands[index]
        if dealer is not None and hand.dealer is None and dealer != self.due_to_deal(index):
            self.record.hands[index] = replace(hand, dealer=dealer)
            name = quoted(hand.players[dealer])
            self.edits.append(lambda text: text.add_to_hand(index, "dealer", name))

    def _keep_dealer_of_cards(self, first: int, moved: int) -> None:
        """Of the hands that moved, the first with cards keeps its dealer, and so all after it."""
        for index, played in enumerate(self._ruling.hands[first:], first + moved):
            if _rests_on_dealer(played.record):
                self._keep_dealer(index, played.dealer)
                return


def _swaps(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    return {old: new for old, new in zip(before, after, strict=True) if old != new}


def _seated(hand: HandRecord, old: HandRecord) -> HandRecord:
    """A new result, with the seating and the notes of the item that it replaces."""
    dealer = old.dealer if hand.dealer is None else hand.dealer
    return replace(hand, swap=old.swap, dealer=dealer, name=old.name, date=old.date, note=old.note)


def _rests_on_dealer(hand: HandRecord) -> bool:
    """Whether a hand has cards or calls, which another dealer would give to other players."""
    shown = hand.shown is not None
    return any((hand.deal, hand.tricks, hand.won, hand.left, hand.so_far, hand.bids, shown))


def _holds_more_than_a_line(hand: HandRecord) -> bool:
    """Whether a hand has more in it than a scorekeeper's line could put back."""
    notes = (hand.name, hand.date, hand.note)
    return _rests_on_dealer(hand) or any((hand.cantes, hand.trump is not None, *notes))
