"""The opening questions, and the options on a new or an existing file."""

import pytest

from tests.support import run_json, words
from tests.table.sitting import NAMES, markers, sit

WON = ("sur cuatrola won", "sur")
OTHER_PARTNERS = "Norte,Sur,Oeste,Este"


def seats(file):
    return [",".join(match["players"]) for match in run_json("score", file)]


def stages(file):
    documents = file.read_text("utf-8").split("---")
    keys = ("group", "round")
    return [[line for line in text.splitlines() if line.startswith(keys)] for text in documents]


def test_a_new_file_asks_its_questions(file):
    sit(file, "Ana, Brais, Carme, Diego", "brais", "da carme", "y", "11 manos", "ana", options=())
    text = file.read_text("utf-8")
    assert (
        "players: [Ana, Carme, Brais, Diego]\nrules: {quintola: true, fixed_hands: 11}\ndealer:"
        " Carme" in text
    )
    assert markers(file) == [[1, 0]]


def test_other_seats_after_a_finished_match_start_the_next(file):
    sit(file, "sur cuatrola won", "sur")
    assert (
        "not over" not in sit(file, "oeste", options=("--players", "Norte,Sur,Oeste,Este")).stderr
    )
    assert markers(file) == [[5, 0], [1, 0]]
    assert "not over" in sit(file, options=("--players", "A,B,C,D")).stderr


@pytest.mark.parametrize(
    ("answers", "players"),
    [
        (["Ana, Luis, Carmen y Pepe", ""], "Ana,Luis,Carmen,Pepe"),
        (["Ana, Luis, Carmen, and Pepe", ""], "Ana,Luis,Carmen,Pepe"),
        (["Ana Luis Carmen e Inés", "luis"], "Ana,Carmen,Luis,Inés"),
        (["Ana, Luis, Carmen, Ortega y Gasset", ""], "Ana,Luis,Carmen,Ortega y Gasset"),
        (["Ana y Carmen contra Luis y Pepe", ""], "Ana,Luis,Carmen,Pepe"),
        (["Ana y Carmen contra Luis y Pepe", "no"], "Ana,Pepe,Carmen,Luis"),
        (["Ana e Carmen contra Luis e Pepe", "carmen", "pepe"], "Ana,Pepe,Carmen,Luis"),
        (["Ana María and Carmen vs Luis & Pepe", "yes"], "Ana María,Luis,Carmen,Pepe"),
        (["Ana y Carmen, Luis y Pepe", "sí"], "Ana,Luis,Carmen,Pepe"),
        (["Ana, Carmen contra Luis, Pepe", "sí"], "Ana,Luis,Carmen,Pepe"),
        (["Ana y Carmen contra Luis", "A, B y C", "Peña, Pena, C, D", ""], "Peña,Pena,C,D"),
    ],
)
def test_the_players_as_they_are_said(file, answers, players):
    sit(file, *answers, "", "", "a 3 tantos", options=())
    assert seats(file) == [players]
    assert "target: 3" in file.read_text("utf-8")


def test_a_seating_that_the_file_has_seen_before_is_obeyed(file):
    sit(file, *WON)
    sit(file, *WON, options=("--players", OTHER_PARTNERS))
    sit(file, "sur")
    assert (seats(file), markers(file)[2]) == ([NAMES, OTHER_PARTNERS, NAMES], [1, 0])


@pytest.mark.parametrize("players", [NAMES, "Sur,Oeste,Este,Norte"])
def test_other_seats_for_a_match_in_play_are_refused(file, players):
    sit(file, *WON, "new", "partners norte oeste", "sur")
    before = file.read_bytes()
    result = sit(file, "sur", options=("--players", players, "--rule", "target=9"))
    assert (result.exit_code, file.read_bytes()) == (2, before)
    assert "Norte, Sur, Oeste, Este" in result.stderr


def test_a_match_with_no_hands_takes_the_seats_given(file):
    sit(file, *WON, "new")
    sit(file, "sur", options=("--players", OTHER_PARTNERS))
    assert (seats(file), markers(file)[1]) == ([NAMES, OTHER_PARTNERS], [0, 1])


def test_the_command_that_began_a_match_resumes_it_after_a_swap(file):
    sit(file, "sur", "swap este Eva")
    assert "taken their seats" in words(sit(file, "eva", *WON).stdout)
    sit(file, "este")
    assert (seats(file), markers(file)) == ([NAMES, NAMES], [[5, 1], [0, 1]])


