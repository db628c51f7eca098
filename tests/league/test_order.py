"""The order of a series' matches, and of the rounds."""

import os

import pytest

from cuatrola_cli.league.dates import date_order
from tests.league.slips import last_line, rows, slip
from tests.support import run_json


def write_series(folder, names, keys=""):
    """Ana's pair wins it only if the files are taken in this order."""
    (folder / "cup.yaml").write_text("competition: {best_of: 3}")
    paths = [folder / f"{name}.yaml" for name in names]
    for path, result in zip(paths, ("5-1", "5-2", "0-5", "1-5"), strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_text(slip("AL", f"result: {result}, {keys}"))
    return paths


def winner(*paths):
    return rows(run_json("batch", *paths, "--standings")[-1])[0]


@pytest.mark.parametrize("keys", ["", "date: 4/3/26"])
@pytest.mark.parametrize(
    "names",
    [
        ("p8", "p9", "p10", "p11"),
        ("p008", "p9", "P10", "p11"),
        ("day 9/b", "day 9/c", "day 10/a", "day 10/b"),
        ("p", "p (2)", "p (3)", "p (10)"),
    ],
)
def test_a_series_follows_the_numbers_in_its_files_names(tmp_path, names, keys):
    paths = write_series(tmp_path, names, keys)
    as_wildcard = [tmp_path / "cup.yaml", *sorted(paths, key=lambda path: path.parts)]
    assert winner(tmp_path) == winner(*as_wildcard) == ("Ana", 1, 1, 0, 0, 10, 3)


def test_files_named_one_by_one_keep_their_order(tmp_path):
    paths = write_series(tmp_path, ("one", "two", "three", "four"))
    assert winner(tmp_path / "cup.yaml", *paths) == ("Ana", 1, 1, 0, 0, 10, 3)


def test_json_is_streamed_in_plain_order(tmp_path):
    write_series(tmp_path, ("p8", "p9", "p10", "p11"))
    files = [os.path.basename(line["file"]) for line in run_json("batch", tmp_path, "--json")]
    assert files == ["p10.yaml", "p11.yaml", "p8.yaml", "p9.yaml"]


@pytest.mark.parametrize(
    ("semi", "final"),
    [
        ("2026-08-15 18:00", "2026-08-15"),
        ("2026-08-15", "2026-08-15 18:00"),
        ("28 de diciembre", "2027-01-04"),
        ("2026-12-28", "4 de enero"),
        ("28 de diciembre", "4 de enero"),
    ],
)
def test_the_final_comes_last(semi, final):
    slips = [slip(pairs, f"round: semi, date: {semi}, result: 5-1") for pairs in ("AR", "LE")]
    line = last_line(
        "\n---\n".join([slip("AL", f"round: final, date: {final}, result: 5-1"), *slips])
    )
    assert [found["round"] for found in line["rounds"]] == ["semi", "final"]


@pytest.mark.parametrize(
    ("dates", "order"),
    [
        (["4/3 20:00", "4/3", "4/3 18:00", "3/3 23:00"], [3, 2, 1, 0]),
        (["5/3", "", "4/3"], [2, 1, 0]),
        (["2027-05-20", "1/2", "1/12", "20/9", "1/4"], [3, 2, 1, 4, 0]),
        (["2027-03-01", "2026-03-05", "2/3"], [1, 0, 2]),
        ([], []),
    ],
)
def test_the_order_of_dates(dates, order):
    assert date_order(dates) == order
