"""`batch` on a competition of 100,000 slips, and `draw` for a knock-out from 160 groups."""

import random
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from pathlib import Path

from tests.support import COMMAND
from tools.bench.batch import LOAD
from tools.bench.measure import Cost, measure, verdict

SLIPS_IN_FILE = 100


def pair_names(count: int) -> list[str]:
    rng = random.Random(1)
    syllables = [first + second for first in "bcdfglmnprst" for second in "aeiou"]
    names: set[str] = set()
    while len(names) < 2 * count:
        names.add("".join(rng.choices(syllables, k=4)).title())
    players = rng.sample(sorted(names), len(names))
    return [f"{one} y {other}" for one, other in zip(players[::2], players[1::2], strict=True)]


def slip(group: int, pairs: Sequence[str], lost: int) -> str:
    return f"group: G{group}\npairs: [{', '.join(pairs)}]\nresult: 5-{lost}\n"


def write_folder(folder: Path, terms: str, slips: Iterable[str]) -> Path:
    folder.mkdir()
    (folder / "competition.yaml").write_text(f"competition: {{{terms}}}\n")
    waiting = iter(slips)
    number = 0
    while documents := list(islice(waiting, SLIPS_IN_FILE)):
        number += 1
        (folder / f"{number:04}.yaml").write_text("---\n".join(documents))
    return folder


def write_without_entries(folder: Path, slips: int, pairs: int, group_size: int) -> Path:
    """Series of two matches, between pairs taken at random from a group."""
    rng = random.Random(1)
    names = pair_names(pairs)

    def documents() -> Iterator[str]:
        for _series in range(slips // 2):
            group = rng.randrange(pairs // group_size)
            two = rng.sample(names[group * group_size : (group + 1) * group_size], 2)
            yield slip(group, two, rng.randrange(5))
            yield slip(group, two, rng.randrange(5))

    terms = f"best_of: 3, meetings: {slips}, tie_break: [head_to_head, difference]"
    return write_folder(folder, terms, documents())


def write_with_entries(folder: Path, groups: int, group_size: int, qualify: int) -> Path:
    """Groups that have played all against all, with a slip for each meeting."""
    rng = random.Random(1)
    names = pair_names(groups * group_size)
    documents = (
        slip(group, two, rng.randrange(5))
        for group in range(groups)
        for two in combinations(names[group * group_size : (group + 1) * group_size], 2)
    )
    terms = f"entries: [{', '.join(names)}], groups: {groups}, qualify: {qualify}"
    return write_folder(folder, terms, documents)


def cost_of(*arguments: object) -> Cost:
    cost = measure([*COMMAND, *arguments])
    assert cost.status == 0
    return cost


def against_the_load(label: str, folder: Path) -> Cost:
    load = measure([sys.executable, "-c", LOAD, folder])
    batch = cost_of("batch", folder)
    print(f"{label}: load {load.seconds:.1f} s, batch {batch.seconds:.1f} s")
    verdict("batch / load", batch.seconds / load.seconds, 2)
    verdict("peak MB", batch.megabytes, 200)
    return batch


def main(scratch: Path) -> None:
    large = write_without_entries(scratch / "large", slips=100_000, pairs=2000, group_size=2000)
    small = write_without_entries(scratch / "small", slips=10_000, pairs=200, group_size=200)
    cost = against_the_load("100,000 slips of 2,000 pairs, with no entries", large)
    verdict("ten times the slips and pairs", cost.seconds / cost_of("batch", small).seconds, 11)

    entered = write_with_entries(scratch / "entered", groups=20, group_size=101, qualify=2)
    against_the_load("101,000 slips of 2,020 entries", entered)

    for qualify in (2, 3):
        folder = write_with_entries(scratch / str(qualify), 160, group_size=4, qualify=qualify)
        seconds = cost_of("draw", folder, "--seed", 1).seconds
        verdict(f"seconds to draw {qualify} from each of 160 groups", seconds, 5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
