"""Against the house, and drills, on a phone."""

import html
import re

import pytest

from cuatrola_cli.analysis.budgets import chosen_level
from cuatrola_cli.game.cards import CODE
from cuatrola_cli.session.house import tutor
from cuatrola_cli.views.words import card_name
from cuatrola_cli.web.hosting import Lane, StillWorkingError
from tests.house.games import BIDDER, SINGER
from tests.support import run
from tests.web.phones import KEEPER, PLAYERS, VIEWER, InPlaceRunner, app_for
from tests.web.serving import hidden_fields

# Sur throws a match to 5 away in its first hand, with a Cuatrola that cannot be made.
THROWN_AWAY = """players: [Sur, Este, Norte, Oeste]
house: {seed: 1, level: beginner}
hands:
  - dealer: Oeste
    trump: SO
    bids: [cuatrola, paso, paso, paso]
    deal: {Sur: CC SC SE CB SB, Este: AO 3O AC AE AB, Norte: RO 3C RE 3B CE, Oeste: SO CO RC 3E RB}
    tricks: [SE AE 3E]
  - dealer: Sur
    trump: SO
    bids: [solo, paso, paso, paso]
    deal: {Sur: CC SC SE CB SO, Este: AO 3O AC AE AB, Norte: RO 3C RE 3B CE, Oeste: SB CO RC 3E RB}
    tricks: [AO RO SO, 3O CE SE, AC 3C SC, AE RE CC, AB 3B CB]
    cantes: []
"""


@pytest.fixture(autouse=True)
def hasty_tutor(monkeypatch):
    monkeypatch.setattr(tutor, "ADVICE", chosen_level(False, 60))


class BusyRunner(InPlaceRunner):
    """Has no result yet for the jobs of the lanes in `busy`."""

    def __init__(self, *busy):
        super().__init__()
        self.busy = busy

    def result(self, job):
        if job.lane in self.busy:
            raise StillWorkingError
        return super().result(job)


def table_of(club, text):
    """Save a game, and return its file and its address."""
    file = club.folder.path / "a.yaml"
    file.write_text(text)
    return file, f"{KEEPER}/house/{club.folder.id_of(file)}"


def tap(phone, address, move):
    """Tap a button of a page, and return the address that it leads to."""
    page = phone.get(address).text
    target = html.unescape(re.search(r'<form method="post" action="([^"]*)"', page)[1])
    return phone.post(target, data=hidden_fields(page) | {"move": move}).location


def link(page, words):
    found = re.search(rf'<a [^>]*href="([^"]*)"[^>]*>[^<]*{words}', page)
    return html.unescape(found[1])


def tutors_page(phone, address):
    return phone.get(link(phone.get(address).text, "What the tutor says")).text


def test_against_the_house_no_hidden_card_is_ever_sent(club, phone):
    table = phone.post(
        f"{PLAYERS}/house", data={"level": "beginner", "length": "5", "length_in": "target"}
    ).location
    [file] = club.folder.path.glob("*.yaml")
    while 'value="deal"' not in (page := phone.get(table).text):
        text = file.read_text()
        dealt = re.findall(r"\b[A3RCS][OCEB]\b", re.search("Este: .*", text)[0])
        seen = re.findall(r"\b[A3RCS][OCEB]\b", " ".join(re.findall("(?:trump|tricks): .*", text)))
        sent = page + phone.get(f"{VIEWER}/page/{club.folder.id_of(file)}").text
        sent = re.sub(r"<defs>.*?</defs>|<script>.*?</script>", "", sent, flags=re.DOTALL)
        for code in set(dealt) - set(seen):
            assert not re.search(rf"\b{code}\b|{card_name(CODE.index(code))}", sent)
        move = (
            re.findall(r'name="move" value="(\w+)">', page)[-1]
            if 'value="pass"' not in page
            else "pass"
        )
        fields = hidden_fields(page) | {"move": move}
        phone.post(table, data=fields)
        after = file.read_text()
        phone.post(table, data=fields)
        assert file.read_text() == after
    assert run("check", file).exit_code == 0


