"""Changing one document of a YAML file, and leaving the rest of the file as it is."""

import re

from ...records.yaml_tree import decode
from ..match_file import FileText

_MARKER = re.compile(r"---(?!\S) *\n?")


class DocumentInFile:
    def __init__(self, data: bytes, line: int) -> None:
        """Take the document that has this line."""
        whole, self._encoding = decode(data)
        self._newline = "\r\n" if "\r\n" in whole else "\n"
        self._parts = FileText.around(whole, line)
        text = self._parts.current.replace("\r\n", "\n")
        marker = _MARKER.match(text)
        self._marker = "---\n" if marker else ""
        # With no `---` before it, and with `\n` at the end of each line.
        self.text = (text[marker.end() :] if marker else text).removesuffix("\n") + "\n"

    def replaced_by(self, text: str) -> bytes:
        """The whole file, with this text in place of the document."""
        current = (self._marker + text).replace("\n", self._newline)
        return (self._parts.before + current + self._parts.after).encode(self._encoding)


def as_comments(text: str) -> str:
    """Lines that stay in a file for whoever opens it, and are no longer read."""
    lines = text.splitlines()
    return "".join(f"{line}\n" if line.startswith("#") else f"# {line}\n" for line in lines)
