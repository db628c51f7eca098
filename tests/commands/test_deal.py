import random

import pytest

from tests.support import mask, random_rules, ruled, run, run_json


def dealt(*args):
    return run("deal", "--seed", 1, *args).stdout


def test_the_same_seed_gives_the_same_deals_and_an_unseeded_run_names_its_seed():
    first = run("deal", "--count", 3).stdout
    assert run("deal", "--count", 3, "--seed", first.split()[3]).stdout == first
    assert dealt() != run("deal", "--seed", 2).stdout


def test_played_matches_are_legal_and_finished_under_any_house_rules():
    rng = random.Random(16)
    for _ in range(10):
        rules = [
            f"--rule={key}={value}" for key, value in random_rules(rng)._asdict().items() if value
        ]
        for match in run_json("check", "-", input=dealt("--matches", "--count", 4, *rules)):
            assert match["over"]
            assert {(hand["status"], len(hand["faults"])) for hand in match["hands"]} == {
                ("played", 0)
            }


def test_given_cards_and_the_trump_stay_where_they_were_put():
    for result in ruled(
        dealt("--count", 20, "--give", "sur=as de oros, 3O", "--trump", "oros", "--dealer", "Norte")
    ):
        [hand] = result.ruling.hands
        assert hand.held[2] & mask("AO 3O") == mask("AO 3O")
        assert (hand.record.trump, hand.held[0] >> hand.record.shown & 1) == (0, 1)


def test_a_makeable_cuatrola_can_be_made():
    solved = run_json("solve", "-", input=dealt("--count", 4, "--makeable", "Oeste cuatrola"))
    assert {(hand["bidder"], hand["value"]) for hand in solved} == {("Oeste", 5)}


@pytest.mark.parametrize(
    "args",
    [
        ("--give", "Sur=AO", "--give", "Este=AO"),
        ("--give", "Sur=AO", "--trump", "AO"),
        ("--give", "Sur=AO 3O RO CO SO AC"),
        ("--makeable", "quintola"),
        ("--give", "AO"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(args):
    result = run("deal", *args)
    assert (result.exit_code, result.stdout) == (2, "")
