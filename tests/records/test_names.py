"""Who a name stands for."""

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.values import find_player, parse_pair, parse_player_list
from tests.support import errors, ruling

NAMES = ("Ana", "Brais", "Carme", "Diego")


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("peña", 0),
        ("PEÑA.", 0),
        ("Pen\u0303a", 0),
        ("pena", 1),
        ("Péna", 1),
        ("begona", 2),
        ("Iñigo", 3),
    ],
)
def test_an_n_stands_for_ñ_only_where_no_name_has_it(typed, seat):
    assert find_player(typed, parse_player_list("Peña, Pena, Begoña, Inigo")) == seat


def test_a_name_that_could_be_two_players_is_neither():
    assert find_player("nina pena", ("Niña Pena", "Nina Peña", "Sur", "Este")) is None


def test_no_text_finds_a_seat_with_no_name():
    assert find_player(" ", ("Los Ases", "Ana", "", "Luis")) is None


def test_the_same_name_twice_is_still_refused():
    assert errors("players: [Peña, PEN\u0303A, Sur, Este]") == [("player_twice", 1)]
    assert errors("players: [Lola, «Lola», Sur, Este]") == [("player_twice", 1)]


@pytest.mark.parametrize(
    "typed",
    [
        "[“Ana”, «Brais», « Carme », \u2018Diego\u2019]",
        "„Ana“, ”Brais”, \u2039Carme\u203a, «“Diego”»",
        "“Ana, Brais, Carme, Diego”",
        "[“Ana, Brais, Carme, Diego”]",
        "“Ana” “Brais” “Carme” “Diego”",
    ],
)
def test_quotes_around_a_name_are_not_part_of_it(typed):
    assert ruling(f"players: {typed}\nwinner: Ana").record.players == NAMES


def test_quotes_within_a_name_stay():
    names = ("Paco “el Largo”", "O\u2019Neil", "“Tito” Gil", "“A” y “B”")
    assert parse_player_list(",".join(names)) == names
    assert find_player("o'neil", names) == 1


@pytest.mark.parametrize("joint", [" y ", " E ", " and ", " con ", " & ", "+", "/", "-", ", "])
def test_a_pair_may_be_named_by_both_its_players(joint):
    assert parse_pair(f"diego{joint}«Brais»", NAMES) == 3


def test_a_name_with_a_joining_word_is_still_one_name():
    players = ("Ramón y Cajal", "Ana-Luz", "Ana", "Luz")
    assert [parse_pair(text, players) for text in ("Ana-Luz", "Ramón y Cajal y Ana")] == [1, 0]


@pytest.mark.parametrize(
    ("typed", "kind", "blamed"),
    [
        ("Ana y Brais", "not_partners", "Ana y Brais"),
        ("Ana y Ana", "not_partners", "Ana y Ana"),
        ("Ana y Carmen", "player_misspelled", "Carmen"),
        ("Xoán e Carme", "unknown_player", "Xoán"),
    ],
)
def test_two_names_that_are_no_pair_are_refused(typed, kind, blamed):
    with pytest.raises(RecordError) as raised:
        parse_pair(typed, NAMES)
    [found] = raised.value.problems
    assert (found.kind.name, found.details["text"]) == (kind, blamed)


@pytest.mark.parametrize(
    ("by_pair", "by_player"),
    [
        ("winner: Ana y Carme", "winner: Ana"),
        ("winner: [Diego, Brais]", "winner: Diego"),
        ("winner: “Brais e Diego”", "winner: Brais"),
        ("points: {Brais y Diego: 72, Ana y Carme: 58}", "points: 58-72"),
        ("result: {Brais/Diego: 5, Ana/Carme: 2}", "result: 2-5"),
        ("start: {Brais and Diego: 1, Ana: 2}", "start: 2-1"),
        (
            "won: {Ana y Carme: AO 3O RO CO}\nlast: Brais y Diego",
            "won: {Ana: AO 3O RO CO}\nlast: Brais",
        ),
        ("dealer: «Ana»\nbid: “Brais” solo\nmade: no", "dealer: Ana\nbid: Brais solo\nmade: no"),
        ("swap: {“Ana”: “Eva”}\nwinner: Eva", "swap: {Ana: Eva}\nwinner: Eva"),
    ],
)
def test_pairs_and_quotes_are_read_wherever_they_may_stand(by_pair, by_player):
    players = "players: Ana, Brais, Carme, Diego\n"
    assert ruling(players + by_pair).record == ruling(players + by_player).record


@pytest.mark.parametrize("line", ["renuncio: Ana y Carme", "bid: Ana y Carme solo"])
def test_a_pair_does_not_stand_for_one_player(line):
    assert errors("players: Ana, Brais, Carme, Diego\n" + line) == [("one_player", 2)]
