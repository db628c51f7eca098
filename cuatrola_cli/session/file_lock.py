"""Keeping two programs from changing one match's file at the same time."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..problems import ReadingKind, TableKind, refuse
from ..records.reader import STANDARD_INPUT
from ..records.saving import real_path, remove_drafts
from .match_file import TableFile

_ANYONE_MAY_LOCK = 0o666


@contextmanager
def opened(name: str) -> Iterator[TableFile]:
    if name == STANDARD_INPUT:
        raise refuse(TableKind.table_needs_file)
    with ExitStack() as held:
        try:
            path = real_path(name)
            if path.is_dir():
                raise refuse(ReadingKind.is_folder)
            if path.exists() and not path.is_file():
                raise refuse(TableKind.table_needs_file)
            path.parent.stat()  # the lock would create a mistyped folder
            if _lock(path.with_name(f".{path.name}.lock"), held):
                remove_drafts(path)
        except (Timeout, BlockingIOError):
            raise refuse(TableKind.table_locked) from None
        except OSError as error:
            raise refuse(ReadingKind.cannot_write, error=error) from None
        yield TableFile(path)


def _lock(path: Path, held: ExitStack) -> bool:
    """Take the lock. Return False if it belongs to another user, and cannot even be read."""
    try:
        held.enter_context(FileLock(path, mode=_ANYONE_MAY_LOCK).acquire(blocking=False))
        return True
    except PermissionError:
        if not path.exists():
            raise
    if sys.platform != "win32":
        import fcntl

        # FileLock wants to write to the file, but the lock itself needs only to read it.
        with suppress(PermissionError):
            fcntl.flock(held.enter_context(path.open("rb")), fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False
