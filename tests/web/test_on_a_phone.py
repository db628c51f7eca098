"""A real server and a real browser, 320 px wide."""

from urllib.parse import urlsplit

import pytest

from tests.browser import until
from tests.support import run, run_json
from tests.web.serving import serving

TOO_SMALL = """return [...document.querySelectorAll('a, button, select, summary, label, input:not([type=radio], [type=checkbox])')]
  .filter(e => e.getClientRects().length && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"""
UNNAMED = """return [...document.querySelectorAll('a, button, select, input:not([type=hidden])')]
  .filter(e => !(e.textContent.trim() || e.ariaLabel || e.labels?.length || e.querySelector('[aria-label]'))).map(e => e.outerHTML)"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club"


@pytest.fixture
def links(folder, tmp_path):
    with serving(folder, tmp_path) as (found, _server):
        yield found


def tap(tab, *names):
    """Every screen on the way must fit the phone, and have large targets with names."""
    for name in names:
        tab.tap(name)
        assert (tab.clipped(words_whole=True), tab.script(TOO_SMALL), tab.script(UNNAMED)) == (
            [],
            [],
            [],
        )


def start_match(tab, link, **options):
    tab.open(link + "?lang=en", 320, **options)
    tap(tab, "New match")
    for field, name in zip(tab.all("[list]"), ("Ana", "Luis", "Carmen", "Pepe"), strict=True):
        field.send_keys(name)
    tap(tab, "Start")


def marker(tab):
    return "-".join(tab.texts(".marker b"))


def hands(folder):
    [file] = folder.glob("*.yaml")
    assert run("check", file).exit_code == 0
    return [hand["marker"] for hand in run_json("check", file)[0]["hands"]]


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


def test_each_kind_of_dispute(tab, links, folder):
    start_match(tab, links["keeper"])
    tap(tab, "A dispute", "May I sing", "No")
    assert "only just after winning" in tab.text()
    tap(tab, "Marker", "A dispute", "Was that a renuncio", "A card of oros", "A card of copas")
    tab.press("tres de oros")
    tap(tab, "Those are all")
    assert "while holding the tres de oros" in tab.text()
    tap(tab, "Record it", "Luis", "A dispute", "Count a pile", "No bid", "Luis and Pepe")
    for card in ("as de oros", "tres de oros", "as de copas"):
        tab.press(card)
    tap(tab, "Those are all")
    assert "not whole tricks" in tab.text("[role=alert]")
    tab.press("tres de copas")
    tap(tab, "Those are all", "Nobody", "Don't know")
    assert "Ana and Carmen score 1" in tab.text()
    tap(tab, "Record it", "A dispute", "A whole hand", "sota de copas", "Carmen Cuatrola")
    tap(tab, "as de oros", "rey de oros", "sota de copas", "Stop here")
    for held in (
        "as de espadas,tres de espadas,tres de bastos,caballo de bastos",
        "tres de oros,as de copas,tres de copas,as de bastos",
        "caballo de oros,caballo de copas,caballo de espadas,rey de bastos",
    ):
        for card in held.split(","):
            tab.press(card)
        tap(tab, "Those are all")
    assert "Carmen fails the Cuatrola" in tab.text()
    assert "Carmen's Cuatrola could be made against any defence" in tab.text()
    tap(tab, "Record it")
    assert hands(folder) == [[1, 0], [1, 0], [0, 4]]


def test_a_hand_against_the_house(tab, links, folder):
    tab.open(links["players"] + "?lang=en", 320)
    tap(tab, "Against the house", "Start", "Hint")
    assert "Best bid" in tab.text("#advice")
    tap(tab, "Pass", "Undo", "Pass")
    while tab.all(".cloth"):
        tap(tab, tab.all("main button:enabled")[0])
    until(lambda: "What the tutor says" not in tab.text("#advice"), 90)
    assert "better" in tab.text("#advice") or "No mistake" in tab.text("#advice")
    assert len(hands(folder)) == 1


def test_with_the_laptop_gone_the_phone_says_so_and_after_a_restart_the_same_tap_works(
    tab, folder, tmp_path
):
    with serving(folder, tmp_path) as (links, _server):
        start_match(tab, links["players"])
    tab.press("+1 Ana and Carmen")
    assert until(lambda: tab.text("#unsaved")).startswith("Not saved")
    assert marker(tab) == "0-0"
    with serving(folder, tmp_path, port=urlsplit(links["players"]).port):
        tap(tab, "+1 Ana and Carmen")
        assert (marker(tab), tab.text("#unsaved"), hands(folder)) == ("1-0", "", [[1, 0]])


def test_a_spectators_screen_keeps_itself_up_to_date(tab, links, folder):
    table = "table", folder / "a.yaml", "--players", "Ana,Luis,Carmen,Pepe"
    run(*table, input="ana\n")
    tab.open(links["viewer"], 320)
    until(lambda: "1-0" in tab.text())
    run(*table, input="luis\n")
    assert until(lambda: "1-1" in tab.text())
