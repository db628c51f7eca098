"""The latest changes to a match's file, kept on disk so that they can be undone after a restart.

The journal is saved before the file is. Each entry names the file's text before and after it, so
an entry whose change never reached the file is recognised, and so is an edit from outside.
"""

import hashlib
import json
import stat
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal

from ..records.saving import replacing

# What one action did to the file, as undo and redo name it.
Step = Literal[
    "hand",
    "fix",
    "deletion",
    "insertion",
    "dealer",
    "seats",
    "rules",
    "stage",
    "match",
    "start",
    "result",
]
Direction = Literal["do", "undo", "redo"]
_FOLDER = ".undo"
_MOST_ENTRIES = 200


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Splice:
    """One stretch of a text, replaced by another."""

    offset: int
    removed: str
    inserted: str

    @classmethod
    def between(cls, old: str, new: str, shared: int) -> "Splice":
        """Return what turns one text into another. Their first `shared` characters are equal."""
        offset = shared + _length_in_common(old[shared:], new[shared:])
        tail = _length_in_common(old[offset:][::-1], new[offset:][::-1])
        return cls(offset, old[offset : len(old) - tail], new[offset : len(new) - tail])

    def taken_out_of(self, text: str) -> str:
        return text[: self.offset] + self.removed + text[self.offset + len(self.inserted) :]


@dataclass(frozen=True)
class JournalEntry:
    serial: int
    direction: Direction
    step: Step
    position: int  # of the match in its file, from 0
    went: int | None  # the number of the hand that was taken out
    came: int | None  # the number of the hand that was put in
    splice: Splice
    before: str  # the fingerprints of the file's text
    after: str
    tap: str  # what a phone calls the request that made the change, to know it if it comes again


@dataclass(frozen=True)
class Journal:
    entries: tuple[JournalEntry, ...] = ()
    # The time of day at which each further phone took the match up, by that request's name.
    taken_up: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, file: Path, text: str) -> "Journal":
        """Return a file's journal, with only the entries that lead to its present text."""
        try:
            stored = json.loads(_journal_path(file).read_bytes())
            entries = [
                JournalEntry(**entry | {"splice": Splice(**entry["splice"])})
                for entry in stored["entries"]
            ]
            taken_up = dict(stored["taken_up"])
        except (OSError, ValueError, TypeError, KeyError):
            return cls()
        present = fingerprint(text)
        if entries and entries[-1].after != present:
            entries.pop()  # it may be a change that was never saved
        if entries and entries[-1].after != present:
            entries.clear()
        return cls(tuple(entries), taken_up)

    def save(self, file: Path) -> None:
        path = _journal_path(file)
        entries = [vars(entry) | {"splice": asdict(entry.splice)} for entry in self.entries]
        # Another user's journal may be closed to us. That is no reason to refuse a hand.
        with suppress(PermissionError):
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as draft:
                draft.write(json.dumps({"entries": entries, "taken_up": self.taken_up}).encode())
            with suppress(FileNotFoundError):
                path.chmod(file.stat().st_mode | stat.S_IWUSR)  # as private as the match

    @property
    def serial(self) -> int:
        """Return how many changes there have been."""
        return self.entries[-1].serial if self.entries else 0

    def with_entry(self, entry: JournalEntry) -> "Journal":
        return replace(self, entries=(*self.entries, entry)[-_MOST_ENTRIES:])

    def to_take_back(self, direction: Direction) -> JournalEntry | None:
        """Return the entry that an undo, or a redo, would now reverse."""
        done: list[JournalEntry] = []
        undone: list[JournalEntry] = []
        for entry in self.entries:
            if entry.direction == "undo":
                del done[-1:]
                undone.append(entry)
            elif entry.direction == "redo":
                del undone[-1:]
                done.append(entry)
            else:
                undone.clear()
                done.append(entry)
        candidates = done if direction == "undo" else undone
        return candidates[-1] if candidates else None


def _length_in_common(first: str, second: str) -> int:
    """Return how many characters two texts begin with alike."""
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


def _journal_path(file: Path) -> Path:
    return file.parent / _FOLDER / f"{file.name}.json"
