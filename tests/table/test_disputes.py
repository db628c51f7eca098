"""Disputes at the table, and the lines that people say there."""

import pytest

from tests.support import run, run_json, words
from tests.table.sitting import SPANISH, markers, of_hands, sit

GALICIAN = ("--players", "Ana,Luis,Carmen,Pepe", "--lang", "gl")


def test_three_answers_prove_a_renuncio_which_can_be_recorded(file):
    result = sit(
        file, "dispute", "", "oros", "copas", "tres de oros", "yes", "norte solo", "sur", "oeste"
    )
    assert "while holding the tres de oros, and had to follow suit" in words(result.stdout)
    assert "trumps" not in result.stdout
    assert "sits out" in result.stderr
    assert (markers(file), of_hands(file, "status")) == ([[2, 0]], ["forfeited"])


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["AO", "SO"], "Legal"),
        (["RO", "SO", "AO", "copas", "SC"], "Legal"),
        (["RO", "SO", "AO", "copas", "none"], "had to beat"),
        (["RO", "SO", "AO", "oros"], "had to beat"),
        (["RO", "SO", "AO", "don't know", "no sé"], "unless somebody had ruffed"),
        (["RO", "SE", ""], "It is a renuncio if that player held a card of oros"),
        (["RO", "SE", "AE 3E", "copas", "yes"], "Legal"),
    ],
)
def test_it_asks_no_more_than_it_needs_and_takes_dont_know(file, answers, verdict):
    result = sit(file, "dispute", "renuncio", *answers, "no")
    assert verdict in words(result.stdout)
    assert markers(file) == [[0, 0]]


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["no"], "only just after winning"),
        (["yes", "no"], "must still hold both"),
        (["yes", "yes", "no", "no", "yes"], "Yes, it may be sung"),
        (["yes", "yes", "no", "no", "no", "yes"], "the 40 must be sung before"),
        (["yes", "yes", "no", "no", "", "no"], "Yes, it may be sung"),
        (["yes", "yes", "no", "no", "no", "?"], "It depends on this: Does either partner"),
    ],
)
def test_may_i_sing_now(file, answers, verdict):
    assert verdict in words(sit(file, "dispute", "may I sing now?", *answers).stdout)


@pytest.mark.parametrize(
    ("answers", "points"),
    [
        ([""], [58, 72]),
        (["ana 40"], [98, 72]),
        (["pepe 20", "sí"], [78, 72]),
        (["pepe oros", "copas", "no"], [58, 92]),
    ],
)
def test_one_pairs_count_asks_about_the_cantes(file, answers, points):
    sit(file, "luis 72", *answers, options=SPANISH)
    assert of_hands(file, "points") == [points]


def test_a_match_under_way_is_joined_only_before_the_first_hand(file):
    result = sit(
        file, "vamos 5 a 2", "vamos 3 a 2", "luis", "marker 1-1", "cómo vamos?", options=SPANISH
    )
    assert (markers(file), result.stderr.count("! ")) == ([[3, 3]], 2)
    assert "Ana y Carmen necesitan 2 más; Luis y Pepe, 3." in words(result.stdout)


@pytest.mark.parametrize(
    ("lines", "marker"),
    [
        (["gañou a Carmen"], [[1, 0]]),
        (["perdeu a Carmen"], [[0, 1]]),
        (["luis gañou a Carmen"], [[0, 1]]),
        (["gañou á Carmen"], [[0, 0]]),
        (["gañou a Pepe"], [[0, 0]]),
        (["luis solo, gañou a Carmen"], [[0, 0]]),
        (["ana", "luis", "quita la última"], [[1, 0]]),
        (["ana", "luis", "desfai"], [[1, 0]]),
        (["ana", "revancha"], [[1, 0], [0, 0]]),
    ],
)
def test_what_people_say(file, lines, marker):
    sit(file, *lines, options=GALICIAN)
    assert markers(file) == marker


@pytest.mark.parametrize("word", ["vale", "mano", "Vale.", "bueno", "as", "rey", "ver", "claro"])
def test_chatter_and_the_games_words_start_no_name(file, word):
    for players in ("Manolo,Valentín,Buenaventura,Asun", "Reyes,Verónica,Clarooo,Eva"):
        file.unlink(missing_ok=True)
        sit(file, word, options=("--players", players))
        assert markers(file) == [[0, 0]]


@pytest.mark.parametrize(
    "line", ["quatrola pepe ganada", "kuatrolla pepe ganada", "pepe gana el zolo"]
)
def test_a_misspelled_bid_is_never_taken_for_a_plain_win(file, line):
    suggestion = sit(file, line, options=SPANISH).stderr.partition("; ")[2]
    assert "cuatrola" in suggestion or "solo" in suggestion


PILE = "dos ases, dos treses, un rey, un caballo y dos sotas"


@pytest.mark.parametrize(
    "pile",
    [
        PILE,
        "2 aces, 2 threes, a king, one knight and two jacks",
        "as as tres tres rei cabalo dúas sotas",
        "A A 3 3 R C S S",
    ],
)
def test_a_pile_needs_no_suits(pile):
    assert [r["points"] for r in run_json("count", pile)[0]["results"]] == [[63, 67], [53, 77]]


@pytest.mark.parametrize(
    ("pile", "cause"),
    [("cinco ases y tres reyes", "the deck has four"), ("tres reyes", "not whole tricks")],
)
def test_a_pile_that_cannot_be_is_refused(pile, cause):
    result = run("count", pile)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_with_no_suits_a_cante_stands_if_any_would_let_it():
    assert run_json("count", PILE, "--cante", "oros", "--trump", "oros")[0]["faults"] == []


@pytest.mark.parametrize(
    ("answers", "points", "marker"),
    [
        (["", "ana"], [63, 67], [0, 1]),
        (["ana 20 en oros", "copas", "ana"], [83, 67], [1, 0]),
        (["", ""], None, [0, 1]),
    ],
)
def test_the_table_records_its_count_and_no_made_up_card(file, answers, points, marker):
    sit(file, f"contar {PILE}", "", "ana", *answers, "sí", options=SPANISH)
    assert (of_hands(file, "points"), markers(file)) == ([points], [marker])
    assert "won" not in file.read_text()


def test_enter_keeps_the_bid_that_the_sheet_has_for_the_hand(file):
    result = sit(file, "norte solo won", "fix 1 cards", "SC", "")
    assert "[Norte Solo]" in result.stdout
    assert "Sur sits out" in words(result.stdout)
