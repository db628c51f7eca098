import os
import re
import shutil

import pytest

from tests.support import DEAL, HANDS, TABLE, TRICKS, run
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
    assert len(read_page(page).find("replay")) == 20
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
    played, best = read_page(write_page(tmp_path, "review", sample, "--samples", 40)).find("line")
    assert played.find("play")[0].text == "Ana turning point, mistake"
    [mark] = played.find("mark")
    assert "draws trumps before AO can be ruffed" in mark.text
    assert set(re.findall(r"(\w\w):[<>]?\d+%", mark.text)) == {"AO", "3O", "AC", "3C", "AB"}
    assert best.find("intro")[0].text == (
        "From the opening lead, with best play: Cuatrola made. This line leaves the game "
        "as played in trick 1, where Ana plays AC instead of AO."
    )


def test_a_missed_cante_is_marked_after_its_trick(tmp_path):
    record = TABLE + DEAL + TRICKS + "cantes: []\n"
    played = read_page(write_page(tmp_path, "review", "-", input=record)).find("line")[0]
    assert "After trick 1, Este did not sing oros." in played.find("li")[0].text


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


def tally(tab):
    return [int(cell) for cell in tab.locator("[data-figure]").all_inner_texts()]


def press(tab, name, times=1):
    for _ in range(times):
        tab.get_by_role("button", name=name).first.click(force=True)


def test_stepping_through_a_hand_in_a_browser(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "check", HANDS / "disputed-renuncio.yaml"))
    tab.keyboard.press("ArrowRight")
    press(tab, "Next card")
    tab.keyboard.press("ArrowRight")
    assert on_table(tab) == ["SO", "RO", "CB"]
    assert "Renuncio in trick 1" in tab.locator(".caption").inner_text()
    assert tab.locator(".held svg:visible").count() == 17
    assert tab.locator(".state").inner_text() == "Diego to play"
    tab.keyboard.press("ArrowLeft")
    assert on_table(tab) == ["SO", "RO"]
    press(tab, "Best from the opening lead")
    assert (on_table(tab), tab.locator(".renuncio:visible").count()) == ([], 0)


def test_every_line_steps_to_its_ending_with_a_running_count(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "check", "-", input=TABLE + TRICKS))
    press(tab, "Next card", 4)
    assert tally(tab) == [0, 0, 1, 27]
    press(tab, "Next card")
    assert tally(tab) == [0, 0, 1, 47]
    buttons = tab.locator(".switch button").all()
    assert len(buttons) == 3
    for button in buttons:
        button.click()
        press(tab, "Back to the deal")
        for _ in range(tab.locator(".step:visible").count()):
            assert tab.locator(".state").inner_text().endswith(" to play")
            assert tab.locator(".caption .ending").count() == 0
            tab.keyboard.press("ArrowRight")
        tricks, points = tally(tab)[::2], tally(tab)[1::2]
        ending = tab.locator(".caption .ending").inner_text()
        assert (sum(tricks), tab.locator(".state").inner_text()) == (5, "The hand is over")
        assert {*map(str, points)} <= {*re.findall(r"\d+", ending)}
        assert tab.locator(".held svg:visible").count() == 0
        assert tab.locator(".felt.side").count() == (button is not buttons[0])
        assert tab.locator(".terms").inner_text().split() == ["Trumps:", "bastos", "No", "bid"]


@pytest.mark.parametrize("after", [0, 2, 3, 4])
def test_the_script_opens_on_the_table_that_is_drawn_without_it(browser, tmp_path, after):
    page = write_page(tmp_path, "solve", HANDS / "solo.yaml", "--after", after)
    plain, live = (open_page(browser, page, java_script_enabled=on) for on in (False, True))
    assert plain.locator(".felt").aria_snapshot() == live.locator(".felt").aria_snapshot()


def test_a_tapped_card_brings_the_table_into_view(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "check", HANDS / "ordinary.yaml"))
    tab.locator(".play:visible").last.click()
    box = tab.locator(".felt").bounding_box()
    assert 0 <= box["y"] <= 740 - box["height"]
    assert on_table(tab) == ["AE", "SB", "SC", "CB"]


