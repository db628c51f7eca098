"""Slow work, in another process at a low priority, so that no tap waits for it."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

from ..analysis.workers import start_worker
from ..problems import ServeKind, refuse
from ..views.language import current_language, use_language

P = ParamSpec("P")
R = TypeVar("R")
# Each holds one of the server's threads while it waits.
_MOST_WAITING = 5


def _start() -> None:
    start_worker()
    if sys.platform != "win32":
        os.nice(10)


def _spoken(language: str, work: Callable[[], R]) -> R:
    use_language(language)
    return work()


class Background:
    """One process, which may keep state from one job to the next."""

    def __init__(self) -> None:
        self._room = threading.Semaphore(_MOST_WAITING)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, get_context("spawn"), _start)

    def run(self, work: Callable[P, R], *args: P.args, **options: P.kwargs) -> R:
        if not self._room.acquire(blocking=False):
            raise refuse(ServeKind.serve_busy)
        try:
            return self._pool.submit(
                _spoken, current_language(), partial(work, *args, **options)
            ).result()
        except BrokenExecutor:
            self._pool = self._new_pool()
            raise refuse(ServeKind.serve_busy) from None
        finally:
            self._room.release()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
