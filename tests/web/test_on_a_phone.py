"""A real server and a real browser, 320 px wide."""

from urllib.parse import urlsplit

import pytest

from tests.browser import until
from tests.support import run
from tests.web.browsing import hands, marker, start_match, tap
from tests.web.serving import serving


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
    tap(tab, "Rematch")
    assert marker(tab) == "0-0"
    assert hands(folder) == [[0, 1], [2, 0], [0, 0], [0, 1], [0, 1], [4, 0]]
    tap(tab, "More", "Matches", "Standings")
    assert "Standings after 1 match" in tab.text()


def test_with_the_laptop_gone_the_phone_says_so_and_after_a_restart_the_same_tap_works(
    tab, folder, tmp_path
):
    with serving(folder, tmp_path) as (links, _server):
        start_match(tab, links["players"])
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
