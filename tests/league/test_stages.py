"""Each stage follows from the one before, and no pair is lost between them."""

from collections import Counter
from pathlib import Path

import pytest

from cuatrola_cli.league.draw import next_stage
from cuatrola_cli.league.draw_files import as_yaml, correction_from, save_draw
from cuatrola_cli.league.next_meeting import next_for
from cuatrola_cli.league.reading import read_folder
from cuatrola_cli.records.writer import write_record
from tests.league.afternoon import PAIRS, between, kept, letter, slip

GROUP = ("A/1 AC 5-3", "A/2 AE 5-1", "A/3 CE 5-2")
CORRECTED = ("A/1 AC 5-3", "A/2 AE 5-1", "A/3 CE 2-5")
SEMI_FINALS = ("semifinal AC 5-2", "semifinal EG 5-1")
# Ana's pair wins all. The other three are level in everything.
THREE_LEVEL = ("A/1 AC 5-0", "A/2 AE 5-0", "A/3 AG 5-0", "A/1 EG 5-3", "A/2 GC 5-3", "A/3 CE 5-3")


def tournament_in(cup):
    return read_folder(str(cup.folder)).to_draw()


# Corrections


def test_a_final_with_the_wrong_pair_is_drawn_again_if_it_is_unplayed(cup):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *CORRECTED)
    cup.sheet("2.csv", "final AC")
    cup.sheet("2 - copy.csv", "final AC")
    old = (cup.folder / "2.csv").read_text()
    assert "should not be in it: Ciro and Dani. These should: Eva and Fran." in cup.refusal()
    assert "To be played" not in cup.shown("--text")
    drawn = cup.draw("--redo")
    assert [Path(path).read_text() for path in drawn["set_aside"]] == [old, old]
    line = cup.standings()
    assert (between(line["fixtures"]), line["doubts"], line["notes"]) == (["AE"], [], [])
    assert between(cup.draw("--redo")["fixtures"]) == ["AE"]


def test_a_played_final_is_not_drawn_again_but_may_stand(cup):
    cup.enter("ACE", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *CORRECTED)
    cup.sheet("2.csv", "final AC 1-5")
    assert (cup.champion(), cup.doubts()) == (None, ["wrong_pairs"])
    assert "2.csv:2" in cup.refusal("--redo")
    cup.enter("ACE", "groups: 1, qualify: 2, as_drawn: [Final]")
    assert (cup.champion(), cup.doubts()) == ("C", [])
    assert "Qualified" not in cup.shown()
    cup.write("m.yaml", kept("EA", 1, "group: A"))
    assert (cup.champion(), cup.doubts()) == ("C", ["disagree"])


def test_a_redo_that_cannot_be_drawn_sets_nothing_aside(cup):
    cup.enter("ACEG")
    assert "no stage has been drawn" in cup.refusal("--redo")
    cup.sheet("1.csv", "semifinal AC 5-2", "semifinal EG")
    cup.sheet("2.csv", "final AE")
    assert "1 result is missing" in cup.refusal("--redo")
    (cup.folder / "2.csv").unlink()
    cup.sheet("1.csv", *SEMI_FINALS, "final AE")
    assert "holds more than the last stage" in cup.refusal("--redo")


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (["semifinal AC 2-5", "semifinal EG 5-1", "final AE 5-1"], "wrong_pairs"),
        (["semifinal AC", "semifinal EG 5-1", "final AE 5-1"], "unsettled"),
        ([*SEMI_FINALS, "semifinal AE 5-1"], "twice_in_round"),
        ([*SEMI_FINALS, "final A-"], "left_out"),
    ],
)
def test_a_knock_out_round_must_follow_from_the_one_before(cup, rows, kind):
    cup.enter("ACEG")
    cup.sheet("1.csv", *rows)
    assert (cup.champion(), cup.doubts()) == (None, [kind])


