"""Whole tournaments, from the entries to the champions."""

import csv
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support import run, run_json


def pairs(count):
    return [f"Ana{n:02} y Luis{n:02}" for n in range(count)]


def enter(folder, entries, **terms):
    keys = "".join(f", {key}: {value}" for key, value in terms.items())
    (folder / "cup.yaml").write_text(f"competition: {{entries: {entries}{keys}}}", "utf-8")


def draw(folder, seed=1):
    [line] = run_json("draw", folder, "--seed", seed, "--as", "csv")
    return line


def names(fixture):
    return [pair["players"][0] for pair in fixture["pairs"]]


def fill_in(file, score):
    """`score` is given the two pairs of each open row."""
    with open(file, encoding="utf-8-sig", newline="") as sheet:
        table = list(csv.DictReader(sheet))
    for row in table:
        if row["Table"] and not row["Score 1"]:
            row["Score 1"], row["Score 2"] = score(row["Pair 1"], row["Pair 2"])
    with open(file, "w", encoding="utf-8", newline="") as sheet:
        writer = csv.DictWriter(sheet, table[0])
        writer.writeheader()
        writer.writerows(table)


def lower_wins(first, second):
    return (5, 2) if first < second else (2, 5)


def season(folder):
    return run_json("batch", folder, "--standings")[-1]


