import random

import pytest

from cuatrola_cli.game.cantes import cante_points
from cuatrola_cli.game.cards import mask_of
from cuatrola_cli.game.rules import DEFAULT_RULES
from cuatrola_cli.records.model import CanteRecord, HandRecord
from cuatrola_cli.records.ranks import Pile
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.referee.pile_count import PairCante, PileTerms, count_pile
from tests.support import run, run_json, words

KING_AND_KNIGHT = "AO 3O RO CO AC 3C SE SB"


def test_count_gives_both_answers_while_the_last_trick_is_in_doubt():
    pile = "3E RE 3B CE SC AC 3C AE"
    said = words(run("count", pile).stdout)
    assert "With the last trick: this pile wins, 71 to 59." in said
    assert "Without the last trick: this pile loses, 61 to 69." in said
    [result] = run_json("count", *pile.split(), "--no-last", "--cante", "oros", "--trump", "oros")
    assert result["results"] == [{"last": False, "points": [101, 69], "winner": 0}]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["AO 3O RO"], "not whole tricks"),
        (["AO 3O RO AO"], "twice"),
        (["AO 3O RO SO", "--cante", "oros"], "--trump"),
        (["AO 3O RO SO", "--cante", "40", "--their-cante", "40"], "cantes"),
    ],
)
def test_count_refuses_a_pile_that_cannot_be(args, said):
    result = run("count", *args)
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("pile", "options", "struck", "total"),
    [
        (KING_AND_KNIGHT, "--cante oros --trump oros --no-last", ["cante_cards"], 53),
        (KING_AND_KNIGHT, "--cante 40 --trump oros --no-last", ["cante_cards"], 53),
        (KING_AND_KNIGHT, "--cante 40 --no-last", [], 93),  # trumps may be another suit
        (KING_AND_KNIGHT, "--cante 20 --trump oros --no-last", [], 73),
        ("AO 3O RO SO", "--cante 20 --last", ["cante_trick"], 37),
        ("AO 3O RO SO", "--cante 20 --cante 40", ["cante_repeat"], 67),
        ("AO RO CO", "--solo --cante oros --trump copas", ["cante_cards"], 18),
    ],
)
def test_count_strikes_out_a_false_cante(pile, options, struck, total):
    [result] = run_json("count", pile, *options.split())
    assert ([fault["rule"] for fault in result["faults"]], result["total"]) == (struck, total)
    assert ("struck out" in words(run("count", pile, *options.split()).stdout)) == bool(struck)


def test_count_agrees_with_check_on_the_singers_best_case():
    rng = random.Random(2)
    for _ in range(150):
        cards, trump, last = (
            rng.sample(range(20), 4 * rng.randint(1, 4)),
            rng.randrange(4),
            rng.randrange(2),
        )
        sung = [(suit, rng.randrange(2)) for suit in rng.sample(range(4), rng.randint(1, 2))]
        cantes = [PairCante(pair, cante_points(suit, trump), suit) for suit, pair in sung]
        [tally] = count_pile(Pile(cards), PileTerms(last == 0, cantes, trump)).tallies
        # Different partners sing the two cantes, which asks least of the cards.
        listed = [CanteRecord(suit, pair + 2 * at) for at, (suit, pair) in enumerate(sung)]
        record = HandRecord(trump=trump, won={0: mask_of(cards)}, last=last, cantes=listed)
        assert tally.points == rule_on_hand(record, DEFAULT_RULES).points, record


def test_a_total_counts_like_the_cards_that_make_it():
    cards = ["AO", "3O", "AC", "3C", "RO", "CO", "RC", "CC", "SO", "SC", "SE", "SB"]
    terms = ("--cante", "20", "--their-cante", "40")
    [by_cards] = run_json("count", *cards, *terms)
    [by_total] = run_json("count", "64 puntos", *terms)
    assert by_total["results"] == by_cards["results"]
    assert [result["points"] for result in by_total["results"]] == [[94, 96], [84, 106]]


def test_a_cante_of_the_other_pair_is_not_added_to_the_pile():
    said = words(run("count", "64", "--cante", "20", "--their-cante", "40").stdout)
    assert "Cante +20 84" in said
    assert "+40" not in said


@pytest.mark.parametrize("total", ["5", "119", "121"])
def test_a_total_that_no_tricks_make_is_refused(total):
    result = run("count", total)
    assert result.exit_code == 2
    assert f"no whole tricks add up to {total}" in words(result.stderr)


def test_a_total_of_one_trick_that_is_the_last_has_no_cante():
    [counted] = run_json("count", "8", "--last", "--cante", "20")
    assert [fault["rule"] for fault in counted["faults"]] == ["cante_trick"]


@pytest.mark.parametrize(
    "pile", ["dos ases, dos treses y las cuarenta", "AO 3O RO CO canté 20 en copas", "58 y 20"]
)
def test_a_cante_among_the_cards_gets_one_line(pile):
    result = run("count", pile)
    assert result.exit_code == 2
    assert words(result.stderr).count("--cante 20") == 1
    assert "not a card" not in result.stderr