@pytest.mark.parametrize(
    ("rows", "doubts"),
    [
        (["A/1 AC 5-1", "A/2 AE 5-1", "A/3 AG 5-1", "A/1 EG", "A/2 CG 5-1", "A/3 CE 5-1"], []),
        (["A/1 AC 5-1", "A/2 AE 5-1", "A/3 AG 5-1", "A/1 EG 5-1", "A/2 CG 5-1", "A/3 CE"], [1]),
        (THREE_LEVEL, [1]),
    ],
)
def test_a_final_stands_on_an_open_group_only_if_nothing_could_change_it(cup, rows, doubts):
    cup.enter("ACEG", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *rows, "final AC 5-1")
    assert (cup.champion(), cup.doubts()) == ((None, ["unsettled"]) if doubts else ("A", []))


@pytest.mark.parametrize("name", ["previa", "Ronda 1"])
def test_a_preliminary_round_on_slips_lets_the_others_in(cup, name):
    cup.enter("ACEGI")
    cup.write("m.yaml", slip("AC", f"round: {name}, result: 5-1"))
    assert sorted("".join(between(cup.draw()["fixtures"]))) == list("AEGI")
    assert cup.doubts() == []


def test_without_entries_no_round_is_held_up(cup):
    cup.sheet("1.csv", "semifinal AC", "semifinal EG 5-1", "final AE")
    assert cup.doubts() == []
    assert "To be played: Final" in cup.shown("--html", "-")


# Withdrawals


def test_a_pair_that_has_withdrawn_is_not_drawn_again(cup):
    cup.enter("ACEGIKMO", f"withdrawn: [{PAIRS['A']}]")
    cup.sheet("1.csv", "cuartos AC 5-1", "cuartos EG 5-1", "cuartos IK 5-1", "cuartos MO 5-1")
    drawn = cup.draw()
    assert (between(drawn["fixtures"]), [*map(letter, drawn["byes"])]) == (["IM"], ["E"])


@pytest.mark.parametrize("terms", ["", "groups: 1"])
def test_a_pair_that_withdraws_before_the_draw_is_not_in_it(cup, terms):
    cup.enter("ACE", f"withdrawn: [{PAIRS['A']}], {terms}")
    assert between(cup.draw()["fixtures"]) == ["CE"]


@pytest.mark.parametrize(("leaver", "champion"), [("A", "C"), ("C", "A")])
def test_the_walkover_goes_to_the_pair_that_stays(cup, leaver, champion):
    cup.enter("ACE", f"groups: 1, qualify: 2, withdrawn: [{PAIRS[leaver]}]")
    cup.sheet("1.csv", *GROUP, "final AC")
    assert (cup.champion(), cup.doubts(), cup.order()) == (champion, [], "ACE")


def test_a_pair_that_goes_home_after_the_groups_unseats_nobody(cup):
    # Without Gil's results, Eva's pair would be second.
    rows = ("A/1 AC 5-0", "A/2 AE 5-0", "A/3 AG 5-0", "A/1 EG 0-5", "A/2 CG 5-0", "A/3 CE 4-5")
    cup.enter("ACEG", f"groups: 1, qualify: 2, withdrawn: [{PAIRS['G']}]")
    cup.sheet("1.csv", *rows)
    assert cup.order() == "AEC"
    cup.sheet("2.csv", "final AC 1-5")
    assert (cup.champion(), cup.doubts()) == ("C", [])


# Late pairs


def test_a_late_pair_takes_a_bye_and_its_place_in_the_bracket(cup):
    cup.enter("ACEGIKMO")
    cup.sheet("1.csv", "cuartos A-", "cuartos CE 5-1", "cuartos GI 5-1", "cuartos KM 5-1")
    assert "Entered, and not drawn: Olga and Pablo" in cup.shown("--text")
    assert between(cup.draw()["fixtures"]) == ["AO"]
    cup.write("m.yaml", kept("OA", 1))
    assert between(cup.draw()["fixtures"]) == ["CO", "GK"]
    assert cup.doubts() == []


def test_a_late_pair_takes_the_place_of_one_that_never_came(cup):
    cup.enter("ACEGI", f"withdrawn: [{PAIRS['G']}]")
    cup.sheet("1.csv", "semifinal AC 5-1", "semifinal EG")
    assert between(cup.draw()["fixtures"]) == ["EI"]
    assert (between(cup.standings()["fixtures"]), cup.doubts()) == (["EI"], [])


