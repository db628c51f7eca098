"""A match's file, change by change. Each is ruled on, then saved, and only then takes effect."""

import copy
import datetime
from dataclasses import replace
from typing import NamedTuple, Self

import yaml

from ..problems import ReadingKind, RecordError, TableKind, refuse
from ..records.model import Competition, Record
from ..records.reader import read_every_document, read_records
from ..records.writer import write_record
from ..records.yaml_tree import decode
from ..referee.match_referee import rule_on, rule_on_documents
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from .editing import DocumentText
from .journal import Direction, Journal, JournalEntry, Splice, fingerprint
from .journal import Step as Step
from .match_file import EditedOutsideError, FileText, TableFile
from .revisions import Revision


class State(NamedTuple):
    text: FileText
    earlier: tuple[Ruling, ...]  # on the records above the match in hand
    ruling: Ruling | None  # None until the file has a record

    @property
    def position(self) -> int:
        return len(self.earlier)

    def hand(self, number: int | None) -> HandRuling | None:
        if self.ruling is None or number is None:
            return None
        return self.ruling.hands[number - 1]


class Change(NamedTuple):
    """What an action did, with the hand that went and the one that came."""

    step: Step
    went: HandRuling | None = None
    came: HandRuling | None = None
    direction: Direction = "do"

    @property
    def number(self) -> int:
        hand = self.came or self.went
        return hand.number if hand else 0


class Past(NamedTuple):
    """A match as it was at some version, and what has been done to it since."""

    history: "History"
    changes: list[Change]


