"""Evenings at the table, through a pipe."""

import errno
import os
import subprocess

import pytest

from cuatrola_cli.problems.problem import RecordError
from cuatrola_cli.table.lines import parse_line
from cuatrola_cli.table.match_file import opened
from tests.support import COMMAND, HANDS, PLAYERS, run, run_json, words

NAMES = "Norte,Oeste,Sur,Este"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "evening.yaml"


def sit(file, *lines, options=("--players", NAMES)):
    return run("table", file, *options, input="".join(f"{line}\n" for line in lines))


def markers(file):
    return [match["marker"] for match in run_json("score", file)]


@pytest.mark.parametrize(
    ("line", "marker"),
    [
        ("norte", [1, 0]),
        ("E", [0, 1]),
        ("72 58", [1, 0]),
        ("58-72", [0, 1]),
        ("oeste solo lost", [2, 0]),
        ("cuatrola sur ganada", [4, 0]),
        ("oe solo gañado", [0, 2]),
        ("empate", [0, 0]),
        ("nula", [0, 0]),
        ("renuncio sur", [0, 1]),
        ("sur cuatrola renuncio este", [4, 0]),
    ],
)
def test_one_line_scores_a_hand(file, line, marker):
    result = sit(file, line)
    assert (result.exit_code, result.stderr, markers(file)) == (0, "", [marker])
    assert "Hand 1 recorded" in result.stdout


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("66 65", "131"),
        ("oeste solo", "'won' or 'lost'"),
        ("sur quintola won", "variant"),
        ("centro", "not understood"),
        ("fix 3 sur", "no hand 3"),
        ("swap este sur", "two players"),
        ("redo", "nothing to redo"),
        ("partners norte este", "before the first hand"),
    ],
)
def test_a_refused_line_gives_the_reason_and_changes_nothing(file, line, reason):
    sit(file, "norte")
    before = file.read_bytes()
    assert reason in sit(file, line).stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize("line", ["mar", "tie", "maria solo won"])
def test_a_line_that_could_mean_two_things_is_refused(line):
    with pytest.raises(RecordError) as raised:
        parse_line(line, ("María José", "María Luz", "Tiesto", "Ana"))
    assert raised.value.problems[0].kind == "line_ambiguous"


def test_names_that_contain_each_other_or_a_command():
    players = ("Ana", "Anabel", "Ana María", "Undo")
    assert [
        parse_line(text, players).arguments[0].winner for text in ("ana", "anab", "ana m", "und")
    ] == [0, 1, 2, 3]
    assert parse_line("/undo", players).command == "undo"


def test_a_new_file_asks_its_questions(file):
    sit(file, "Ana, Brais, Carme, Diego", "brais", "carme", "y", "11 manos", "ana", options=())
    text = file.read_text("utf-8")
    assert (
        "players: [Ana, Carme, Brais, Diego]\nrules: {quintola: true, fixed_hands: 11}\ndealer: Carme"
        in text
    )
    assert markers(file) == [[1, 0]]


def test_after_each_line_it_says_who_deals_and_how_far_there_is_to_go(file):
    assert "Norte deals and Oeste is mano. To go: 3 and 5." in sit(file, "sur solo won").stdout


def test_undo_works_after_the_winning_hand_and_after_a_restart(file):
    assert "match is over" in sit(file, "sur cuatrola won", "sur", "este").stderr
    sit(file, "undo", "este", "undo", "redo")
    assert markers(file) == [[4, 1]]


def test_a_fix_that_ends_the_match_sooner_says_so_and_deletes_nothing(file):
    result = sit(file, "norte", "este", "sur", "fix 2 sur cuatrola won")
    assert "The match ended before hand 3" in words(result.stdout)
    assert [hand["status"] for hand in run_json("score", file)[0]["hands"]] == [
        "recorded",
        "recorded",
        "ignored",
    ]


