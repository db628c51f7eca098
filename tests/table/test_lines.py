"""What a line means, short or spoken, and what is said of one that means nothing."""

import itertools
import random

import pytest

from cuatrola_cli.game.rules import Rules
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.table_words import TABLE_WORDS
from cuatrola_cli.records.vocabulary import spellings
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.session.actions import Delete, Partners, Scored, SetDealer, Swap
from cuatrola_cli.terminal.typed.grammar import meanings_of, spelled
from cuatrola_cli.terminal.typed.line_reader import parse_line
from cuatrola_cli.terminal.typed.lines import Fix, Insert, OpenBid
from cuatrola_cli.terminal.typed.short_names import parse_short_name
from cuatrola_cli.views.language import use_language

FOUR = ("Ana", "Luis", "Carmen", "Pepe")
# Each starts like an article, a preposition or a word for yes or no.
AWKWARD = ("Delia", "Laura", "Elena", "Noelia")


def marker(text, players=FOUR):
    return rule_on_hand(parse_line(text, players).hand, Rules(sweep=2)).outcome.marker


def refusal(text, players=FOUR):
    with pytest.raises(RecordError) as raised:
        parse_line(text, players)
    return raised.value.problems[0]


SAME_AS = {
    "ana": (
        "nosotros|nós|us|ganó ana|Ganó Ana.|ganan ana y carmen|ana e carmen gañaron|ana & carmen"
        " won|ganamos|hemos ganado|¡gañamos!|we won|pierde luis|perdieron ellos|perdeu o Pepe|they"
        " lost|ha ganado la Carmen|ana gana a luis|ana gana la mano|punto para la pareja de ana|a"
        " Carmen gañou"
    ),
    "luis": (
        "ellos|eles|them|pierde ana|perdimos|ganaron luis y pepe|ana and carmen lose|gañou Luis"
    ),
    "72 58": "72 a 58|72 to 58|ana 72 58|luis 58 72|nosotros 72, ellos 58|ana 72 luis 58|72 58 ana",
    "58 72": (
        "luis 72 58|ellos 72-58|luis y pepe 72 a 58|gana luis por 72 a 58|72 a 58 para luis"
        "|58 72 gana luis|perdimos 58 a 72"
    ),
    "luis solo won": (
        "solo de luis ganado|luis ganó el solo|ganó luis el solo|solo ganado por luis|luis's solo"
        " won|luis made his solo|o solo do Luis gañado|luis hizo el solo|luis va solo y gana"
    ),
    "luis solo lost": "el solo de luis lo gana ana|luis falló el solo|solo de luis para nosotros",
    "ana cuatrola lost": (
        "cuatrola de ana perdida|ana cantó cuatrola y la perdió"
        "|a catrola de ana perdida|ana lost the cuatrola"
    ),
    "ana cuatrola won": "ana hizo cuatrola|ana cumple la cuatrola",
    "renuncio luis": (
        "renuncio de luis|luis renunció|luis hizo renuncio|renuncio do Luis"
        "|renuncio by luis|luis revoked|gana ana por renuncio de luis"
    ),
    "ana solo renuncio luis": "solo de ana, renuncio de luis|renuncio de luis en el solo de ana",
    "ana sweep": "ana mesa limpia|mesa limpa de ana|ana hizo capote|capote para nosotros|ana swept",
    "void": "mal dada|mano nula|man mal dada|misdeal|se dio mal|mal dada por luis",
    "tie": "empatan|no gana nadie|empatamos|draw",
    "65 65 last luis": "empate a 65, última de luis|65 iguales y diez de últimas para ellos",
}


def ruled(text):
    hand = rule_on_hand(parse_line(text, FOUR).hand, Rules(sweep=2, tie="nobody"))
    return hand.status, hand.outcome, hand.bid, hand.points, hand.offender, hand.record.last


@pytest.mark.parametrize(
    ("short", "spoken"), [(short, s) for short, all in SAME_AS.items() for s in all.split("|")]
)
def test_a_spoken_line_scores_like_its_short_form(short, spoken):
    assert ruled(spoken) == ruled(short)


@pytest.mark.parametrize("players", [FOUR, AWKWARD, ("Ana María", "José Luis", "Peña", "Pena")])
def test_any_verb_goes_before_or_after_any_way_to_name_a_pair(players):
    first, second, third, fourth = players
    sides = {
        first: 0,
        f"{third} y {first}": 0,
        "nosotros": 0,
        f"{second} and {fourth}": 1,
        "eles": 1,
    }
    verbs = [
        (v, word in ("loses", "has_lost"))
        for word in ("wins", "has_won", "loses", "has_lost")
        for v in spellings(word)
    ]
    for (side, pair), (verb, loses) in itertools.product(sides.items(), verbs):
        verb, expected = verb.replace("_", " "), (0, 1) if pair ^ loses else (1, 0)
        assert marker(f"{side} {verb}", players) == marker(f"{verb} {side}", players) == expected


@pytest.mark.parametrize("seat", range(4))
def test_articles_and_prepositions_are_not_taken_for_names(seat):
    name = AWKWARD[seat]
    for text in (f"el solo de {name} perdido", f"{name} pierde el solo", f"perdió {name} el solo"):
        hand = parse_line(text, AWKWARD).hand
        assert (hand.bid.seat, hand.made) == (seat, False)
    assert parse_line(f"renuncio de {name}", AWKWARD).hand.renuncio == seat


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("marcador", "show"),
        ("nueva partida", "new"),
        ("borrar 2", Delete(2)),
        ("borra la última mano", Delete(None)),
        ("inserir a man 2 gañou Luis", Insert(2, "gañou Luis")),
        ("corrige la 2 luis", Fix(2, "luis")),
        ("luis da", SetDealer(1)),
        ("¿quién da?", "show"),
        ("otra", "new"),
        ("entra Ana-Belén por pepe", Swap(3, "Ana-Belén")),
        ("cambio de pepe por Eva María", Swap(3, "Eva María")),
        ("pareja ana y luis", Partners(0, 1)),
    ],
)
def test_commands_as_they_are_said(text, line):
    assert parse_line(text, FOUR) == line


