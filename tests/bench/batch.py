"""`batch` on 100,000 played hands, against only loading the same files."""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.bench.measure import measure, verdict
from tests.support import COMMAND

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


def write_files(folder, options, per_file):
    with open(folder / "all.yaml", "wb") as whole:
        measure([*COMMAND, "deal", "--seed", 1, *options], whole)
    for name in ("full", "tenth"):
        (folder / name).mkdir()
    # Line by line, since a child's peak memory starts from this process's.
    documents = -1
    with open(folder / "all.yaml") as whole:
        part = []
        for line in whole:
            documents += line.startswith("---")
            if line.startswith("---") and documents and not documents % per_file:
                (folder / "full" / f"{documents // per_file:04}.yaml").write_text("".join(part))
                part = []
            part.append(line)
        (folder / "full" / "1000.yaml").write_text("".join(part))
    for path in sorted((folder / "full").iterdir())[:100]:
        shutil.copy(path, folder / "tenth")


def compare(folder):
    load = measure([sys.executable, "-c", LOAD, folder / "full"])
    full, tenth, one = (
        measure([*COMMAND, "batch", folder / name]) for name in ("full", "tenth", "all.yaml")
    )
    streamed = measure([*COMMAND, "batch", "--json", folder / "full"])
    assert not any(cost.status for cost in (load, full, tenth, one, streamed))
    print(f"load {load.seconds:.1f} s, batch {full.seconds:.1f} s, in one file {one.seconds:.1f} s")
    verdict("batch / load", full.seconds / load.seconds, 1.5)
    verdict("batch --json / load", streamed.seconds / load.seconds, 1.5)
    verdict("ten times the hands", full.seconds / tenth.seconds, 11)
    verdict("peak MB, 1,000 files", max(full.megabytes, streamed.megabytes), 200)
    verdict("peak MB, one file", one.megabytes, 200)


if __name__ == "__main__":
    for kind, (options, per_file) in KINDS.items():
        print(kind)
        with tempfile.TemporaryDirectory() as name:
            write_files(Path(name), options, per_file)
            compare(Path(name))
