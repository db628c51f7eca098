"""A whole tournament from the organiser's phone: a real server, and a browser 360 px wide."""

from tests.browser import until
from tests.desk.organiser import PAIRS, by_strength, champion, pasted, standings
from tests.web import browsing

MEETINGS = ".list a"


def wait_until_ready(tab):
    until(lambda: not tab.script("return document.querySelector('[data-waiting]')") and tab.text())
    # Each page ignores taps for a moment, against double taps. Sixty such moments are a long wait.
    tab.script("document.getAnimations().forEach((animation) => animation.finish())")


def tap(tab, *names):
    for name in names:
        browsing.tap(tab, name)
        wait_until_ready(tab)


def play_all(tab, exceptions=()):
    """The stronger pair wins each meeting, unless one of these players is in the weaker."""
    while meetings := tab.all(MEETINGS):
        stronger, weaker = by_strength(tab.texts(MEETINGS)[0])
        winner = weaker if weaker in exceptions else stronger
        tap(tab, meetings[0])
        tap(tab, tab.all(f".scores [aria-label^='{winner} ']")[0])


def test_thirteen_pairs_go_from_a_pasted_list_to_a_champion(tab, links, folder):
    tab.open(links["keeper"] + "?lang=en")
    tap(tab, "The organiser's desk")
    tab.script("document.querySelector('textarea').value = arguments[0]", "Lista:\n" + pasted(13))
    tap(tab, "Choose the format", "Start", "Draw: Groups")
    assert "15 results are missing" in tab.text()

    tap(tab, "Entries")
    tab.all("[name=name]")[0].send_keys(PAIRS[13])
    tap(tab, "Add to the entries", "Draw the meetings of Iago", "Entries")
    tab.press("Brais and Carme")
    tap(tab, "Withdraw from the competition")

    play_all(tab)
    tap(tab, "Draw: Quarter-finals")
    play_all(tab)
    tap(tab, "Draw: Semi-finals")
    semi_final = next(text for text in tab.texts(MEETINGS) if "Ana" in text.split())
    wrong_winner = by_strength(semi_final)[1]
    play_all(tab, exceptions=[wrong_winner])
    tap(tab, "Draw: Final", "Correct a result", "Ana and Bea", "Ana and Bea 5-2")
    assert f"should not be in it: {wrong_winner}" in tab.text()
    tap(tab, "Draw again: Final")
    play_all(tab)

    assert "Champions: Ana" in tab.text()
    assert champion(folder) == "Ana"
    rows = [row["players"][0] for line in standings(folder) for row in line.get("standings", [])]
    assert (len(rows), "Iago" in rows, "Brais" in rows) == (13, True, False)
    tap(tab, "Share the final standings", "The page, to print", "Back", "Back to the desk")
