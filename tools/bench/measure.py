"""Timing whole processes. Peak memory needs a Unix."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import IO, NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process, workers included
    status: int


def measure(command: Sequence[object], output: IO[bytes] | int = subprocess.DEVNULL) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    # macOS gives the peak in bytes, and Linux in KiB.
    peak_bytes = usage.ru_maxrss if sys.platform == "darwin" else usage.ru_maxrss * 1024
    seconds = time.perf_counter() - start
    return Cost(seconds=seconds, megabytes=peak_bytes / 1e6, status=process.returncode)


def verdict(label: str, figure: float, limit: float, at_least: bool = False) -> None:
    """Print a figure beside its limit, and whether it is within it."""
    met = figure >= limit if at_least else figure <= limit
    bound = "at least" if at_least else "at most"
    print(f"{label}: {figure:.2f} ({bound} {limit}) {'ok' if met else 'MISSED'}")