class History:
    def __init__(self, file: TableFile, position: int | None = None) -> None:
        """Take up the match at a position in the file, from 0, or else whichever is last."""
        self.file = file
        self._position = position
        self._terms = Competition()
        self.path = file.path
        self.has_competition = False
        self.state = self._load()
        self.journal = Journal.read(self.path, self.state.text.whole)

    @property
    def version(self) -> str:
        """Return a name for the present state. It differs even after a change and its undo."""
        return f"{self.journal.serial}-{fingerprint(self.state.text.whole)}"

    def refresh(self) -> bool:
        """Take in an outside edit, and return whether there was one."""
        try:
            self.file.check_unchanged()
        except EditedOutsideError:
            loaded = self._load()
            if self.state.ruling and not loaded.ruling:
                # An emptied file has nothing to resume, so the match in hand goes on below it.
                document = write_record(self.state.ruling.record)
                text = loaded.text.followed_by(document, self.file.newline)
                loaded = State(text, earlier=(), ruling=self.state.ruling)
            self.state = loaded
            self.journal = Journal.read(self.path, loaded.text.whole)
            return True
        return False

    def revised(self, revision: Revision) -> State:
        """Return the state after a revision's edits, provided that the text then reads as meant."""
        ruling = rule_on(revision.record, terms=self._terms)
        current = self.state.text.current
        try:
            for edit in revision.edits:
                current = edit(DocumentText(current, self.file.newline))
        except (yaml.YAMLError, UnicodeError):
            raise refuse(TableKind.table_layout) from None
        if _only_record_in(current) != revision.record:
            raise refuse(TableKind.table_layout)
        return self.state._replace(text=self.state.text._replace(current=current), ruling=ruling)

    def followed_by(self, record: Record) -> State:
        """Return the state with a further record at the end of the file."""
        document = write_record(record)
        if _only_record_in(document) != record:
            raise refuse(TableKind.table_layout)
        earlier = self.state.earlier
        if self.state.ruling:
            earlier = (*earlier, self.state.ruling)
        text = self.state.text.followed_by(document, self.file.newline)
        return State(text, earlier, rule_on(record, terms=self._terms))

    def commit(self, state: State, change: Change, tap: str = "") -> Change:
        """Save a state, and make it the present one."""
        journal = self.journal
        if self.state.ruling:  # the start of a file's first match cannot be undone
            journal = journal.with_entry(self._entry_for(state, change, tap))
        try:
            if journal.entries:
                self._save_journal(journal)
            self.file.save(state.text)
        except EditedOutsideError:
            self.refresh()
            raise refuse(TableKind.table_edited) from None
        self.state, self.journal = state, journal
        return change

    def taken_back(self, direction: Direction) -> tuple[State, Change] | None:
        """Return where an undo or a redo leads, or None if the journal has none for this match."""
        entry = self.journal.to_take_back(direction)
        if entry is None or not self._is_about_this_match(entry):
            return None
        state = self._state_before(entry, self.state)
        went, came = self.state.hand(entry.came), state.hand(entry.went)
        return state, Change(entry.step, went, came, direction)

    def since(self, version: str) -> Past | None:
        """Look back to a version. Return None if more has changed than this match's own journal."""
        state, changes = self.state, []
        for entry in reversed(self.journal.entries):
            if not self._is_about_this_match(entry):
                return None
            earlier = self._state_before(entry, state)
            went, came = earlier.hand(entry.went), state.hand(entry.came)
            changes.append(Change(entry.step, went, came, entry.direction))
            state = earlier
            if version == f"{entry.serial - 1}-{entry.before}":
                return Past(self._only_to_read(state), changes[::-1])
        return None

    def has_taken(self, tap: str) -> bool:
        return any(entry.tap == tap for entry in self.journal.entries)

    def change_just_made_by(self, tap: str) -> Change | None:
        """Return what a tap did, if nothing has been done since."""
        if not tap or not self.journal.entries or self.journal.entries[-1].tap != tap:
            return None
        last = self.journal.entries[-1]
        past = self.since(f"{last.serial - 1}-{last.before}")
        return past.changes[0] if past else None

    def note_another_phone(self, tap: str) -> None:
        now = datetime.datetime.now().strftime("%H:%M")
        journal = replace(self.journal, taken_up=self.journal.taken_up | {tap: now})
        self._save_journal(journal)
        self.journal = journal

    def _load(self) -> State:
        data = self.file.read()
        state = self._state_in(data)
        self.file.adopt(data)
        return state

    def _state_in(self, data: bytes) -> State:
        rulings: list[Ruling] = []
        problems = []
        for ruled in rule_on_documents("", read_every_document(data), {}):
            problems += [found for found in ruled.problems if found.kind != ReadingKind.no_record]
            if self._position is not None and len(rulings) > self._position:
                continue
            if ruled.competition:
                self._terms, self.has_competition = ruled.competition, True
            if ruled.ruling:
                rulings.append(ruled.ruling)
        if problems:
            raise RecordError(problems)
        if rulings and rulings[-1].record.house:
            raise refuse(TableKind.table_house)
        text, _encoding = decode(data)
        if not rulings:
            return State(FileText(before=text, current="", after=""), earlier=(), ruling=None)
        *earlier, ruling = rulings
        return State(FileText.around(text, ruling.record.line), tuple(earlier), ruling)

    def _is_about_this_match(self, entry: JournalEntry) -> bool:
        if entry.step == "match":
            return self._position is None  # only one who follows the last match moves with it
        return entry.position == self.state.position

    def _state_before(self, entry: JournalEntry, state: State) -> State:
        text = entry.splice.taken_out_of(state.text.whole)
        before, after = state.text.before, state.text.after
        if entry.step != "match" and text.startswith(before) and text.endswith(after):
            # Only this match changed, so a long file need not be read again.
            current = text[len(before) : len(text) - len(after)]
            if record := _only_record_in(current):
                ruling = rule_on(record, terms=self._terms)
                return State(FileText(before, current, after), state.earlier, ruling)
        return self._state_in(text.encode())

    def _only_to_read(self, state: State) -> Self:
        """Return this history at an earlier state, to work out what an action meant then."""
        earlier = copy.copy(self)
        earlier.state, earlier.journal = state, Journal()
        return earlier

    def _entry_for(self, state: State, change: Change, tap: str) -> JournalEntry:
        old, new = self.state.text, state.text
        shared = min(len(old.before), len(new.before))
        return JournalEntry(
            serial=self.journal.serial + 1,
            direction=change.direction,
            step=change.step,
            position=state.position,
            went=change.went.number if change.went else None,
            came=change.came.number if change.came else None,
            splice=Splice.between(old.whole, new.whole, shared),
            before=fingerprint(old.whole),
            after=fingerprint(new.whole),
            tap=tap,
        )

    def _save_journal(self, journal: Journal) -> None:
        try:
            journal.save(self.path)
        except OSError as error:
            raise refuse(TableKind.table_not_saved, error=error) from None


def _only_record_in(text: str) -> Record | None:
    """Return the record of a text that is one faultless document."""
    documents = list(read_records(text.encode()))
    if len(documents) != 1 or documents[0].problems:
        return None
    return documents[0].record
