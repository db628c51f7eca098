import pytest

from cuatrola_cli.records.model import Competition
from cuatrola_cli.records.reader import read_every_document
from cuatrola_cli.records.writer import write_record
from tests.support import DEAL, TRICKS, errors, ruling

PAIRS = "pairs: [Norte y Sur, Oeste y Este]\n"


@pytest.mark.parametrize(
    "typed",
    [
        "[Ana-María y Carmen, Luis e Inés]",
        "Ana-María Y Carmen, Luis con Inés",
        "Ana-María and Carmen contra Luis & Inés",
        "[Ana-María/Carmen vs. Luis + Inés]",
        "[[Ana-María, Carmen], 'Luis, Inés']",
        "\n- Ana-María - Carmen\n- Luis-Inés",
        "[“Ana-María y Carmen”, «Luis» y «Inés»]",
    ],
)
def test_pairs_as_people_write_them(typed):
    assert ruling(f"pairs: {typed}\nresult: 5-1").players == ("Ana-María", "Luis", "Carmen", "Inés")


@pytest.mark.parametrize(
    "typed",
    ["[5-4, 0-5]", "5-4, 0-5", "5-4 y 0-5", "[[5, 4], 0 a 5]", "[5 - 4, {Este: 5, Sur: 0}]"],
)
def test_results_as_people_write_them(typed):
    assert ruling(f"{PAIRS}results: {typed}").record.results == ((5, 4), (0, 5))


@pytest.mark.parametrize(
    "text",
    [
        "parejas: [Los Ases, {'007': Luis y Nadie}]\ngana_sin_jugar: ninguno\ngrupo: 1",
        "parellas: {Os Bravos: Ana e Noa, Sub-21: [Ortega y Gasset, Eva]}\ngaña_sen_xogar: sub-21",
        PAIRS + "resultados: [5-4, 0-0]\nal mejor de: 3\nronda: Final",
        PAIRS + "hands: [{winner: Sur}, {won: {Sur: 3E RE 3B CE}, last: Sur}]",
        PAIRS + "bid: Este solo\nmade: no",
    ],
)
def test_a_slip_is_written_back_the_same(text):
    record = ruling(text).record
    assert ruling(write_record(record)).record == record


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        (PAIRS + "trump: RB\n" + TRICKS, "needs_turn_order", 3),
        (PAIRS + DEAL, "needs_turn_order", 2),
        (PAIRS + "dealer: Sur\nhands: [{winner: Sur}]", "needs_turn_order", 2),
        (PAIRS + "hands:\n- winner: Sur\n- bids: paso solo paso paso", "needs_turn_order", 4),
        ("players: A B C D\n" + PAIRS, "players_and_pairs", 2),
        ("pairs: [Ana, Luis, Carmen, Pepe]", "two_pairs", 1),
        ("pairs: [Ana y Eva y Noa, Luis y Pepe]", "pair_form", 1),
        ("pairs: [Ana y, Luis y Pepe]", "pair_form", 1),
        ("pairs: [Ana y Eva, Luis y ANA]", "player_twice", 1),
        ("pairs: [Ana y ana, Luis y Pepe]", "player_twice", 1),
        ("pairs: [Ases, ases]", "player_twice", 1),
        (PAIRS + "results: [5, 4]", "results_form", 2),
        (PAIRS + "results: []", "value_missing", 2),
        (PAIRS + "result: [5-4, 0-5]", "result_is_series", 2),
        (PAIRS + "result: 5-4\nwalkover: Sur", "two_endings", 3),
        (PAIRS + "results: [5-4]\nhands: [{winner: Sur}]", "two_endings", 2),
        (PAIRS + "walkover: Rosa", "unknown_player", 2),
        ("pairs: [Nadie y Eva, Luis y Pepe]\nwalkover: nadie", "walkover_ambiguous", 2),
        (PAIRS + "best_of: 0", "rule_positive", 2),
        ("competition: {tie_break: [luck]}", "rule_value", 1),
        ("competition: {walkover: Ana}", "walkover_marker", 1),
        ("competition: {walkover: 2-2}", "walkover_marker", 1),
        ("competition: {teams: {A: Ana y Eva, a: Noa y Uxía}}", "key_twice", 1),
        ("competition: Fiestas\n" + PAIRS, "beside_competition", 2),
        ("competition: A\n---\ncompetition: B", "second_competition", 3),
    ],
)
def test_what_is_refused(text, kind, line):
    assert errors(text) == [(kind, line)]


@pytest.mark.parametrize(
    "text",
    [
        "torneo: {nombre: X, al_mejor_de: 3, vueltas: 2, desempate: a favor, gana_sin_jugar: 5-1}",
        (
            "competición: {nome: X, ao_mellor_de: 3, voltas: 2, desempate: [a_favor],"
            " gaña_sen_xogar: [5, 1]}"
        ),
    ],
)
def test_a_competition_in_spanish_and_galician(text):
    [document] = read_every_document(text.encode())
    assert (document.competition, document.problems) == (
        Competition(name="X", best_of=3, meetings=2, tie_break=("for",), walkover=(5, 1)),
        [],
    )


@pytest.mark.parametrize(("typed", "is_friendly"), [("sí", True), ("no", False)])
def test_a_slip_is_a_friendly_only_if_it_says_yes(typed, is_friendly):
    assert ruling(f"{PAIRS}result: 5-1\nfriendly: {typed}").record.friendly is is_friendly
