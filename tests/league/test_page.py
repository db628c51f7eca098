"""The standings in a browser, as wide as a phone."""

from itertools import combinations

import pytest

from tests.league.slips import cup, slip
from tests.support import HANDS
from tests.views.test_html import HOSTILE, browser, open_page, write_page  # noqa: F401

# The texts that leave the screen or their cell, or that are figures broken over two lines.
CLIPPED = """() => {
  const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = document.createRange();
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()];
    const cell = text.parentElement.closest("td, th, main").getBoundingClientRect();
    const outside = box => box.left < cell.left - 1 || box.right > Math.min(cell.right + 1, 360);
    if (boxes.some(outside) || (/^[-0-9]+$/.test(text.data) && boxes.length > 1)) found.push(text.data);
  }
  return found;
}"""
LIGHTNESS = """selector => {
  const style = getComputedStyle(document.querySelector(selector));
  const [red, green, blue, alpha] = style.backgroundColor.match(/[.0-9]+/g).map(Number);
  return alpha === 0 ? 255 : (red + green + blue) / 3;
}"""


def long_named(count, keys):
    pairs = [
        f"[María de los Ángeles Fernández-Castro {n}, {'Agirregomezkorta' * 3} {n}]"
        for n in range(count)
    ]
    return [f"{{pairs: [{a}, {b}], {keys}}}" for a, b in combinations(pairs, 2)]


LONG = "rules: {target: 120}, result: 121-119"
SEASONS = {
    "12 pairs": "\n---\n".join(long_named(12, LONG)),
    "24 pairs": cup("name: " + "Campeonato" * 9, *long_named(24, "group: A, results: [5-4, 5-1]")),
    "many meetings": cup("meetings: 9", *long_named(12, LONG) * 2, *long_named(3, LONG) * 5),
    "huge figures": cup("", *long_named(4, "rules: {target: 999999}, result: 999999-999998")),
    "rounds": cup("", *long_named(3, "round: final, results: [5-4, 0-5, 5-1, 2-5, 5-3]")),
}


@pytest.mark.parametrize(
    ("season", "language"), [("12 pairs", "en"), *((s, "es") for s in SEASONS)]
)
def test_nothing_is_clipped(browser, tmp_path, season, language):  # noqa: F811
    page = write_page(tmp_path, "batch", "-", "--lang", language, input=SEASONS[season])
    tab = open_page(browser, page)
    assert tab.locator(".ranking td, .tie b").count() > 0
    assert tab.evaluate(CLIPPED) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_shared_first_place_shows_as_shared(browser, tmp_path):  # noqa: F811
    slips = slip("AL", "result: 5-2"), slip("RE", "result: 5-2")
    tab = open_page(browser, write_page(tmp_path, "batch", "-", input="\n---\n".join(slips)))
    first, second, third, _fourth = (
        tab.evaluate(LIGHTNESS, f".ranking tbody tr:nth-child({n})") for n in range(1, 5)
    )
    assert first == second != third
    sign = "getComputedStyle(document.querySelector('.place'), '::after').content"
    assert tab.evaluate(sign) == '"="'


def test_dark_mode_is_followed_but_print_stays_light(browser, tmp_path):  # noqa: F811
    page = write_page(tmp_path, "batch", HANDS / "tournament")
    tab = open_page(browser, page, color_scheme="dark")
    parts = ("body", ".first", ".own")
    assert max(tab.evaluate(LIGHTNESS, part) for part in parts) < 100
    tab.emulate_media(media="print")
    assert min(tab.evaluate(LIGHTNESS, part) for part in parts) > 180


def test_every_name_stays_text(tmp_path):
    name = f"'{HOSTILE}'"
    pairs = f"pairs: [{{{name}: Ana y Eva}}, Luis y Pepe], result: 5-1"
    records = (f"{{{key}: {name}, {pairs}}}" for key in ("group", "round"))
    page = write_page(tmp_path, "batch", "-", input=cup(f"name: {name}, meetings: 2", *records))
    text = page.read_text("utf-8")
    assert ("<script>" in text, text.count("&lt;script&gt;")) == (False, 8)