@pytest.mark.parametrize("text", ["luis solo", "solo de luis", "luis va solo", "luis hizo un solo"])
def test_a_bid_with_no_ending_stays_open(text):
    assert parse_line(text, FOUR) == OpenBid((1, 2))


@pytest.mark.parametrize(
    ("players", "text"),
    [
        *((FOUR, text) for text in ("72 58 luis", "58 72 ana", "gana luis 58 72", "gana a luis")),
        *((FOUR, text) for text in ("mano ana", "ana gana la partida", "ana no gana", "ganan")),
        *((FOUR, text) for text in ("ganan ana y luis", "ganamos ellos", "ganamos el solo")),
        *(
            (FOUR, text)
            for text in ("renuncio de ellos", "ana renuncio luis", "luis solo renuncio")
        ),
        *((FOUR, text) for text in ("gañou a cuatrola", "gañou a man", "ana gana el solo a luis")),
        *((AWKWARD, text) for text in ("ganó el solo", "pierde la cuatrola", "ganó la")),
        (("Ana", "Manolo", "C", "D"), "ganó la mano"),
        *((("María José", "María Luz", "Tiesto", "Ana"), text) for text in ("mar", "ganó maría")),
    ],
)
def test_a_line_that_could_mean_two_things_or_none_is_refused(players, text):
    assert refusal(text, players).kind.name.startswith("line_")


def test_names_that_contain_each_other_or_a_command():
    players = ("Ana", "Anabel", "Ana María", "Undo")
    named = ("ana", "anab", "ana m", "und")
    assert [parse_line(text, players).hand.winner for text in named] == [0, 1, 2, 3]
    assert parse_line("/undo", players) == "undo"


def test_the_start_of_two_names_is_taken_for_neither():
    players = ("Ana", "Carlos", "Carmen", "Pepe")
    assert refusal("car", players).kind.name == "line_ambiguous"
    with pytest.raises(RecordError) as raised:
        parse_short_name("car", players)
    assert raised.value.problems[0].kind.name == "name_ambiguous"


def test_a_word_of_the_game_comes_before_the_start_of_a_name_but_not_a_whole_one():
    players = ("Ana", "Usúe", "Marcador", "Elena")
    named = ("us", "usu won", "marcador", "el", "/us")
    assert [parse_line(text, players).hand.winner for text in named] == [0, 1, 2, 3, 0]
    assert parse_line("/marcador", players) == "show"


@pytest.mark.parametrize("word", ["no", "NO", "si", "sí", "non", "yes", "ok", "no gana", "si solo"])
def test_yes_and_no_never_start_a_name(word):
    for players in (("Noelia", "Silvia", "Yesica", "Okan"), ("Nona", "Simón", "C", "D")):
        assert refusal(word, players).kind.name.startswith("line_")


def test_a_single_letter_or_a_whole_name_is_still_a_player():
    players = ("Noelia", "Silvia", "Yesica", "Ok")
    assert [parse_line(text, players).hand.winner for text in ("n", "s", "y", "ok")] == [0, 1, 2, 3]


def test_n_stands_for_ñ_only_where_that_leaves_one_player():
    players = ("Peña", "Pena", "Begoña", "Luis")
    named = ("peña", "PENA", "begona", "peñ", "ganó peña", "begon")
    assert [parse_line(text, players).hand.winner for text in named] == [0, 1, 2, 0, 0, 2]
    assert refusal("pen", players).details["options"] == ["'Peña wins'", "'Pena wins'"]


@pytest.mark.parametrize(
    ("language", "text", "suggestion"),
    [
        ("es", "ganarno ellos", "ganaron ellos"),
        ("es", "lius solo won", "Luis solo gana"),
        ("gl", "lius solo lost", "Luis solo perde"),
        ("en", "solo de luis ganao", "Luis solo wins"),
        ("es", "mal dadda", "mal dada"),
        ("es", "vale gana ana", "gana ana"),
        ("es", "pierde luis 72 58", "pierde luis 58 72"),
        ("es", "insertr 2 luiz", "insertar 2 Luis"),
        ("es", "insertr 2 " * 7, "NOMBRE 72 58"),
        ("gl", "insertar", "inserir 2 NOME"),
        ("es", "renuncio de ellos", "renuncio NOMBRE"),
    ],
)
def test_a_refusal_suggests_the_nearest_good_line(language, text, suggestion):
    use_language(language)
    assert refusal(text).details["suggestion"] == suggestion


@pytest.mark.parametrize("language", ["en", "es", "gl"])
def test_whatever_is_typed_a_suggestion_is_good_and_a_meaning_can_be_spelled(language):
    use_language(language)
    rng = random.Random(language)
    pool = [spelling.replace("_", " ") for word in TABLE_WORDS for spelling in spellings(word)[:4]]
    common = [*FOUR, "solo", "cuatrola", "de", "el", "y", "a", "72 58", "renuncio", "luiz", "2"]
    for _ in range(400):
        text = " ".join(rng.choice(rng.choice((pool, common))) for _ in range(rng.randint(1, 4)))
        try:
            line = parse_line(text, FOUR)
        except RecordError as error:
            [found] = error.problems
            if found.kind.name == "line_misspelled":
                assert len(meanings_of(found.details["suggestion"], FOUR)) == 1, text
        else:
            if isinstance(line, Scored):
                assert parse_line(spelled(line, FOUR), FOUR) == line, text
