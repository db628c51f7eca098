"""Spreading work over the processor's cores, with results in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from ..problems.problem import refuse

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
R = TypeVar("R")
# Told how much is done, out of how much.
Progress = Callable[[int, int], None]

_MOST_JOBS = 16


def no_progress(_done: int, _total: int) -> None:
    pass


def core_count() -> int:
    return min(os.cpu_count() or 1, _MOST_JOBS)


def ordered_map(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Like `map`. Only a few tasks run ahead of the reader, which bounds memory."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    waiting = iter(tasks)
    with _pool(jobs) as pool:
        running = deque(pool.submit(work, task) for task in islice(waiting, 4 * jobs))
        while running:
            result = running.popleft().result()
            running.extend(pool.submit(work, task) for task in islice(waiting, 1))
            yield result


def map_with_progress(
    work: Callable[[T], R], tasks: list[T], jobs: int, progress: Progress
) -> list[R]:
    results = []
    for result in ordered_map(work, tasks, max(min(jobs, len(tasks)), 1)):
        results.append(result)
        progress(len(results), len(tasks))
    return results


@contextmanager
def _pool(jobs: int) -> Iterator["Executor"]:
    # Slow to import, and most commands never need them.
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise refuse("worker_died") from None
        except BaseException:
            for worker in active_children():
                worker.kill()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
