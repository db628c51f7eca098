"""A backup is a zip of the whole folder, which a computer unpacks into a folder for `batch`."""

import io
import time
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..problems import PocketKind, refuse
from ..records import limits

_MOST_FILES = 10_000
_LONGEST_NAME = 200
_DEEPEST_FOLDER = 8
_ZIP_SIGNATURE = b"PK"
# macOS adds this folder to a zip, with files that are named like records and are not.
_MACOS_FOLDER = "__MACOSX"


@dataclass(frozen=True)
class SavedFile:
    content: bytes
    modified: float  # seconds since the epoch


def contents_of(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def backup_of(folder: Path) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in contents_of(folder):
            archive.write(folder / name, name)
    return written.getvalue()


def is_backup(data: bytes) -> bool:
    return data.startswith(_ZIP_SIGNATURE)


def files_in_backup(data: bytes) -> dict[str, SavedFile]:
    """Return a backup's files by their paths, all of which stay within a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            total_size = sum(member.file_size for member in members)
            if len(members) > _MOST_FILES or total_size > limits.FILE_BYTES:
                megabytes = limits.FILE_BYTES // (1024 * 1024)
                raise refuse(PocketKind.backup_too_large, files=_MOST_FILES, limit=megabytes)
            files = {_safe_path(member.filename): _read(archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise refuse(PocketKind.backup_damaged) from None
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents}
    if not folders.isdisjoint(files):  # one path cannot be both a file and a folder
        raise refuse(PocketKind.backup_damaged)
    return {name: file for name, file in files.items() if not name.startswith(_MACOS_FOLDER)}


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> SavedFile:
    modified = time.mktime((*member.date_time, 0, 0, -1))  # a zip holds local times
    with archive.open(member) as file:
        # A time from a clock that was ahead would keep its file above all later ones.
        return SavedFile(file.read(member.file_size), min(modified, time.time()))


def _safe_path(name: str) -> str:
    path = PurePosixPath(name.replace("\\", "/"))
    leaves_folder = path.is_absolute() or ".." in path.parts
    is_too_long = len(name.encode()) > _LONGEST_NAME or len(path.parts) > _DEEPEST_FOLDER
    if leaves_folder or is_too_long or not path.parts:
        raise refuse(PocketKind.backup_damaged)
    return path.as_posix()
