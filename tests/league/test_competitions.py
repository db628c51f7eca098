import csv
import io
import re
from itertools import combinations

import pytest

from tests.league.slips import cup, last_line, lines_of, named, reasons, rows, slip
from tests.support import HANDS, ROOT, run, run_json, words

TOURNAMENT = HANDS / "tournament"
SERIES = "pairs: [Ana y Carmen, Luis y Pepe]\nresult: 5-1\n---\n" * 2


def places(line):
    return [(r["position"], r["players"][0], r.get("tie_break")) for r in line["standings"]]


def round_robin(count):
    meetings = combinations(range(count), 2)
    return [f"{{group: A, pairs: [Equipo {a}, Equipo {b}], result: 5-3}}" for a, b in meetings]


def test_the_sample_tournament():
    first, second = run_json("batch", TOURNAMENT, "--standings")
    assert rows(first) == [
        ("Ana", 3, 2, 0, 1, 10 + 11 + 7, 13 + 6 + 10),
        ("Luis", 3, 2, 0, 1, 13 + 10 + 5, 10 + 1 + 0),
        ("Rosa", 3, 1, 0, 2, 10 + 6 + 0, 4 + 11 + 5),
        ("Eva", 3, 1, 0, 2, 4 + 1 + 10, 10 + 10 + 7),
    ]
    assert first["grid"][1] == [
        [{"ending": "lost", "score": [1, 2]}],
        [],
        [{"ending": "won", "score": None}],
        [{"ending": "won", "score": [2, 0]}],
    ]
    assert (first["group"], first["to_play"], "notes" in first) == ("A", [], False)
    assert (second["standings"][0]["team"], rows(second)[0][1:]) == (
        "Os Bravos",
        (2, 2, 0, 0, 20, 9),
    )
    assert [pair["players"][0] for pair in second["to_play"][0]["pairs"]] == ["Inés", "Marta"]
    [final] = second["rounds"]
    assert (final["round"], final["series"][0]["wins"], second["notes"]) == ("final", [3, 2], [])


@pytest.mark.parametrize("output", [(), ("--csv",), ("--html", "-")])
def test_every_output_has_the_groups_and_the_rounds(output):
    shown = run("batch", TOURNAMENT, *output).stdout.rpartition("</style>")[2].lower()
    parts = ("fiestas de san roque", "head to head", "os bravos (brais and")
    assert sorted(parts, key=shown.index) == list(parts)
    assert "still to be played" in shown
    assert "final" in shown


def test_the_csv_keeps_names_as_text_and_scores_from_being_dates():
    text = cup(
        "name: =x", slip("AL", "group: '@g', result: 5-3"), slip("AL", "round: 1/2, result: 5-3")
    )
    sheet = run("batch", "-", "--csv", input=text).stdout.lstrip("\ufeff")
    cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
    assert {"'=x", "'@g", "'1/2"} <= set(cells)
    assert not [cell for cell in cells if re.match(r"[=@]|\d[-/]", cell)]


def test_the_organisers_page_makes_a_competition():
    page = (ROOT / "docs" / "competitions.md").read_text("utf-8")
    line = last_line("---\n".join(re.findall(r"```yml\n(.*?)```", page, re.DOTALL)))
    assert (line["friendlies"], line["doubts"], line["notes"]) == (1, [], [])
    assert rows(line)[0] == ("Brais", 1, 1, 0, 0, 5, 0)


CYCLE = [slip("AL", "result: 5-4"), slip("LR", "result: 5-0"), slip("RA", "result: 5-3")]
TWO_LEVEL = [slip("AL", "result: 5-4"), slip("LR", "result: 5-0"), slip("EA", "result: 5-0")]


@pytest.mark.parametrize(
    ("steps", "slips", "order"),
    [
        ("[head_to_head]", CYCLE, [(1, "Ana", None), (1, "Luis", None), (1, "Rosa", None)]),
        ("[]", CYCLE, [(1, "Ana", None), (1, "Luis", None), (1, "Rosa", None)]),
        ("[head_to_head, for]", CYCLE, [(1, "Luis", "for"), (2, "Ana", "for"), (3, "Rosa", "for")]),
        (
            "[head to head, difference]",
            TWO_LEVEL,
            [
                (1, "Eva", "difference"),
                (2, "Ana", "difference"),
                (3, "Luis", "head_to_head"),
                (4, "Rosa", None),
            ],
        ),
    ],
)
def test_tie_breaks(steps, slips, order):
    assert places(last_line(cup(f"tie_break: {steps}", *slips))) == order


