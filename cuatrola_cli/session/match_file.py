"""The file behind a live table: saved whole, and never written over an outside edit."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..problems import TableKind, refuse
from ..records.reader import read_bytes
from ..records.saving import replacing
from ..records.yaml_tree import LINE_BREAK, decode, document_starts

_BOM = "\ufeff"
# A `---` or `...` at the start of a line.
_DOCUMENT_END = re.compile(r"(?<=[\r\n])(---|\.\.\.)(?!\S)")
# A line with something on it other than a comment.
_MORE_THAN_COMMENTS = re.compile(r"(?:\A\ufeff?|[\r\n])[^\S\r\n]*[^#\s\ufeff]")


class EditedOutsideError(Exception):
    """Another program has changed the file since it was read."""


class FileText(NamedTuple):
    """A file's text, cut around the one record that changes."""

    before: str
    current: str
    after: str

    @classmethod
    def around(cls, text: str, line: int) -> "FileText":
        """Cut a text around the record that begins on this line."""
        breaks_above = islice(LINE_BREAK.finditer(text), line - 1)
        line_start = max((found.end() for found in breaks_above), default=0)
        start = max(offset for offset in document_starts(text) if offset <= line_start)
        if start == 0 and text.startswith(_BOM):
            start = len(_BOM)
        next_marker = _DOCUMENT_END.search(text, line_start + 1)
        end = next_marker.start() if next_marker else len(text)
        return cls(before=text[:start], current=text[start:end], after=text[end:])

    @property
    def whole(self) -> str:
        return self.before + self.current + self.after

    @property
    def is_one_document(self) -> bool:
        return not _MORE_THAN_COMMENTS.search(self.before + self.after)

    def followed_by(self, document: str, newline: str) -> "FileText":
        """Return the text with a further document at its end, and cut around that one."""
        before = self.whole
        if before.removeprefix(_BOM) and not before.endswith(("\n", "\r")):
            before += newline
        if _MORE_THAN_COMMENTS.search(before):
            document = "---\n" + document
        return FileText(before=before, current=document.replace("\n", newline), after="")


class TableFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.newline = "\n"
        self._encoding = "utf-8"
        self._on_disk = b""

    def read(self) -> bytes:
        return read_bytes(str(self.path)) if self.path.exists() else b""

    def adopt(self, data: bytes) -> str:
        """Take these bytes as what is on disk, and return their text."""
        text, self._encoding = decode(data)
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._on_disk = data
        return text

    def check_unchanged(self) -> None:
        # A file that has vanished is written again: that overwrites nothing.
        if self.path.exists() and self.read() != self._on_disk:
            raise EditedOutsideError

    def save(self, text: FileText) -> None:
        data = text.whole.encode(self._encoding)
        try:
            with replacing(self.path, self.check_unchanged) as file:
                file.write(data)
        except OSError as error:
            raise refuse(TableKind.table_not_saved, error=error) from None
        self._on_disk = data
