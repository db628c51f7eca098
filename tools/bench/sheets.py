"""`batch` on a sheet of 100,000 results, against one of 10,000."""

import csv
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from openpyxl import Workbook

from tests.support import COMMAND
from tools.bench.measure import Cost, measure, verdict


def rows(count: int) -> Iterator[list[object]]:
    rng = random.Random(1)
    syllables = [first + second for first in "bcdfglmnprst" for second in "aeiou"]
    names = sorted({"".join(rng.choices(syllables, k=5)).title() for _ in range(400)})
    pairs = [f"{first} y {second}" for first, second in zip(names[::2], names[1::2], strict=False)]
    yield ["Fecha", "Pareja 1", "Tantos 1", "Pareja 2", "Tantos 2"]
    for _ in range(count):
        first, second = rng.sample(pairs, 2)
        date = f"2026-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        yield [date, first, 5, second, rng.randrange(5)]


def write(path: Path, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows(count))
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(path)


def cost_of(count: int, suffix: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"results{suffix}")
        write(path, count)
        cost = measure([*COMMAND, "batch", path])
    assert cost.status == 0
    return cost


if __name__ == "__main__":
    for suffix in (".csv", ".xlsx"):
        small, large = cost_of(10_000, suffix), cost_of(100_000, suffix)
        print(f"{suffix}: {small.seconds:.1f} s and {large.seconds:.1f} s")
        verdict("ten times the rows", large.seconds / small.seconds, 11)
        verdict("peak MB", large.megabytes, 300)
