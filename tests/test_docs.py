"""The manual's examples, run as written."""

import re
import shlex
import shutil

import pytest

from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records import limits
from cuatrola_cli.records.vocabulary import WORDS, spellings
from cuatrola_cli.views.help import COMMANDS, MAIN
from tests.support import HANDS, ROOT, ruling, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def doc(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    shutil.copytree(HANDS, tmp_path / "hands")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_transcripts_are_real(page, workspace):
    for record in blocks(page, "yaml")[:1]:
        for name in ("hand.yaml", "mano.yaml"):
            (workspace / name).write_text(record, "utf-8")
    for example in "".join(blocks(page, "console")).split("$ cuatrola ")[1:]:
        command, _, expected = example.partition("\n")
        typed = "".join(re.findall(r"^> (.*\n)", expected, re.MULTILINE))
        shown = run(*shlex.split(command), input=typed).output
        pattern = "(?:.*\n)*".join(map(re.escape, expected.split("...\n")))
        assert re.fullmatch(pattern, shown), shown


def test_every_record_in_the_manual_gets_a_ruling():
    records = [record for page in PAGES for record in blocks(page, "yaml")]
    assert len(records) >= 4
    assert all(ruling(record).hands for record in records)


@pytest.mark.parametrize(
    "example",
    [e for text in (MAIN, *COMMANDS.values()) for e in text.examples if " serve " not in e],
)
def test_the_examples_in_help_run(example, workspace):
    piped = ""
    for command in example.split(" | "):
        result = run(*shlex.split(command)[1:], input=piped)
        assert (result.exit_code, result.stderr) == ("disputed" in command, "")
        piped = result.stdout


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in linked.read_text("utf-8").lower(), anchor


def test_the_manual_lists_every_word_rule_and_limit():
    listed = set(re.split(r"[\s,|]+", doc("words.md")))
    assert {spelling for word in WORDS for spelling in spellings(word)} <= listed
    assert all(f"| `{key}` |" in doc("rules.md") for key in Rules._fields)
    for limit in (limits.HANDS_IN_MATCH, limits.VALUES_IN_DOCUMENT, limits.NESTING):
        assert f"| {limit:,} " in doc("records.md")


def test_ci_runs_the_readmes_test_command():
    [command] = [block for block in blocks(PAGES[0], "sh") if "pytest" in block]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
