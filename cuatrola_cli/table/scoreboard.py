"""The state of a live table. A change is ruled on, then saved, and only then takes effect."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import yaml

from ..game.rules import Setting, merged_rules
from ..game.seats import Seat, partner_of
from ..problems.problem import RecordError, refuse
from ..records.model import HandRecord, Record
from ..records.reader import read_records
from ..records.values import parse_players
from ..records.writer import (
    hand_on_one_line,
    players_on_one_line,
    quoted,
    rules_on_one_line,
    write_record,
)
from ..referee.match_referee import rule_on, rule_on_document
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from .editing import DocumentText
from .match_file import EditedOutsideError, FileText, TableFile

Edit = Callable[[DocumentText], str]


class State(NamedTuple):
    text: FileText
    earlier: tuple[Ruling, ...]
    ruling: Ruling | None  # None until the file has a record


class Table:
    def __init__(self, file: TableFile) -> None:
        self.file = file
        self._undo: list[State] = []
        self._redo: list[State] = []
        self._state = self._load()

    @property
    def is_new(self) -> bool:
        return self._state.ruling is None

    @property
    def ruling(self) -> Ruling:
        assert self._state.ruling is not None
        return self._state.ruling

    @property
    def matches(self) -> tuple[Ruling, ...]:
        return (*self._state.earlier, self.ruling)

    def _load(self) -> State:
        data = self.file.read()
        results = [rule_on_document("", document, {}) for document in read_records(data)]
        problems = [p for result in results for p in result.problems if p.kind != "no_record"]
        if problems:
            raise RecordError(problems)
        rulings = [result.ruling for result in results if result.ruling]
        text = self.file.adopt(data)
        if not rulings:
            return State(FileText(text, "", ""), (), None)
        return State(
            FileText.around(text, rulings[-1].record.line), tuple(rulings[:-1]), rulings[-1]
        )

    def refresh(self) -> bool:
        """Take in an outside edit, if there was one."""
        try:
            self.file.check_unchanged()
        except EditedOutsideError:
            loaded = self._load()
            self._undo, self._redo = [], []
            # An emptied file has nothing to resume, so the match in hand goes on below it.
            self._state = loaded if loaded.ruling or self.is_new else self._restarted(loaded)
            return True
        return False

    def _restarted(self, loaded: State) -> State:
        document = write_record(self.ruling.record)
        return loaded._replace(
            text=loaded.text.followed_by(document, self.file.newline), ruling=self.ruling
        )

    def _save(self, state: State) -> State:
        """Make a state the present one, and return the one before."""
        try:
            self.file.save(state.text)
        except EditedOutsideError:
            self.refresh()
            raise refuse("table_edited") from None
        previous, self._state = self._state, state
        return previous

    def _commit(self, state: State) -> None:
        previous = self._save(state)
        if previous.ruling:
            self._undo.append(previous)
        self._redo.clear()

    def _edited(self, wanted: Record, *edits: Edit) -> State:
        """The state after editing the text, provided that it then reads as `wanted`."""
        ruling = rule_on(wanted)
        current = self._state.text.current
        try:
            for edit in edits:
                current = edit(DocumentText(current, self.file.newline))
            documents = list(read_records(current.encode()))
        except (yaml.YAMLError, UnicodeError):
            documents = []
        if [(document.record, document.problems) for document in documents] != [(wanted, [])]:
            raise refuse("table_layout")
        return self._state._replace(text=self._state.text._replace(current=current), ruling=ruling)

    def _with_hand(self, index: int, hand: HandRecord | None) -> State:
        """The state with one item of `hands` replaced, added at the end, or removed from it."""
        record = self.ruling.record
        hands = [*record.hands[:index], *filter(None, [hand]), *record.hands[index + 1 :]]
        wanted = replace(record, hands=hands)
        keep_old = index < len(record.hands) and _holds_more_than_a_line(record.hands[index])
        if hand is None:
            return self._edited(wanted, lambda text: text.remove_last_hand(keep_old))
        written = hand_on_one_line(hand)
        if index == len(record.hands):
            return self._edited(wanted, lambda text: text.append_hand(written))
        return self._edited(wanted, lambda text: text.replace_hand(index, written, keep_old))

    def _seating(self) -> HandRecord:
        """What is already noted about the next hand."""
        noted = self.ruling.record.hands[len(self.ruling.hands) :]
        return noted[0] if noted else HandRecord(self.ruling.players)

    def check_open(self) -> None:
        """Refuse unless the match can take another hand."""
        ruling = self.ruling
        if not ruling.record.is_match:
            raise refuse("table_single_hand")
        if ruling.over:
            raise refuse("table_match_over")
        if ruling.hands and ruling.hands[-1].status == "unfinished":
            raise refuse("table_unfinished", number=len(ruling.hands))

    def add(self, hand: HandRecord) -> HandRuling:
        self.check_open()
        self._commit(self._with_hand(len(self.ruling.hands), _seated(hand, self._seating())))
        return self.ruling.hands[-1]

    def hand(self, number: int) -> HandRuling:
        if not self.ruling.record.is_match:
            raise refuse("table_single_hand")
        if not 1 <= number <= len(self.ruling.hands):
            raise refuse("no_such_hand", number=number, n=len(self.ruling.hands))
        return self.ruling.hands[number - 1]

    def fix(self, number: int, hand: HandRecord) -> HandRuling:
        old = self.hand(number)
        # A dealer known only from the old cards must not be lost with them.
        seating = replace(old.record, dealer=old.dealer) if old.record.deal else old.record
        if old.status == "unfinished" and hand.bid is None and not hand.void:
            hand = replace(hand, bid=old.bid)  # this gives the result that the bid was waiting for
        self._commit(self._with_hand(number - 1, _seated(hand, seating)))
        return self.hand(number)

    def set_dealer(self, seat: Seat) -> None:
        self._reseat(self.ruling.players, seat)

    def swap(self, seat: Seat, name: str) -> None:
        players = [name if at == seat else old for at, old in enumerate(self.ruling.players)]
        self._reseat(parse_players(players), None)

    def pair_up(self, first: Seat, second: Seat) -> None:
        if self.ruling.record.hands or self.ruling.over:
            raise refuse("table_started")
        old, dealer = self.ruling.players, self.ruling.next_dealer
        players = partnered(old, first, second)
        self._reseat(players, None if dealer is None else players.index(old[dealer]))

    def _reseat(self, players: tuple[str, ...], dealer: Seat | None) -> None:
        self.check_open()
        record = self.ruling.record
        if record.hands:
            count = len(self.ruling.hands)
            before = record.hands[count - 1].players if count else record.players
            swap = {old: new for old, new in zip(before, players, strict=True) if old != new}
            noted = replace(self._seating(), players=players, swap=swap)
            noted.dealer = noted.dealer if dealer is None else dealer
            if noted != self._seating():
                self._commit(self._with_hand(count, noted if noted.only_seating else None))
            return
        # Before the first hand these are simply the players who begin.
        wanted = replace(
            record, players=players, dealer=record.dealer if dealer is None else dealer
        )
        edits: list[Edit] = [lambda text: text.set_key("players", players_on_one_line(players))]
        if wanted.dealer is not None:
            name = quoted(players[wanted.dealer])
            edits.append(lambda text: text.set_key("dealer", name))
        self._commit(self._edited(wanted, *edits))

    def set_rules(self, settings: Mapping[str, Setting]) -> None:
        rules = merged_rules(self.ruling.record.rules, settings)
        wanted = replace(self.ruling.record, rules=rules)
        self._commit(
            self._edited(wanted, lambda text: text.set_key("rules", rules_on_one_line(rules)))
        )

    def start(self, record: Record) -> None:
        """Begin a match, as a further document."""
        document = write_record(record)
        if [found.record for found in read_records(document.encode())] != [record]:
            raise refuse("table_layout")
        text = self._state.text.followed_by(document, self.file.newline)
        self._commit(State(text, () if self.is_new else self.matches, rule_on(record)))

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self._save(self._undo[-1]))
            self._undo.pop()
            return
        # Before this sitting there is no history of lines, so take back the last hand.
        record = self.ruling.record
        if not (record.is_match and record.hands):
            raise refuse("nothing_to_undo")
        last = record.hands[-1]
        seating = HandRecord(last.players, last.swap, last.dealer)
        keep = seating.only_seating and not last.only_seating
        self._redo.append(
            self._save(self._with_hand(len(record.hands) - 1, seating if keep else None))
        )

    def redo(self) -> None:
        if not self._redo:
            raise refuse("nothing_to_redo")
        self._undo.append(self._save(self._redo[-1]))
        self._redo.pop()


def partnered(players: Sequence[str], first: Seat, second: Seat) -> tuple[str, ...]:
    """The seats after the second player moves opposite the first."""
    if first == second:
        raise refuse("same_player")
    moved, opposite = list(players), partner_of(first)
    moved[second], moved[opposite] = moved[opposite], moved[second]
    return tuple(moved)


def _seated(hand: HandRecord, old: HandRecord) -> HandRecord:
    """A new result, with the seating and the notes of the item that it replaces."""
    dealer = old.dealer if hand.dealer is None else hand.dealer
    return replace(hand, swap=old.swap, dealer=dealer, name=old.name, date=old.date, note=old.note)


def _holds_more_than_a_line(hand: HandRecord) -> bool:
    """Whether a hand has more in it than a scorekeeper's line could put back."""
    cards = (hand.deal, hand.tricks, hand.won, hand.left, hand.cantes, hand.bids)
    return any((*cards, hand.trump is not None, hand.name, hand.date, hand.note))