def test_head_to_head_by_player():
    line = last_line(cup("tie_break: head_to_head", *TWO_LEVEL[:2]), "--by", "player")
    assert [place[:2] for place in places(line)[:3]] == [(1, "Ana"), (1, "Carmen"), (3, "Luis")]


def test_groups_ignore_case_and_come_in_order():
    groups = ("Grupo 10", "grupo 2", "GRUPO  2.")
    text = "\n---\n".join(slip("AL", f"group: {g}, result: 5-{n}") for n, g in enumerate(groups))
    assert [(line["group"], line["matches"]) for line in lines_of(text)] == [
        ("grupo 2", 2),
        ("Grupo 10", 1),
    ]


@pytest.mark.parametrize(
    ("final", "semi", "order"),
    [
        ("", "", ["Heats", "Gold"]),
        ("2/8/26", "2026-08-02", ["Heats", "Gold"]),
        ("2/8/26", "", ["Heats", "Gold"]),
        ("", "2/8/26", ["Heats", "Gold"]),
        ("30 de julio", "2/8/26", ["Gold", "Heats"]),
    ],
)
def test_rounds_come_by_date_and_then_by_size(final, semi, order):
    slips = [
        slip("AL", f"round: Gold, date: '{final}', result: 5-1"),
        slip("AR", f"round: Heats, date: '{semi}', result: 5-1"),
        slip("LE", f"round: HEATS, date: '{semi}', result: 5-1"),
    ]
    [line] = lines_of("\n---\n".join(slips))
    assert ([found["round"] for found in line["rounds"]], line["standings"]) == (order, [])


def test_the_meetings_to_play_include_those_begun():
    slips = slip("AL", "results: [5-1, 5-1]"), slip("AR", "result: 5-1")
    line = last_line(cup("best_of: 3, meetings: 2", *slips))
    assert [(*(p["players"][0] for p in m["pairs"]), m["meetings"]) for m in line["to_play"]] == [
        ("Ana", "Luis", 1),
        ("Ana", "Rosa", 2),
        ("Luis", "Rosa", 2),
    ]


def test_pairs_that_share_a_player_are_not_to_meet():
    slips = slip("AL", "result: 5-1"), "{pairs: [Ana y Eva, Luis y Pepe], result: 5-1}"
    assert last_line(cup("", *slips))["to_play"] == []


def test_a_grid_is_for_up_to_24_pairs_and_fits_80_columns():
    assert "grid" not in last_line(cup("", *round_robin(25)))
    shown = run("batch", "-", "--lang", "es", input=cup("", *round_robin(24))).stdout
    assert shown.count("5-3") == shown.count("3-5") == 276
    assert max(map(len, shown.splitlines())) <= 80


def test_a_pair_in_two_groups_and_a_player_in_two_pairs_are_named_and_counted():
    first, second = lines_of(
        cup(
            "",
            slip("AL", "group: A, result: 5-1"),
            slip("AR", "group: B, result: 5-1"),
            "{round: final, pairs: [Ana y Eva, Luis y Pepe], result: 5-1}",
        )
    )
    assert (rows(first)[0][0], rows(second)[0][0], len(second["rounds"])) == ("Ana", "Ana", 1)
    assert reasons(second) == [("two_groups", 5), ("two_pairs", 7)]
    assert "Ana plays with Eva here, and with Carmen at -:3" in second["notes"][1]["message"]


@pytest.mark.parametrize(
    ("terms", "first"),
    [
        ("", "{Pan y Vino: Ana y Carmen}"),
        ("", "Pan y Vino (Carmen y Ana)"),
        ("teams: {Pan y Vino: [Ana, Carmen]}", "Ana y Carmen"),
    ],
)
def test_a_team_name_stands_for_its_pair(terms, first):
    line = last_line(
        cup(
            terms,
            "{pairs: [pan y vino, Rosa y Tomás], result: 5-1}",
            f"{{pairs: [{first}, Luis y Pepe], result: 5-1}}",
            "{players: [Ana, Eva, Carmen, Hugo], result: 5-1}",
        )
    )
    best = line["standings"][0]
    assert (best["team"], best["players"], best["won"]) == ("Pan y Vino", ["Ana", "Carmen"], 3)
    assert line["notes"] == []


