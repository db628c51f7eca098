"""A real server and a real browser, 320 px wide."""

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
