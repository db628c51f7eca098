"""The file of games against the house. It is edited in place, so that a user's notes stay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import yaml

from ...problems import PlayKind, ReadingKind, RecordError, TableKind, refuse
from ...records.model import HandRecord, Record
from ...records.reader import read_every_document, read_records
from ...records.writer import hand_on_one_line, write_record
from ...referee.match_referee import rule_on, rule_on_documents
from ...referee.match_ruling import Ruling
from ..editing import DocumentText
from ..match_file import EditedOutsideError, FileText, TableFile

_HAND_INDENT = " " * len("  - ")


class HouseFile:
    def __init__(self, file: TableFile) -> None:
        self._file = file
        self.text = FileText("", "", "")
        self.rulings: list[Ruling] = []
        self._read()

    @property
    def last_is_as_written(self) -> bool:
        """Whether the last record's text is just what the program writes, with nothing added."""
        text = self.text.current.replace(self._file.newline, "\n")
        return text.removeprefix("---\n") == write_record(self.rulings[-1].record)

    def refresh(self) -> bool:
        """Read the file again if it was edited outside, and return whether it was."""
        try:
            self._file.check_unchanged()
        except EditedOutsideError:
            in_hand = self.rulings[-1:]
            self._read()
            if in_hand and not self.rulings:
                # An emptied file has nothing to resume, so the game in hand goes on below it.
                self.text = self._followed_by(self.text, in_hand[0].record)
                self.rulings = in_hand
            return True
        return False

    def append(self, record: Record) -> None:
        self._save(self._followed_by(self.text, record), [*self.rulings, rule_on(record)])

    def replace_last(self, record: Record) -> None:
        text = self._followed_by(FileText(self.text.before, "", ""), record)
        self._save(text._replace(after=self.text.after), [*self.rulings[:-1], rule_on(record)])

    def remove_last(self) -> None:
        """Remove the last record, which must not be the only one."""
        self._save(self.text._replace(current=""), self.rulings[:-1])
        self._read()  # to find where the record before it lies in the text

    def put_hand(self, index: int, hand: HandRecord, keep_later: bool = False) -> None:
        """Make this the last record's last hand. With `keep_later`, later ones become comments."""
        record = self.rulings[-1].record
        if index < len(record.hands):
            old = record.hands[index]
            hand = replace(hand, swap=old.swap, name=old.name, date=old.date, note=old.note)
        if record.order == "seats":
            hand = replace(hand, order="played")
        if record.hands[index:] == [hand]:
            return

        wanted = replace(record, hands=[*record.hands[:index], hand])
        if record.is_match:
            # A key to a line reads best, but fits only a list that is laid out as we write it.
            layouts = [self._on_several_lines(hand), hand_on_one_line(hand)]
            edits = [partial(self._with_last_hand, index, text, keep_later) for text in layouts]
        else:
            edits = [partial(self._with_only_hand, hand)]
        text = self.text._replace(current=_first_that_reads_as(wanted, edits))
        self._save(text, [*self.rulings[:-1], rule_on(wanted)])

    def _read(self) -> None:
        data = self._file.read()
        self.rulings = _house_rulings(data)
        text = self._file.adopt(data)
        if self.rulings:
            self.text = FileText.around(text, self.rulings[-1].record.line)
        else:
            self.text = FileText(text, "", "")

    def _save(self, text: FileText, rulings: list[Ruling]) -> None:
        try:
            self._file.save(text)
        except EditedOutsideError:
            raise refuse(TableKind.table_edited) from None
        self.text = text
        self.rulings = rulings

    def _followed_by(self, text: FileText, record: Record) -> FileText:
        document = _first_that_reads_as(record, [partial(write_record, record)])
        return text.followed_by(document, self._file.newline)

    def _document(self, text: str) -> DocumentText:
        return DocumentText(text, self._file.newline)

    def _on_several_lines(self, hand: HandRecord) -> str:
        lines = [f"{key}: {value}" for key, value in _keys_of(hand).items()]
        return (self._file.newline + _HAND_INDENT).join(lines)

    def _with_last_hand(self, index: int, hand: str, keep_later: bool) -> str:
        hands = self.rulings[-1].record.hands
        text = self.text.current
        if index == len(hands):
            return self._document(text).append_hand(hand)
        for _later in hands[index + 1 :]:
            text = self._document(text).remove_hand(index + 1, keep_old=keep_later)
        return self._document(text).replace_hand(index, hand, keep_old=False)

    def _with_only_hand(self, hand: HandRecord) -> str:
        old = _keys_of(self.rulings[-1].record.hands[0])
        new = _keys_of(hand)
        text = self.text.current
        for key in old | new:
            if key not in new:
                text = self._document(text).remove_key(key)
            elif new[key] != old.get(key):
                text = self._document(text).set_key(key, new[key])
        return text


def _house_rulings(data: bytes) -> list[Ruling]:
    """Rule on a file's records. Refuses a file with an error, or with what people played."""
    documents = list(rule_on_documents("", read_every_document(data), {}))
    problems = [
        problem
        for document in documents
        for problem in document.problems
        if problem.kind != ReadingKind.no_record
    ]
    if problems:
        raise RecordError(problems)
    rulings = [document.ruling for document in documents if document.ruling]
    has_competition = any(document.competition for document in documents)
    if has_competition or not all(_is_house_game(ruling.record) for ruling in rulings):
        raise refuse(PlayKind.play_not_ours)
    return rulings


def _is_house_game(record: Record) -> bool:
    return record.house is not None and not record.is_slip and not record.paired


def _first_that_reads_as(wanted: Record, writers: Sequence[Callable[[], str]]) -> str:
    """Try each way to write a document, and return the first text that reads back as wanted."""
    for write in writers:
        try:
            text = write()
            documents = list(read_records(text.encode()))
        except (yaml.YAMLError, UnicodeError):
            continue
        if len(documents) == 1 and documents[0].record == wanted and not documents[0].problems:
            return text
    raise refuse(TableKind.table_layout)


def _keys_of(hand: HandRecord) -> dict[str, str]:
    """Each key of a hand, with its value as one line of YAML."""
    keys = {}
    for line in write_record(Record(hands=[hand], is_match=False)).splitlines():
        key, _colon, value = line.partition(": ")
        keys[key] = value
    return keys
