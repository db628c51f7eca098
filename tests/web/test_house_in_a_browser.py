"""A real server and a real browser, 320 px wide."""

from tests.browser import until
from tests.web.browsing import hands, tap


def test_a_hand_against_the_house(tab, links, folder):
    tab.open(links["players"] + "?lang=en", 320)
    tap(tab, "Against the house", "Start", "Hint")
    until(lambda: "Best bid" in tab.text("#advice"), 90)
    tap(tab, "Pass", "Undo", "Pass")
    while tab.all(".cloth"):
        tap(tab, tab.all("main button:enabled")[0])
    until(lambda: "What the tutor says" not in tab.text("#advice"), 90)
    assert "better" in tab.text("#advice") or "No mistake" in tab.text("#advice")
    assert len(hands(folder)) == 1
