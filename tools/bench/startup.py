"""`check` and `solve` of one hand, against importing the libraries alone."""

import sys
from statistics import median

from tests.support import COMMAND, HANDS
from tools.bench.measure import measure, verdict

COMMANDS: dict[str, list[object]] = {
    "imports": [sys.executable, "-c", "import click, yaml, rich.console, rich.table"],
    "check": [*COMMAND, "check", HANDS / "ordinary.yaml"],
    "solve": [*COMMAND, "solve", HANDS / "ordinary.yaml"],
}

if __name__ == "__main__":
    rounds = [
        {name: measure(command).seconds for name, command in COMMANDS.items()} for _ in range(30)
    ]
    seconds = {name: median(times[name] for times in rounds) for name in COMMANDS}
    print(", ".join(f"{name} {1000 * taken:.0f} ms" for name, taken in seconds.items()))
    for name in ("check", "solve"):
        verdict(f"{name} / imports", seconds[name] / seconds["imports"], 1.5)
