from collections import Counter

import pytest

from cuatrola_cli.analysis.hidden.layouts.beliefs import FORGETS, Beliefs, shape_of
from cuatrola_cli.analysis.hidden.layouts.inference import outlook_of
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from tests.analysis.hands import before_cards, hand_after, played_hands, redealt, still_held
from tests.analysis.naive import every_layout
from tests.support import mask

OVERCALL = ["RO CO AB 3B RE", "AO 3O AC 3C AE", "SC CC SE CE SB", "SO RC 3E RB CB"]


def weighed(hand, listens=True):
    layouts, weights = outlook_of(hand.view(hand.turn), listens).beliefs.every_layout()
    return dict(zip(map(tuple, layouts), weights, strict=True))


def share_holding(hand, seat, cards, listens=True):
    layouts = outlook_of(hand.view(hand.turn), listens).beliefs.sample(400)
    return sum(layout[seat] & mask(cards) == mask(cards) for layout in layouts) / 400


def assert_equals_naive_filter(hand):
    truth, viewer = still_held(hand), hand.turn
    known = [cards * (seat == viewer) for seat, cards in enumerate(truth)]
    sizes = [cards.bit_count() * (seat != viewer) for seat, cards in enumerate(truth)]
    anything = every_layout(known, sum(truth) & ~truth[viewer], sizes)
    expected = {tuple(layout) for layout in anything if redealt(hand, layout)}
    assert {lay for lay, weight in weighed(hand, False).items() if weight > 1e-6} == expected


def test_a_shape_is_the_same_whichever_suits_are_which():
    assert [shape_of(cards, 0) for cards in SHAPES] == list(range(len(SHAPES)))
    assert shape_of(mask("AB 3B AO RO SE"), 3) == shape_of(mask("AC 3C AB RB SO"), 1)
    assert shape_of(mask("AB 3B AO RO SE"), 3) != shape_of(mask("AB 3B AO RO SE"), 0)


def test_on_late_tricks_the_layouts_equal_a_naive_filters():
    for number, hand in enumerate(played_hands(12, 24)):
        if late := before_cards(hand)[9 + number % 4 :]:
            assert_equals_naive_filter(late[0])


def test_a_20_shows_that_neither_partner_held_the_40():
    late = [before_cards(hand)[9] for hand in played_hands(13, 300) if hand.bid is None]
    sung = [
        hand
        for hand in late
        if [cante.points for cante in hand.cantes[:1]] == [20]
        and sum(still_held(hand)) >> 5 * hand.trump & 0b01100 == 0b01100
    ]
    assert len(sung) >= 3
    for hand in sung[:6]:
        assert_equals_naive_filter(hand)


def test_the_true_deal_is_never_ruled_out_however_wild_the_bids():
    for hand in played_hands(11, 30):
        for moment in before_cards(hand)[7::2]:
            assert weighed(moment)[tuple(still_held(moment))] > 0


def test_layouts_are_drawn_as_often_as_they_weigh():
    for hand in played_hands(14, 8):
        if late := before_cards(hand)[11:]:
            weights = weighed(late[0])
            drawn = Counter(map(tuple, outlook_of(late[0].view(late[0].turn)).beliefs.sample(1500)))
            assert set(drawn) <= set(weights)
            for seat in range(4):
                for card in range(20):
                    due = sum(w for lay, w in weights.items() if lay[seat] >> card & 1)
                    got = sum(n for lay, n in drawn.items() if lay[seat] >> card & 1)
                    assert got / 1500 == pytest.approx(due / sum(weights.values()), abs=0.07)


def test_with_nothing_heard_the_count_is_every_way_to_share_the_cards():
    beliefs = Beliefs(0, [5] * 4)
    assert beliefs.look_from(3, mask("AO RO CO AC SB")) == 756_756
    beliefs.show(3, mask("CO"))
    assert beliefs.look_from(0, mask("3O RC CC AE SB")) == 252_252


def test_a_cuatrola_shows_the_ace_of_trumps():
    hand = hand_after(OVERCALL, "SO", "solo cuatrola pass pass")
    assert share_holding(hand, 1, "AO") > 0.9
    assert share_holding(hand, 1, "AO", listens=False) < 0.45


def test_a_pass_makes_a_bidding_hand_unlikely():
    cards = ["SC CC SE CE SB", "RO AB 3B RE RC", "AO CO AC 3C AE", "SO 3O 3E RB CB"]
    hand = hand_after(cards, "SO", "pass pass pass pass")
    assert share_holding(hand, 1, "AO 3O") < share_holding(hand, 1, "AO 3O", listens=False) / 2


def test_a_cante_not_sung_makes_its_cards_unlikely_but_not_impossible():
    cards = ["AO 3C RE SE SB", "SO AC CC AE 3B", "CO RC 3E CE AB", "3O RO SC RB CB"]
    hand = hand_after(cards, "SC", "pass pass pass pass AO SO CO RO")
    weights = weighed(hand)
    both = sum(w for lay, w in weights.items() if lay[2] & mask("RB CB") == mask("RB CB"))
    assert 0 < both / sum(weights.values()) < FORGETS
    assert share_holding(hand, 1, "RB CB") > 0.04