def test_from_one_seat_the_other_cards_are_face_down(browser, tmp_path):
    def seen():
        faces = tab.locator(".card:visible").evaluate_all(
            "cards => cards.map(card => card.firstChild.getAttribute('href').slice(1))"
        )
        return set(faces) - {"back"}

    tab = open_page(browser, write_page(tmp_path, "check", HANDS / "ordinary.yaml"))
    tab.locator("select").select_option(label="Brais")
    own_and_shown = {"3O", "RO", "RC", "SC", "SE", "CC"}
    assert seen() == own_and_shown
    assert tab.locator(".at-0 .name").inner_text() == "Brais"
    press(tab, "Next card", 5)
    assert seen() == own_and_shown | {"SO", "3C", "CO"} | {"RE", "CE"}
    tab.locator("select").select_option(index=0)
    assert len(seen()) == 20


def test_a_row_of_the_sheet_leads_to_its_hand(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "score", HANDS / "match.yaml"))
    box = tab.locator(".sheet tbody tr").nth(1).bounding_box()
    tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.wait_for_url("**#hand-2")
    assert tab.locator(":target h2").inner_text() == "Hand 2"


def test_a_name_stays_text_in_a_browser(browser, tmp_path):
    tab = open_page(browser, write_page(tmp_path, "review", "-", input=MATCH))
    press(tab, "Next card", 4)
    assert HOSTILE in tab.locator("h1").inner_text()
    assert f"{HOSTILE} plays CE" in tab.locator(".caption").inner_text()
    assert tab.evaluate("window.hacked") is None


def test_without_javascript_every_trick_is_readable(browser, tmp_path):
    page = write_page(tmp_path, "check", "-", input=TABLE + TRICKS)
    tab = open_page(browser, page, java_script_enabled=False)
    assert (tab.locator(".play:visible").count(), tab.locator("button:visible").count()) == (60, 0)
    assert "The hand changed sides" in tab.locator(".mark:visible").first.inner_text()


def test_dark_mode_is_followed_and_print_is_light_and_whole(browser, tmp_path):
    page = write_page(tmp_path, "check", "-", input=TABLE + TRICKS)
    tab, ink = (
        open_page(browser, page, color_scheme="dark"),
        "getComputedStyle(document.body).color",
    )
    assert tab.evaluate(ink) == "rgb(236, 231, 219)"
    tab.emulate_media(media="print")
    assert tab.evaluate(ink) == "rgb(35, 32, 26)"
    assert (tab.locator(".play:visible").count(), tab.locator(".intro:visible").count()) == (60, 2)
    assert "The hand changed sides" in tab.locator(".mark:visible").first.inner_text()


# Text that leaves its box or the screen, and a table's figures that are split over two lines.
CLIPPED = """() => {
  const found = [], walker = document.createTreeWalker(document.querySelector("main"), 4);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("svg, script, select")) continue;
    const box = node.parentElement.closest("td, th, button, .play, .seat, .felt, main").getBoundingClientRect();
    for (const word of node.data.matchAll(/\\d[\\d%-]*|[^\\s\\d]+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter((part) => part.width);
      const outside = (part) => part.left < box.left - 1 || part.right > Math.min(box.right + 1, innerWidth);
      const split = parts.length > 1 && /\\d/.test(word[0]) && node.parentElement.closest("table");
      if (parts.some(outside) || split) found.push(word[0]);
    }
  }
  return found;
}"""


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize("command", ["score", "solve", "review"])
def test_nothing_is_clipped_on_a_phone_with_long_names(browser, tmp_path, command, language):
    more = "  - {bid: P3 cuatrola, renuncio: P4}\n  - points: [108, 62]\n"
    match = long_match(2, hands=4).replace("{fixed_hands: 4}", "{target: 200}\nstart: [100, 110]")
    record = with_long_names(match + more)
    tab = open_page(browser, write_page(tmp_path, command, "-", "--lang", language, input=record))
    assert tab.locator(".hand").count() == 6
    assert tab.evaluate(CLIPPED) == []
    tab.evaluate("document.querySelectorAll('[data-move=last]').forEach(b => b.click())")
    assert tab.evaluate(CLIPPED) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
