"""The time to accept a line, with one match in the file and with fifty."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support import COMMAND, PLAYERS, run
from tools.bench.measure import verdict


def seconds_a_line(file: Path, earlier_matches: int) -> float:
    earlier = (
        run("deal", "--matches", "--seed", 1, "--count", earlier_matches).stdout
        if earlier_matches
        else ""
    )
    file.write_text(f"{earlier}---\n{PLAYERS}dealer: Sur\nhands:\n- winner: Sur\n- winner: Este\n")
    pipe, times = subprocess.PIPE, []
    with subprocess.Popen(
        [*COMMAND, "table", file], text=True, bufsize=1, stdin=pipe, stdout=pipe
    ) as table:
        assert table.stdin is not None
        assert table.stdout is not None
        next(line for line in table.stdout if "Type who won" in line)
        for typed in ["norte", "undo"] * 100:
            start = time.perf_counter()
            table.stdin.write(typed + "\n")
            next(line for line in table.stdout if "To go" in line)
            times.append(time.perf_counter() - start)
    return median(times[::2])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        one, fifty = (seconds_a_line(Path(name) / "evening.yaml", count) for count in (0, 49))
    print(f"one match {1000 * one:.1f} ms, fifty {1000 * fifty:.1f} ms")
    verdict("fifty / one", fifty / one, 2)
