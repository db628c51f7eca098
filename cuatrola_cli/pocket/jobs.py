"""Slow work. A browser's Python has no threads, so a job is pickled for a second worker."""

import pickle
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, TypeVar, cast

from ..web.hosting import Job, Lane, StillWorkingError

R = TypeVar("R")
_OUTCOMES_KEPT = 32
# Reading a folder of this size takes less time than starting the second worker.
_SMALL_FOLDER_BYTES = 20_000


class JobToSend(TypedDict):
    key: str
    pickled: bytes
    is_urgent: bool


@dataclass(frozen=True)
class JobOutcome:
    result: object = None
    error: Exception | None = None


def _attempt(job: Job[Any]) -> JobOutcome:
    try:
        return JobOutcome(result=job())
    except Exception as error:
        return JobOutcome(error=error)


def outcome_of(pickled_job: bytes) -> bytes:
    """Do a job, in the second worker."""
    return pickle.dumps(_attempt(pickle.loads(pickled_job)))


class WorkerRunner:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._outcomes: OrderedDict[str, JobOutcome] = OrderedDict()
        self._to_send: JobToSend | None = None

    def result(self, job: Job[R]) -> R:
        key = job.key
        if key not in self._outcomes and job.lane is Lane.FOLDER and self._folder_is_small():
            self._keep(key, _attempt(job))
        if key not in self._outcomes:
            is_urgent = job.lane is Lane.MOVES
            self._to_send = JobToSend(key=key, pickled=pickle.dumps(job), is_urgent=is_urgent)
            raise StillWorkingError
        outcome = self._outcomes[key]
        if outcome.error is not None:
            del self._outcomes[key]  # so that asking again tries again
            raise outcome.error
        self._outcomes.move_to_end(key)
        return cast(R, outcome.result)

    def take_job(self) -> JobToSend | None:
        """Return the job that the last request is waiting for, if there is one."""
        job = self._to_send
        self._to_send = None
        return job

    def receive(self, pickled_outcomes: Mapping[str, bytes]) -> None:
        for key, pickled in pickled_outcomes.items():
            self._keep(key, pickle.loads(pickled))

    def _keep(self, key: str, outcome: JobOutcome) -> None:
        self._outcomes[key] = outcome
        if len(self._outcomes) > _OUTCOMES_KEPT:
            self._outcomes.popitem(last=False)

    def _folder_is_small(self) -> bool:
        sizes = (path.stat().st_size for path in self._folder.rglob("[!.]*.y*ml"))
        return sum(sizes) <= _SMALL_FOLDER_BYTES
