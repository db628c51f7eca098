"""Spreading work over the processor's cores, with results in order."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Self, TypeVar

from ..problems import UsageKind, refuse

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
R = TypeVar("R")
# A function that is told how much is done, and out of how much.
Progress = Callable[[int, int], None]

_MOST_JOBS = 16
_TASKS_AHEAD_A_JOB = 4
# Windows does not hear Ctrl-C during a wait, so each wait is short.
_SECONDS_DEAF = 0.1


def no_progress(_done: int, _total: int) -> None:
    pass


def core_count() -> int:
    """The cores that this process may use, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_JOBS)
    return min(os.cpu_count() or 1, _MOST_JOBS)


class Workers:
    """One pool of processes for many calls, started when the first of them needs it."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._pool: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._close()

    def map(
        self, work: Callable[[T], R], tasks: Sequence[T], progress: Progress = no_progress
    ) -> list[R]:
        workers = self if len(tasks) > 1 else Workers(1)  # one task is not worth starting a pool
        results = []
        with closing(workers.stream(work, tasks)) as stream:
            for result in stream:
                results.append(result)
                progress(len(results), len(tasks))
        return results

    def stream(self, work: Callable[[T], R], tasks: Iterable[T]) -> Generator[R, None, None]:
        """Like the built-in `map`. Only a few tasks run ahead of the reader, to bound memory."""
        if self.jobs == 1:
            yield from map(work, tasks)
            return
        # Slow to import, and most commands never need them.
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait

        if self._pool is None:
            self._pool = ProcessPoolExecutor(self.jobs, initializer=start_worker)
        pool = self._pool
        waiting = iter(tasks)
        try:
            with _ctrl_c_held_back():
                first_tasks = islice(waiting, _TASKS_AHEAD_A_JOB * self.jobs)
                running = deque(pool.submit(work, task) for task in first_tasks)
            while running:
                while not wait([running[0]], _SECONDS_DEAF).done:
                    pass
                result = running.popleft().result()
                for next_task in islice(waiting, 1):
                    running.append(pool.submit(work, next_task))
                yield result
        except BrokenExecutor:
            self._close(kill=True)
            raise refuse(UsageKind.worker_died) from None
        except BaseException:
            self._close(kill=True)
            raise

    def _close(self, kill: bool = False) -> None:
        pool = self._pool
        if pool is None:
            return
        self._pool = None
        if kill:
            from multiprocessing import active_children

            for worker in active_children():
                worker.kill()
        pool.shutdown()


def ordered_map(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Generator[R, None, None]:
    with Workers(jobs) as workers:
        yield from workers.stream(work, tasks)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl-C while workers start. They inherit the block, until they can ignore it."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits the parent's handler
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)
