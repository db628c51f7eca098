"""Replacing a file so that it is always either the old one or the whole new one."""

import errno
import glob
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path, last_check: Callable[[], None] | None = None) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if all goes well."""
    path = path.resolve()  # keep a link a link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb") as file:
            with suppress(FileNotFoundError, PermissionError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if last_check:
            last_check()
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name must reach the disk too. Windows cannot open a folder, and need not.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_drafts(path: Path) -> None:
    """Clear up after a writer that was killed. Only safe while holding the file's lock."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.tmp"):
        if draft.name[len(path.name) + 2 : -len(".tmp")].isdigit():
            with suppress(OSError):
                draft.unlink()
