"""Killing a live table at a random moment. `python -m tools.bench.kills` does it 200 times."""

import subprocess
import threading

from tests.support import COMMAND, run_json

LINES = 400


def kill_once(file, rng):
    """(hands acknowledged, hands in the file) after one kill."""
    command = [*COMMAND, "table", str(file), "--players", "A,B,C,D", "--rule", "target=9999"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as table:
        next(line for line in table.stdout if b"Type who won" in line)
        table.stdin.write(b"a\n" * LINES)
        table.stdin.flush()
        timer = threading.Timer(rng.uniform(0, 0.15), table.kill)
        timer.start()
        acknowledged = sum(b"recorded" in line for line in table.stdout)
        timer.join()
    [match] = run_json("score", file)
    return acknowledged, len(match["hands"])
