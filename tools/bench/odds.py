"""`odds --exact --face-up` against baseline.c, and each default answer against five seconds."""

import subprocess
import sys
import tempfile
import time
from math import ceil
from pathlib import Path
from statistics import median

from cuatrola_cli.analysis.hidden.adviser import recommend
from cuatrola_cli.analysis.workers import Workers, core_count
from tests.support import COMMAND, run
from tools.bench.measure import measure, verdict
from tools.bench.positions import card_choices

# Our arguments, and the same hand for baseline.c.
HANDS = [
    (["AO 3O RO AC 3E", "--trump", "SO", "--seat", 1], "0 0 4 3 2 9 13"),
    (["AO 3O AC AE 3E", "--trump", "SO", "--seat", 1], "0 0 4 3 9 14 13"),
    (["AO RO CO AC SB", "--trump", "CO", "--seat", 4], "3 1 4 1 2 9 15"),
    (["3O RC CC AE SB", "--trump", "SO", "--seat", 2], "1 0 3 7 6 14 15"),
]


def against_baseline(folder: Path) -> None:
    baseline = folder / "baseline"
    subprocess.run(
        ["gcc", "-O3", "-o", baseline, Path(__file__).with_name("baseline.c")], check=True
    )
    ours = [
        measure([*COMMAND, "odds", *args, "--exact", "--face-up", "--rule", "quintola=true"])
        for args, _ in HANDS
    ]
    theirs = [measure([baseline, "odds", *args.split()]) for _, args in HANDS]
    assert not any(cost.status for cost in ours)
    totals = [sum(cost.seconds for cost in costs) for costs in (ours, theirs)]
    print(f"odds --exact {totals[0]:.1f} s, baseline {totals[1]:.1f} s")
    verdict("baseline / odds", totals[1] / totals[0], 22, at_least=True)
    verdict("peak MB", max(cost.megabytes for cost in ours), 200)


def defaults(folder: Path) -> None:
    costs: dict[str, list[float]] = {
        "odds": [],
        "review": [],
        "advise": [],
        "odds under a house rule": [],
    }
    for seed in range(20):
        record = folder / "hand.yaml"
        record.write_text(run("deal", "--play", "--seed", seed).stdout)
        # The dealer has three times as many layouts as the others.
        costs["odds"].append(measure([*COMMAND, "odds", record, "--player", "Este"]).seconds)
        costs["review"].append(measure([*COMMAND, "review", record]).seconds)
        if seed < 6:
            ruled = [*COMMAND, "odds", record, "--player", "Este", "--rule", "undertrump=yes"]
            costs["odds under a house rule"].append(measure(ruled).seconds)
        record.write_text(run("deal", "--seed", seed).stdout)
        costs["advise"].append(measure([*COMMAND, "advise", record]).seconds)
    for name, seconds in filter(lambda cost: cost[1], costs.items()):
        report(name, seconds, 5)


def report(name: str, seconds: list[float], limit: float) -> None:
    seconds = sorted(seconds)
    print(
        f"{name}: {len(seconds)} runs, median {median(seconds):.1f} s, slowest {seconds[-1]:.1f} s"
    )
    verdict(f"{name}, 95th percentile, s", seconds[ceil(0.95 * len(seconds)) - 1], limit)


def hints() -> None:
    seconds = []
    with Workers(core_count()) as workers:
        for view in card_choices("hints", 80):
            start = time.perf_counter()
            recommend(view, workers=workers)
            seconds.append(time.perf_counter() - start)
    report("hint", seconds, 2)


if __name__ == "__main__":
    print(run("--version").stdout.strip())
    with tempfile.TemporaryDirectory() as name:
        defaults(Path(name))
        hints()
        if "--defaults" not in sys.argv:
            against_baseline(Path(name))