def test_teams_need_no_players_but_half_a_pair_is_doubted():
    slips = ("Los Ases, Ana y Carmen", "los ases, Ana Carmen")
    line = last_line("\n---\n".join(f"{{pairs: [{s}], walkover: Los Ases}}" for s in slips))
    assert (rows(line)[0][:3], reasons(line)) == (("Los Ases", 2, 2), [("team_unknown", 3)])


def test_two_pairs_with_one_team_name_are_named():
    slips = ("Ases: Ana y Carmen, Luis y Pepe", "Ases: Rosa y Tomás, Luis y Pepe")
    line = last_line("\n---\n".join(f"{{pairs: [{s}], result: 5-1}}" for s in slips))
    assert (len(rows(line)), reasons(line)) == (3, [("team_twice", 3)])


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_nearest_competition_governs(tmp_path, jobs):
    files = {
        "a.yaml": SERIES,
        "cup/own.yaml": SERIES + "competition: {name: Own, best_of: 1}",
        "cup/week/a.yaml": SERIES,
        "cup/youth/a.yaml": SERIES,
        "cup/youth/z.yaml": "competition: Youth",
        "cup/z.yaml": "competition: {name: Cup, best_of: 3}",
        "cup2/a.yaml": SERIES.replace("5-", "6-"),
    }
    write(tmp_path, files)
    lines = run_json("batch", tmp_path, "--standings", "--jobs", jobs)
    assert [(line.get("competition"), line["matches"], rows(line)[0][1]) for line in lines] == [
        (None, 4, 4),
        ("Own", 1, 1),
        ("Cup", 2, 1),
        ("Youth", 2, 2),
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"cup.yaml": "competition: {best_off: 3}"},
        {"cup.yaml": "competition: {best_of: 3"},
        {"cup.yaml": "# Ours\ntorneo:\n  nombre: A\n   al_mejor_de: 3\n"},
        {"slips.yaml": "competition:\n\tbest_of: 3\n---\n" + SERIES},
        {"cup.yaml": "competiton: {best_of: 3}"},
        {"cup.yaml": "competition:\nbest_of: 3"},
        {"cup.yaml": "competition: A\n---\ncompetition: B"},
        {"cup.yaml": "competition: A", "cup2.yaml": "competition: B"},
    ],
)
def test_no_standings_are_guessed_under_a_competition_with_an_error(tmp_path, files):
    write(tmp_path, {"slips.yaml": SERIES, **files})
    [line] = run_json("batch", tmp_path, "--standings")
    write(tmp_path, {"out.csv": "last week"})
    assert ([kind for kind, _file in named(line)], rows(line)) == (["error", "left_out"], [])
    assert run("batch", tmp_path, "--csv", tmp_path / "out.csv").exit_code == 2
    assert (tmp_path / "out.csv").read_text() == "last week"


@pytest.mark.parametrize("command", ["score", "check", "batch"])
def test_a_competition_gives_no_line_of_json(command):
    [line] = run_json(command, "-", input=cup("best_of: 3", slip("AL", "results: [5-1]")))
    assert (line["document"], line["over"], line["wins"]) == (2, False, [1, 0])


@pytest.mark.parametrize("command", ["score", "check", "solve", "review", "rules", "batch"])
def test_a_competition_alone_is_no_error(command):
    result = run(command, TOURNAMENT / "competition.yaml")
    assert (result.exit_code, result.stderr, bool(result.stdout)) == (0, "", True)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("results: [1-5, 5-4, 2-5]", "Luis and Pepe beat Ana and Carmen, 2-1 (5-1, 4-5, 5-2)."),
        ("results: [5-1], best_of: 3", "The series is unfinished at 1-0 (5-1)."),
        ("results: [5-1, 2-5], best_of: 1", "Not counted, since the series was decided: 2-5."),
        ("walkover: Pepe", "Luis and Pepe beat Ana and Carmen by a walkover."),
        ("walkover: nadie", "both lose without playing."),
        ("result: 0-0", "A match at 0-0 was not played"),
    ],
)
@pytest.mark.parametrize("command", [("score",), ("check",), ("check", "--html", "-")])
def test_a_slip_in_words(command, keys, said):
    shown = run(*command, "-", input=slip("AL", keys)).stdout
    assert said in words(re.sub("<[^>]*>", "", shown))
