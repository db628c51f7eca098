"""A real server and a real browser, 320 px wide."""

from urllib.parse import urlsplit

import pytest

from tests.browser import until
from tests.support import run
from tests.web.browsing import hands, marker, start_match, tap
from tests.web.handset import Handset, Laptop
from tests.web.serving import serving

# Plays the page's arrival again, and stops it after so many milliseconds.
MISDEAL_TAKES_A_TAP_AFTER = """
const guard = document.querySelector(".settling");
guard.replaceWith(guard.cloneNode(true));
for (const animation of document.getAnimations()) animation.currentTime = arguments[0];
const button = document.querySelector("[value='void=yes']"), box = button.getBoundingClientRect();
return document.elementFromPoint(box.left + 9, box.top + 9) === button;
"""
NOTE_WAKE_LOCKS = """
navigator.wakeLock.request = async () =>
  (window.lock = { released: false, release() { this.released = true; } });
"""


@pytest.mark.parametrize("scripts", [True, False])
def test_a_whole_match(tab, links, folder, scripts):
    if not scripts and tab.engine != "chromium":
        pytest.skip("only Chromium can emulate this")
    start_match(tab, links["players"], scripts=scripts)
    assert "Pepe deals and Ana is mano." in tab.text()
    tap(tab, "+1 Ana and Carmen", "Solo", "Luis fails the Solo", "Misdeal", "Tie", "Undo", "Count")
    for field, points in zip(tab.all("[type=number]"), ("58", "72"), strict=True):
        field.send_keys(points)
    tap(tab, "Record it")
    assert marker(tab) == "3-1"
    tap(
        tab,
        "Ana and Carmen score 1",
        "+1 Luis and Pepe",
        "Renuncio",
        "Carmen",
        "Cuatrola",
        "Ana makes",
    )
    assert (marker(tab), "Ana and Carmen win the match" in tab.text()) == ("6-3", True)
    assert hands(folder) == [[0, 1], [2, 0], [0, 0], [0, 1], [0, 1], [4, 0]]
    tap(tab, "Share", "Back", "Rematch")
    assert marker(tab) == "0-0"
    tap(tab, "More", "Names, length", "Back", "Only the final score", "Back")
    tap(tab, "More", "Discard this match", "Yes", "Matches", "Standings")
    assert "Standings after 1 match" in tab.text()


def test_with_the_laptop_gone_the_phone_says_so_and_finds_out_once_it_is_back(
    tab, folder, tmp_path
):
    with serving(folder, tmp_path) as (links, _server):
        start_match(tab, links["players"])
        tab.wait_until_settled()
    tab.press("Solo")
    assert until(lambda: tab.text("#unreachable")).startswith("The laptop cannot be reached")
    tab.press("+1 Ana and Carmen")
    assert until(lambda: tab.text("#unknown")).startswith("The laptop has not answered")
    assert marker(tab) == "0-0"
    with serving(folder, tmp_path, port=urlsplit(links["players"]).port):
        until(lambda: marker(tab) == "1-0")
        assert (marker(tab), tab.text("#unknown"), hands(folder)) == ("1-0", "", [[1, 0]])


def test_a_spectators_screen_keeps_itself_up_to_date(tab, links, folder):
    table = "table", folder / "a.yaml", "--players", "Ana,Luis,Carmen,Pepe"
    run(*table, input="ana\n")
    tab.open(links["viewer"], 320)
    until(lambda: "1-0" in tab.text())
    run(*table, input="luis\n")
    assert until(lambda: "1-1" in tab.text())


def test_the_second_half_of_a_double_tap_on_the_sheet_lands_on_nothing(tab, links):
    start_match(tab, links["players"])
    tap(tab, "+1 Ana and Carmen", "Ana and Carmen score 1")
    assert tab.script(MISDEAL_TAKES_A_TAP_AFTER, 300) is False
    assert tab.script(MISDEAL_TAKES_A_TAP_AFTER, 1000) is True


def test_a_keepers_marker_says_what_another_phone_does_but_stays_as_it_was(tab, links, folder):
    start_match(tab, links["players"])
    Handset(Laptop(folder)).take_up().tap("+1 Luis and Pepe")
    assert "now 0-1" in until(lambda: tab.text("#others"))
    assert "Another phone took up this match" in tab.text("#others")
    assert marker(tab) == "0-0"


def test_the_screen_is_kept_awake_only_during_a_match(chromium, links):
    chromium.open(links["players"] + "?lang=en")
    chromium.script(NOTE_WAKE_LOCKS)
    tap(chromium, "We against They")
    assert chromium.script("return window.lock.released") is False
    for _hand in range(5):
        chromium.tap("+1 We")
    assert chromium.script("return window.lock.released") is True


def test_no_friendly_rematch_is_offered_in_the_middle_of_a_series(tab, links, folder):
    terms = "{entries: [Os Bravos, Os Tigres], best_of: 3, rules: {target: 1}}"
    (folder / "cup.yaml").write_text(f"competition: {terms}")
    run("draw", folder)
    tab.open(links["players"] + "new?lang=en", 320)
    until(lambda: "Os Bravos" in tab.text() or tab.driver.refresh())
    tap(tab, "Os Bravos", "Start", "+1 Os Bravos")
    until(lambda: "Match 2 of a best of 3" in tab.text())
    assert "Rematch" not in tab.text()
