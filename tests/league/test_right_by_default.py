"""What is counted, what is left out, and what is said of it."""

import pytest

from cuatrola_cli.league.dates import moment_of
from tests.league.slips import cup, last_line, lines_of, reasons, rows, slip
from tests.support import run, words


def shown(text, *options):
    return words(run("batch", "-", *options, input=text).stdout)


def records(*documents):
    return "\n---\n".join(documents)


@pytest.mark.parametrize(
    ("date", "moment"),
    [
        ("4 de marzo, 22h", (0, 3, 4, 22, 0)),
        ("4 de marzo a las 9", (0, 3, 4)),
        ("4 de marzo a las 9 de la noche", (0, 3, 4, 21, 0)),
        ("4 de xuño ás 10 da noite", (0, 6, 4, 22, 0)),
        ("mar 10/2", (0, 2, 10)),
        ("2026-03-04 1:00 pm", (2026, 3, 4, 13, 0)),
        ("2026-03-04 12:30 am", (2026, 3, 4, 0, 30)),
        ("4 marzo 22", None),
        ("el martes", None),
    ],
)
def test_a_date_is_read_only_as_far_as_it_is_sure(date, moment):
    assert moment_of(date) == moment


def test_a_date_that_cannot_be_read_reorders_nothing_and_is_named():
    days = {"5 de marzo": "5-0", "el martes": "0-5", "4 de marzo": "5-1"}
    slips = (slip("AL", f"round: final, date: {day}, result: {r}") for day, r in days.items())
    line = last_line(cup("best_of: 3", *slips))
    assert line["rounds"][0]["series"][0]["results"] == [[5, 0], [0, 5], [5, 1]]
    assert reasons(line) == [("date_unread", 5)]


@pytest.mark.parametrize(
    ("terms", "keys", "reason", "counted"),
    [
        ("", "result: 72-58", "no_marker", 0),
        ("", "results: [5-3, 72-58]", "no_marker", 0),
        ("best_of: 3", "result: 2-1", "series_score", 0),
        ("", "result: 4-2, rules: {target: 5}", "no_marker", 0),
        ("rules: {target: 5}", "result: 21-13", "no_marker", 0),
        ("", "result: 21-13", "odd_result", 1),
    ],
)
def test_what_cannot_be_a_marker_is_left_out_and_named_once(terms, keys, reason, counted):
    line = last_line(cup(terms, slip("AL", keys)))
    assert (reasons(line), line["matches"]) == ([(reason, 3)], counted)


def test_a_competition_gives_its_rules_to_the_records_of_its_folder(tmp_path):
    (tmp_path / "z.yaml").write_text("competition: {rules: {target: 2}}")
    hands = "players: [Ana, Luis, Carmen, Pepe]\nhands: [{winner: Ana}, {winner: Ana}]\n"
    (tmp_path / "a.yaml").write_text(hands)
    (tmp_path / "b.yaml").write_text(hands + "rules: {target: 3}")
    text = words(run("batch", tmp_path).stdout)
    assert "after 1 match" in text
    assert "b.yaml:1: the match is unfinished" in text


def test_draws_come_before_the_difference():
    fixed = "rules: {fixed_hands: 8}"
    slips = slip("AL", f"result: 4-4, {fixed}"), slip("RE", f"result: 5-3, {fixed}")
    line = last_line(records(*slips, slip("RL", f"result: 8-0, {fixed}")))
    assert [row[:4] for row in rows(line)] == [
        ("Rosa", 2, 2, 0),
        ("Ana", 1, 0, 1),
        ("Luis", 2, 0, 1),
        ("Eva", 1, 0, 0),
    ]


@pytest.mark.parametrize("bye", ["descansa", "BYE", "Libre"])
def test_a_bye_is_no_pair(bye):
    line = last_line(
        records(
            slip("AL", "group: A, result: 5-3"),
            f"{{group: A, pairs: [Eva y Hugo, {bye}], walkover: Eva}}",
        )
    )
    assert [row[:3] for row in rows(line)] == [("Ana", 1, 1), ("Eva", 0, 0), ("Luis", 1, 0)]


