"""Changing a folder's files in steps that can be undone, also after a restart.

Each step is noted in a hidden folder, with the old and the new content of its files. A file is
only ever replaced while it holds exactly what the step expects, so an outside edit is never lost.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ...problems import DeskKind, RecordError, refuse
from ...records.saving import replacing

NOTES_FOLDER = ".desk"
# Maps each byte to a character and back, so that JSON can hold any file.
_BYTES_AS_TEXT = "latin-1"

StepKind = Literal[
    "start",
    "terms",
    "entry",
    "name",
    "withdrawal",
    "return",
    "lots",
    "as_drawn",
    "draw",
    "redraw",
    "play_off",
    "result",
    "correction",
    "walkover",
    "no_show",
    "choice",
    "friendly",
    "removal",
    "shared",
]


class FileChange(NamedTuple):
    name: str  # within the folder, with `/` between its parts
    before: bytes | None  # None where there is no such file
    after: bytes | None

    def reversed(self) -> "FileChange":
        return FileChange(self.name, before=self.after, after=self.before)


class Step(NamedTuple):
    """Something that the organiser did. `kind` and `subject` are what a screen says of it."""

    kind: StepKind
    subject: str
    changes: Sequence[FileChange]
    tap: str = ""  # tells a form that was sent twice from a new one
    absent: Sequence[str] = ()  # the players whom a draw left out


class Steps:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notes = folder / NOTES_FOLDER

    def take(self, step: Step) -> None:
        """Change the step's files: all of them, or none if any is not as the step found it."""
        if not step.changes:
            return
        for change in step.changes:
            self._check(change)
        self._forget_steps_not_taken()
        number = max(self._numbers(), default=0) + 1
        # The note comes first, so that whatever a crash leaves can be undone.
        self._write(FileChange(self._note_name(number), None, _as_note(step)))
        try:
            self._write_all(step.changes)
        except RecordError:
            self._forget_steps_not_taken()
            raise

    def last(self) -> Step | None:
        """The step that `undo` would take back."""
        return next(self._taken(), None)

    def absent_from_last_draw(self) -> Sequence[str]:
        draws = (step for step in self._taken() if step.kind in ("draw", "redraw"))
        return next((step.absent for step in draws), ())

    def was_taken(self, tap: str) -> bool:
        return any(step.tap == tap for step in self._taken())

    def _taken(self) -> Iterator[Step]:
        """The steps from the last to the first. One that left no trace at the end was not taken."""
        steps = filter(None, map(self._read, reversed(self._numbers())))
        return dropwhile(lambda step: not self._shows(step), steps)

    def undo(self) -> None:
        self._forget_steps_not_taken()
        step = self.last()
        if step is None:
            return
        # After a crash in mid-step, some of its files are as they were already.
        made = [change for change in step.changes if self.content(change.name) != change.before]
        back = [change.reversed() for change in reversed(made)]
        for change in back:
            if self.content(change.name) != change.before:
                raise refuse(DeskKind.desk_undo_edited, text=change.name)
        self._write_all(back)
        self._forget_steps_not_taken()

    def content(self, name: str) -> bytes | None:
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise refuse(DeskKind.desk_not_saved, error=error) from None

    def _shows(self, step: Step) -> bool:
        """Whether the folder shows any trace of the step."""
        return any(self.content(change.name) != change.before for change in step.changes)

    def _forget_steps_not_taken(self) -> None:
        """Drop the last notes while they are of steps that failed, or have been undone."""
        for number in reversed(self._numbers()):
            step = self._read(number)
            if step is None or self._shows(step):
                return
            with suppress(OSError):
                (self.folder / self._note_name(number)).unlink()

    def _check(self, change: FileChange) -> None:
        if self.content(change.name) != change.before:
            raise refuse(DeskKind.desk_edited_outside, text=change.name)

    def _write_all(self, changes: Sequence[FileChange]) -> None:
        written: list[FileChange] = []
        try:
            for change in changes:
                self._write(change)
                written.append(change)
        except RecordError:
            for change in reversed(written):
                self._write(change.reversed())
            raise

    def _write(self, change: FileChange) -> None:
        path = self.folder / change.name
        try:
            if change.after is None:
                self._check(change)
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path, partial(self._check, change)) as file:
                    file.write(change.after)
        except OSError as error:
            raise refuse(DeskKind.desk_not_saved, error=error) from None

    def _numbers(self) -> list[int]:
        stems = (path.stem for path in self._notes.glob("*.json"))
        return sorted(int(stem) for stem in stems if stem.isdecimal())

    def _note_name(self, number: int) -> str:
        return f"{NOTES_FOLDER}/{number:04}.json"

    def _read(self, number: int) -> Step | None:
        """The step with this number, or None if its note is damaged."""
        try:
            return _from_note((self.folder / self._note_name(number)).read_bytes())
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None


def _as_note(step: Step) -> bytes:
    files = [
        {"name": change.name, "before": _as_text(change.before), "after": _as_text(change.after)}
        for change in step.changes
    ]
    note = {
        "kind": step.kind,
        "subject": step.subject,
        "tap": step.tap,
        "absent": list(step.absent),
        "files": files,
    }
    return json.dumps(note, indent=1).encode()


def _from_note(data: bytes) -> Step:
    note = json.loads(data)
    if note["kind"] not in get_args(StepKind):
        raise ValueError(note["kind"])
    changes = []
    for file in note["files"]:
        # A folder may have come from somebody else, and its notes must not reach outside it.
        if Path(file["name"]).anchor or ".." in Path(file["name"]).parts:
            raise ValueError(file["name"])
        changes.append(
            FileChange(file["name"], _as_bytes(file["before"]), _as_bytes(file["after"]))
        )
    absent = [str(name) for name in note.get("absent", ())]
    return Step(note["kind"], note["subject"], changes, note["tap"], absent)


def _as_text(content: bytes | None) -> str | None:
    return None if content is None else content.decode(_BYTES_AS_TEXT)


def _as_bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode(_BYTES_AS_TEXT)
