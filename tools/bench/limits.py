"""How quickly input past a limit is refused, and how cost grows below the limits."""

import tempfile
from pathlib import Path

from tests.records.test_reading import alias_bomb
from tests.support import COMMAND, run
from tools.bench.measure import measure, verdict

MIB = 1 << 20
# (start, filler, MiB of filler)
PAST_A_LIMIT = {
    "file size": ("", "# filler\n", 65),
    "nesting": ("note: ", "[", 63),
    "hands in a match": ("hands:\n", "- winner: P1\n", 63),
    "values": ("note: [", "a,", 63),
    "one long text": ("note: ", "x", 63),
    "aliases": (alias_bomb() + "\n", "# filler\n", 63),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        file = Path(name) / "input.yaml"
        costs = {}
        for limit, (start, filler, size) in PAST_A_LIMIT.items():
            with file.open("w") as writing:
                writing.write(start)
                writing.writelines(filler * (MIB // len(filler)) for _ in range(size))
            costs[limit] = measure([*COMMAND, "check", file])
            assert costs[limit].status == 2
            print(f"{limit}: {costs[limit].seconds:.2f} s, {costs[limit].megabytes:.0f} MB")
        verdict("slowest refusal, s", max(cost.seconds for cost in costs.values()), 2)
        verdict("largest refusal, MB", max(cost.megabytes for cost in costs.values()), 300)
        for small in (20, 200):
            growth = []
            for hands in (small, 10 * small):
                file.write_text(
                    run("deal", "--matches", "--seed", 1, f"--rule=fixed_hands={hands}").stdout
                )
                growth.append(measure([*COMMAND, "check", file]))
            verdict(
                f"time, {10 * small} hands / {small}", growth[1].seconds / growth[0].seconds, 10
            )
            verdict(
                f"memory, {10 * small} hands / {small}",
                growth[1].megabytes / growth[0].megabytes,
                10,
            )