def test_two_pairs_with_one_team_name_can_meet():
    text = "{round: final, pairs: [Ases (Ana y Carmen), Ases (Luis y Pepe)], result: 3-5}"
    assert "Ases (Luis and Pepe) beat Ases (Ana and Carmen), 5-3" in shown(text)


def test_a_name_with_a_joint_is_printed_as_written():
    assert "Ron con Cola" in shown("{pairs: [Ron con Cola, Luis y Pepe], result: 5-3}")


def test_groups_and_rounds_are_one_however_they_are_written():
    assert (
        len(
            lines_of(
                records(
                    slip("AL", "group: A, result: 5-3"), slip("RE", "group: Grupo A, result: 5-3")
                )
            )
        )
        == 1
    )
    slips = (
        slip("AL", "round: cuartos, result: 5-3"),
        slip("RE", "round: Cuartos de final, result: 5-3"),
        slip("AE", "round: semifinales, result: 5-3"),
        slip("AR", "round: previa, result: 5-3"),
    )
    line = last_line(records(*slips))
    assert [found["round"] for found in line["rounds"]] == ["previa", "cuartos", "semifinales"]
    assert reasons(line) == [("knocked_out", 3), ("knocked_out", 5)]


def test_each_pair_is_told_all_its_opponents():
    text = shown(cup("", slip("AL", "group: A, result: 5-3"), slip("RE", "group: A, result: 5-3")))
    assert "Rosa and Tomás against Ana and Carmen; Luis and Pepe" in text
    assert "Ana and Carmen against Eva and Hugo; Rosa and Tomás" in text


def test_what_a_table_counts_and_why_there_is_none():
    assert "A series counts as one" in shown(slip("AL", "results: [5-3, 5-1]"))
    assert "A series counts as one" not in shown(slip("AL", "result: 5-3"))
    assert "There is no table, because" in shown(slip("AL", "round: 1, result: 5-3"))


def test_a_double_walkover_after_play_is_not_without_playing():
    text = shown(
        cup(
            "best_of: 3",
            slip("AL", "round: final, result: 5-3"),
            slip("AL", "round: final, walkover: nobody"),
        )
    )
    assert "both lose, having left the series unfinished (5-3)" in text


def test_a_renuncio_comes_with_its_reading_in_seat_order():
    text = """players: [Ana, Brais, Carme, Diego]
dealer: Ana
trump: espadas
tricks: [3B RB AB RE, 3E AE AO 3O, SB CB CC CO, SE CE AC RO, RC 3C SC SO]"""
    assert "order: seats" in shown(text)


def test_a_substitute_leaves_the_pair_one_row():
    terms = "entries: [Ana y Carmen, Luis y Pepe, Rosa y Tomás], groups: 1"
    line = last_line(
        cup(
            terms,
            slip("AL", "group: A, result: 5-3"),
            "{group: A, pairs: [Ana y Olga, Rosa y Tomás], result: 5-0}",
        )
    )
    assert (rows(line)[0], reasons(line)) == (("Ana", 2, 2, 0, 0, 10, 3), [("substitute", 5)])


def test_the_page_and_the_chat_say_what_is_provisional_but_name_no_file(tmp_path):
    (tmp_path / "secret.yaml").write_text(
        records(slip("AL", "round: final, result: 5-3"), slip("RE", "result: 72-58")), "utf-8"
    )
    for output in (("--html", "-"), ("--text",)):
        result = run("batch", tmp_path, *output)
        assert "Champions: Ana and Carmen" in result.stdout
        assert "Provisional: 1 result could not be counted." in result.stdout
        assert "secret" not in result.stdout
        assert "secret.yaml:3" in result.stderr