def test_a_hint_on_the_phone_is_recorded_before_it_is_given(club, phone):
    file, table = table_of(club, BIDDER)
    assert "Play AC" not in re.sub("<[^>]*>", "", phone.get(f"{table}/advice?hint=yes").text)
    hinted = tap(phone, table, "hint")
    assert "hinted: [1]" in file.read_text()
    page = tutors_page(phone, hinted)
    assert "Play AC" in re.sub("<[^>]*>", "", page)
    assert "is better than" in tutors_page(phone, link(page, "Why AO"))


def test_a_declined_cante_is_not_asked_again_even_after_a_restart(club, phone, folder):
    file, table = table_of(club, SINGER)
    declined = tap(phone, tap(phone, table, "AO"), "no")
    phone = app_for(folder).test_client()
    hinted = tap(phone, declined, "hint")
    assert "You lead." in phone.get(hinted).text
    tap(phone, hinted, "RO")
    assert "cantes: []" in file.read_text()
    assert ", RO " in file.read_text()


def test_a_match_ends_with_its_costliest_choice_a_tap_from_its_moment(club, phone):
    _file, table = table_of(club, THROWN_AWAY)
    page = tutors_page(phone, table)
    assert "No mistake" not in page
    assert page.index("Hand 1: Sur called Cuatrola") < page.index("Your own choices cost you")
    address, _, moment = link(page, "Hand 1: Sur called Cuatrola").partition("#")
    assert f'<aside class="moment" id="{moment}">' in phone.get(address).text


def test_a_mistake_made_after_an_undo_is_ranked_by_what_it_cost(club, phone):
    undone = (
        THROWN_AWAY.replace("hands:", "rules: {target: 6}\nhands:")
        .replace("    tricks: [SE", "    taken_back: [bid]\n    tricks: [SE")
        .replace("[solo, paso, paso, paso]", "[paso, paso, paso, solo]")
        .replace("RO SO, 3O CE SE, AC 3C SC, AE RE CC", "CO SO, 3O SB SE, AC RC SC, AE 3E CC")
        .replace("AB 3B CB", "AB RB CB")
    )
    page = tutors_page(phone, table_of(club, undone)[1])
    assert page.index("Hand 1: Sur called") < page.index("after an undo") < page.index("Hand 2: ")


def test_the_result_of_the_match_stands_above_the_count(club, phone):
    page = phone.get(table_of(club, THROWN_AWAY)[1]).text
    assert page.index("win the match") < page.index("End of hand 2")


def test_the_table_names_the_players_own_seat(club, phone):
    page = phone.get(table_of(club, BIDDER)[1]).text
    assert re.search(r"<b>Sur</b>\s*<small>you, mano</small>", page)


def test_a_match_can_be_discarded_only_until_its_first_move(club, phone):
    fields = {"level": "beginner", "length": "5", "length_in": "target"}
    table = phone.post(f"{PLAYERS}/house", data=fields).location
    [file] = club.folder.path.glob("*.yaml")
    untouched = file.read_text()
    assert "Discard this match" in phone.get(table).text

    tap(phone, table, "pass")
    assert "Discard this match" not in phone.get(table).text
    phone.post(f"{table}/discard")
    assert file.exists()

    file.write_text(f"# My first match\n{untouched}")
    phone.post(f"{table}/discard")
    assert file.exists()

    file.write_text(untouched)
    home = phone.post(f"{table}/discard", follow_redirects=True)
    assert not file.exists()
    assert "There are no matches yet" in home.text


