"""What a shell does to file names elsewhere, and Windows leaves to the program."""

import glob
import os
from collections.abc import Iterable


def at_home(argument: str) -> str:
    return os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument


def expanded(names: Iterable[str]) -> tuple[str, ...]:
    """Each name with * or ? gives way to the files that match it, if any do."""
    return tuple(match for name in names for match in _matches(name) or [name])


def _matches(name: str) -> list[str]:
    if "*" not in name and "?" not in name:
        return []
    # On Windows a bracket is an ordinary character: `week [2]*.yaml`.
    return sorted(glob.glob(name.replace("[", "[[]"), recursive=True))
