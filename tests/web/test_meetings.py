"""In a competition, the main button is the next meeting, and any other match is a friendly."""

import re

import pytest

from tests.support import run
from tests.web.handset import Handset

FOUR_PAIRS = "[Ana y Carmen, Luis y Pepe, Eva y Rosa, Brais y Xan]"
TWO_PAIRS = "[Ana y Carmen, Luis y Pepe]"


def draw(laptop, terms=None):
    if terms:
        (laptop.folder / "cup.yaml").write_text(f"competition: {{{terms}}}")
    assert run("draw", laptop.folder, "--seed", "1").exit_code == 0
    laptop.scan()


def win(phone, player):
    """Give a player's pair every hand, until the match is over."""
    while not phone.offers("Rematch"):
        buttons = [control.words for control in phone.shown.controls]
        phone.tap(next(words for words in buttons if words.startswith("+1") and player in words))
    return phone


def main_buttons(phone):
    return [control.words for control in phone.shown.controls if control.is_main]


def test_the_main_button_leads_to_the_next_meeting_or_says_why_there_is_none(laptop):
    draw(laptop, f"entries: {FOUR_PAIRS}, rules: {{target: 2}}")
    phone = Handset(laptop).tap("New match", "Ana", "Start")
    assert main_buttons(win(phone, "Ana")) == ["What comes next"]
    assert main_buttons(phone.tap("What comes next")) == ["Standings"]
    assert re.search(r"Ana (y|and) Carmen: \w+", phone.text)
    other = Handset(laptop).tap("New match", " against ", "Start")
    win(other, "")
    draw(laptop)
    [button] = main_buttons(phone.reload())
    assert "Final" in button
    win(phone.tap(button, "Start"), "Ana")
    assert re.search("Champions: Ana (y|and) Carmen", phone.tap("Matches", "Standings").text)


def test_a_childrens_game_is_a_friendly_and_presets_no_meeting(laptop):
    draw(laptop, f"entries: {FOUR_PAIRS}")
    phone = Handset(laptop).start(player0="Nico", length="3")
    assert "does not count for the competition" in phone.text
    phone.tap("Matches", "New match", "Ana")
    assert "Played to 5" in phone.text
    assert "played to 5" in phone.tap("Start").text
    assert not phone.tap("More", "Names, length").offers("Save")


def test_a_rematch_is_a_friendly_and_changes_no_result(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}, rules: {{target: 1}}")
    phone = win(Handset(laptop).tap("New match", "Ana", "Start"), "Ana")
    win(phone.tap("Rematch Friendly"), "Luis")
    assert "does not count for the competition" in phone.text
    assert re.search("Champions: Ana (y|and) Carmen", phone.tap("Matches", "Standings").text)


def test_a_series_goes_on_match_by_match_even_with_equal_scores(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}, best_of: 3, rules: {{target: 1}}")
    phone = win(Handset(laptop).tap("New match", "Ana", "Start"), "Ana")
    win(phone.tap("What comes next", "Match 2 of a best of 3", "Start"), "Ana")
    assert re.search("Champions: Ana (y|and) Carmen", phone.tap("Matches", "Standings").text)


@pytest.mark.parametrize("rival", ["Os Tigres", "Luis y Pepe"])
def test_a_meeting_of_teams_with_no_players_names_is_kept(laptop, rival):
    draw(laptop, f"entries: [Os Bravos, {rival}], rules: {{target: 1}}")
    phone = Handset(laptop).tap("New match", "Os Bravos", "Start", "+1 Os Bravos")
    assert "Champions: Os Bravos" in phone.tap("Matches", "Standings").text


def test_a_started_meeting_says_so_and_is_freed_by_a_discard(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}")
    first, second = (Handset(laptop).tap("New match", "Ana") for _ in range(2))
    first.tap("Start")
    assert "already been started" in second.tap("Start").text
    second.tap("Matches", "New match", "Already started", "Go to its marker")
    assert second.offers("Keep the score on this phone")
    assert len(list(laptop.folder.glob("2*.yaml"))) == 1
    first.tap("More", "Discard this match", "Yes")
    second.tap("Matches", "New match", "Ana", "Start")
    assert "started again" in first.tap("Bring it back").text


def test_tables_that_start_together_need_the_folder_worked_out_only_once(laptop):
    draw(laptop, f"entries: {FOUR_PAIRS}")
    schedule = laptop.app.extensions["club"].folder.schedule_version
    before = schedule()
    phone = Handset(laptop).tap("New match", "Ana", "Start")
    win(Handset(laptop).start(player0="Nico"), "Nico")
    assert schedule() == before
    win(phone, "Ana")
    assert schedule() != before


def test_a_meeting_that_is_being_kept_at_the_terminal_is_already_started(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}")
    run("table", laptop.folder / "a.yaml", "--players", "Luis,Ana,Pepe,Carmen", input="ana\n")
    laptop.scan()
    assert Handset(laptop).tap("New match", "Already started", "Go to").marker == (0, 1)


def test_a_drawn_round_is_named_in_the_phones_language(laptop):
    draw(laptop, f"entries: {FOUR_PAIRS}")
    phone = Handset(laptop).tap("New match", "Ana", "Start", "Español")
    assert "Semifinales" in phone.text
    assert "Semifinales" in phone.tap("Partidas").text


def test_typing_a_meetings_names_leads_to_that_meeting_unless_it_is_a_friendly(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}")
    assert "Played to 5" in Handset(laptop).start(length="3").text
    assert "does not count" in Handset(laptop).start(friendly="yes").text


def test_the_turn_order_of_a_meeting_is_chosen_and_corrected_but_not_its_pairs(laptop):
    draw(laptop, f"entries: {TWO_PAIRS}")
    phone = Handset(laptop).tap("New match", "Ana")
    first, second, third, fourth = re.search(
        r"play (\w+), (\w+), (\w+), (\w+)", phone.text
    ).groups()
    phone.tap("Start", other_order="yes", dealer="0")
    assert f"{first} deals and {fourth} is mano" in phone.text
    phone.tap("More", "Names, length")
    assert "the draw fixes" in phone.tap("Change it to", player2="Zoe").text.lower()
    assert f"{first} deals and {second} is mano" in phone.tap("Change it to").text
    assert f"{first} and {third}" in phone.text


def test_in_a_league_with_no_draw_the_first_match_of_two_pairs_counts(laptop):
    (laptop.folder / "cup.yaml").write_text(f"competition: {{entries: {FOUR_PAIRS}}}")
    laptop.scan()
    phone = Handset(laptop).start(length="1")
    assert "played to 5" in phone.text
    assert "does not count" not in phone.text
    assert "does not count" in win(phone, "Ana").start().text
