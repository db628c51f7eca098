"""A page says all that the terminal does, and nothing against it."""

import re

import pytest

from cuatrola_cli.game.cards import CARD_PATTERN
from cuatrola_cli.terminal.screen import Terminal
from tests.support import HANDS, TABLE, TRICKS, run, run_json, run_process, words
from tests.views.pages import generated_records, read_page, write_page

COMMANDS = ("score", "check", "solve", "review")
EVENING = f"""competition: {{name: Cup}}
---
name: "Friday\\nfinal"
note: "Two\\nlines"
players: [Norte, Oeste, Sur, Este]
dealer: Norte
rules: {{target: 2}}
hands:
- {{void: true, note: Six cards were dealt}}
- name: The long one
  date: 2026-03-13
  note: "A glass fell over.\\nWe played on."
  trump: RB
  {TRICKS}
- {{swap: {{Sur: Uxía}}, bid: Uxía solo, made: true}}
- winner: Norte
---
{TABLE}{TRICKS}---
pairs: [Ana y Carme, Brais y Diego]
results: [5-4, 0-5, 3-1]
"""


@pytest.fixture
def printed(monkeypatch):
    """All that reaches the terminal, before it is wrapped: sentences, and tables' rows."""
    sentences, tables = [], []
    say, table = Terminal.say, Terminal.table

    def heard_say(out, text, *args, **options):
        sentences.append(words(text.strip("=")))
        say(out, text, *args, **options)

    def heard_table(out, header, rows, align, footer=None):
        plain = [words(" ".join(map(str, row))) for row in (*rows, footer or ())]
        tables.append((header and words(" ".join(header)), list(filter(None, plain))))
        table(out, header, rows, align, footer)

    monkeypatch.setattr(Terminal, "say", heard_say)
    monkeypatch.setattr(Terminal, "table", heard_table)
    return sentences, tables


def seats_drawn(page):
    """Each player's cards as the terminal lists them: at the start, and as the page opens."""
    for seat in page.find("seat"):
        name, [held] = seat.find("b")[0].text, seat.find("held")
        out = "out" in seat.attributes["class"].split()
        for cards in ([card.attributes["aria-label"] for card in held.find("card")], held.cards):
            known = [card for card in cards if CARD_PATTERN.fullmatch(card)]
            rest = ["sits out"] if out else ["?"] * (len(cards) - len(known))
            yield " ".join([name, *known, *rest])


def tricks_drawn(page):
    for row in page.find("li"):
        if plays := row.find("play"):
            cells, winner = [row.find("b")[0].text.split()[-1]], []
            for play in plays:
                classes, name = play.attributes["class"].split(), play.find("span")[0].text
                card = play.find("card")[0].attributes["aria-label"]
                cells += [card + "!" * ("renuncio" in classes), name]
                winner += [name] * ("wins" in classes)
            yield " ".join(cells + winner)


