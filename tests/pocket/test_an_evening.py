"""Every job of the product, on a phone 360 px wide whose host stopped after the first visit."""

import io
import zipfile

from tests.browser import until
from tests.desk.organiser import champion, pasted
from tests.desk.test_in_a_browser import play_all
from tests.pocket.visiting import hosting
from tests.support import run_json
from tests.web.browsing import tap

_FETCHED = "return performance.getEntriesByType('resource').map((entry) => entry.name)"


def saved(pocket, link, folder):
    name, content = pocket.download(link)
    (folder / name).write_bytes(content)
    return folder / name


def test_a_match_with_a_dispute_and_a_hint_from_the_house(pocket, address, tmp_path):
    tap(pocket, "We against They", "+1 We", "Solo", "They: failed", "Undo")
    tap(pocket, "A dispute", "Was that a renuncio", "A card of oros", "A card of copas")
    pocket.press("tres de oros")
    tap(pocket, "Those are all")
    assert "while holding the tres de oros" in pocket.text()
    tap(pocket, "Record it", "No bid", "We 1")
    assert pocket.marker() == "1-1"

    pocket.visit(address)
    tap(pocket, "Cuatrola", "We: made")
    assert pocket.marker() == "5-1"
    tap(pocket, "Share")
    record = saved(pocket, "Download the match", tmp_path)
    [ruled] = run_json("check", record)
    assert [hand["marker"] for hand in ruled["hands"]] == [[1, 0], [0, 1], [4, 0]]

    pocket.open_file(record.name, record.read_bytes())
    assert "1 was here already." in pocket.text()
    tap(pocket, "Matches", "Against the house", "Start", "Hint")
    pocket.wait_for_text("Best bid")
    assert all(name.startswith(address) for name in pocket.shell(_FETCHED))


def test_a_hand_against_the_house_its_page_and_a_drill(pocket, address, tmp_path):
    tap(pocket, "Against the house", "Start", "Pass")
    while pocket.all(".cloth"):
        tap(pocket, pocket.all("main button:enabled")[0])
    pocket.wait_for_text("Go over this hand")
    pocket.tap("Go over this hand")
    pocket.wait_for("a[href*='file=yes']")
    page = saved(pocket, "Share", tmp_path).read_text("utf-8")
    assert page.startswith("<!DOCTYPE html>")
    assert "Hand 1" in page
    until(lambda: pocket.named("Share"))
    tap(pocket, "Matches", "Problems")
    tap(pocket, pocket.all("main button:enabled")[0])
    assert pocket.text("#advice")


def test_a_remembered_cuatrola(pocket, address):
    pocket.start_match()
    tap(pocket, "Cuatrola", "Ana fails", "Could it have been made?")
    for card in ("as de copas", "tres de copas", "as de oros", "tres de oros", "as de bastos"):
        pocket.press(card)
    tap(pocket, "Those are all", "sota de copas")
    pocket.wait_for_text("93 of 100")
    pocket.wait_for_text("Was it a sound bid?")


def test_a_small_tournament_and_its_backup(pocket, address, site, tmp_path):
    tap(pocket, "The organiser's desk")
    pocket.script("document.querySelector('textarea').value = arguments[0]", pasted(4))
    tap(pocket, "Choose the format", "Start")
    while "Champions" not in pocket.text():
        tap(pocket, "Draw")
        play_all(pocket)
    assert "Champions: Ana" in pocket.text()
    tap(pocket, "Share the final standings")
    assert "Excel" not in pocket.text()
    assert "Ana" in saved(pocket, "Download the standings", tmp_path).read_text("utf-8")

    tap(pocket, "Matches", "Backup and files")
    name, backup = pocket.download("Save a backup")
    zipfile.ZipFile(io.BytesIO(backup)).extractall(tmp_path / "unpacked")
    assert champion(tmp_path / "unpacked") == "Ana"

    with hosting(site) as new_phone:
        pocket.visit(new_phone + "#/?lang=en").open_file(name, backup)
    tap(pocket, "Matches", "The organiser's desk")
    assert "Champions: Ana" in pocket.text()
