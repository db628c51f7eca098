"""How quickly input past a limit is refused, and how cost grows below the limits."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.records.test_reading import alias_bomb
from tests.support import COMMAND, run
from tools.bench.measure import Cost, measure, verdict

MIB = 1 << 20


class HugeFile(NamedTuple):
    start: str
    filler: str
    mib: int  # of filler


PAST_A_LIMIT = {
    "file size": HugeFile(start="", filler="# filler\n", mib=65),
    "nesting": HugeFile(start="note: ", filler="[", mib=63),
    "hands in a match": HugeFile(start="hands:\n", filler="- winner: P1\n", mib=63),
    "values": HugeFile(start="note: [", filler="a,", mib=63),
    "one long text": HugeFile(start="note: ", filler="x", mib=63),
    "aliases": HugeFile(start=alias_bomb() + "\n", filler="# filler\n", mib=63),
}


def measure_refusals(file: Path) -> None:
    costs = []
    for limit, contents in PAST_A_LIMIT.items():
        one_mib = contents.filler * (MIB // len(contents.filler))
        with file.open("w") as writing:
            writing.write(contents.start)
            writing.writelines(one_mib for _ in range(contents.mib))
        cost = measure([*COMMAND, "check", file])
        assert cost.status == 2
        print(f"{limit}: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB")
        costs.append(cost)
    verdict("slowest refusal, s", max(cost.seconds for cost in costs), 2)
    verdict("largest refusal, MB", max(cost.megabytes for cost in costs), 300)


def check_a_match(file: Path, hands: int) -> Cost:
    file.write_text(run("deal", "--matches", "--seed", 1, f"--rule=fixed_hands={hands}").stdout)
    return measure([*COMMAND, "check", file])


def measure_growth(file: Path) -> None:
    for hands in (20, 200):
        small = check_a_match(file, hands)
        large = check_a_match(file, 10 * hands)
        verdict(f"time, {10 * hands} hands / {hands}", large.seconds / small.seconds, 10)
        verdict(f"memory, {10 * hands} hands / {hands}", large.megabytes / small.megabytes, 10)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure_refusals(Path(folder, "input.yaml"))
        measure_growth(Path(folder, "input.yaml"))