@pytest.mark.parametrize(
    ("terms", "rows"),
    [
        ("", ["semifinal AC 5-1", "semifinal EG"]),
        ("", ["semifinal A-", "semifinal EG 5-1", "semifinal AC 5-1", "final AE 5-1"]),
        ("groups: 2, qualify: 1", ["A/1 AC 5-1", "B/1 EG 5-1", "final AE"]),
    ],
)
def test_a_late_pair_with_no_room_is_named(cup, terms, rows):
    cup.enter("ACEGI", terms)
    cup.sheet("1.csv", *rows)
    assert "no place left for Iria and Julio" in cup.refusal()
    assert (cup.champion(), cup.doubts()) == (None, ["no_room"])


def test_of_two_late_pairs_the_first_takes_the_one_bye(cup):
    cup.enter("ACEGI")
    cup.sheet("1.csv", "semifinal AC 5-1", "semifinal E-")
    assert between(cup.draw()["fixtures"]) == ["EG"]
    assert "no place left for Iria and Julio" in cup.refusal()


def test_a_late_pair_meets_those_who_rest_at_a_free_table(cup):
    cup.enter("ACEGIKM", "groups: 2")
    first = cup.draw()["fixtures"]
    assert "Resting: " in cup.shown("--text")
    cup.enter("ACEGIKMO", "groups: 2")
    late = cup.draw()["fixtures"]
    assert sorted(meeting["round"] for meeting in late) == ["1", "2", "3"]
    assert len({(meeting["round"], meeting["table"]) for meeting in first + late}) == 12
    assert "Resting: " not in cup.shown("--text")


def test_nobody_has_qualified_while_an_entry_has_no_group(cup):
    cup.enter("ACEGI", "groups: 2, qualify: 1")
    cup.sheet("1.csv", "A/1 AC 5-1", "B/1 EG 5-1")
    assert [line["qualified"] for line in cup.lines()] == [[], []]


# Play-offs


def test_a_play_off_among_three_needs_all_three(cup):
    cup.enter("ACEG", "groups: 1, qualify: 2")
    cup.sheet("1.csv", *THREE_LEVEL, "A/desempate CE 5-1")
    assert "Gil/Hugo" in cup.refusal()
    needed = "A play-off is needed between: Ciro and Dani; Eva and Fran; Gil and Hugo."
    for output in ((), ("--text",), ("--html", "-")):
        assert "Qualified: Ana and Bea." in cup.shown(*output)
        assert needed in cup.shown(*output)
        assert "Tie-break: Ciro and Dani beat Eva and Fran, 5-1." in cup.shown(*output)
    cup.write("m.yaml", slip("CG", "round: desempate, result: 5-1"))
    assert between(cup.draw()["fixtures"]) == ["AC"]


def test_lots_give_one_order_however_the_results_are_written(cup):
    cup.enter("ACEG", "groups: 1, qualify: 2, tie_break: [difference, lots]")
    cup.sheet("1.csv", *THREE_LEVEL)
    rows = cup.standings()["standings"]
    assert [(row["position"], row.get("tie_break")) for row in rows[1:]] == [
        (2, "lots"),
        (3, "lots"),
        (4, "lots"),
    ]
    order = cup.order()
    cup.sheet("1.csv", *reversed(THREE_LEVEL))
    assert cup.order() == order
    assert between(cup.draw()["fixtures"]) == [order[:2]]


# Walkovers


