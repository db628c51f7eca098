"""Evenings at the table, through a pipe."""

import pytest

from tests.support import PLAYERS, run_json, words
from tests.table.sitting import markers, sit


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
        ("oeste quintola", "variant"),
        ("delete 2", "no hand 2"),
        ("insert 3 sur", "from 1 to 2"),
        ("insert 1 undo", "like 'insert 1 Norte'"),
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


def test_after_each_line_it_says_who_deals_and_how_far_there_is_to_go(file):
    assert (
        "Norte deals and Oeste is mano. Norte and Sur need 3 more, and Oeste and Este need 5."
        in words(sit(file, "sur solo won").stdout)
    )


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


def test_giving_an_unfinished_hand_its_result_keeps_its_bid(file):
    file.write_text(PLAYERS + "hands:\n- bid: Oeste solo\n")
    assert "fix 1" in sit(file, "norte", "fix 1 oeste").stderr
    assert markers(file) == [[0, 2]]


def test_a_swap_may_be_said_with_por(file):
    sit(file, "cambio este por Pepe")
    assert run_json("score", file)[0]["players"][3] == "Pepe"


def test_the_echo_of_a_count_puts_each_number_beside_its_pair(file):
    assert "Norte and Sur 58, Oeste and Este 72." in words(sit(file, "58 72").stdout)
