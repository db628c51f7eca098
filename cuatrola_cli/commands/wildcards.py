"""Expanding ~, * and ? in file names. On Windows the shell leaves that to the program."""

import glob
import os
from collections.abc import Iterable


def at_home(argument: str) -> str:
    return os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument


def expanded(names: Iterable[str]) -> tuple[str, ...]:
    """The names, with each that has * or ? replaced by the files that match it, if any do."""
    found: list[str] = []
    for name in names:
        found.extend(_matches(name) or [name])
    return tuple(found)


def _matches(name: str) -> list[str]:
    if "*" not in name and "?" not in name:
        return []
    # On Windows a bracket is an ordinary character: `week [2]*.yaml`.
    return sorted(glob.glob(name.replace("[", "[[]"), recursive=True))