@pytest.mark.parametrize("count", [*range(2, 18), 23, 31, 32, 33, 48, 63, 64])
def test_a_tournament_with_withdrawals_ends_with_exactly_one_champion(tmp_path, count):
    rng, entries, gone = random.Random(count), pairs(count), []
    terms = {"groups": max(1, count // 4), "qualify": 2} if count % 3 == 0 else {}
    enter(tmp_path, entries, **terms)

    def score(first, second):
        left = {first[:5], second[:5]} & {pair[:5] for pair in gone}
        return ("", "") if left else lower_wins(first, second)

    for seed in range(9):
        if season(tmp_path)["champion"]:
            break
        drawn = draw(tmp_path, seed)
        seated = Counter((f["round"], name) for f in drawn["fixtures"] for name in names(f))
        assert set(seated.values()) == {1}
        assert len({(f["round"], f["table"]) for f in drawn["fixtures"]}) == len(drawn["fixtures"])
        assert not {name for _round, name in seated} & {pair[:5] for pair in gone}
        if len(drawn["fixtures"]) > 2 and rng.random() < 0.6:
            leaving = names(rng.choice(drawn["fixtures"]))[0]
            gone += [pair for pair in entries if pair.startswith(leaving)]
            enter(tmp_path, entries, withdrawn=gone, **terms)
        fill_in(drawn["file"], score)
    line = season(tmp_path)
    assert line["champion"]["players"][0] not in {pair[:5] for pair in gone}
    assert line["champion"]["players"][0] == "Ana00" or entries[0] in gone
    assert [note for note in line["notes"] if note["kind"] != "similar_name"] == []
    assert "nothing more to draw" in run("draw", tmp_path).stderr


def test_groups_are_even_and_all_play_all(tmp_path):
    enter(tmp_path, pairs(11), groups=3)
    fixtures = draw(tmp_path)["fixtures"]
    groups = [{n for f in fixtures if f["group"] == g for n in names(f)} for g in "ABC"]
    assert sorted(map(len, groups)) == [3, 4, 4]
    met = sorted(tuple(sorted(names(fixture))) for fixture in fixtures)
    assert met == sorted(two for group in groups for two in combinations(sorted(group), 2))


def test_a_draw_is_seeded_and_cannot_be_repeated(tmp_path):
    enter(tmp_path, pairs(8))
    first = draw(tmp_path)
    again = run("draw", tmp_path, "--seed", 2)
    assert (again.exit_code, again.stderr.count(" against ")) == (2, 4)
    assert "4 results are missing" in again.stderr
    Path(first["file"]).unlink()
    assert draw(tmp_path) == first
    Path(first["file"]).write_text("")
    assert "never overwrites" in run("draw", tmp_path, "--as", "csv").stderr


def test_a_tie_at_the_cut_is_named_and_a_play_off_settles_it(tmp_path):
    enter(tmp_path, pairs(3), groups=1, qualify=2)
    in_a_ring = lambda a, b: (5, 2) if (int(b[3:5]) - int(a[3:5])) % 3 == 1 else (2, 5)  # noqa: E731
    fill_in(draw(tmp_path)["file"], in_a_ring)
    assert "are level for the last place" in run("draw", tmp_path).stderr
    first, second, third = pairs(3)
    slips = (
        f"{{group: A, round: tie_break, pairs: [{p}, {first}], result: 5-0}}"
        for p in (second, third)
    )
    (tmp_path / "more.yaml").write_text("\n---\n".join(slips))
    assert sorted(names(draw(tmp_path)["fixtures"][0])) == ["Ana01", "Ana02"]


def test_a_late_pair_joins_the_smallest_group(tmp_path):
    enter(tmp_path, pairs(5), groups=2)
    draw(tmp_path)
    enter(tmp_path, pairs(6), groups=2)
    late = draw(tmp_path)["fixtures"]
    assert [("Ana05" in names(f), f["group"]) for f in late] == [(True, "B")] * 2


def test_a_row_a_slip_and_a_kept_match_fill_the_same_fixture(tmp_path):
    enter(tmp_path, ["Ana y Carmen", "Luis y Pepe"], best_of=3, rules="{target: 2}")
    file = draw(tmp_path)["file"]
    assert Path(file).read_text("utf-8").count("Ana and Carmen") == 3
    scores = iter([(2, 1), ("", ""), ("", "")])
    fill_in(file, lambda a, b: next(scores)[:: 1 if a < b else -1])
    (tmp_path / "slip.yaml").write_text("{pairs: [Pepe y Luis, Ana y Carmen], result: 2-0}")
    assert season(tmp_path)["champion"] is None
    run("table", tmp_path / "t.yaml", "--players", "Ana,Luis,Carmen,Pepe", input="ana\nana\n")
    line = season(tmp_path)
    assert (line["champion"]["players"], line["fixtures"]) == (["Ana", "Carmen"], [])
    assert run_json("score", tmp_path / "t.yaml")[0]["over"]


def test_changing_partners_are_not_repeated_and_the_rests_are_shared(tmp_path):
    enter(tmp_path, [letter * 3 for letter in "ABCDEFGHIJ"], partners="changing")
    partners, rests = Counter(), Counter()
    for day in range(5):
        drawn = draw(tmp_path, day)
        partners.update(tuple(p["players"]) for f in drawn["fixtures"] for p in f["pairs"])
        rests.update(player["players"][0] for player in drawn["byes"])
        fill_in(drawn["file"], lower_wins)
    assert (set(partners.values()), sorted(rests.values())) == ({1}, [1] * 10)
    assert [row["played"] for row in season(tmp_path)["standings"]] == [4] * 10


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize("count", [2, 4, 8, 16, 32, 64, 65])
def test_a_workbook_reads_back_in_every_language_with_names_as_text(tmp_path, language, count):
    enter(tmp_path, ["=SUM y 007", "Pan y Vino (Eva e Inés)", *pairs(count - 2)], best_of=3)
    [drawn] = run_json("draw", tmp_path, "--lang", language)
    line = season(tmp_path)
    assert line["fixtures"] == drawn["fixtures"]
    assert {note["kind"] for note in line["notes"]} <= {"similar_name"}
    cells = [cell for row in load_workbook(drawn["file"]).active.iter_rows() for cell in row]
    assert "f" not in {cell.data_type for cell in cells}


def test_the_page_leads_with_who_plays_next_and_then_with_the_champions(tmp_path):
    def page():
        return run("batch", tmp_path, "--html", "-").stdout.partition("</h1>")[2].lstrip()

    enter(tmp_path, pairs(2))
    assert "Entries (2)" in page()
    file = draw(tmp_path)["file"]
    assert page().startswith('<h2 class="stage">To be played: Final')
    assert "Table 1" in page()
    fill_in(file, lower_wins)
    assert page().startswith('<p class="champions">Champions: Ana00 and Luis00')
