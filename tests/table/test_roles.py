"""Who beat whom: objects, pronouns and passives, and suggestions that must not turn them round."""

import pytest

from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.problems import RecordError
from cuatrola_cli.terminal.typed.answers import parse_ending
from cuatrola_cli.terminal.typed.line_reader import parse_line
from cuatrola_cli.views.language import use_language
from tests.table.test_lines import FOUR, marker, refusal, ruled

SAME_AS = {
    "luis": (
        "nos ganaron|nos ganan|nos han ganado|nos gañaron|nos gana luis|pepe nos ganó|nos ganaron"
        " ellos|a nosotros nos ganaron|a ana le ganan|a carme lle gañaron|le ganaron a ana|á Carmen"
        " gañou Luis|luis le gana a ana|perdimos con luis|ana pierde con luis y pepe|ana perdeu co"
        " Pepe|lo ganaron ellos|ganada por luis|won by them"
    ),
    "ana": (
        "a luis le ganaron|a ellos les han ganado|les ganamos|nós gañamos|nos gañamos|gañan nós"
        "|le ganó ana|ana y carmen la ganaron|ana gañou ó Pepe"
    ),
    "luis sweep": "nos hicieron capote|nos fixeron capote|pepe nos hizo capote|swept by luis",
    "ana sweep": "a luis le hicieron capote|le hizo capote ana a luis",
    "58 72": "nos ganaron 72 a 58|a ana le ganaron por 72 a 58|nos 58 72",
    "ana cuatrola lost": "nos ganaron la cuatrola de ana|la cuatrola de ana nos la ganaron",
    "luis solo won": (
        "nos ganaron el solo de luis|el solo de luis fue ganado|luis solo was won"
        "|luis solo nos gana|solo by luis won"
    ),
    "renuncio ana": (
        "ana ha hecho renuncio|ana made a renuncio|ana fixo un renuncio|ana has revoked"
    ),
}


@pytest.mark.parametrize(
    ("short", "spoken"), [(short, s) for short, all in SAME_AS.items() for s in all.split("|")]
)
def test_the_one_it_was_done_to_does_not_score(short, spoken):
    assert ruled(spoken) == ruled(short)


UNSURE = (
    "nós gañaron|nos gana|gañaron nos|nos ganaron ana y carmen|nos perdieron|nos ganaron el solo"
    "|a carmen le ganaron el solo|a luis ganaron|a ana gana|a luis lo ganaron|luis le ganaron"
    "|ana la ganaron|le ganaron|a luis capote|a luis 72 58|gañou ó Pepe|gañaron á parella de luis"
    "|luis fue ganado|ana was won|ganan por luis|han ganado por luis|solo de ana perdido por luis"
    "|ana perdió el solo por luis|luis nos ganó el solo|el solo se lo ganó ana"
    "|swept us|ganaron a ana solo|luis solo lo ganaron|solo de ana, ganaron"
    "|ana gana con luis|ana pierde con carmen|perdió con luis|pierde con luis"
    "|ana gana renuncio|ana gana un renuncio|ana won a renuncio|ana gaña renuncio|ana, hay renuncio"
    "|luis gana por renuncio|renuncio para luis|renuncio a luis|solo de ana gana por renuncio luis"
    "|ganan los otros|ganan vosotros|we were swept|ana was swept|luis beat us|beat ana|ana vencida"
    "|gáñanos|perdón ana|ana casi gana|solo de luis no ganado|luis solo no hecho|ana didn't win"
)


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize("text", UNSURE.split("|"))
def test_an_unsure_line_is_refused_and_no_result_is_suggested(language, text):
    use_language(language)
    assert refusal(text).kind.name in (
        "line_unknown",
        "line_incomplete",
        "line_needs_ending",
        "line_needs_winner",
        "line_needs_offender",
    )


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("solo de luis no ganado", ("NOMBRE solo gana", "NOMBRE solo pierde")),
        ("ana no gana", ("NOMBRE gana", "NOMBRE pierde")),
    ],
)
def test_an_example_gives_both_results(text, forms):
    use_language("es")
    details = refusal(text).details
    assert (details["won"], details["lost"]) == forms


def test_a_slip_that_fits_two_opponents_gets_no_suggestion():
    assert refusal("gana marie", ("Maria", "Mario", "C", "D")).kind.name == "line_needs_ending"


def test_a_pronoun_is_not_the_start_of_a_name_in_speech():
    players = ("Mercedes", "Teresa", "Leo", "Chelo")
    for text in ("me ganaron", "te ganaron", "le ganaron"):
        assert refusal(text, players).kind.name == "line_needs_ending"
    assert marker("te gana", players) == (0, 1)  # a short line
    assert parse_line("me", players).hand.winner == 0


@pytest.mark.parametrize(
    ("bidder", "answer", "made"),
    [
        (1, "nos ganaron", True),
        (0, "nos ganaron", False),
        (1, "le ganaron a luis", False),
        (1, "le ganamos", False),
        (0, "perdió con luis", False),
        (1, "ganaron", True),
    ],
)
def test_how_a_bid_ended(bidder, answer, made):
    assert parse_ending(answer, FOUR, Bid(bidder, Contract.SOLO)).made is made


@pytest.mark.parametrize("answer", ["le ganaron", "lo ganaron", "ganaron", "le gana"])
def test_an_ending_that_could_go_either_way_is_asked_again(answer):
    with pytest.raises(RecordError):
        parse_ending(answer, FOUR, Bid(0, Contract.SOLO))
