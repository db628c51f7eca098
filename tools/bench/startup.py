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

ROUNDS = 30


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in COMMANDS}
    # The commands take turns, so that a busy moment slows them all alike.
    for _ in range(ROUNDS):
        for name, command in COMMANDS.items():
            times[name].append(measure(command).seconds)
    seconds = {name: median(taken) for name, taken in times.items()}
    print(", ".join(f"{name} {1000 * taken:.0f} ms" for name, taken in seconds.items()))
    for name in ("check", "solve"):
        verdict(f"{name} / imports", seconds[name] / seconds["imports"], 1.6)


if __name__ == "__main__":
    main()
