import pytest

from tests.support import PLAYERS, TABLE, TRICKS, checked, faults

# Norte holds the 40 and two cards of a 20, Sur another 20; Norte wins every trick.
RICH = (
    PLAYERS
    + """dealer: Este
trump: bastos
deal: {Norte: AO 3O AB RB CB, Oeste: SO CO SC SE CE, Sur: RC CC RO AE 3E, Este: AC 3C RE 3B SB}
"""
)
# Norte holds two 20s and breaks up the one in copas at the second trick.
TWO_TWENTIES = (
    PLAYERS
    + """dealer: Este
trump: bastos
deal: {Norte: RO CO RC CC AB, Oeste: AO 3O SO AE SB, Sur: AC 3E RE SE CB, Este: 3C SC CE 3B RB}
tricks: [AB SB CB RB, CC AE AC SC]
"""
)


def sung(hand):
    return [(c["trick"], c["player"], c["suit"], c["points"]) for c in hand["cantes"]]


def test_cantes_are_worked_out_when_the_key_is_missing():
    hand = checked(TABLE + TRICKS)
    assert sung(hand) == [(1, "Este", "oros", 20)]
    assert "cantes_worked_out" in hand["remarks"]


def test_they_are_worked_out_in_the_order_that_gives_most():
    assert sung(checked(TWO_TWENTIES)) == [(1, "Norte", "copas", 20), (2, "Norte", "oros", 20)]


def test_an_empty_list_means_nobody_sang_and_the_missed_cante_is_pointed_out():
    hand = checked(TABLE + TRICKS + "cantes: []")
    assert hand["points"] == [69, 61]
    assert "cante_missed" in hand["remarks"]


def test_the_singer_and_the_trick_may_be_left_out():
    assert sung(checked(TABLE + TRICKS + "cantes: [oros]")) == [(1, "Este", "oros", 20)]


def test_a_suit_is_not_sung_twice():
    hand = checked(TWO_TWENTIES + "cantes: [{trick: 1, suit: oros}, {trick: 2, suit: oros}]")
    assert faults(hand) == [("cante_repeat", 2, "Norte")]


def test_two_cantes_do_not_follow_one_trick():
    hand = checked(TWO_TWENTIES + "cantes: [{trick: 1, suit: oros}, {trick: 1, suit: copas}]")
    assert faults(hand) == [("cante_repeat", 1, "Norte")]
    assert sung(hand) == [(1, "Norte", "oros", 20)]


def test_a_cante_needs_both_cards_still_in_hand():
    hand = checked(TWO_TWENTIES + "cantes: [{trick: 2, player: Norte, suit: copas}]")
    assert faults(hand) == [("cante_cards", 2, "Norte")]


def test_a_cante_needs_the_trick():
    hand = checked(TABLE + TRICKS + "cantes: [{trick: 2, player: Este, suit: oros}]")
    assert faults(hand) == [("cante_trick", 2, "Este")]
    assert hand["points"] == [69, 61]


def test_the_partners_40_goes_before_a_20_and_a_false_cante_uses_up_nothing():
    cantes = "cantes: [{trick: 1, player: Sur, suit: copas}, {trick: 1, suit: bastos}]"
    hand = checked(RICH + "tricks: [AB SO RO SB]\n" + cantes)
    assert faults(hand)[-1] == ("cante_order", 1, "Sur")
    assert sung(hand) == [(1, "Norte", "bastos", 40)]


def test_whoever_sits_out_cannot_sing():
    record = RICH + "bid: Norte solo\ntricks: [AB SO SB]\n"
    hand = checked(record + "cantes: [{trick: 1, player: Sur, suit: copas}]")
    assert faults(hand) == [("cante_cards", 1, "Sur")]


def test_a_cante_in_a_cuatrola_is_ignored_with_no_fault():
    record = RICH + "bid: Norte cuatrola\ntricks: [AB SO SB]\n"
    hand = checked(record + "cantes: [{trick: 1, player: Oeste, suit: oros}]")
    assert (hand["faults"], hand["cantes"]) == ([], [])


def test_sung_cards_are_known_cards():
    record = TABLE + "tricks: [3E RE 3B CE, AC 3C SO SC]\n"
    assert faults(checked(record + "cantes: []")) == []
    hand = checked(TABLE + "tricks: [AO SO SB 3O]\ncantes: [{trick: 1, player: Este, suit: oros}]")
    assert faults(hand) == [("follow", 1, "Este")]


def test_a_cante_stands_although_either_partner_may_be_the_singer():
    hand = checked(TABLE + "tricks: [3E RE 3B CE]\ncantes: [{trick: 1, suit: oros}]")
    assert sung(hand) == [(1, None, "oros", 20)]


def test_the_card_shown_contradicts_another_players_40():
    hand = checked(
        TABLE + "tricks: [3E RE 3B CE]\ncantes: [{trick: 1, player: Este, suit: bastos}]"
    )
    assert faults(hand) == [("cante_cards", 1, "Este")]


def test_cantes_with_no_singer_named_are_checked_against_each_other():
    record = PLAYERS + "dealer: Norte\ntrump: bastos\ntricks: [AE SE 3E CE, AC SC 3C CC]\n"
    hand = checked(record + "cantes: [{trick: 1, suit: oros}, {trick: 2, suit: bastos}]")
    assert (faults(hand), hand["points"]) == ([("cante_order", 1, None)], [0, 92])


@pytest.mark.parametrize(
    ("cantes", "found"),
    [
        ("{trick: 4, player: Sur, suit: oros}", [("cante_cards", 4, "Sur")]),
        (
            "{trick: 1, player: Sur, suit: oros}, {trick: 2, player: Norte, suit: bastos}",
            [("cante_order", 1, "Sur")],
        ),
        ("{trick: 3, player: Sur, suit: oros}, Este copas", []),
    ],
)
def test_with_no_cards_and_no_result_an_impossible_cante_is_still_struck_out(cantes, found):
    assert faults(checked(f"{TABLE}cantes: [{cantes}]")) == found