@pytest.mark.parametrize(
    ("terms", "score", "credit"),
    [
        ("", "5-3", 5),
        ("", "21-20", 21),
        ("rules: {target: 7}", "7-3", 7),
        ("walkover: 3-0", "5-3", 3),
        ("walkover: none", "5-3", 0),
    ],
)
@pytest.mark.parametrize("row", ["A/2 AE wo:E", "A/2 EA wo:E"])
def test_a_walkover_is_the_target_to_nil_for_the_pair_that_is_named(cup, terms, score, credit, row):
    cup.enter("ACE", f"groups: 1, {terms}")
    cup.sheet("0.csv", "A/2 AE")
    cup.sheet("1.csv", f"A/1 AC {score}", row)
    [eva] = [row for row in cup.standings()["standings"] if letter(row) == "E"]
    assert (eva["won"], eva["for"], eva["against"]) == (1, credit, 0)


# The terms


def test_only_the_rounds_named_are_series(cup):
    cup.enter("ACEG", "best_of: {final: 3}, third_place: true")
    cup.sheet("1.csv", *SEMI_FINALS)
    drawn = cup.draw()
    rounds = Counter(row.split(",")[0] for row in Path(drawn["file"]).read_text().splitlines()[1:])
    assert rounds == {'"Final"': 3, '"Third place"': 1}
    assert between(drawn["fixtures"]) == ["AE", "CG"]
    assert (drawn["fixtures"][0]["round"], drawn["fixtures"][0]["table"]) == ("Final", 1)
    cup.write("m.yaml", kept("EA", 1))
    assert cup.champion() is None
    cup.write("n.yaml", kept("EA", 2))
    assert cup.champion() == "E"


@pytest.mark.parametrize(
    "name",
    [
        "Partido por el tercer puesto",
        "3er y 4º puesto",
        "3º y 4º",
        "Tercero y cuarto",
        "Terceiro e cuarto posto",
        "3rd place play-off",
        "Third-place match",
        "Final de consolación",
        "Bronce",
        "Final B",
        "Final",
        "La de la merienda",
    ],
)
@pytest.mark.parametrize("has_entries", [True, False])
def test_a_match_for_third_place_leaves_the_champion(cup, name, has_entries):
    if has_entries:
        cup.enter("ACEG")
    cup.sheet("1.csv", *SEMI_FINALS, "final AE 5-1", f"{name.replace(' ', '_')} CG 5-4")
    assert (cup.champion(), cup.doubts(), cup.standings()["notes"]) == ("A", [], [])


def test_there_is_no_match_for_third_place_if_a_loser_has_left(cup):
    cup.enter("ACEG", f"third_place: true, withdrawn: [{PAIRS['C']}]")
    cup.sheet("1.csv", *SEMI_FINALS)
    assert between(cup.draw()["fixtures"]) == ["AE"]


def test_a_doubt_about_third_place_leaves_the_champion(cup):
    cup.enter("ACEG")
    cup.sheet("1.csv", *SEMI_FINALS, "final AE 5-1", "third_place CG 5-4")
    cup.write("m.yaml", slip("GC", "round: tercer puesto, result: 5-4"))
    assert (cup.champion(), cup.doubts()) == ("A", ["disagree"])


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize(
    ("terms", "rounds"), [("tables: 3", 2), ("tables: 3, groups: 2", 4), ("tables: 4", 1)]
)
def test_a_round_that_needs_more_tables_becomes_several(cup, language, terms, rounds):
    cup.enter("ACEGIKMO", terms)
    fixtures = cup.draw("--lang", language)["fixtures"]
    assert len({meeting["round"] for meeting in fixtures}) == rounds
    assert len({(meeting["round"], meeting["table"]) for meeting in fixtures}) == len(fixtures)
    assert max(meeting["table"] for meeting in fixtures) == int(terms[8])
    line = cup.standings()
    assert (line["fixtures"], line["doubts"]) == (fixtures, [])


def test_a_match_day_leaves_out_those_who_did_not_come(cup):
    players = "[Ana, Bea, Ciro, Dani, Inés, Fran]"
    cup.write("cup.yaml", f"competition: {{entries: {players}, partners: changing}}")
    assert len(cup.draw()["byes"]) == 2
    assert "'Zoe' is not among" in cup.refusal("--redo", "--without", "Zoe")
    drawn = cup.draw("--redo", "--without", "ana", "--without", "Ines")
    playing = [name for pair in drawn["fixtures"][0]["pairs"] for name in pair["players"]]
    assert (sorted(playing), drawn["byes"]) == (["Bea", "Ciro", "Dani", "Fran"], [])
    assert cup.standings()["fixtures"] == drawn["fixtures"]


