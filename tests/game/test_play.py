"""The duties and the tricks. Bastos are trumps throughout."""

import random

import pytest

from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.cantes import cante_points
from cuatrola_cli.game.cards import DECK, cards_in, codes, points_in, winning_place
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records.notation import parse_card, parse_cards
from tests.support import mask, play_randomly, random_hand, random_rules

BASTOS = 3


def facing(table, held, **rules):
    hand = Position([0] * 4, BASTOS, 0, None, Rules(**rules))
    for card in parse_cards(table):
        hand.play(card)
    hand.held[hand.to_play] = mask(held)
    return hand


def legal(table, held, **rules):
    return " ".join(codes(facing(table, held, **rules).legal()))


def test_a_high_card_of_a_third_suit_does_not_win():
    assert winning_place(parse_cards("SO AC AE CO"), BASTOS) == 3


def test_a_low_trump_beats_a_high_plain_card():
    assert winning_place(parse_cards("AO SB 3O AC"), BASTOS) == 1


def test_the_tres_beats_the_rey():
    assert winning_place(parse_cards("RO 3O CO SO"), BASTOS) == 1


def test_the_leader_may_play_any_card():
    assert legal("", "AO SC SB") == "AO SC SB"


def test_the_suit_led_must_be_followed():
    assert legal("AO", "SO AC AB") == "SO"


def test_the_highest_card_must_be_beaten_even_if_it_is_the_partners():
    assert legal("RO SO", "AO CO") == "AO"


def test_a_trump_lead_must_be_beaten_with_a_higher_trump():
    assert legal("RB", "AB SB") == "AB"


def test_a_player_without_the_suit_must_trump():
    assert legal("AO", "AC SB RB") == "RB SB"


def test_a_ruff_must_be_overtrumped():
    assert legal("AO RB", "AC 3B SB") == "3B"


def test_undertrumping_is_not_forced():
    assert legal("AO RB", "AC SB") == "AC SB"


def test_undertrumping_is_forced_under_the_house_rule():
    assert legal("AO RB", "AC SB", undertrump=True) == "SB"


def test_the_suit_led_need_not_be_beaten_after_a_ruff():
    assert legal("RO SB", "AO SO") == "AO SO"


def test_beat_after_ruff_means_the_highest_card_of_the_suit_led():
    assert legal("CO SB 3O", "AO RO", beat_after_ruff=True) == "AO"


@pytest.mark.parametrize(
    ("table", "held", "card", "duty"),
    [
        ("RO", "AO SO AC", "AC", "follow"),
        ("RO", "AO SO AC", "SO", "beat"),
        ("RO", "AC SB", "AC", "trump"),
        ("RO RB", "AC 3B SB", "SB", "overtrump"),
        ("RO RB", "AC 3B SB", "AC", "overtrump"),
        ("RO RB", "AC SB", "AC", "undertrump"),
        ("RO RB", "AC SB", "SB", None),
    ],
)
def test_a_renuncio_is_named_after_the_first_duty_broken(table, held, card, duty):
    assert facing(table, held, undertrump=True).broken_duty(parse_card(card)) == duty


def test_a_trick_has_three_cards_while_a_partner_sits_out():
    hand = Position.dealt([0] * 4, BASTOS, 3, Bid(0, Contract.SOLO), Rules())
    for card in parse_cards("SO CO AO"):
        hand.play(card)
    assert (hand.tricks, hand.to_play) == ([0, 1], 3)


@pytest.mark.parametrize(
    ("bid", "rules", "leader"),
    [
        (None, {}, 0),
        (None, {"mano": "before_dealer"}, 2),
        (Bid(3, Contract.SOLO), {}, 0),
        (Bid(3, Contract.SOLO), {"first_lead": "bidder"}, 3),
        (Bid(2, Contract.CUATROLA), {"partner_sits_out": "solo_only"}, 0),
    ],
)
def test_who_leads_first(bid, rules, leader):
    assert Position.dealt([0] * 4, BASTOS, 3, bid, Rules(**rules)).to_play == leader


def test_a_mano_who_sits_out_does_not_keep_the_lead():
    assert Position.dealt([0] * 4, BASTOS, 3, Bid(2, Contract.SOLO), Rules()).to_play == 1


def test_no_cante_comes_before_any_trick():
    assert Position([mask("RO CO"), 0, 0, 0], BASTOS, 0, None, Rules()).cante_options() == []


def test_points_are_conserved():
    rng = random.Random(1)
    for _ in range(300):
        hand = random_hand(rng, random_rules(rng))
        in_play = sum(hand.held)
        play_randomly(rng, hand, in_play.bit_count())
        sung = sum(cante_points(suit, hand.trump) for suit in hand.sung)
        assert sum(hand.points) == points_in(in_play) + 10 + sung
        assert hand.sits_out is not None or points_in(in_play) == points_in(DECK) == 120


def test_a_card_is_legal_exactly_when_it_breaks_no_duty():
    rng = random.Random(2)
    for _ in range(300):
        hand = play_randomly(rng, random_hand(rng, random_rules(rng)), rng.randrange(12))
        allowed = [c for c in cards_in(hand.held[hand.to_play]) if not hand.broken_duty(c)]
        assert allowed == cards_in(hand.legal())
