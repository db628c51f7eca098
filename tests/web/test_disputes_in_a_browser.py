"""A real server and a real browser, 320 px wide."""

from tests.browser import until
from tests.web.browsing import hands, start_match, tap


def test_each_kind_of_dispute(tab, links, folder):
    start_match(tab, links["keeper"])
    tap(tab, "A dispute", "May I sing", "No")
    assert "only just after winning" in tab.text()
    tap(tab, "Marker", "A dispute", "Was that a renuncio", "A card of oros", "A card of copas")
    tab.press("tres de oros")
    tap(tab, "Those are all")
    assert "while holding the tres de oros" in tab.text()
    tap(tab, "Record it", "No bid", "Luis", "A dispute", "Count a pile", "No bid", "Luis and Pepe")
    for card in ("as de oros", "tres de oros", "as de copas"):
        tab.press(card)
    tap(tab, "Those are all")
    assert "not whole tricks" in tab.text("[role=alert]")
    tab.press("tres de copas")
    tap(tab, "Those are all", "Nobody", "Don't know")
    assert "Ana and Carmen score 1" in tab.text()
    tap(tab, "Record it", "A dispute", "A whole hand", "Hand 3", "sota de copas", "Carmen Cuatrola")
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


def wait_for_verdict(tab, words):
    """A slow answer comes after a page that says so."""
    until(lambda: words in tab.text("#verdict"), 60)
    assert tab.clipped(words_whole=True) == []


def test_could_it_have_been_made_beside_a_bid(tab, links):
    start_match(tab, links["keeper"])
    tap(tab, "Cuatrola", "Ana fails", "Could it have been made?")
    for card in ("as de copas", "tres de copas", "as de oros", "tres de oros", "as de bastos"):
        tab.press(card)
    tap(tab, "Those are all")
    tab.tap("sota de copas")
    wait_for_verdict(tab, "93 of 100")
    until(lambda: "Was it played well?" in tab.text("#review"), 90)
    tap(tab, "A trick", "Trick 1", "as de oros", "Don't know")
    tab.tap("A card of copas")
    wait_for_verdict(tab, "After the as de oros it could not be made")
    tap(tab, "Trick 1: the as de oros")
    assert "After the as de oros" not in tab.text("#verdict")
