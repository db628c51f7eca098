"""Replacing a file so that it is always either the old one or the whole new one."""

import errno
import glob
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

# Seconds to wait before each further try to replace a file that is in use.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.3, 0.5)
_open_drafts: set[Path] = set()


def real_path(name: str | Path) -> Path:
    """Where a name leads, through any links, whether or not a file is there yet."""
    with suppress(FileNotFoundError):
        os.stat(name)  # raises OSError for a loop of links, which `realpath` passes over
    return Path(os.path.realpath(name))


@contextmanager
def replacing(path: Path, last_check: Callable[[], None] | None = None) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if all goes well.

    `last_check` is called just before that, and may raise to leave the old file as it is.
    """
    path = real_path(path)  # keep a link a link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    _open_drafts.add(draft)
    try:
        with open(draft, "wb") as file:
            with suppress(FileNotFoundError, PermissionError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _put_in_place(draft, path, last_check)
    finally:
        with suppress(OSError):
            draft.unlink()
        _open_drafts.discard(draft)
    # The new name must reach the disk too. Windows cannot open a folder, and need not.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _put_in_place(draft: Path, path: Path, last_check: Callable[[], None] | None) -> None:
    """Rename the draft, trying again while a program on Windows has either file open."""
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        if last_check:
            last_check()
        try:
            return os.replace(draft, path)
        except OSError as error:
            if error.errno != errno.EACCES:
                raise
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))


def discard_open_drafts() -> None:
    """Delete the half-written files of this process, when it is about to exit abruptly."""
    for draft in _open_drafts:
        with suppress(OSError):
            draft.unlink()


def remove_drafts(path: Path) -> None:
    """Clear up after a writer that was killed. Only safe while holding the file's lock."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.tmp"):
        process_id = draft.name.removeprefix(f".{path.name}.").removesuffix(".tmp")
        if process_id.isdigit():
            with suppress(OSError):
                draft.unlink()
