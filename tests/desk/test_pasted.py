"""Entries as they come from a chat, and the format that is offered for them."""

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import NamedPair
from cuatrola_cli.session.desk.formats import Format, formats_for, group_sizes, length_of
from cuatrola_cli.session.desk.pasted import read_pasted


def names(text):
    return [(entry.team, *entry.players) for entry in read_pasted(text).entries]


def pairs(count):
    return [NamedPair("", (f"A{number}", f"B{number}")) for number in range(count)]


@pytest.mark.parametrize(
    "line",
    [
        "Ana y Bea",
        "1. Ana y Bea",
        "1.-Ana y Bea.",
        "1) Ana / Bea",
        "01 - Ana - Bea",
        "1 Ana, Bea",
        "1º Ana & Bea",
        "#1 Ana con Bea",
        "1\tAna\u00a0y Bea",
        "Pareja 1: Ana y Bea",
        "1\ufe0f\u20e3 Ana y Bea \u2705",
        "\U0001f51fAna y Bea \U0001f44d\U0001f3fd",
        "\u2022 *Ana y Bea*",
        "- Ana y Bea (pagado)",
        "1. Ana y Bea 666 12 34 56",
        "Ana y Bea (+34 666123456)",
        "1. \u2060Ana y Bea",
        "[4/3, 20:15] Pepe Ruiz: Ana y Bea",
        "4/3/26, 20:15 - Pepe Ruiz: 1. Ana y Bea",
    ],
)
def test_a_line_gives_its_pair_whatever_is_around_it(line):
    assert names(line) == [("", "Ana", "Bea")]


@pytest.mark.parametrize("form", ["{} ({})", "{}: {}", "3. {} - {}"])
def test_a_team_may_have_its_players(form):
    assert names(form.format("Os Bravos", "Brais e Uxía")) == [("Os Bravos", "Brais", "Uxía")]


def test_a_number_in_a_name_stays_where_the_list_is_not_numbered():
    assert names("3 en Raya\nLos 2 Primos\nOs Bravos") == [
        ("3 en Raya",),
        ("Los 2 Primos",),
        ("Os Bravos",),
    ]


def test_what_is_no_entry_is_shown_as_left_out():
    pasted = read_pasted(
        "Torneo de Reyes\nSábado, 20:00\n\n1. Ana y Bea\n2. ~Luis y Pepe~\n3. Os Bravos\n4.\n"
        "5. Bea y Ana\nfaltan dos\nEva y Hugo\nReservas:\n1. Rosa y Tomás\n"
    )
    assert [entry.team or entry.players[0] for entry in pasted.entries] == [
        "Ana",
        "Os Bravos",
        "Eva",
    ]
    assert pasted.left_out == [
        "Torneo de Reyes",
        "Sábado, 20:00",
        "2. ~Luis y Pepe~",
        "5. Bea y Ana",
        "faltan dos",
        "Reservas:",
        "1. Rosa y Tomás",
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Ana y Pepe\nLuis y pepe", "desk_name_twice"),
        ("Ana y Bea y Eva", "desk_not_an_entry"),
        ("Ana, Bea y Eva", "desk_not_an_entry"),
        ("1. Ana y", "desk_not_an_entry"),
        ("1. Ana y ?", "desk_not_an_entry"),
        ("Ana\n" * 1001, "desk_too_many"),
    ],
    ids=range(6),
)
def test_a_line_that_must_be_mended_is_refused(text, kind):
    with pytest.raises(RecordError) as raised:
        read_pasted(text)
    assert raised.value.problems[0].kind.name == kind


def test_the_format_offered_has_groups_of_three_to_five():
    assert formats_for(pairs(2)) == [Format("knock_out")]
    for count in range(3, 200):
        offered = formats_for(pairs(count))[0]
        sizes = group_sizes(count, offered.groups)
        assert (sum(sizes), offered.qualify) == (count, 2)
        assert set(sizes) <= {3, 4, 5}


def test_the_length_of_each_format_for_thirteen_pairs():
    lengths = {found: tuple(length_of(found, 13)) for found in formats_for(pairs(13))}
    assert lengths == {
        Format("groups", groups=4, qualify=2): (22, 6),
        Format("knock_out"): (12, 4),
        Format("league", groups=1): (78, 13),
    }


def test_a_list_of_first_names_is_offered_changing_partners():
    assert formats_for(read_pasted("Ana\nBea\nEva\nLuis\nPepe").entries)[0].kind == "changing"
    assert formats_for(read_pasted("Os Bravos\nLinces\nOsos\nLobos").entries)[0].kind == "groups"


def test_a_long_first_name_does_not_make_a_list_one_of_teams():
    assert formats_for(read_pasted("Ana\nBea\nJose Mari\nLuis").entries)[0].kind == "changing"


@pytest.mark.parametrize("heading", ["Liga del club", "Los jueves en el bar"])
def test_a_line_above_a_list_with_bullets_is_no_entry(heading):
    assert read_pasted(f"{heading}\n- Ana\n- Bea\n* Eva\nLuis").left_out == [heading]


@pytest.mark.parametrize(
    "line", ["Reserva: Tom y Sol", "3. Tom y Sol (suplentes)", "3. Nico (busca pareja)"]
)
def test_those_who_are_waiting_are_left_out(line):
    assert read_pasted(f"1. Ana y Bea\n2. Eva y Luis\n{line}").left_out == [line]
