"""The processes of a browser that a benchmark has started, as Linux shows them."""

import os
import re
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.browser import Tab

_SECONDS_RUNNING = 0.002
_SECONDS_STOPPED = 3 * _SECONDS_RUNNING
_SECONDS_BETWEEN_LISTINGS = 0.1


def _descendants(pid: int) -> list[int]:
    found = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                for child in map(int, listing.read_text().split()):
                    found += [child, *_descendants(child)]
    return found


def processes_of(tab: Tab) -> list[int]:
    return _descendants(tab.driver.service.process.pid)


def send(processes: list[int], number: signal.Signals) -> None:
    for pid in processes:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def megabytes(tab: Tab) -> float:
    """Return the memory of the page's process, which holds its workers, less the browser's code."""
    sizes = []
    for pid in processes_of(tab):
        with suppress(OSError):
            command = Path(f"/proc/{pid}/cmdline").read_text()
            if "--type=renderer" in command or "WebKitWebProcess" in command:
                status = Path(f"/proc/{pid}/status").read_text()
                kibibytes = re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status)
                sizes.append(sum(map(int, kibibytes)) * 1024 / 1e6)
    return max(sizes)


@contextmanager
def slowed_four_times(tab: Tab) -> Iterator[None]:
    """Stop the browser for three quarters of the time. Its own throttle would spare workers."""
    done = threading.Event()

    def stop_and_go() -> None:
        while not done.is_set():
            processes = processes_of(tab)
            next_listing = time.monotonic() + _SECONDS_BETWEEN_LISTINGS
            while time.monotonic() < next_listing:
                send(processes, signal.SIGSTOP)
                time.sleep(_SECONDS_STOPPED)
                send(processes, signal.SIGCONT)
                time.sleep(_SECONDS_RUNNING)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
