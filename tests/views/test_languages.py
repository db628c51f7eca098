import ast
import gettext
import re
from concurrent.futures import ThreadPoolExecutor
from string import Formatter
from threading import Barrier

import pytest

from cuatrola_cli.terminal.typed.line_reader import parse_line
from cuatrola_cli.views.language import DOMAIN, LOCALE_FOLDER, _, default_language, use_language
from tests.support import HANDS, PLAYERS, run, run_json, words
from tools.catalogues import PACKAGE, catalogues, error_kinds, source_messages

OTHER_LANGUAGES = pytest.mark.parametrize("language", ["es", "gl"])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@OTHER_LANGUAGES
def test_every_message_is_translated_with_the_same_placeholders(language):
    translations, wanted = catalogues(language), source_messages()
    advice = "run `python -m tools.catalogues`, then translate the new entries"
    assert set(translations) == set(wanted), advice
    for name, messages in wanted.items():
        assert {m.id for m in translations[name]} == {m.id for m in messages}, advice
        for message in filter(lambda message: message.id, translations[name]):
            translated = forms(message.string)
            assert all(translated), message.id
            assert [*map(placeholders, translated)] == [*map(placeholders, forms(message.id))]


@OTHER_LANGUAGES
def test_the_compiled_catalogue_agrees_with_every_source(language):
    compiled = gettext.translation(DOMAIN, LOCALE_FOLDER, [language])
    advice = "install the package again, and give a message one translation in all catalogues"
    for message in (m for source in catalogues(language).values() for m in source if m.id):
        if message.pluralizable:
            found = [compiled.ngettext(*message.id, n) for n in (1, 2)]
        else:
            found = [compiled.gettext(message.id)]
        assert found == forms(message.string), advice


def test_every_error_raised_has_a_sentence_that_its_details_fill():
    kinds = {name: kind for _, area in error_kinds() for name, kind in area.__members__.items()}
    assert len(kinds) == sum(len(area) for _, area in error_kinds()), "a name or sentence is twice"
    named = set()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                named.add(node.attr)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("refuse", "problem"):
                raised = {getattr(part, "attr", None) for part in ast.walk(node.args[0])}
                for name in raised & set(kinds):
                    needed = set().union(*map(placeholders, forms(kinds[name].value)))
                    assert needed <= {keyword.arg for keyword in node.keywords}, name
    assert set(kinds) <= named


def test_each_thread_speaks_its_own_language():
    both_chosen = Barrier(2)

    def speak(language):
        use_language(language)
        both_chosen.wait()
        return _("Hand")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(speak, ["es", "gl"])) == ["Mano", "Man"]
    assert _("Hand") == "Hand"


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"CUATROLA_LANG": "gl", "LANG": "es_ES.UTF-8"}, "gl"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LC_ALL": "gl_ES", "LANG": "es_ES"}, "gl"),
        ({"LANGUAGE": "ca:es", "LANG": "ca_ES"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_where_the_language_comes_from(monkeypatch, environment, language):
    for name in ("CUATROLA_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert default_language() == language


def test_the_option_wins_wherever_it_stands():
    assert "Uso: cuatrola check [OPCIONES] ARCHIVO" in run("check", "--help", "--lang", "es").stdout
    assert "Erro: Non existe a opción" in run("--lang=galego", "check", "--jsn").stderr


def test_plurals_and_the_words_of_the_table():
    said = words(run("check", HANDS / "partida-es.yaml", "--lang", "es").stdout)
    assert "se anotan 1 tanto." in said
    assert "se anotan 2 tantos." in said
    assert "Diez de últimas" in said
    said = run("score", "-", "--lang", "es", input="players: [Ana, Luis, Inés, Hierro]").stdout
    assert "Ana e Inés contra Luis y Hierro" in said


@OTHER_LANGUAGES
def test_json_differs_only_in_its_messages(language):
    english, other = (
        run_json("check", HANDS / "disputed-renuncio.yaml", "--lang", code)
        for code in ("en", language)
    )
    messages = [result[0]["hands"][0]["faults"][0].pop("message") for result in (english, other)]
    assert english == other
    assert messages[0] != messages[1]


@OTHER_LANGUAGES
@pytest.mark.parametrize("command", ["score", "check", "solve", "review", "batch"])
def test_translated_output_fits_80_columns(language, command):
    samples = ("--samples", 10) if command == "review" else ()
    shown = run(command, HANDS / "match.yaml", HANDS / "solo.yaml", "--lang", language, *samples)
    lines = [line for line in shown.stdout.splitlines() if ".yaml" not in line]
    assert max(map(len, lines)) <= 80
    assert "…" not in shown.stdout


@pytest.mark.parametrize("language", ["en", "es", "gl"])
def test_every_line_in_the_tables_help_is_understood(tmp_path, language):
    file = tmp_path / "evening.yaml"
    file.write_text(PLAYERS)
    shown = run("table", file, "--lang", language, input="help\n").stdout.partition("> help\n")[2]
    examples = re.findall(r"^  (\S.*?)  ", shown, re.MULTILINE)
    assert len(examples) == 22
    spoken = re.findall(r"'(.*?)'", words(shown))[-2:]
    assert len(spoken) == 2
    for line in (*" | ".join(examples).split(" | "), *spoken):
        assert parse_line(line, ("Norte", "Oeste", "Sur", "Este"))


@pytest.mark.parametrize(
    ("language", "rivals", "said"),
    [
        ("es", "El Rubio y Pepe", "ganan al Rubio y Pepe"),
        ("es", "el Rubio y Pepe", "ganan al Rubio"),
        ("es", "Elena y Pepe", "ganan a Elena"),
    ],
)
def test_a_preposition_joins_the_article_of_a_nickname(language, rivals, said):
    slip = f"{{round: final, pairs: [Ana y Eva, {rivals}], result: 5-1}}"
    assert said in run("batch", "-", "--lang", language, input=slip).stdout


def test_a_spanish_message_suggests_no_galician_word():
    assert "'jugadores'" in run("score", "-", "--lang", "es", input="xogadors: [A, B, C, D]").stderr
    assert "'xogadores'" in run("score", "-", "--lang", "gl", input="xogadors: [A, B, C, D]").stderr
