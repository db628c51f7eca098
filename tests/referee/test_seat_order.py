"""Tricks written one column a player."""

import pytest

from tests.support import DEAL, HANDS, TABLE, checked, errors, faults, ruling, run, words

SETTING = "players: [Ana, Brais, Carme, Diego]\ndealer: Ana\ntrump: espadas\n"
COLUMNS = "tricks: [3B RB AB RE, 3E AE AO 3O, SB CB CC CO, SE CE AC RO, RC 3C SC SO]\n"
DEALT_COLUMNS = (
    TABLE + DEAL + "tricks: [CE 3E RE 3B, RB 3O AO RO, SB SO AB RC, 3C AE SC AC, CB SE CC CO]\n"
)
IF_IN_ORDER = "If the tricks were played in the order written"


def test_tricks_in_seat_order():
    hand = checked(SETTING + COLUMNS + "order: seats")
    assert (hand["points"], hand["faults"]) == ([0, 150], [])


def test_a_match_gives_its_order_to_hands_that_have_none():
    hands = f"hands:\n- {{trump: espadas, {COLUMNS.strip()}}}\n"
    match = SETTING.replace("trump: espadas", "order: seats") + hands
    assert not ruling(match).has_fault
    assert ruling(match.replace("{trump", "{order: played, trump")).has_fault


@pytest.mark.parametrize(
    ("bid", "columns", "played"),
    [
        ("paso", "CE 3E RE 3B, RB RO", "3E RE 3B CE, RO RB"),
        ("Norte solo", "CE 3E 3B, RB RO", "3E 3B CE, RO RB"),
    ],
)
def test_a_trick_has_columns_only_for_those_who_have_played(bid, columns, played):
    record = TABLE + DEAL + f"bid: {bid}\n"
    [by_seat] = ruling(record + f"order: seats\ntricks: [{columns}]").hands
    [as_played] = ruling(record + f"tricks: [{played}]").hands
    assert by_seat.tricks == as_played.tricks


def test_the_other_reading_is_offered_but_the_ruling_follows_the_tricks_as_written():
    hand = checked(SETTING + COLUMNS)
    assert (hand["status"], hand["remarks"][-1]) == ("forfeited", "legal_in_seat_order")
    for command in ("check", "score"):
        result = run(command, "-", input=SETTING + COLUMNS)
        assert result.exit_code == 1
        assert "The count is 150 to 0. Brais and Diego score 1" in words(result.stdout)
        assert "add 'order: seats'" in words(result.stdout)


def test_it_is_not_offered_where_the_record_states_its_order_or_neither_is_legal():
    assert "legal_in_seat_order" not in checked(SETTING + COLUMNS + "order: played")["remarks"]
    neither = TABLE + "tricks: [3E RO RE CE, SE AO 3B AE, SO AC 3O RC]"
    assert faults(checked(neither + "\norder: seats"))
    assert "legal_in_seat_order" not in checked(neither)["remarks"]


def test_tricks_that_contradict_the_deal_are_refused_with_the_other_reading():
    assert errors(DEALT_COLUMNS) == [("out_of_turn", 9), ("only_in_seat_order", 9)]
    assert "add 0-1 to the marker" in run("check", "-", input=DEALT_COLUMNS).stderr
    assert checked(DEALT_COLUMNS + "order: seats")["points"] == [69, 81]


def test_a_card_in_the_wrong_column_is_refused():
    assert errors(TABLE + DEAL + "order: seats\ntricks: [3E CE RE 3B]") == [("not_dealt", 10)]


@pytest.mark.parametrize("command", ["check", "score"])
@pytest.mark.parametrize("rule", ["renuncio=forfeit", "renuncio=void"])
def test_a_verdict_that_rests_on_the_order_is_conditional(command, rule):
    said = words(run(command, HANDS / "disputed-renuncio.yaml", "--rule", rule).stdout)
    assert f"{IF_IN_ORDER}, Carme made a renuncio" in said
    assert "Renuncio by Carme." not in said


@pytest.mark.parametrize(
    "record", [DEAL + "tricks: [3E RE RO CE]", "renuncio: Este\ntricks: [3E RE RO CE, SE AO 3B]"]
)
def test_the_deal_or_the_tables_own_call_makes_it_flat(record):
    said = words(run("check", "-", input=TABLE + record).stdout)
    assert "Renuncio by Este." in said
    assert IF_IN_ORDER not in said