def test_a_dealer_or_swap_is_saved_before_the_next_hand(file):
    sit(file, "norte", "dealer sur", "swap este Eva")
    sit(file, "eva")
    [match] = run_json("score", file)
    assert ([hand["dealer"] for hand in match["hands"]], match["marker"]) == (
        ["Este", "Sur"],
        [1, 1],
    )


def test_new_starts_another_document_and_shows_the_tally(file):
    result = sit(file, "sur cuatrola won", "sur", "new", "partners norte oeste", "oeste")
    assert "Matches won Norte and Sur 1 Oeste and Este 0" in words(result.stdout)
    assert markers(file) == [[5, 0], [1, 0]]
    assert run_json("score", file)[1]["players"] == ["Norte", "Sur", "Oeste", "Este"]


def test_a_rule_option_on_a_match_in_progress_is_written_to_the_file(file):
    sit(file, "sur cuatrola won")
    sit(file, "sur", options=("--rule", "target=21"))
    assert run_json("score", file)[0]["over"] is False


def test_count_adds_up_a_pile_and_records_it(file):
    sit(
        file,
        "count",
        "",
        "oeste",
        "3E RE 3B",
        "3E RE 3B CE SC AC 3C AE",
        "este oros",
        "bastos",
        "norte",
        "",
    )
    [hand] = run_json("check", file)[0]["hands"]
    assert (hand["status"], hand["points"]) == ("counted", [69, 81])


def test_cards_takes_a_hand_with_its_cante_and_an_undo(file):
    lines = (
        "dealer norte",
        "cards",
        "RB",
        "",
        "3E RE 3B CE",
        "este oros",
        "CO",
        "undo",
        "RO RB 3O AO",
    )
    result = sit(file, *lines, "", "SB SO AB RC", "SC AC 3C AE", "CO CB SE CC", "n", "y", "y")
    assert "Trick 2, Norte plays (CO)" in result.stdout
    assert "With best play" in result.stdout
    [hand] = run_json("check", file)[0]["hands"]
    assert (hand["status"], hand["points"]) == ("played", [69, 81])


def test_cards_flags_a_renuncio_with_the_card_that_reveals_it(file):
    result = sit(file, "dealer norte", "cards", "RB", "", "3E RE RO CE", "", "SE AO", "3B")
    before, after = result.stdout.split("(SE AO): 3B")
    assert "Renuncio in trick 1: Este played RO" in after
    assert "Renuncio" not in before
    assert run_json("score", file)[0]["hands"] == []


TYPED = {
    "block": "# top\n"
    + PLAYERS
    + "hands:   # list\n- winner: Sur  # one\n  # inside\n  note: x\n# end",
    "key after": "manos:\n    - ganador: Sur  # one\n# rules\nrules: {target: 9}\n" + PLAYERS,
    "flow": PLAYERS + "hands: [{winner: Sur}]  # one\n",
    "json": '{"players": ["Norte", "Oeste", "Sur", "Este"],\n "hands": [{"winner": "Sur"}]} # one\n',
    "closed": "---\n" + PLAYERS + "hands:\n  -\n    winner: Sur # one\n...\n---\n# later\n",
    "no-break spaces": (PLAYERS + "hands:\n  - winner: Sur # ñ🃏\n").replace(" ", "\u00a0"),
    "block text": PLAYERS
    + "hands:\n  - winner: Sur\n    note: |\n      long\n      story\nname: x # one\n",
}


@pytest.mark.parametrize("layout", TYPED)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_what_a_person_typed_survives(file, layout, encoding, newline):
    text = TYPED[layout]
    file.write_text(text, encoding, newline=newline)
    assert sit(file, "este", "fix 1 oeste", "dealer sur", "sur", "new", "sur").stderr == ""
    assert markers(file) == [[1, 2], [1, 0]]
    saved = file.read_text(encoding)
    for line in text.splitlines():
        assert "".join(line.partition("#")[1:]) in saved
    assert newline == "\n" or "\n" not in file.read_bytes().decode(encoding).replace("\r\n", "")