def test_the_group_and_the_round_are_shown_and_go_on_to_the_next_match(file):
    options = ("--players", NAMES, "--group", "A", "--round", "2")
    assert "Group A, Round 2" in sit(file, *WON, "new", "sur", options=options).stdout
    assert sit(file, "sur", options=("--group", "a")).stderr == ""
    assert stages(file) == [["group: A", 'round: "2"']] * 2


def test_another_round_after_a_finished_match_starts_the_next_with_no_group(file):
    sit(file, *WON, options=("--players", NAMES, "--group", "A"))
    sit(file, "este", options=("--round", "final"))
    assert (stages(file), markers(file)) == ([["group: A"], ["round: final"]], [[5, 0], [0, 1]])


def test_other_pairs_do_not_inherit_a_round(file):
    sit(file, *WON, options=("--players", NAMES, "--round", "final"))
    assert "does not go on" in words(sit(file, options=("--players", "A,B,C,D")).stdout)
    assert stages(file) == [["round: final"], []]


def test_a_match_in_play_can_be_given_a_group_but_not_moved_to_another(file):
    sit(file, "sur")
    assert "written into this match" in words(sit(file, options=("--group", "A")).stdout)
    assert sit(file, "sur", options=("--group", "B")).exit_code == 2
    assert (stages(file), markers(file)) == ([["group: A"]], [[1, 0]])


def test_a_match_with_no_hands_moves_from_its_group_to_a_knock_out_round(file):
    sit(file, *WON, "new", options=("--players", NAMES, "--group", "A"))
    sit(file, *WON, options=("--round", "final"))
    [standings] = run_json("batch", file, "--standings")
    assert stages(file) == [["group: A"], ["round: final"]]
    assert (standings["group"], len(standings["rounds"])) == ("A", 1)


def test_a_series_kept_at_the_table_counts_once(file):
    file.write_text("competition: {best_of: 3}\n")
    sit(file, *WON, "new", *WON, options=("--players", NAMES, "--group", "A"))
    [standings] = run_json("batch", file, "--standings")
    assert [(row["played"], row["for"]) for row in standings["standings"]] == [(1, 10), (1, 0)]


def test_a_competition_that_governs_its_folder_is_left_alone(file):
    file.write_text("competition: {best_of: 3}\n")
    file.with_name("slips.yaml").write_text("{pairs: [A y B, C y D], results: [5-1, 5-2]}")
    result = sit(file, "este")
    assert (result.exit_code, "another file" in result.stderr) == (2, True)
    assert file.read_text() == "competition: {best_of: 3}\n"


def test_a_match_with_no_hands_takes_other_players_and_leaves_its_series(file):
    file.write_text(f"players: [{NAMES}]\nround: final\nbest_of: 3\nhands: []\n")
    sit(file, *WON, "new")
    said = words(sit(file, "eva", options=("--players", "Ana,Eva,Carmen,Zoe")).stdout)
    assert "now has the seats given" in said
    assert "does not go on" in said
    assert (seats(file), markers(file)[1]) == ([NAMES, "Ana,Eva,Carmen,Zoe"], [0, 1])
    assert (stages(file), file.read_text("utf-8").count("best_of")) == ([["round: final"], []], 1)


def test_a_first_match_with_no_hands_keeps_its_group_for_other_players(file):
    sit(file, options=("--players", NAMES, "--group", "A"))
    sit(file, options=("--players", "A,B,C,D"))
    assert (seats(file), stages(file)) == (["A,B,C,D"], [["group: A"]])


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Ana y Carmen contra Luis y Pepe", "'Ana,Luis,Carmen,Pepe' or 'Ana,Pepe,Carmen,Luis'"),
        ("Ana e Carmen, Luis e Pepe", "but not the turn order"),
        ("Ana y Carmen y Luis y Pepe", "name them with commas"),
        ("Ana and Carmen", "name them with commas"),
        ("Ana y Carmen contra Luis", "not two pairs"),
        ("Ana,Luis,Carmen", "3 players are named"),
    ],
)
def test_players_that_give_no_turn_order_are_refused_with_the_cause(file, players, cause):
    result = sit(file, options=("--players", players))
    assert (result.exit_code, cause in words(result.stderr), file.exists()) == (2, True, False)


def test_four_names_joined_alike_are_asked_for_again(file):
    result = sit(file, "Ana y Carmen y Luis y Pepe", "A, B, C, D", "", "", "", "", options=())
    assert ("name them with commas" in words(result.stderr), seats(file)) == (True, ["A,B,C,D"])
