"""The pages of records, in real browsers."""

import re

import pytest

from tests.browser import until
from tests.support import HANDS, TABLE, TRICKS
from tests.views.pages import long_match, write_page
from tests.views.test_html import HOSTILE, MATCH, with_long_names

RENUNCIO = HANDS / "disputed-renuncio.yaml"


def on_table(tab):
    return tab.labels(".middle svg")


def tally(tab):
    return list(map(int, tab.texts("[data-figure]")))


def test_a_renuncio_opens_at_its_card_and_can_be_stepped_through(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", RENUNCIO))
    assert on_table(tab) == ["SO", "RO", "CB"]
    assert "Renuncio in trick 1" in tab.text(".caption")
    assert (len(tab.all(".held svg")), tab.text(".state")) == (17, "Diego to play")
    tab.key("ARROW_LEFT")
    assert on_table(tab) == ["SO", "RO"]


def test_changing_lines_keeps_ones_place(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", RENUNCIO))
    tab.press("Next card", 3)
    for line in ("Best from the opening lead", "As played"):
        tab.press(line)
        assert len(tab.all(".held svg")) == 14


def test_every_line_steps_to_its_ending_with_a_running_count(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", "-", input=TABLE + TRICKS))
    tab.press("Next card", 4)
    assert tally(tab) == [0, 0, 1, 27]
    tab.press("Next card")
    assert tally(tab) == [0, 0, 1, 47]
    buttons = tab.all(".switch button")
    assert len(buttons) == 3
    for button in buttons:
        tab.click(button)
        tab.press("Back to the deal")
        for _ in tab.all(".step"):
            assert (tab.text(".state")[-8:], tab.all(".caption .ending")) == (" to play", [])
            tab.key("ARROW_RIGHT")
        tricks, points = tally(tab)[::2], tally(tab)[1::2]
        assert (sum(tricks), tab.text(".state")) == (5, "The hand is over")
        assert {*map(str, points)} <= {*re.findall(r"\d+", tab.text(".caption .ending"))}
        assert (tab.all(".held svg"), len(tab.all(".felt.side"))) == ([], button is not buttons[0])
        assert tab.text(".terms") == "Trumps: bastos No bid"


@pytest.mark.parametrize("after", [0, 2, 3, 4])
def test_the_script_opens_on_the_table_that_is_drawn_without_it(chromium, tmp_path, after):
    page = write_page(tmp_path, "solve", HANDS / "solo.yaml", "--after", after)
    plain, live = (
        (t.text(".felt"), t.labels(".felt .card"))
        for t in (chromium.open(page, scripts=on) for on in (False, True))
    )
    assert plain == live


def test_a_tapped_card_brings_the_table_into_view(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", HANDS / "ordinary.yaml"))
    tab.click(tab.all(".play")[-1])
    assert tab.script(
        "const box = document.querySelector('.felt').getBoundingClientRect(); return box.top > -1"
        " && box.bottom <= innerHeight"
    )
    assert on_table(tab) == ["AE", "SB", "SC", "CB"]


def test_from_one_seat_the_other_cards_are_face_down(tab, tmp_path):
    def seen():
        return set(tab.labels(".card")) - {"face down"}

    tab.open(write_page(tmp_path, "check", HANDS / "ordinary.yaml"))
    tab.choose("select", "Brais")
    own_and_shown = {"3O", "RO", "RC", "SC", "SE", "CC"}
    assert (seen(), tab.text(".at-0 .name")) == (own_and_shown, "Brais")
    assert "sings" not in tab.text(".replay")
    tab.press("Next card", 5)
    assert seen() == own_and_shown | {"SO", "3C", "CO"} | {"RE", "CE"}
    assert tab.text(".line").count("sings") == 1
    tab.choose("select", "everybody")
    assert len(seen()) == 20


def test_from_one_seat_no_note_tells_of_another_hand(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", RENUNCIO))
    tab.choose("select", "Ana")
    assert "tres de copas" not in tab.text(".replay")
    tab.choose("select", "Carme")
    assert "tres de copas" in tab.text(".caption")


def test_a_side_seats_open_card_lies_on_top(tab, tmp_path):
    tab.open(write_page(tmp_path, "check", HANDS / "ordinary.yaml"))
    tab.choose("select", "Ana")
    on_top = """
    const card = document.querySelector('.at-3 .card[aria-label=CC]');
    card.scrollIntoView({block: 'center'});
    const box = card.getBoundingClientRect();
    const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 4);
    return top.closest('.card') === card;
    """
    assert tab.script(on_top)


def test_a_row_of_the_sheet_leads_to_its_hand(tab, tmp_path):
    from selenium.webdriver import ActionChains

    tab.open(write_page(tmp_path, "score", HANDS / "match.yaml"))
    ActionChains(tab.driver).click(tab.all(".sheet tbody tr")[1]).perform()
    assert until(lambda: tab.text(":target h2")) == "Hand 2"


def test_a_name_stays_text_in_a_browser(tab, tmp_path):
    tab.open(write_page(tmp_path, "review", "-", input=MATCH))
    tab.press("Next card", 4)
    assert HOSTILE in tab.text("h1")
    assert f"{HOSTILE} plays CE" in tab.text(".caption")
    assert tab.script("return window.hacked") is None


def test_without_javascript_every_trick_is_readable(chromium, tmp_path):
    tab = chromium.open(write_page(tmp_path, "check", "-", input=TABLE + TRICKS), scripts=False)
    assert (len(tab.all(".play")), tab.all("button")) == (60, [])
    assert "the hand changed sides" in tab.texts(".mark")[0]


def test_dark_mode_is_followed_and_print_is_light_and_whole(chromium, tmp_path):
    tab = chromium.open(write_page(tmp_path, "check", "-", input=TABLE + TRICKS), dark=True)
    assert tab.style("body", "color") == "rgb(236, 231, 219)"
    tab.emulate("print", dark=True)
    assert tab.style("body", "color") == "rgb(35, 32, 26)"
    assert (len(tab.all(".play")), len(tab.all(".intro"))) == (60, 2)
    assert "the hand changed sides" in tab.texts(".mark")[0]


@pytest.mark.parametrize(
    ("language", "usual"), [("en", False), ("es", False), ("gl", False), ("es", True)]
)
@pytest.mark.parametrize("command", ["score", "solve", "review"])
def test_nothing_is_clipped_on_a_phone_with_long_names(tab, tmp_path, command, language, usual):
    more = "  - {bid: P3 cuatrola, renuncio: P4}\n  - points: [108, 62]\n"
    match = long_match(2, hands=4).replace("{fixed_hands: 4}", "{target: 200}\nstart: [100, 110]")
    record = with_long_names(match + more)
    record = record.replace("Inmaculadaconcepciondelosremedios", "Inmaculada") if usual else record
    tab.open(write_page(tmp_path, command, "-", "--lang", language, input=record))
    assert (len(tab.all(".hand")), tab.clipped(words_whole=usual)) == (6, [])
    tab.script("document.querySelectorAll('[data-move=last]').forEach(b => b.click())")
    assert tab.clipped(words_whole=usual) == []
    assert {
        tab.script("return getComputedStyle(arguments[0]).writingMode", th)
        for th in tab.all("th")[-20:]
    } == {"horizontal-tb"}


def test_a_poor_choice_leads_to_the_better_move_played_through(tab, tmp_path):
    tab.open(write_page(tmp_path, "review", HANDS / "cuatrola-thrown-away.yaml", "--samples", 60))
    assert tab.all(".moment") == []
    tab.press("AC was better")
    tab.click(tab.all(".moment [data-move=next]")[0])
    assert tab.text(".moment .caption").startswith("Ana plays AC.")
    assert tab.clipped(True) == []
