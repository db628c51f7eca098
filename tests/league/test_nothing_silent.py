"""What `batch` leaves out or doubts, it names; and it names nothing else."""

import os
import sys
from typing import get_args

import pytest

from cuatrola_cli.game.rules import Rules
from cuatrola_cli.league.dates import moment_of
from cuatrola_cli.league.notes import Note, Place, Reason
from cuatrola_cli.views.league.notes import worded
from tests.league.slips import cup, last_line, named, reasons, rows, slip
from tests.support import run, run_json

MATCH = "players: [Ana, Brais, Carme, Diego]\nresult: 5-0\n"
BY_HANDS = (
    "players: [Diego, Ana, Brais, Carme]\nhands: [{bid: Ana cuatrola, made: yes}, {winner: Ana}]\n"
)
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")


def season(folder):
    [line] = run_json("batch", folder, "--standings")
    return line


def tables(*seatings):
    return "".join(f"---\nplayers: [{s}]\nresult: 5-{n % 5}\n" for n, s in enumerate(seatings))


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_has_its_sentence(reason):
    place = Place("a.yaml", 3)
    note = Note(reason, place, place, names=("Ana", "Eva", "Noa"), score=(9, 1), rules=Rules())
    assert "{" not in worded(note).words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["friday", "week2.txt", "w1.yaml.bak", "w1.yaml.txt"])
def test_a_record_under_another_name_is_named(tmp_path, name, encoding):
    (tmp_path / "w1.yaml").write_text(MATCH)
    (tmp_path / name).write_text("jugadores: [Inés, Xoán, Eva, Noa]\n", encoding)
    line = season(tmp_path)
    assert (line["matches"], named(line)) == (1, [("not_read", name)])


@pytest.mark.parametrize(
    "output", [(), ("--json",), ("--csv",), ("--per-hand", "--csv"), ("--html", "-")]
)
def test_every_output_names_a_file_not_read(tmp_path, output):
    for name in ("w1.yaml", "friday"):
        (tmp_path / name).write_text(MATCH)
    result = run("batch", tmp_path, *output)
    assert (result.exit_code, "friday" in result.stdout + result.stderr) == (0, True)


def test_notepads_ending_is_read_and_other_files_pass_unremarked(tmp_path):
    (tmp_path / "w2.YAML.txt").write_text(MATCH)
    (tmp_path / "friday").write_text(MATCH.replace("5-0", "5-1"))
    (tmp_path / "notes.txt").write_text("Remember: bring the cards")
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    run("batch", tmp_path, "--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html")
    [line] = run_json("batch", tmp_path, tmp_path / "friday", "--standings")
    assert (line["matches"], line["notes"]) == (2, [])


def test_a_csv_on_standard_output_names_what_it_leaves_out():
    assert "-:1: the match is unfinished" in run("batch", "-", "--csv", input="hands: []").stderr


@unix_only
def test_pipes_and_loops_in_a_folder_stop_nothing(tmp_path):
    (tmp_path / "a.yaml").write_text(MATCH)
    for name in ("pipe.yaml", "pipe"):
        os.mkfifo(tmp_path / name)
    for name, target in (("loop.yaml", "loop.yaml"), ("loop", "loop"), ("again", ".")):
        (tmp_path / name).symlink_to(target)
    line = season(tmp_path)
    assert line["matches"] == 1
    assert named(line) == [("error", "loop.yaml"), ("error", "pipe.yaml"), ("not_read", "loop")]
    outputs = ("--csv", tmp_path / "loop", "--html", tmp_path / "a.html")
    assert run("batch", tmp_path / "a.yaml", *outputs).exit_code == 2


