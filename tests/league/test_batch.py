import csv
import io
import os
import signal
import subprocess
import sys

import pytest

from cuatrola_cli.analysis.workers import ordered_map
from cuatrola_cli.commands import digest
from cuatrola_cli.problems import RecordError
from tests.support import COMMAND, HANDS, run, run_json, words

LEAGUE = HANDS / "league"


def slip(players, result, more=""):
    return f"---\nplayers: [{players}]\nresult: {result}\n{more}\n"


def season(*args, input=None):
    [result] = run_json("batch", *args, "--standings", input=input)
    return result


def notes(result):
    return [
        (note["kind"], os.path.basename(note["file"]), note["line"]) for note in result["notes"]
    ]


def test_the_leagues_standings():
    # From the files, by pencil:  A+C 3-5 B+D   I+L 5-2 X+R   A+C 5-1 I+L
    #                             X+R 2-2 B+D   A+C 5-4 X+R   B+D 6-3 I+L
    keys = ("players", "played", "won", "drawn", "lost", "for", "against")
    assert [tuple(row[key] for key in keys) for row in season(LEAGUE)["standings"]] == [
        (["Brais", "Diego"], 3, 2, 1, 0, 5 + 2 + 6, 3 + 2 + 3),
        (["Ana", "Carme"], 3, 2, 0, 1, 3 + 5 + 5, 5 + 1 + 4),
        (["Inés", "Lucía"], 3, 1, 0, 2, 5 + 1 + 3, 2 + 5 + 6),
        (["Ramón", "Xoán"], 3, 0, 1, 2, 2 + 2 + 4, 5 + 2 + 5),
    ]


def test_the_leagues_statistics_and_findings():
    result = season(LEAGUE, "--analyse", "--by", "player")
    assert [row["position"] for row in result["standings"]] == [1, 1, 3, 3, 5, 5, 7, 7]
    totals = result["statistics"]
    assert totals["bids"]["solo"] == totals["bids"]["cuatrola"] == {"called": 2, "made": 1}
    assert (totals["hands"], totals["cantes"]["20"], totals["renuncios"]) == (12, 2, 1)
    assert notes(result) == [("thrown_away", "week-1.yaml", 5), ("left_out", "week-3.yaml", 9)]


def test_analyse_finds_a_bid_let_through_and_a_cuatrola_not_called():
    lucky = (HANDS / "cuatrola-impossible.yaml").read_text("utf-8").replace("made: no", "made: yes")
    timid = (HANDS / "cuatrola-thrown-away.yaml").read_text("utf-8").partition("tricks:")[0]
    timid = timid.replace("bid: Ana cuatrola", "winner: Ana")
    lines = run_json("batch", "-", "--analyse", input=f"{lucky}---\n{timid}")
    assert [[(f["kind"], f["player"]) for f in line["findings"]] for line in lines] == [
        [("let_through", "Ana")],
        [("uncalled", "Ana")],
    ]


def test_a_batch_goes_on_past_a_bad_record_and_says_which_it_was(tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"\xff\xd8\xff\xe0")
    (tmp_path / "b.YML").write_text(
        "players: [\n" + slip("A, B, C, D", "5-1") + "---\nwinner: P1\n"
    )
    (tmp_path / "c.yaml").write_text("result: 5-0\n")
    (tmp_path / "notes.txt").write_text("not a record")
    result = season(tmp_path)
    assert result["matches"] == 1
    assert notes(result)[:4] == [
        ("error", "a.yaml", 1),
        ("error", "b.YML", 1),
        ("left_out", "b.YML", 7),
        ("left_out", "c.yaml", 1),
    ]
    shown = run("batch", tmp_path)
    assert (shown.exit_code, "Left out for an error (2)" in shown.stdout) == (2, True)


def test_a_file_reached_twice_counts_once():
    assert season(LEAGUE, LEAGUE / "week-1.yaml", LEAGUE / ".." / "league") == season(LEAGUE)


@pytest.mark.parametrize("typo", ["Karme", "Carmen", "Crme", "Camre"])
def test_a_name_one_slip_away_is_listed(typo):
    records = slip("Ana, Brais, Carme, Diego", "5-1") + slip(f"Ana, Brais, {typo}, Diego", "5-2")
    assert notes(season("-", input=records)) == [("similar_name", "-", 6)]


def test_a_match_entered_twice_is_listed_unless_the_dates_differ():
    first = slip("Ana, Brais, Carme, Diego", "5-1", "date: lunes")
    assert notes(season("-", input=first + slip("diego, ana, brais, carme", "1-5"))) == [
        ("duplicate", "-", 6)
    ]
    assert notes(season("-", input=first + first.replace("lunes", "martes"))) == []


