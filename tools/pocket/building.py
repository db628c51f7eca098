"""What the steps of the build share: running a program, and keeping slow results."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE.parent.parent


class BuildError(Exception):
    """The site cannot be built. The message tells the person who is building it why."""


def run(program: str, *arguments: str | Path, folder: Path | None = None) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is not installed. The build needs Node.js 18 or later.")
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")


def files_under(folder: Path) -> dict[str, Path]:
    """Return every file below a folder, in a fixed order, by its path from that folder."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: found[name] for name in sorted(found) if found[name].is_file()}


def fingerprint(*parts: str | Path) -> str:
    """Return a short name that changes with any of these texts, or with any file's content."""
    whole = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part.encode()
        whole.update(hashlib.sha256(content).digest())
    return whole.hexdigest()[:16]


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """Return the cache's folder of this name, which `make` fills if it is not there yet."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = home / "cuatrola-pocket" / name
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, name)
        draft.mkdir()
        make(draft)
        with suppress(OSError):  # another build may have made the same folder meanwhile
            draft.rename(folder)
    return folder
