"""Matches that were discarded. Each is kept in a hidden folder, where no command reads it."""

from pathlib import Path

from ..problems import TableKind, refuse
from ..records.saving import replacing
from .journal import fingerprint
from .match_file import FileText, TableFile

_FOLDER = ".discarded"


def discarded_files(folder: Path) -> list[Path]:
    """Return the path that each discarded match would come back to, the latest first."""
    store = folder / _FOLDER
    files = [path for path in store.rglob("[!.]*") if path.is_file()]
    files.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return [folder / path.relative_to(store) for path in files]


def stored_at(folder: Path, path: Path) -> Path:
    return folder / _FOLDER / path.relative_to(folder)


def discard(folder: Path, file: TableFile, text: FileText) -> Path:
    """Take a file's current record out, and return the path that it would come back to.

    A record that shares its file with others comes back as a file of its own.
    """
    path = file.path
    if not text.is_one_document:
        path = path.with_stem(f"{path.stem}-{fingerprint(text.current)[:8]}")
    stored = stored_at(folder, path)
    try:
        stored.parent.mkdir(parents=True, exist_ok=True)
        if text.is_one_document:
            file.path.replace(stored)
        else:
            with replacing(stored) as draft:
                draft.write(text.current.encode())
            file.save(text._replace(current=""))
    except OSError as error:
        raise refuse(TableKind.table_not_saved, error=error) from None
    return path


def bring_back(folder: Path, path: Path) -> None:
    """Undo a discard. The caller has checked that nothing has taken the path meanwhile."""
    try:
        stored_at(folder, path).rename(path)
    except OSError as error:
        raise refuse(TableKind.table_not_saved, error=error) from None
