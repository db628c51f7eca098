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
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6, process.returncode)


def verdict(label: str, figure: float, limit: float, at_least: bool = False) -> None:
    met = figure >= limit if at_least else figure <= limit
    print(
        f"{label}: {figure:.2f} (target {'>=' if at_least else '<='} {limit})"
        f" {'ok' if met else 'MISSED'}"
    )
