"""The file's states, to and fro. A change is ruled on, then saved, and only then takes effect."""

from typing import Literal, NamedTuple

import yaml

from ..problems import ReadingKind, RecordError, TableKind, refuse
from ..records.model import Record
from ..records.reader import read_every_document, read_records
from ..records.writer import write_record
from ..referee.match_referee import rule_on, rule_on_documents
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from .editing import DocumentText
from .match_file import EditedOutsideError, FileText, TableFile
from .revisions import Revision

# What one action did to the file, as undo and redo name it.
Step = Literal[
    "hand", "fix", "deletion", "insertion", "dealer", "seats", "rules", "stage", "match", "start"
]


class State(NamedTuple):
    text: FileText
    earlier: tuple[Ruling, ...]
    ruling: Ruling | None  # None until the file has a record


class Change(NamedTuple):
    """What an action did, with the hand that went and the one that came."""

    step: Step
    went: HandRuling | None = None
    came: HandRuling | None = None

    @property
    def number(self) -> int:
        hand = self.came or self.went
        return hand.number if hand else 0

    def reversed(self) -> "Change":
        return Change(self.step, self.came, self.went)


class History:
    def __init__(self, file: TableFile) -> None:
        self._file, self.path = file, file.path
        # Each state that a change leads back to, or on to.
        self._undo: list[tuple[State, Change]] = []
        self._redo: list[tuple[State, Change]] = []
        self.has_competition = False
        self.state = self._load()

    def _load(self) -> State:
        data = self._file.read()
        results = list(rule_on_documents("", read_every_document(data), {}))
        problems = [
            p for result in results for p in result.problems if p.kind != ReadingKind.no_record
        ]
        if problems:
            raise RecordError(problems)
        rulings = [result.ruling for result in results if result.ruling]
        self.has_competition = any(result.competition for result in results)
        self.check_ours(rulings)
        text = self._file.adopt(data)
        if not rulings:
            return State(FileText(text, "", ""), (), None)
        *earlier, last = rulings
        return State(FileText.around(text, last.record.line), tuple(earlier), last)

    def check_ours(self, rulings: list[Ruling]) -> None:
        """Refuse a file that is another command's to go on with."""
        if rulings and rulings[-1].record.house:
            raise refuse(TableKind.table_house)

    def refresh(self) -> bool:
        """Take in an outside edit, if there was one."""
        try:
            self._file.check_unchanged()
        except EditedOutsideError:
            loaded, ruling = self._load(), self.state.ruling
            self._undo, self._redo = [], []
            if ruling and not loaded.ruling:
                # An emptied file has nothing to resume, so the match in hand goes on below it.
                text = loaded.text.followed_by(write_record(ruling.record), self._file.newline)
                loaded = State(text, (), ruling)
            self.state = loaded
            return True
        return False

    def revised(self, revision: Revision) -> State:
        """The state after editing the text, provided that it then reads as the revision wants."""
        ruling = rule_on(revision.record)
        current = self.state.text.current
        try:
            for edit in revision.edits:
                current = edit(DocumentText(current, self._file.newline))
            documents = list(read_records(current.encode()))
        except (yaml.YAMLError, UnicodeError):
            documents = []
        if [(found.record, found.problems) for found in documents] != [(revision.record, [])]:
            raise refuse(TableKind.table_layout)
        return self.state._replace(text=self.state.text._replace(current=current), ruling=ruling)

    def followed_by(self, record: Record) -> State:
        """The state with a further document."""
        document = write_record(record)
        if [found.record for found in read_records(document.encode())] != [record]:
            raise refuse(TableKind.table_layout)
        text, earlier, last = self.state
        earlier = (*earlier, last) if last else ()
        return State(text.followed_by(document, self._file.newline), earlier, rule_on(record))

    def commit(self, state: State, change: Change) -> Change:
        previous = self._save(state)
        if previous.ruling:
            self._undo.append((previous, change))
        self._redo.clear()
        return change

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> Change:
        taken_back = self.go_back(*self._undo[-1])
        self._undo.pop()
        return taken_back

    def go_back(self, state: State, change: Change) -> Change:
        """To the state that this change was made from."""
        self._redo.append((self._save(state), change))
        return change.reversed()

    def redo(self) -> Change:
        if not self._redo:
            raise refuse(TableKind.nothing_to_redo)
        state, change = self._redo[-1]
        self._undo.append((self._save(state), change))
        self._redo.pop()
        return change

    def _save(self, state: State) -> State:
        """Make a state the present one, and return the one before."""
        try:
            self._file.save(state.text)
        except EditedOutsideError:
            self.refresh()
            raise refuse(TableKind.table_edited) from None
        previous, self.state = self.state, state
        return previous
