import random

import pytest

from cuatrola_cli import Hand, dumps
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.hidden.house_player import beginner, club, expert
from tests.analysis.hands import hand_after
from tests.support import checked, random_rules

ACES = ["AO 3O AC AE AB", "RO CO CC CE RB", "3C RC RE SE SB", "SO SC 3E 3B CB"]


def moves_of(player, hand):
    return {str(player(hand.view(hand.turn), seed)) for seed in range(4)}


@pytest.mark.parametrize("player", [beginner, club, expert])
def test_a_house_player_plays_legally_and_repeatably_under_any_house_rules(player):
    rng = random.Random(18)
    for number in range(6 if COMPILED else 1):
        hand = Hand.deal(number, random_rules(rng), marker=(rng.randrange(5), rng.randrange(5)))
        while not hand.over:
            view = hand.view(hand.turn)
            hand.push(player(view, number))
        assert player(view, number) == hand.moves[-1]
        assert checked(dumps(hand))["faults"] == []


@pytest.mark.parametrize("player", [club, expert])
def test_trumps_are_drawn_before_the_aces_are_cashed(player):
    assert moves_of(player, hand_after(ACES, "SO", "cuatrola pass pass pass")) == {"AO"}


def test_the_expert_finds_the_lead_that_the_bid_calls_for():
    cards = ["RO CO AB 3B RE", "AO 3O AC 3C AE", "SC CC SE CE SB", "SO RC 3E RB CB"]
    assert moves_of(expert, hand_after(cards, "SO", "pass cuatrola pass pass")) == {"AB"}


def test_only_the_expert_heeds_the_marker():
    level, ahead = (hand_after(ACES, "SO", "", marker) for marker in ((0, 0), (4, 3)))
    assert moves_of(expert, level) == {"cuatrola"}
    assert moves_of(expert, ahead) == {"pass"}
    assert moves_of(club, ahead) == moves_of(club, level) != {"pass"}


@pytest.mark.parametrize("player", [club, expert])
@pytest.mark.skipif(not COMPILED, reason="plays a thousand hands")
def test_a_call_obeys_the_house_rules(player):
    # Nothing beats this hand on lead. Otherwise, a lead of copas is often ruffed.
    cards = ["CO CC CE RB SC", "RC RE SE SB AB", "AO 3O RO AC 3C", "SO AE 3E 3B CB"]
    assert moves_of(player, hand_after(cards, "SO", "pass pass", first_lead="bidder")) == {
        "cuatrola"
    }


@pytest.mark.parametrize("player", [beginner, club, expert])
def test_a_cante_is_always_sung(player):
    cards = ["AO RO CO AC SE", "3O 3C RE AB RB", "RC AE 3E 3B SB", "SO CC SC CE CB"]
    hand = hand_after(cards, "SO", "pass pass pass pass AC 3C RC SC")
    assert moves_of(player, hand) == {"oros"}
