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
_DOCUMENT_END = re.compile(r"(?<=[\r\n])(---|\.\.\.)(?!\S)")
_MORE_THAN_COMMENTS = re.compile(r"(?:\A\ufeff?|[\r\n])[^\S\r\n]*[^#\s\ufeff]")


class EditedOutsideError(Exception):
    pass


class FileText(NamedTuple):
    """A file's text, cut around its last record, which is the only part that changes."""

    before: str
    current: str
    after: str

    @classmethod
    def around(cls, text: str, line: int) -> "FileText":
        """Cut around the record that begins on this line."""
        breaks = islice(LINE_BREAK.finditer(text), line - 1)
        body = max((found.end() for found in breaks), default=0)
        start = max(offset for offset in document_starts(text) if offset <= body)
        start = start or int(text.startswith(_BOM))
        found = _DOCUMENT_END.search(text, body + 1)
        end = found.start() if found else len(text)
        return cls(text[:start], text[start:end], text[end:])

    def followed_by(self, document: str, newline: str) -> "FileText":
        before = "".join(self)
        if before.removeprefix(_BOM) and not before.endswith(("\n", "\r")):
            before += newline
        marker = "---\n" if _MORE_THAN_COMMENTS.search(before) else ""
        return FileText(before, (marker + document).replace("\n", newline), "")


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
        data = "".join(text).encode(self._encoding)
        try:
            with replacing(self.path, self.check_unchanged) as file:
                file.write(data)
        except OSError as error:
            raise refuse(TableKind.table_not_saved, error=error) from None
        self._on_disk = data
