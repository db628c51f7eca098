import os
import re
import shutil

import pytest

from tests.support import HANDS, TRICKS, run

HOSTILE = "<script>window.hacked=1</script>"
RECORD = f"players: ['{HOSTILE}', Oeste, Sur, Este]\nnote: '{HOSTILE}'\ndealer: '{HOSTILE}'\n"
MATCH = f"{RECORD}rules: {{target: 1}}\nhands:\n- trump: RB\n  {TRICKS}"


def write_page(tmp_path, *args, input=None):
    page = tmp_path / "page.html"
    samples = ("--samples", 10) if args[0] == "review" else ()
    run(*args, *samples, "--html", page, input=input)
    return page


@pytest.mark.parametrize("command", ["score", "check", "solve", "review", "batch"])
def test_a_page_is_self_contained_and_escapes_names(tmp_path, command):
    (tmp_path / "match.yaml").write_text(MATCH + "---\nwinner: Z\n")
    text = write_page(tmp_path, command, tmp_path / "match.yaml").read_text("utf-8")
    assert "&lt;script&gt;window.hacked" in text
    assert HOSTILE not in text
    assert not re.search(r'(src|href)="[^#]|url\(|@import', text)
    assert "match.yaml:9" in text
    assert str(tmp_path) not in text


@pytest.mark.parametrize("sample", sorted(HANDS.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_sample_has_a_page(tmp_path, sample):
    assert "</html>" in write_page(tmp_path, "check", sample).read_text("utf-8")


def test_a_match_has_a_chart_with_a_point_for_each_hand(tmp_path):
    text = write_page(tmp_path, "score", HANDS / "match.yaml").read_text("utf-8")
    assert [len(points.split()) for points in re.findall(r'points="([^"]*)"', text)] == [8, 8]


def test_a_record_named_like_a_page_is_not_overwritten(tmp_path):
    record = tmp_path / "odd.html"
    record.write_text("winner: P1")
    assert run("check", record, "--html", record).exit_code == 2
    assert record.read_text() == "winner: P1"


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CUATROLA_TEST_BROWSER")
    if not program:
        pytest.skip("set CUATROLA_TEST_BROWSER to a Chromium to run this")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which(program))


def open_page(browser, page, **options):
    tab = browser.new_page(viewport={"width": 360, "height": 740}, **options)
    tab.goto(page.as_uri())
    return tab


def on_table(tab):
    return [card.get_attribute("aria-label") for card in tab.locator(".middle svg:visible").all()]


def test_stepping_through_a_hand_in_a_browser(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "check", HANDS / "disputed-renuncio.yaml"))
    tab.keyboard.press("ArrowRight")
    tab.get_by_role("button", name="Next card").click()
    tab.keyboard.press("ArrowRight")
    assert on_table(tab) == ["SO", "RO", "CB"]
    assert "Renuncio in trick 1" in tab.locator(".captions p:visible").inner_text()
    assert tab.locator(".held svg:visible").count() == 17
    tab.get_by_role("button", name="A best line").click()
    assert (len(on_table(tab)), tab.locator(".renuncio:visible").count()) == (3, 0)
    tab.keyboard.press("ArrowLeft")
    assert len(on_table(tab)) == 2


def test_a_name_stays_text_and_fits_a_phone_in_a_browser(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "review", "-", input=MATCH))
    assert HOSTILE in tab.locator("h1").inner_text()
    assert tab.evaluate("window.hacked") is None
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_without_javascript_every_trick_is_readable(browser, tmp_path):
    page = write_page(tmp_path, "check", HANDS / "ordinary.yaml")
    tab = open_page(browser, page, java_script_enabled=False)
    assert (tab.locator(".play:visible").count(), tab.locator("button:visible").count()) == (40, 0)


def test_a_sheet_with_long_names_shows_its_marker_on_a_phone(browser, tmp_path):
    record = (HANDS / "match.yaml").read_text("utf-8").replace("Brais", "Fernández-Castro")
    tab = open_page(browser, write_page(tmp_path, "score", "-", input=record))
    marker = tab.get_by_text("5-3", exact=True).bounding_box()
    assert marker["x"] + marker["width"] <= 360
