import re

import pytest

from tests.support import DEAL, HANDS, PLAYERS, TABLE, TRICKS, run
from tests.views.pages import long_match, read_page, write_page

HOSTILE = "<script>window.hacked=1</script>"
RECORD = f"players: ['{HOSTILE}', Oeste, Sur, Este]\nnote: '{HOSTILE}'\ndealer: '{HOSTILE}'\n"
MATCH = f"{RECORD}rules: {{target: 1}}\nhands:\n- trump: RB\n  {TRICKS}"
UNFINISHED = TABLE + "tricks: [3E RE 3B CE, RO RB]\n"
LONG_NAMES = {
    "P1": "María del Carmen Fernández-Castro",
    "P2": "Wenceslao",
    "P3": "Inmaculadaconcepciondelosremedios",
    "P4": "José Antonio Rodríguez de la Fuente",
}


def with_long_names(record):
    named = re.sub(r"\bP[1-4]\b", lambda found: LONG_NAMES[found[0]], record)
    return f"players: [{', '.join(LONG_NAMES.values())}]\n{named}"


@pytest.mark.parametrize("command", ["score", "check", "solve", "review", "batch"])
def test_a_page_is_self_contained_and_escapes_names(tmp_path, command):
    (tmp_path / "match.yaml").write_text(MATCH + "---\nwinner: Z\n")
    text = write_page(tmp_path, command, tmp_path / "match.yaml").read_text("utf-8")
    assert "&lt;script&gt;window.hacked" in text
    assert HOSTILE not in text
    assert not re.search(r'(src|href)="[^#]|url\(|@import', text)
    assert ("match.yaml:9" in text) == (command != "batch")
    assert str(tmp_path) not in text


def test_a_match_has_a_chart_with_a_point_for_each_hand(tmp_path):
    text = write_page(tmp_path, "score", HANDS / "match.yaml").read_text("utf-8")
    assert [len(points.split()) for points in re.findall(r'points="([^"]*)"', text)] == [8, 8]


def test_a_record_named_like_a_page_is_not_overwritten(tmp_path):
    record = tmp_path / "odd.html"
    record.write_text("winner: P1")
    assert run("check", record, "--html", record).exit_code == 2
    assert record.read_text() == "winner: P1"


def test_a_reviewed_match_of_twenty_hands_is_under_a_megabyte(tmp_path):
    record = with_long_names(long_match(1))
    page = write_page(tmp_path, "review", "-", "--lang", "es", input=record)
    assert (
        len([part for hand in read_page(page).find("article") for part in hand.find("replay")])
        == 20
    )
    assert page.stat().st_size < 1_000_000


def test_an_unfinished_hand_says_who_is_next_and_draws_unknown_cards_as_backs(tmp_path):
    [felt] = read_page(write_page(tmp_path, "check", "-", input=UNFINISHED)).find("felt")
    assert felt.find("state")[0].text == "Oeste to play"
    assert felt.find("middle")[0].cards == ["RO", "RB"]
    assert [held.cards for held in felt.find("held")] == [["face down"] * n for n in (3, 4, 4, 3)]


def test_a_solution_opens_at_the_position_solved(tmp_path):
    page = read_page(write_page(tmp_path, "solve", HANDS / "solo.yaml", "--after", 4))
    [felt] = page.find("felt")
    assert felt.find("middle")[0].cards == ["AE"]
    assert felt.find("terms")[0].text == "Trumps: oros Ana's Solo"
    assert felt.find("status")[0].text == (
        "Ana to play Tricks Points Ana and Carme 0 0 Brais and Diego 1 38"
    )


def test_an_endgame_starts_from_its_score(tmp_path):
    page = read_page(write_page(tmp_path, "check", HANDS / "endgame.yaml"))
    assert page.find("tally")[0].text.endswith("Ana and Carme 1 28 Brais and Diego 1 41")
    assert "Already sung: espadas. So far: tricks 1-1, points 28-41." in page.text


def test_a_mistake_is_explained_under_its_card_with_every_chance(tmp_path):
    sample = HANDS / "cuatrola-thrown-away.yaml"
    page = read_page(write_page(tmp_path, "review", sample, "--samples", 40))
    played, best = page.find("article")[0].find("line")
    assert played.find("play")[0].text == "Ana turning point, mistake"
    [mark] = played.find("mark")
    assert "AC was better. AO risks a ruff." in mark.text
    assert set(re.findall(r"(\w\w):[<>]?\d+%", mark.text)) == {"AO", "3O", "AC", "3C", "AB"}
    assert best.find("intro")[0].text == (
        "From the opening lead, with best play: Cuatrola made. This line leaves the game "
        "as played in trick 1, where Ana plays AC instead of AO."
    )


def test_a_best_line_keeps_to_cards_that_could_not_be_bettered(tmp_path):
    record = (
        "players: [Sur, Este, Norte, Oeste]\ndealer: Oeste\ntrump: RC\nbid: Sur cuatrola\n"
        "deal: {Sur: SO RE SE AB RB, Este: CO SC AE CB SB, Oeste: AO 3O 3C RC 3E}\n"
        "tricks: [AB SB RC]\n"
    )
    intro = read_page(write_page(tmp_path, "check", "-", input=record)).find("intro")[0]
    assert "This line follows the game as played" in intro.text


def test_a_missed_cante_is_marked_after_its_trick(tmp_path):
    record = TABLE + DEAL + TRICKS + "cantes: []\n"
    played = read_page(write_page(tmp_path, "review", "-", input=record)).find("line")[0]
    assert "After trick 1, Este did not sing oros." in played.find("li")[0].text


def test_the_chart_of_a_joined_match_begins_at_its_first_marker(tmp_path):
    record = PLAYERS + "start: [3, 0]\nhands: [{winner: Oeste}]"
    page = read_page(write_page(tmp_path, "score", "-", input=record))
    line_of_losers = page.find("polyline")[0].attributes["points"]
    before, after = (corner.split(",")[1] for corner in line_of_losers.split())
    assert before == after