@pytest.mark.parametrize("jobs", [1, 3])
def test_json_equals_checks_file_by_file_whatever_the_jobs(jobs, monkeypatch):
    monkeypatch.setattr(digest, "_LARGEST_FOR_WORKER", 700)
    files = sorted(HANDS.rglob("*.yaml"), key=lambda path: path.parts)
    assert run_json("batch", HANDS, "--jobs", jobs) == run_json("check", *files)


def test_csv_keeps_accents_and_keeps_names_as_text(tmp_path):
    sheet = tmp_path / "out.csv"
    run(
        "batch",
        "-",
        "--by",
        "player",
        "--csv",
        sheet,
        input=slip("=1+1, Inés, '007', '@a,\"b'", "5-1"),
    )
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(sheet.read_text("utf-8-sig"))))
    assert [row[1] for row in rows] == ["Player", "'007", "'=1+1", "'@a,\"b", "Inés"]


def test_csv_with_a_row_for_each_hand():
    shown = run("batch", HANDS / "match.yaml", "--per-hand", "--csv").stdout.lstrip("\ufeff")
    rows = list(csv.DictReader(io.StringIO(shown)))
    assert [sum(int(row[f"Marker {n}"]) for row in rows) for n in (1, 2)] == [5, 3]


def test_no_name_in_the_row_of_a_hand_becomes_a_formula():
    record = "players: ['=Ana', Luis, Carmen, Pepe]\ndealer: '=Ana'\nbid: '=Ana solo'\nmade: yes"
    shown = run("batch", "-", "--per-hand", "--csv", input=record).stdout.lstrip("\ufeff")
    [row] = csv.DictReader(io.StringIO(shown))
    assert (row["Dealer"], row["Bidder"], row["Pair 1"]) == ("'=Ana", "'=Ana", "'=Ana and Carmen")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
def test_a_control_code_in_a_file_name_never_reaches_the_terminal(tmp_path):
    (tmp_path / "\x1b[31m.yaml").write_text("winner: P1")
    shown = run("batch", tmp_path).stdout
    assert "\\x1b[31m.yaml:1:" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("option", ["--csv", "--html"])
@pytest.mark.parametrize("name", ["a.yaml", "a.txt", "new.yml"])
def test_an_output_never_overwrites_a_record(tmp_path, option, name):
    for record in ("a.yaml", "a.txt"):
        (tmp_path / record).write_text("result: 5-0")
    result = run("batch", tmp_path / "a.yaml", option, tmp_path / name)
    assert (result.exit_code, "will not be overwritten" in result.stderr) == (2, True)
    assert {path.read_text() for path in tmp_path.iterdir()} == {"result: 5-0"}


def test_a_worker_that_dies_is_reported():
    with pytest.raises(RecordError) as raised:
        list(ordered_map(os._exit, [1, 1], jobs=2))
    assert raised.value.problems[0].kind.name == "worker_died"


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_no_half_written_file(tmp_path):
    sheet = tmp_path / "out.csv"
    sheet.write_text("old")
    command = [
        *COMMAND,
        "batch",
        LEAGUE,
        "-",
        "--json",
        "--jobs",
        "2",
        "--per-hand",
        "--csv",
        sheet,
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == 130
        assert words(process.stderr.read().decode()) == "Stopped."
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.csv", "old")]


def test_the_listing_fits_80_columns_and_names_every_line():
    records = (HANDS / "disputed-renuncio.yaml").read_text("utf-8") + "---\nwinner: P1\n" * 2
    shown = run("batch", "-", input=records).stdout
    assert "-:2: a single hand, not a match (also lines 12, 14)" in shown
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    ("result", "odd"), [("8-4", False), ("9-4", True), ("53-3", True), ("5-5", True)]
)
def test_a_result_that_cannot_end_the_match_is_listed(result, odd):
    assert (
        notes(season("-", input=slip("Ana, Brais, Carme, Diego", result)))
        == [("odd_result", "-", 3)] * odd
    )


def test_one_date_written_in_two_ways_does_not_hide_a_duplicate():
    records = (
        slip("Ana, Brais, Carme, Diego", "5-1", f"date: {day}") for day in ("2025-03-01", "1/3/25")
    )
    assert notes(season("-", input="".join(records))) == [("duplicate", "-", 6)]


def test_csv_and_html_cannot_share_a_file(tmp_path):
    assert (
        run("batch", LEAGUE, "--csv", tmp_path / "out", "--html", tmp_path / "out").exit_code == 2
    )
    assert not list(tmp_path.iterdir())
