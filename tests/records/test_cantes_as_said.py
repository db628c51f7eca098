import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.cante_notation import parse_cante_worths, read_cante
from cuatrola_cli.records.model import CanteRecord
from cuatrola_cli.records.reader import read_records
from tests.support import PLAYERS, TRICKS, errors

OROS, COPAS, ESPADAS = range(3)
SUR = 2


def hand(text):
    [document] = read_records((PLAYERS + text).encode())
    assert document.problems == []
    return document.record.hands[0]


@pytest.mark.parametrize(
    ("typed", "suit", "seat"),
    [
        ("Sur 20 en copas", COPAS, SUR),
        ("VEINTE EN COPAS", COPAS, None),
        ("sur cantou vinte en espadas", ESPADAS, SUR),
        ("Sur sings twenty in cups", COPAS, SUR),
        ("Sur copas (20)", COPAS, SUR),
        ("20 en copas de «Sur»", COPAS, SUR),
        ("Sur: 20 en copas", COPAS, SUR),
        ("Sur las cuarenta", OROS, SUR),
        ("Sur canta las 40 en oros", OROS, SUR),
        ("as corenta", OROS, None),
        ("Sur forty in trumps", OROS, SUR),
        ("{player: Sur, suit: 20 en copas}", COPAS, SUR),
    ],
)
def test_a_cante_may_be_written_as_it_is_said(typed, suit, seat):
    assert hand(f"cantes: [{typed}]\ntrump: oros").cantes == [CanteRecord(suit, seat)]


def test_cantes_may_be_listed_by_singer():
    listed = hand("cantes:\n  Sur: [oros, copas]\n  Norte: espadas").cantes
    assert listed == [CanteRecord(OROS, SUR), CanteRecord(COPAS, SUR), CanteRecord(ESPADAS, 0)]


@pytest.mark.parametrize("trump_first", [True, False])
@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("cantes: [Sur 40 en copas]", "cante_is_twenty"),
        ("cantes: [vinte en ouros]", "cante_is_forty"),
        ("cantes: [{suit: 40 en copas}]", "cante_is_twenty"),
        ("so_far: {tricks: 1-1, sung: [copas, 20 en oros]}", "cante_is_forty"),
        ("cantes: [Sur 30 en copas]", "cante_points"),
        ("cantes: [Sur 20 en triunfos]", "cante_points"),
        ("cantes: [Sur veinte]", "cante_which_suit"),
        ("cantes: [Sur 20 en copsa]", "cante_form"),
        ("cantes: [Sur copas espadas]", "cante_form"),
        ("cantes: [Surr 20 en copas]", "player_misspelled"),
        ("cantes: [Norte y Sur 20 en copas]", "one_player"),
    ],
)
def test_a_cante_that_is_wrongly_said_is_refused(typed, kind, trump_first):
    lines = ["trump: oros", typed][:: 1 if trump_first else -1]
    assert errors(PLAYERS + "\n".join(lines)) == [(kind, 2 + trump_first)]


def test_a_forty_names_the_trump_suit_only_where_no_cards_depend_on_it():
    assert hand("points: 109-61\ncantes: Sur 40 en copas").trump == COPAS
    assert hand(TRICKS + "cantes: Sur 40 en copas").trump is None
    assert errors(PLAYERS + "cantes: 40 en copas, 40 en oros") == [("cante_is_twenty", 2)]
    assert errors(PLAYERS + "cantes: las cuarenta") == [("cante_which_trump", 2)]
    assert errors(PLAYERS + "cantes: las cuarenta\ntrump: XX") == [("not_a_card", 3)]


@pytest.mark.parametrize(
    ("typed", "seat"),
    [("Socio 40 copas", 1), ("Socio 20 en copas", 0), ("20 en copas", None), ("Copas copas", 2)],
)
def test_a_name_may_look_like_part_of_a_cante(typed, seat):
    players = ("Socio", "Socio 40", "Copas", "Ana")
    said = read_cante(typed, players)
    assert CanteRecord(said.suit_under(OROS), said.seat) == CanteRecord(COPAS, seat)


def test_the_cantes_of_a_count_may_be_said_the_same_ways():
    assert parse_cante_worths((["las cuarenta"], ["20 en copas"]), None) == [[40], [20]]
    assert parse_cante_worths((["oros", "vinte"], ["bastos"]), OROS) == [[40, 20], [20]]
    for typed, trump in (("40 en copas", OROS), ("copas", None), ("30", None), ("x", OROS)):
        with pytest.raises(RecordError):
            parse_cante_worths(([typed], []), trump)