def test_a_reviewed_hand_is_shared_as_a_page_with_no_link_to_the_table(club, phone):
    _file, table = table_of(club, THROWN_AWAY)
    shared = phone.get(link(phone.get(f"{table}/hand/1").text, "Share"))
    assert shared.headers["Content-Disposition"].startswith("attachment")
    assert shared.text.startswith("<!DOCTYPE html>")
    assert "Sur called Cuatrola" in shared.text
    assert KEEPER not in shared.text


def test_a_hand_in_play_has_no_review(club, phone):
    _file, table = table_of(club, BIDDER)
    assert phone.get(f"{table}/hand/1").status_code == 404


def test_a_rematch_can_be_undone(club, phone):
    file, table = table_of(club, THROWN_AWAY)
    tap(phone, table, "new")
    assert "---" in file.read_text()
    assert 'value="undo">' in phone.get(table).text
    tap(phone, table, "undo")
    assert file.read_text() == THROWN_AWAY
    assert "Rematch" in phone.get(table).text


def test_a_refused_name_returns_to_the_form_as_it_was_filled_in(club, phone):
    fields = {"player": "Norte", "level": "club", "length": "7", "length_in": "target"}
    refused = phone.post(f"{PLAYERS}/house", data=fields)
    assert (refused.status_code, list(club.folder.path.glob("*.yaml"))) == (409, [])
    for kept in ('role="alert"', 'value="Norte"', 'value="club" checked', 'value="7"'):
        assert kept in refused.text


def test_no_tap_and_no_table_waits_for_the_tutor(folder):
    app = app_for(folder, BusyRunner(Lane.THINKING))
    phone = app.test_client()
    file, table = table_of(app.extensions["club"], BIDDER)
    assert phone.get(f"{KEEPER}/drill?seed=1").status_code == 202
    assert phone.get(tap(phone, table, "hint")).status_code == 200
    assert phone.get(tap(phone, table, "AO")).status_code == 200
    assert "tricks: [AO" in file.read_text()


def test_a_move_is_saved_only_with_the_houses_replies(folder):
    runner = BusyRunner(Lane.MOVES)
    app = app_for(folder, runner)
    phone = app.test_client()
    file, table = table_of(app.extensions["club"], BIDDER)
    fields = hidden_fields(phone.get(table).text) | {"move": "AO"}
    assert (phone.post(table, data=fields).status_code, file.read_text()) == (202, BIDDER)
    runner.busy = ()
    phone.post(table, data=fields)
    assert "tricks: [AO" in file.read_text()


def test_an_answer_is_not_carried_over_to_another_mistake(club, phone):
    file, table = table_of(club, THROWN_AWAY)
    problem = phone.get(link(phone.get(table).text, "Try your mistakes again")).location
    phone.get(f"{problem}&move=cuatrola")
    other_cards = THROWN_AWAY.replace("Sur: CC", "Sur: CE", 1).replace("3B CE", "3B CC", 1)
    file.write_text(other_cards)
    page = phone.get(problem).text
    assert "Problem 1" in page
    assert "Not this time" not in page


def test_a_drill_keeps_its_problem_and_its_first_answer(club, phone):
    _file, table = table_of(club, THROWN_AWAY)
    start = link(phone.get(table).text, "Try your mistakes again")
    assert phone.get(start.replace(KEEPER, VIEWER)).status_code == 403
    problem = phone.get(start).location
    assert "seed=" in problem
    assert "Eres Sur, en la mano 1." in phone.get(f"{problem}&lang=es").text
    assert "You got 0 of 1." in phone.get(f"{problem}&lang=en&move=cuatrola").text
    assert "You got 0 of 1." in phone.get(problem).text
    assert "already answered" not in phone.get(f"{problem}&move=cuatrola").text
    second_try = phone.get(f"{problem}&move=pass").text
    assert "You got 0 of 1." in second_try
    assert "You had already answered Cuatrola" in second_try
    assert re.findall(r'value="(\w+)" aria-current', second_try) == ["cuatrola"]
    again = phone.get(start).location
    assert "You got 1 of 1." in phone.get(f"{again}&move=pass").text
