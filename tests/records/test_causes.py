"""An error names the slip that was made, and its mend loses nothing."""

import pytest

from tests.support import PLAYERS, TABLE, errors, ruling, run


@pytest.mark.parametrize("key", ["winner: Sur", "note: x", "puntos: 70-60", "void: yes"])
def test_a_key_twice_in_a_hand_asks_for_a_dash(key):
    text = PLAYERS + f"hands:\n  - {key}\n    {key}\n"
    assert errors(text) == [("hands_run_on", 4)]
    message = run("score", "-", input=text).stderr
    assert ("dash" in message, "keep one" in message) == (True, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hands:\n  - winner: Sur\n  winner: Este", ("dash_missing", 4)),
        ("hands:\n  - {winner: Sur}\n    {winner: Este}", ("dash_missing", 4)),
        ("hands:\n- {winner: Sur}\n{winner: Este}\n", ("dash_missing", 4)),
        ("hands:\n  - {winner: Sur}\n    winner: Este", ("dash_missing", 4)),
        ("hands:\n    winner: Sur\n  - winner: Este", ("dash_missing", 3)),
        ("hands:\n  {winner: Sur}\n  - winner: Este", ("dash_missing", 3)),
        ("result: 5-1\nresult: 2-5", ("records_run_on", 3)),
        ("tricks:\n- Sur: AO\n  Sur: RO", ("items_run_on", 4)),
        ("cantes:\n- suit: oros\n  suit: copas", ("items_run_on", 4)),
        ("rules: {target: 3, target: 5}", ("key_twice", 2)),
        ("tricks:\n- AO\ntrump oros\nbid: paso", ("colon_missing", 4)),
    ],
)
def test_a_missing_separator_is_named(text, expected):
    assert errors(PLAYERS + text) == [expected]


@pytest.mark.parametrize(
    "note",
    [
        "|\n      Photos at\n      https://example.org/final",
        ">-\n      Tel:555\n\n      ----\n      -the end\n      ```\n      \tBar Manolo",
        "Calle Mayor\n      mailto:club@example.org\n      ground floor",
        '"see\nhttps://example.org"',
    ],
)
@pytest.mark.parametrize("slip", [" - winner: Este", '   name: "a: b, *c"', "   date: |"])
def test_a_wrong_indent_is_not_blamed_on_free_text(note, slip):
    sound = PLAYERS + f"hands:\n  - winner: Sur\n    note: {note}\n"
    assert ruling(sound).marker == (1, 0)
    assert errors(sound + slip) == [("indent", sound.count("\n") + 1)]


def test_an_unknown_key_gets_the_nearest_few():
    message = run("score", "-", "--lang", "es", input=PLAYERS + "qué_pintaba_hoy: oros").stderr
    offered = message.partition(";")[2]
    assert offered.count(",") == 2
    assert ("triunfo" in offered, "nota" in offered) == (True, True)


@pytest.mark.parametrize("blank", ["", '""', '"-"', '[""]'])
@pytest.mark.parametrize("other", ["", "  Sur: AO 3O RO CO\n", "  Este: AO 3O RO CO\n"])
def test_a_blank_pile_is_no_empty_pile(blank, other):
    assert errors(TABLE + f"won:\n  Norte: {blank}\n{other}") == [("pile_blank", 5)]


def test_a_pile_is_empty_if_it_says_so_or_the_other_has_every_card():
    deck = " ".join(rank + suit for rank in "A3RCS" for suit in "OCEB")
    for piles in ("{Norte: []}", f"{{Norte: , Este: {deck}}}"):
        assert ruling(TABLE + f"won: {piles}").hands[0].points == (0, 130)


SLIP = "{pairs: [A y B, C y D], result: 5-4}\n"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (SLIP.replace("result: 5-4", "results:[5-4]"), ("colon_space", 1)),
        (SLIP * 2, ("no_separator", 2)),
        (SLIP + "\npairs: [A y B, C y D]\n", ("no_separator", 3)),
        ("pairs: [A y B, C y D]\nresult: 5-4\n" + SLIP, ("no_separator", 3)),
    ],
)
def test_slips_are_not_blamed_on_the_indent(text, found):
    assert errors(text) == [found]
