"""Slow work, done in other processes at a low priority, so that no tap waits for it."""

import os
import signal
import sys
import threading
from collections import OrderedDict
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from multiprocessing import active_children, get_context
from typing import Any, TypeVar

from ...analysis.workers import start_worker
from ..hosting import Job, Lane, StillWorkingError

R = TypeVar("R")
_SECONDS_TO_WAIT = 2.0
# A request that waits holds one of the server's threads, and the taps need the others.
_MOST_WAITING = 2
# Jobs that nobody waits for any longer cannot be told from the rest, so the queue is short.
_MOST_QUEUED = 4
_RESULTS_KEPT = 32


class ProcessRunner:
    def __init__(self) -> None:
        self._workers = {lane: LaneWorker() for lane in Lane}

    def result(self, job: Job[R]) -> R:
        return self._workers[job.lane].result(job)

    def close(self) -> None:
        for process in active_children():
            process.kill()  # a job writes nothing, so nothing is lost
        for worker in self._workers.values():
            worker.close()


class LaneWorker:
    """One process, started with its first job, and the latest results that it gave."""

    def __init__(self) -> None:
        self._pool = _new_pool()
        self._jobs: OrderedDict[str, Future[Any]] = OrderedDict()
        self._lock = threading.Lock()
        self._room_to_wait = threading.Semaphore(_MOST_WAITING)

    def result(self, job: Job[R]) -> R:
        key = job.key
        future = self._started(key, job)
        if self._room_to_wait.acquire(blocking=False):
            wait([future], _SECONDS_TO_WAIT)
            self._room_to_wait.release()
        if not future.done():
            raise StillWorkingError
        if future.exception() is not None:
            with self._lock:
                self._jobs.pop(key, None)  # so that asking again tries again
        if isinstance(future.exception(), BrokenExecutor):
            raise StillWorkingError  # the process was killed, and the next request starts another
        return future.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _started(self, key: str, job: Job[R]) -> Future[R]:
        with self._lock:
            if key not in self._jobs:
                finished = [known for known, future in self._jobs.items() if future.done()]
                if len(self._jobs) - len(finished) >= _MOST_QUEUED:
                    raise StillWorkingError
                if len(finished) >= _RESULTS_KEPT:
                    del self._jobs[finished[0]]
                self._jobs[key] = self._submit(job)
            self._jobs.move_to_end(key)
            return self._jobs[key]

    def _submit(self, job: Job[R]) -> Future[R]:
        if sys.platform != "win32" and threading.current_thread() is not threading.main_thread():
            # A process inherits this from the thread that starts it, so Ctrl-C cannot make it
            # print a traceback while it loads. The main thread still hears the signal.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return self._pool.submit(job)
        except BrokenExecutor:
            self._pool = _new_pool()
            return self._pool.submit(job)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), _start_process)


def _start_process() -> None:
    start_worker()
    if sys.platform != "win32":
        os.nice(10)
