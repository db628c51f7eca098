"""A misspelled name is corrected everywhere, or nowhere."""

import json

import pytest

from tests.desk.organiser import champion, pasted, records_in, standings, wins
from tests.desk.test_screens import KEPT, add_slip, at_the_terminal, league_of
from tests.web.handset import Handset


def correct(desk, old, new):
    desk.home().tap("Entries")
    for control in desk.shown.controls:
        if "respell" in control.own_field and old in control.form.values():
            typed = {key: new if value == old else value for key, value in control.form.items()}
            return desk.show(desk.send(control.address, typed | control.own_field))
    raise AssertionError(desk.text)


def refusal(desk, old, new):
    before = records_in(desk.folder)
    text = correct(desk, old, new).text
    assert records_in(desk.folder) == before
    return text


def test_the_standings_differ_only_by_the_name(desk):
    desk.begin(pasted(6)).tap("Draw: Groups").play_all().tap("Draw: Semi-finals").play_all()
    desk.tap("Draw: Final").play_all()
    before = json.dumps(standings(desk.folder))
    with desk.undone_afterwards():
        assert "Name corrected: Aba: #1" in correct(desk, "Ana", "Aba: #1").text
        assert json.dumps(standings(desk.folder)) == before.replace("Ana", "Aba: #1")
        assert champion(desk.folder) == "Aba: #1"


@pytest.mark.parametrize(
    ("entry", "old"),
    [
        ("Os Bravos", "Os Bravos"),
        ("Os Bravos: Brais y Uxía", "Uxía"),
        ("josé luis e Iñaki", "josé luis"),
        ("Ana-María / Ana", "Ana"),
    ],
)
def test_a_match_kept_at_a_table_takes_the_new_name(desk, laptop, entry, old):
    desk.begin(f"1. {entry}\n2. Ciro y Dani").tap("Draw: Final")
    table = Handset(laptop).tap("New match", "Ciro", "Start")
    assert "when that match is over" in refusal(desk, old, "Nuevo")
    table.tap(*["+1 Ciro"] * 5)
    assert "Champions: Ciro" in correct(desk, old, "Nuevo").text
    for content in records_in(desk.folder).values():
        text = content.decode().replace("Ana-María", "")
        assert old not in text
    assert not standings(desk.folder)[-1]["notes"]


def test_a_team_is_renamed_while_its_players_are_at_a_table(desk, laptop):
    desk.begin("1. Os Bravos: Brais y Uxía\n2. Ciro y Dani").tap("Draw: Final")
    table = Handset(laptop).tap("New match", "Ciro", "Start")
    correct(desk, "Os Bravos", "Os Lobos")
    table.tap(*["+1 Brais"] * 5)
    assert "Champions: Os Lobos" in desk.home().text


def test_files_written_by_hand_keep_their_comments_and_longer_names(desk):
    desk.begin("Ana y Bea\nCiro y Dani\nAna Mari y Eva", format="league").tap("Draw: Groups")
    add_slip(desk, "# Ana\nparejas: ana y Bea contra Ana Mari/Eva  # Ana\nresultado: 5-1\n")
    add_slip(desk, KEPT, "kept.yaml")
    correct(desk, "Ana", "Anxa")
    [slip] = desk.folder.rglob("slip.yaml")
    assert slip.read_text("utf-8").startswith('# Ana\nparejas: "Anxa y Bea contra Ana Mari/Eva"  #')
    assert wins(desk.folder) == {"Anxa": 1, "Ciro": 1, "Ana Mari": 0}


@pytest.mark.parametrize(
    ("new", "reason"),
    [("ciro", "is there twice"), ("Ana y Eva", "cannot be saved"), ("?", "cannot be saved")],
)
def test_a_name_that_would_mean_something_else_is_refused(desk, new, reason):
    assert reason in refusal(league_of(desk, 3), "Ana", new)


def test_nothing_is_changed_if_a_group_would_be_renamed_with_the_player(desk):
    desk.begin("A y Bea\nCiro y Dani\nEva y Fran").tap("Draw: Groups")
    assert "cannot be saved" in refusal(desk, "A", "Ana")


def test_a_name_in_a_sheet_is_left_for_a_computer(desk):
    assert "on a computer" in refusal(at_the_terminal(desk, "grupos: 1", 3), "Ana", "Anxa")


def test_a_new_name_never_draws_the_lots_again(desk):
    desk.begin(pasted(3)).tap("Draw: Groups")
    for winner, loser in (("Ana", "Ciro"), ("Ciro", "Eva"), ("Eva", "Ana")):
        desk.open_meeting(winner, loser).score(winner)
    desk.tap("Draw lots")
    assert "lots placed this pair" in refusal(desk, "Ana", "Anxa").lower()
    assert "Name corrected: ANA" in correct(desk, "Ana", "ANA").text


def test_it_is_not_undone_under_a_match_that_has_the_new_name(desk, laptop):
    correct(league_of(desk, 3), "Ana", "Anxa")
    Handset(laptop).tap("New match", "Anxa", "Start")
    assert "already has the new name" in desk.home().tap("Undo").text