@pytest.mark.parametrize("layout", TYPED)
def test_undo_after_a_restart_keeps_comments(file, layout):
    file.write_text(TYPED[layout], "utf-8")
    assert sit(file, "undo", "este").stderr == ""
    assert markers(file) == [[0, 1]]
    assert all(
        "".join(line.partition("#")[1:]) in file.read_text("utf-8")
        for line in TYPED[layout].splitlines()
    )


@pytest.mark.parametrize(
    "text", [PLAYERS, PLAYERS + "hands: []\n", PLAYERS + "hands:", "# soon\n", ""]
)
def test_a_file_with_no_hands_yet(file, text):
    file.write_text(text)
    sit(file, "este")
    assert markers(file) == [[0, 1]]


def test_a_fixed_hand_keeps_its_cards_as_a_comment(file):
    file.write_bytes((HANDS / "match.yaml").read_bytes())
    sit(file, "fix 1 brais", options=())
    assert "#     tricks: [SO RO 3C CO" in file.read_text("utf-8")
    assert markers(file) == [[4, 4]]


def test_a_file_with_an_error_is_left_untouched(file):
    file.write_text(PLAYERS + "hands:\n- winer: Sur\n")
    result = sit(file, "norte")
    assert (result.exit_code, file.read_text()) == (2, PLAYERS + "hands:\n- winer: Sur\n")
    assert "evening.yaml:3:" in result.stderr


def test_a_second_table_on_the_same_file_is_refused(file):
    with opened(str(file)):
        result = sit(file, "norte")
    assert (result.exit_code, "another" in result.stderr, file.exists()) == (2, True, False)


def test_a_failed_write_is_reported_leaves_the_file_whole_and_can_be_retried(file, monkeypatch):
    sit(file, "norte")
    failures, real_sync = [OSError(errno.ENOSPC, "No space left")], os.fsync

    def sync(descriptor):
        if failures:
            raise failures.pop()
        real_sync(descriptor)

    monkeypatch.setattr(os, "fsync", sync)
    result = sit(file, "este solo won", "este")
    assert "the disk is full" in result.stderr
    assert markers(file) == [[1, 1]]
    assert not list(file.parent.glob("*.tmp"))


def test_an_outside_edit_is_never_overwritten(file):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "table", file, "--players", NAMES], text=True, **pipes
    ) as table:
        next(line for line in table.stdout if "Type who won" in line)
        with file.open("a") as outside:
            outside.write("  - winner: Este  # by hand\n")
        _, errors = table.communicate("norte\nsur solo won\n")
    assert "changed outside" in errors
    assert "# by hand" in file.read_text()
    assert markers(file) == [[2, 1]]


def test_giving_an_unfinished_hand_its_result_keeps_its_bid(file):
    file.write_text(PLAYERS + "hands:\n- bid: Oeste solo\n")
    assert "fix 1" in sit(file, "norte", "fix 1 oeste").stderr
    assert markers(file) == [[0, 2]]


def test_a_swap_may_be_said_with_por(file):
    sit(file, "cambio este por Pepe")
    assert run_json("score", file)[0]["players"][3] == "Pepe"


def test_other_seats_after_a_finished_match_start_the_next(file):
    sit(file, "sur cuatrola won", "sur")
    assert (
        "not over" not in sit(file, "oeste", options=("--players", "Norte,Sur,Oeste,Este")).stderr
    )
    assert markers(file) == [[5, 0], [1, 0]]
    assert "not over" in sit(file, options=("--players", "A,B,C,D")).stderr


def test_cards_takes_yes_for_the_only_possible_cante(file):
    first = ("dealer norte", "cards", "RB", "", "3E RE 3B CE", "no", "RO RB 3O AO")
    assert "sings 20 in copas" in sit(file, *first, "sí", "done", "", "", "", "", "y").stdout
