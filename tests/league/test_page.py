"""The standings in a browser, as wide as a phone."""

import re
from itertools import combinations

import pytest

from tests.league.slips import cup, slip
from tests.support import HANDS, run
from tests.views.pages import read_page, write_page
from tests.views.test_html import HOSTILE


def lightness(tab, selector):
    red, green, blue, *alpha = map(
        float, re.findall("[.0-9]+", tab.style(selector, "backgroundColor"))
    )
    return 255 if alpha == [0] else (red + green + blue) / 3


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
def test_nothing_is_clipped(tab, tmp_path, season, language):
    tab.open(write_page(tmp_path, "batch", "-", "--lang", language, input=SEASONS[season]))
    assert tab.all(".ranking td, .tie b")
    assert tab.clipped() == []


def test_a_bracket_of_forty_pairs_fits_a_phone(tab, tmp_path):
    entries = ", ".join(f"Inmaculada{n} y Wenceslao{n}" for n in range(40))
    (tmp_path / "cup.yaml").write_text(f"competition: {{entries: [{entries}]}}")
    run("draw", tmp_path)
    tab.open(write_page(tmp_path, "batch", tmp_path))
    assert (len(tab.all(".tie")), tab.clipped()) == (63, [])


def test_a_shared_first_place_shows_as_shared(tab, tmp_path):
    slips = slip("AL", "result: 5-2"), slip("RE", "result: 5-2")
    tab.open(write_page(tmp_path, "batch", "-", input="\n---\n".join(slips)))
    first, second, third = (lightness(tab, f".ranking tbody tr:nth-child({n})") for n in (1, 2, 3))
    assert first == second != third
    assert tab.style(".place", "content", "::after") == '"="'


def test_dark_mode_is_followed_but_print_stays_light(chromium, tmp_path):
    tab = chromium.open(write_page(tmp_path, "batch", HANDS / "tournament"), dark=True)
    parts = ("body", ".first", ".own")
    assert max(lightness(tab, part) for part in parts) < 100
    tab.emulate("print", dark=True)
    assert min(lightness(tab, part) for part in parts) > 180


def test_the_bracket_puts_each_score_beside_its_own_pair(tmp_path):
    final = cup("", slip("AL", "round: final, result: 2-5"))
    [tie] = read_page(write_page(tmp_path, "batch", "-", input=final)).find("tie")
    assert {line.text for line in tie.find("p")} == {"Ana and Carmen 2", "Luis and Pepe 5"}


def test_every_name_stays_text(tmp_path):
    name = f"'{HOSTILE}'"
    pairs = f"pairs: [{{{name}: Ana y Eva}}, Luis y Pepe], result: 5-1"
    records = (f"{{{key}: {name}, {pairs}}}" for key in ("group", "round"))
    page = write_page(tmp_path, "batch", "-", input=cup(f"name: {name}, meetings: 2", *records))
    text = page.read_text("utf-8")
    assert ("<script>" in text, text.count("&lt;script&gt;")) == (False, 8)