@pytest.mark.parametrize("has_entries", [True, False])
def test_a_sheet_by_match_days_is_a_league(cup, has_entries):
    if has_entries:
        cup.enter("ACE")
    rows = ["1;Ana y Bea;Ciro y Dani;5 a 3", "1;Eva;descansa;", "2;Ciro y Dani;Eva y Fran;5 a 4"]
    cup.write("liga.csv", "\n".join(["Jornada;Pareja 1;Pareja 2;Resultado", *rows]))
    assert (cup.order(), cup.standings()["notes"]) == ("ACE", [])


def test_round_names_follow_the_reader_and_the_page_is_brief(cup):
    cup.enter("ACEG", "groups: 2, qualify: 1")
    cup.sheet("1.csv", "A/1 AC 5-1", "B/1 EG", "third_place CG 5-1")
    cup.write("m.yaml", kept("EG", 1))
    page = cup.shown("--html", "-", "--lang", "es")
    assert ("Tercer puesto" in page, page.count("Orden:"), page.count("cada fila")) == (1, 1, 1)
    assert not any(part in page for part in ("Estadísticas", ">PE<", "empatados", "level"))
    cup.enter("ACEG", "groups: 2, qualify: 1, best_of: 2")
    assert ">PE<" in cup.shown("--html", "-", "--lang", "es")


# For the screens


def test_a_stage_drawn_as_yaml_is_read_corrected_and_drawn_again(cup):
    cup.enter("ACE")
    draw = next_stage(tournament_in(cup), seed=1)
    save_draw(draw, f"{draw.stem}.yaml", as_yaml(draw).encode())
    [stage] = tournament_in(cup).stages
    assert (len(stage.meetings), len(stage.resting), draw.stem) == (1, 1, "01-semi-finals")
    [pairs] = between(cup.draw("--redo")["fixtures"])

    cup.write("a.yaml", kept(pairs, 1, "round: semifinal"))
    cup.write("b.yaml", kept(pairs[::-1], 2, "round: semifinal"))
    [doubt] = tournament_in(cup).doubts
    cup.write("z.yaml", write_record(correction_from(doubt.meeting, doubt.reports[1])))
    [series] = cup.standings()["rounds"][0]["series"]
    assert letter(series["pairs"][series["winner"]]) == pairs[1]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["semifinal AC 5-1", "semifinal EG"], ["results_missing", "out", "EG", "EG"]),
        (SEMI_FINALS, ["not_drawn", "out", "not_drawn", "out"]),
        ([*SEMI_FINALS, "final AG"], ["in_doubt"] * 4),
        ([*SEMI_FINALS, "final AE 5-0"], ["champion", "over", "over", "over"]),
    ],
)
def test_each_pair_is_told_its_next_meeting_or_why_it_has_none(cup, rows, expected):
    cup.enter("ACEG")
    cup.sheet("1.csv", *rows)
    tournament = tournament_in(cup)
    told = []
    for pair in tournament.entries:
        meeting, why = next_for(tournament, pair)
        told.append(why or "".join(own.players[0][0] for own in meeting.pairs))
    assert told == expected


def test_a_pair_that_may_still_qualify_is_not_told_that_it_is_out(cup):
    cup.enter("ACE", "groups: 1, qualify: 1")
    cup.sheet("1.csv", "A/1 AC 5-0", "A/2 AE 4-5", "A/3 CE")
    tournament = tournament_in(cup)
    assert next_for(tournament, tournament.entries[0]).why == "results_missing"


def test_nothing_is_drawn_while_a_slip_cannot_be_read(cup):
    cup.enter("ACEG")
    cup.sheet("1.csv", *SEMI_FINALS)
    cup.write("late.yaml", slip("AC", "round: semifinal, corrects: yes, result: two-five"))
    assert "nothing was drawn, because of the errors above" in cup.refusal()
