"""`batch` on 100,000 played hands, against only loading the same files."""

import random
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cuatrola_cli.problems import RecordError
from cuatrola_cli.referee.hand_referee import rule_on_hand
from tests.referee.gaps import true_hand
from tests.support import COMMAND, random_rules
from tests.views.pages import as_text, damaged
from tools.bench.measure import measure, verdict

LOAD = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).iterdir():
    for document in yaml.load_all(path.read_bytes(), yaml.CSafeLoader):
        pass
"""
# 100 hands to a file: as single hands, and as five matches of twenty.
KINDS = {
    "single hands": (["--play", "--count", 100_000], 100),
    "matches": (["--matches", "--count", 5000, "--rule", "fixed_hands=20"], 5),
}


def write_files(folder: Path, options: Sequence[object], per_file: int) -> None:
    with open(folder / "all.yaml", "wb") as dealt:
        measure([*COMMAND, "deal", "--seed", 1, *options], dealt)
    for name in ("full", "tenth"):
        (folder / name).mkdir()
    # Line by line, since a child's peak memory starts from this process's.
    documents = -1
    with open(folder / "all.yaml") as whole:
        part: list[str] = []
        for line in whole:
            documents += line.startswith("---")
            if line.startswith("---") and documents and not documents % per_file:
                (folder / "full" / f"{documents // per_file:04}.yaml").write_text("".join(part))
                part = []
            part.append(line)
        (folder / "full" / "1000.yaml").write_text("".join(part))
    for path in sorted((folder / "full").iterdir())[:100]:
        shutil.copy(path, folder / "tenth")


def write_disputed(folder: Path) -> None:
    """Played hands under any house rules, many with a renuncio, a false cante or a wrong claim."""
    rng = random.Random(1)
    (folder / "full").mkdir()
    for number in range(1000):
        records: list[str] = []
        while len(records) < 100:
            rules = random_rules(rng)
            record = damaged(replace(true_hand(rng, rules).record), rng)
            with suppress(RecordError):
                rule_on_hand(record, rules)
                records.append(as_text([record], rules))
        (folder / "full" / f"{number:04}.yaml").write_text("---\n".join(records))


def compare_disputed(folder: Path) -> None:
    load = measure([sys.executable, "-c", LOAD, folder / "full"])
    streamed = measure([*COMMAND, "batch", "--json", folder / "full"])
    assert (load.status, streamed.status) == (0, 1)
    print(f"load {load.seconds:.1f} s, batch --json {streamed.seconds:.1f} s")
    verdict("batch --json / load", streamed.seconds / load.seconds, 1.6)


def compare(folder: Path) -> None:
    load = measure([sys.executable, "-c", LOAD, folder / "full"])
    full, tenth, one = (
        measure([*COMMAND, "batch", folder / name]) for name in ("full", "tenth", "all.yaml")
    )
    streamed = measure([*COMMAND, "batch", "--json", folder / "full"])
    assert not any(cost.status for cost in (load, full, tenth, one, streamed))
    print(f"load {load.seconds:.1f} s, batch {full.seconds:.1f} s, in one file {one.seconds:.1f} s")
    verdict("batch / load", full.seconds / load.seconds, 1.6)
    verdict("batch --json / load", streamed.seconds / load.seconds, 1.6)
    verdict("ten times the hands", full.seconds / tenth.seconds, 11)
    verdict("peak MB, 1,000 files", max(full.megabytes, streamed.megabytes), 200)
    verdict("peak MB, one file", one.megabytes, 200)


if __name__ == "__main__":
    for kind, (options, per_file) in KINDS.items():
        print(kind)
        with tempfile.TemporaryDirectory() as name:
            write_files(Path(name), options, per_file)
            compare(Path(name))
    print("hands with faults and house rules")
    with tempfile.TemporaryDirectory() as name:
        write_disputed(Path(name))
        compare_disputed(Path(name))
