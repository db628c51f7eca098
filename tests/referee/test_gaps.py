"""A gap in a record is never filled against a player."""

import random
from dataclasses import replace

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import CanteRecord
from cuatrola_cli.referee.hand_referee import rule_on_hand
from tests.referee.gaps import assert_says_only_the_truth, true_hand, with_gaps
from tests.support import DEAL, PLAYERS, TABLE, TRICKS, checked, errors, faults, random_rules

ONE_TRICK = TABLE + "tricks: [3E RE 3B CE]\n"  # Este takes it
# The cards do not show which pair sang espadas, and that decides the hand.
PILES = PLAYERS + "trump: bastos\nwon: {Norte: AO CO AC 3C RC CC SC AE 3E RE SE SB}\nlast: Oeste\n"


def test_a_true_hand_has_no_fault_whatever_is_left_out():
    rng = random.Random(5)
    for _ in range(400):
        whole = true_hand(rng, random_rules(rng))
        for _ in range(6):
            record = with_gaps(whole, rng)
            try:
                assert_says_only_the_truth(rule_on_hand(record, whole.rules), whole)
            except RecordError as error:
                # Piles may hide a fact on which the count depends, and then it is asked for.
                [asked] = error.problems
                assert record.won, record
                assert asked.kind.name in ("last_decides", "cante_needs_player"), record


def test_with_no_cantes_key_a_true_hand_in_which_all_were_sung_has_no_fault():
    rng = random.Random(6)
    for _ in range(300):
        whole = true_hand(rng, random_rules(rng))
        best = rule_on_hand(replace(whole.record, cantes=None), whole.rules).cantes
        sung = [CanteRecord(cante.suit, cante.seat, cante.trick) for cante in best]
        whole = rule_on_hand(replace(whole.record, cantes=sung), whole.rules)
        record = replace(with_gaps(whole, rng), cantes=None)
        if not record.won:
            assert rule_on_hand(record, whole.rules).faults == (), record


def test_a_true_result_with_no_cards_is_never_refused():
    rng = random.Random(7)
    for _ in range(300):
        whole = true_hand(rng, random_rules(rng))
        record = replace(with_gaps(whole, rng), deal={}, won={}, so_far=None, tricks=[], left={})
        assert_says_only_the_truth(rule_on_hand(record, whole.rules), whole)


def test_a_cante_named_only_by_its_suit_convicts_nobody():
    record = "players: [Ana, Brais, Carme, Diego]\ndealer: Ana\ntrump: copas\nbid: Carme solo\n"
    hand = checked(record + "tricks: [AB 3C RC, RE 3E AC]\ncantes: [bastos]\npoints: [85, 45]")
    assert (hand["marker"], hand["faults"]) == ([2, 0], [])


@pytest.mark.parametrize(
    ("cante", "remark"),
    [
        ("oros", "cante_open"),
        ("Sur oros", "cante_unchecked"),
        ("{trick: 2, player: Este, suit: oros}", "cante_unchecked"),
    ],
)
def test_a_cante_that_may_be_the_other_pairs_or_follows_later_is_not_counted(cante, remark):
    hand = checked(ONE_TRICK + f"cantes: [{cante}]")
    assert (hand["faults"], hand["cantes"], hand["points"]) == ([], [], [0, 27])
    assert remark in hand["remarks"]


def test_a_cante_of_a_known_pair_counts_with_its_trick_left_open():
    hand = checked(ONE_TRICK + "cantes: [Este oros]")
    assert hand["cantes"] == [{"trick": None, "player": "Este", "suit": "oros", "points": 20}]
    assert hand["points"] == [0, 47]


def test_with_every_card_known_it_takes_the_first_trick_that_fits():
    [cante] = checked(ONE_TRICK + DEAL + "cantes: [oros]")["cantes"]
    assert (cante["trick"], cante["player"]) == (1, "Este")


@pytest.mark.parametrize(
    ("record", "fault"),
    [
        (ONE_TRICK + "cantes: [Sur espadas]", ("cante_cards", None, "Sur")),
        (ONE_TRICK + DEAL + "cantes: [Sur copas]", ("cante_cards", None, "Sur")),
        (ONE_TRICK + "cantes: [{trick: 4, suit: oros}]", ("cante_cards", 4, None)),
        (ONE_TRICK + "cantes: [Este oros, Este oros]", ("cante_repeat", None, "Este")),
        (TABLE + TRICKS + "cantes: [Sur oros]", ("cante_cards", None, "Sur")),
        (TABLE + "tricks: [AO SO SB 3O]\ncantes: [Este oros]", ("follow", 1, "Este")),
    ],
)
def test_a_fault_that_holds_however_the_gaps_are_filled_stands(record, fault):
    assert faults(checked(record)) == [fault]


def test_a_true_cante_stands_however_many_false_ones_are_listed_before_it():
    hand = checked(TABLE + TRICKS + "cantes: [copas, espadas, Sur copas, Sur oros, Este oros]")
    assert (hand["points"], len(hand["faults"])) == ([69, 81], 4)


def test_a_20_is_not_called_missed_while_the_pair_may_hold_the_40():
    record = ONE_TRICK.replace("RB", "bastos") + "left: {Este: RO CO AC RC}\ncantes: []"
    assert "cante_missed" not in checked(record)["remarks"]
    assert "cante_missed" in checked(record.replace("bastos", "RB"))["remarks"]


def test_a_renuncio_called_at_the_table_may_have_come_before_one_that_the_cards_show():
    # Sur fails to trump the second trick; the table caught Este, whose cards are not known.
    record = PLAYERS + "dealer: Este\ntrump: bastos\ntricks: [AE SE RE CE, AC SC 3O CC, AB SB 3B]\n"
    assert checked(record)["marker"] == [0, 1]
    hand = checked(record + "renuncio: Este")
    assert hand["marker"] == [1, 0]
    assert "claim" not in [fault["rule"] for fault in hand["faults"]]


def test_piles_ask_who_sang_only_where_the_result_depends_on_it():
    assert errors(PILES + "cantes: [espadas]") == [("cante_needs_player", 5)]
    hand = checked(PILES + "cantes: [espadas]\npoints: [73, 77]")
    assert (hand["status"], hand["marker"], hand["faults"]) == ("counted", [0, 1], [])
    hand = checked(PILES + "cantes: [espadas]\nwinner: Este")
    assert (hand["status"], hand["marker"], hand["faults"]) == ("recorded", [0, 1], [])