def assert_page_agrees(tmp_path, printed, command, record, *options):
    (tmp_path / "page.html").unlink(missing_ok=True)
    (tmp_path / "a.yaml").write_text(record, "utf-8")
    sentences, tables = printed
    sentences.clear()
    tables.clear()
    file = write_page(tmp_path, command, tmp_path / "a.yaml", *options)
    if not sentences:
        assert not file.exists()
        return
    page = read_page(file)
    text = page.text
    titles = [caption.attributes["data-start"] for caption in page.find("caption")]
    for sentence in sentences:
        if "under 'lacked'" in sentence:
            # A page is for people who never see the record, so it names none of its keys.
            assert "lacked" not in text
            continue
        assert sentence.replace(str(tmp_path / "a"), "a") in text or f"{sentence}." in titles
    shown = {row.text for row in page.find("tr")}
    for header, rows in tables:
        if header is None:
            assert set(rows) <= set(seats_drawn(page)) | shown
        elif header.startswith("Led"):
            assert set(rows) <= set(tricks_drawn(page))
        else:
            assert {header, *rows} <= shown
    assert "\\n" not in text
    addresses = [
        part.attributes["id"]
        for part in page.find("section") + page.find("article") + page.find("aside")
    ]
    assert len(set(addresses)) == len(addresses)
    assert {link.attributes["href"][1:] for link in page.find("a")} <= set(addresses)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("sample", sorted(HANDS.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_sample_reads_the_same_on_its_page(tmp_path, printed, sample, command):
    assert_page_agrees(tmp_path, printed, command, sample.read_text("utf-8"))


@pytest.mark.parametrize("options", [(), ("--hand", 2)])
@pytest.mark.parametrize("command", COMMANDS)
def test_notes_names_and_substitutes_reach_the_page(tmp_path, printed, command, options):
    assert_page_agrees(tmp_path, printed, command, EVENING, *options)
    assert {"Two", "lines", "Friday", "final"} <= set(printed[0])


@pytest.mark.parametrize("seed", range(20))
def test_generated_and_damaged_records_read_the_same_on_their_pages(tmp_path, printed, seed):
    whole, *others = generated_records(seed)
    assert_page_agrees(tmp_path, printed, "solve", whole, "--after", seed % 14)
    assert_page_agrees(tmp_path, printed, "solve", whole, "--bid", "P2 solo")
    for command in COMMANDS if seed % 4 == 0 else COMMANDS[:3]:
        assert_page_agrees(tmp_path, printed, command, "---\n".join([whole, *others]))


def tally_of(element):
    return [int(figure) for figure in element.attributes["data-tally"].split()]


@pytest.mark.parametrize("seed", range(20))
def test_each_line_counts_up_to_its_own_ending(tmp_path, seed):
    for record in (text for n in range(3) for text in generated_records(100 + 3 * seed + n)):
        [ruled] = run_json("check", "-", input=record)
        if "error" in ruled:
            continue
        page, [hand] = read_page(write_page(tmp_path, "check", "-", input=record)), ruled["hands"]
        for number, line in enumerate(page.find("line")):
            tally = tally_of([line, *line.find("step")][-1])
            if number:
                told = re.search(r"P3 (\d+), P2 and P4 (\d+)\.$", line.find("ending")[0].text)
                assert tally[-2:] == list(map(int, told.groups()))
            elif hand["status"] in ("played", "unfinished"):
                assert tally == (hand["tricks"] + (hand["points"] or []))[: len(tally)]


@pytest.mark.parametrize("seed", range(8))
def test_the_line_from_the_lead_ends_as_the_headline_says(tmp_path, seed):
    page = read_page(write_page(tmp_path, "review", "-", input=generated_records(seed)[0]))
    outcome = page.find("face_up")[0].find("p")[0].text.partition(": ")[2]
    played, *best = page.find("article")[0].find("line")
    assert best[-1].find("ending")[0].text.startswith(f"With this line: {outcome}")
    real = _titles(played)
    for line in best:
        proves = line.find("intro")[0].text.partition(": ")[2].partition(". ")[0]
        assert f"With this line: {proves}." in line.find("ending")[0].text
        fork, titles = int(line.attributes["data-fork"]), _titles(line)
        assert titles[: fork - 1] == real[: fork - 1]
        assert fork > len(real) or titles[fork - 1] != real[fork - 1]


def _titles(line):
    return [step.attributes.get("title") or step.text for step in line.find("step")]


def test_a_page_changes_nothing_on_the_terminal(tmp_path):
    with_page = run("check", "-", "--html", tmp_path / "a.html", input=EVENING)
    assert with_page.stdout == run("check", "-", input=EVENING).stdout
    assert "A glass fell over.\nWe played on.\n" in with_page.stdout


@pytest.mark.parametrize("command", COMMANDS[:3])
def test_the_terminal_does_not_load_what_only_a_page_needs(command):
    loaded = run_process(command, HANDS / "solo.yaml", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert b"terminal.printing" in loaded
    assert b"jinja2" not in loaded
    assert (b"cuatrola_cli.analysis" in loaded) == (command == "solve")
