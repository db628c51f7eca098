"""What the screens need from the place where they run, be it a laptop or a phone's browser."""

import hashlib
import io
import pickle
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from flask import Blueprint
from jinja2 import BaseLoader

from ..views.language import use_language
from .permissions import Visitor

R = TypeVar("R")


class Storage(Protocol):
    @property
    def folder(self) -> Path:
        """The folder of the records, with no link in its path."""

    def changing(self, path: Path) -> AbstractContextManager[object]:
        """Hold a file while it is written. Raises RecordError if another program holds it."""


class Lane(Enum):
    """A kind of slow work. A job never waits behind the jobs of another lane."""

    MOVES = "moves"  # the house's next move; it touches no file
    THINKING = "thinking"  # hints, reviews, drills and solving; they touch no file
    FOLDER = "folder"  # standings and the pages of matches; they read files, and write none


@dataclass(frozen=True)
class Job(Generic[R]):
    """A slow call that can be pickled. Its result depends only on its arguments and language."""

    lane: Lane
    language: str
    call: Callable[[], R]

    def __call__(self) -> R:
        use_language(self.language)
        return self.call()

    @property
    def key(self) -> str:
        """A name that is the same whenever the same call is asked for."""
        written = io.BytesIO()
        pickler = pickle.Pickler(written)
        pickler.fast = True  # otherwise the bytes depend on which equal values are one object
        pickler.dump(self)
        return hashlib.sha256(written.getvalue()).hexdigest()


class StillWorkingError(Exception):
    """A job has no result yet. The request that needs it is to be made again."""


class Runner(Protocol):
    def result(self, job: Job[R]) -> R:
        """Start the job unless it is started, and return its result or raise StillWorkingError."""


class Access(Protocol):
    """Each method is about the phone that made the present request."""

    def visitor(self) -> Visitor | None:
        """Return what the phone may do, or None if it is not let in."""

    def let_keep(self, match_id: str) -> str:
        """Let the phone change a match, and return the prefix for its URLs from now on."""

    def recall(self, name: str) -> str:
        """Return a setting that was remembered for the phone, or an empty text."""

    def remember(self, name: str, value: str) -> None: ...


@dataclass(frozen=True)
class Hosting:
    storage: Storage
    runner: Runner
    access: Access
    language: str  # for a phone that asks for none of ours
    # Screens that exist only here, and their templates. The templates may also fill the slots
    # `hosting/head.html`, `alerts.html`, `home.html`, `more.html` and `foot.html`.
    areas: Sequence[Blueprint] = ()
    templates: BaseLoader | None = None