@pytest.mark.parametrize("text", [None, "", "players: [", "competition: Fiestas"])
@pytest.mark.parametrize("more", [(), ("--per-hand",)])
def test_a_run_that_read_no_record_keeps_its_outputs(tmp_path, text, more):
    if text is not None:
        (tmp_path / "a.yaml").write_text(text)
    sheet, page = tmp_path / "a.csv", tmp_path / "a.html"
    for path in (sheet, page):
        path.write_text("last week")
    result = run("batch", tmp_path, "--csv", sheet, "--html", page, *more)
    assert (result.exit_code, "nothing was written" in result.stderr) == (2, True)
    assert sheet.read_text() == page.read_text() == "last week"
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("seatings", "players", "notes"),
    [
        (["Peña, Mateo, Nuria, Pablo", "Pena, Mateo, Nuria, Pablo"], 5, 1),
        (["Marina, Mariña, Nuria, Pablo"], 4, 1),
        (["Ñoño, Mateo, Nuria, Pablo", "Nono, Mateo, Nuria, Pablo"], 5, 1),
        (["Peña, Mateo, Nuria, Pablo", "PEN\u0303A, Mateo, «Nuria», “Pablo”"], 4, 0),
        (["Mario, María, Nuria, Pablo"], 4, 0),
        (["Ana M, Mateo, Pepe I, Pablo", "Ana P, Mateo, Pepe II, Pablo"], 6, 0),
        (["Socio 1, Socio 2, Socio 3, Socio 4", "Socio 12, Socio 21, Socio 5, Soico 4"], 8, 1),
        ([", ".join(f"Socio {4 * t + n}" for n in range(4)) for t in range(25)], 100, 0),
        ([f"Mar{x}a, Uno {x}, Dos {x}, Tres {x}" for x in "tingc"], 20, 4),
    ],
)
def test_near_names(seatings, players, notes):
    line = last_line(tables(*seatings), "--by", "player")
    assert len(line["standings"]) == players
    assert [note["kind"] for note in line["notes"]] == ["similar_name"] * notes


@pytest.mark.parametrize(
    ("date", "moment"),
    [
        *(
            (date, (2026, 3, 4))
            for date in (
                "2026-03-04",
                "4/3/26",
                "04.03.2026",
                "mar 4 de marzo de 2026",
                "March 4, 2026",
            )
        ),
        ("3/4/2026", (2026, 4, 3)),
        ("3/25/26", (2026, 3, 25)),
        ("4 de xuño", (0, 6, 4)),
        ("2026-03-04T18:30:00", (2026, 3, 4, 18, 30)),
        ("lunes", None),
        ("40/40/40", None),
        ("1/" + "9" * 5000, None),
    ],
)
def test_dates(date, moment):
    assert moment_of(date) == moment


@pytest.mark.parametrize(
    ("first", "second", "repeated"),
    [
        (MATCH + "date: 4/3/2026", MATCH + "date: 3/4/2026", False),
        (MATCH + "date: 2026-03-04", MATCH + "date: 2026-04-03", False),
        (MATCH + "date: 4/3/26", BY_HANDS + "date: 2026-03-04", True),
        (BY_HANDS + "date: 4/3/26", MATCH + "date: 4 de marzo de 2026", True),
        (BY_HANDS + "date: 4/3/26", MATCH + "date: 5/3/26", False),
        (BY_HANDS, BY_HANDS, True),
        (BY_HANDS, BY_HANDS.replace("[{bid", "[{winner: nobody}, {bid"), False),
        (MATCH + "group: A", MATCH + "round: final", False),
        (MATCH + "best_of: 3", MATCH + "best_of: 3", False),
        (MATCH + "best_of: 3", BY_HANDS + "best_of: 3", True),
    ],
)
def test_duplicates(first, second, repeated):
    notes = last_line(f"{first}\n---\n{second}")["notes"]
    assert [note["reason"] in ("duplicate", "copy") for note in notes] == [True] * repeated


def test_pairs_that_meet_twice_may_repeat_a_result():
    assert last_line(cup("meetings: 2", *[slip("AL", "result: 5-1")] * 2))["notes"] == []


@pytest.mark.parametrize(
    ("rules", "played"),
    [("target: 5", False), ("fixed_hands: 2", True), ("fixed_hands: 2, tie: last_trick", False)],
)
def test_0_0_was_played_only_where_the_rules_allow_it(rules, played):
    line = last_line(MATCH.replace("5-0", "0-0") + f"rules: {{{rules}}}")
    assert [row[3] for row in rows(line)] == [1, 1] * played
    assert reasons(line) == [("not_played", 2)] * (not played)


@pytest.mark.parametrize("name", [".b.yaml", ".B.YML", ".b.yaml.txt", ".friday"])
def test_a_hidden_record_is_named_and_other_hidden_files_are_not(tmp_path, name):
    (tmp_path / ".git").mkdir()
    theirs = (
        "._a.yaml",
        ".#a.yaml",
        ".a.yaml.lock",
        ".a.yaml.12.tmp",
        ".a.yaml.swp",
        ".git/a.yaml",
    )
    for other in ("a.yaml", name, *theirs):
        (tmp_path / other).write_text(MATCH)
    (tmp_path / ".gitlab-ci.yml").write_text("stages: [test]")
    line = season(tmp_path)
    assert (line["matches"], named(line)) == (1, [("not_read", name)])
    assert "take the dot off" in line["notes"][0]["message"]
