"""200 kills of a live table at random moments."""

import random
import tempfile
from pathlib import Path

from tests.table.kills import kill_once
from tools.bench.measure import verdict

if __name__ == "__main__":
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as name:
        results = [kill_once(Path(name) / f"{number}.yaml", rng) for number in range(200)]
    print(f"{sum(acknowledged for acknowledged, _ in results)} hands acknowledged")
    verdict("hands lost", sum(max(acknowledged - saved, 0) for acknowledged, saved in results), 0)
