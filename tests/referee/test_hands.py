import pytest

from tests.support import DEAL, PLAYERS, TABLE, TRICKS, checked, errors, faults

RENUNCIO = "tricks: [3E RE RO CE]\n"  # Este holds 3B and does not trump
CUATROLA = TABLE + DEAL + "bid: Sur cuatrola\n"
PILE = PLAYERS + "trump: bastos\nwon: {Oeste: AC 3E SC RE 3C 3B AE CE}\n"
ENDGAME = (
    PLAYERS
    + """trump: bastos
leader: Oeste
left: {Norte: AE CO CB, Oeste: RE SE AB, Sur: 3E RB SB, Este: CE CC 3B}
"""
)


def result(text):
    hand = checked(text)
    return hand["status"], hand["marker"], [fault["rule"] for fault in hand["faults"]]


def test_the_last_ten_are_counted():
    hand = checked(TABLE + DEAL + TRICKS + "cantes: []")
    assert (hand["tricks"], hand["points"], hand["marker"]) == ([3, 2], [69, 61], [1, 0])


def test_a_renuncio_forfeits_the_hand():
    hand = checked(TABLE + DEAL + RENUNCIO)
    assert (hand["status"], hand["marker"]) == ("forfeited", [1, 0])
    [fault] = hand["faults"]
    assert (fault["rule"], fault["card"], fault["legal"]) == ("trump", "RO", ["3B"])
    assert fault["inferred"] is False


def test_a_renuncio_found_from_the_tricks_alone_is_inferred():
    [fault] = checked(TABLE + "tricks: [3E RE RO CE, SE AO 3B]")["faults"][:1]
    assert (fault["player"], fault["inferred"]) == ("Este", True)
    assert "confirm" in fault["message"]


def test_a_renuncio_voids_the_hand_under_the_house_rule():
    assert result(TABLE + DEAL + RENUNCIO + "rules: {renuncio: void}") == (
        "void",
        [0, 0],
        ["trump"],
    )


def test_a_cuatrola_is_decided_by_the_trick_that_breaks_it():
    assert result(CUATROLA + "tricks: [3E RE 3B]") == ("played", [0, 4], [])


def test_a_renuncio_after_the_cuatrola_is_decided_changes_nothing():
    assert result(CUATROLA + "tricks: [3E RE 3B, RO AE]") == ("played", [0, 4], ["follow"])


def test_a_renuncio_in_the_deciding_trick_forfeits():
    assert result(CUATROLA + "tricks: [3E RE RO]") == ("forfeited", [4, 0], ["trump"])


def test_with_the_variant_a_cuatrola_survives_one_lost_trick():
    assert result(CUATROLA + "rules: {quintola: yes}\ntricks: [3E RE 3B]")[0] == "unfinished"


@pytest.mark.parametrize(
    ("record", "marker"),
    [
        ("winner: Este", [0, 1]),
        ("winner: nobody", [0, 0]),
        ("points: [65, 65]", [0, 0]),
        ("points: {Oeste: 72, Sur: 58}", [0, 1]),
        ("points: [65, 65]\nlast: Este\nrules: {tie: last_trick}", [0, 1]),
        ("bid: Oeste solo\npoints: [50, 50]", [2, 0]),
        ("bid: Oeste solo\nmade: yes", [0, 2]),
        ("bid: Sur quintola\nmade: yes\nrules: {quintola: yes}", [5, 0]),
        ("bid: Sur cuatrola\nrenuncio: Este", [4, 0]),
        ("winner: Sur\nsweep: yes", [1, 0]),
    ],
)
def test_results_without_cards(record, marker):
    assert checked(PLAYERS + record)["marker"] == marker


def test_a_sweep_pays_its_bonus_instead_of_the_ordinary_point():
    assert checked(PLAYERS + "rules: {sweep: 2}\npoints: [130, 0]")["marker"] == [2, 0]


def test_a_failed_contract_gives_the_bidder_nothing_even_with_a_sweep():
    record = PLAYERS + "rules: {sweep: 2}\nbid: Norte solo\nwinner: Este\nsweep: yes"
    assert checked(record)["marker"] == [0, 2]


def test_a_player_may_outbid_a_partner_and_a_bid_that_does_not_raise_is_struck_out():
    hand = checked(PLAYERS + "dealer: Este\nbids: [solo, solo, cuatrola, paso]\nmade: yes")
    assert (hand["bidder"], hand["contract"]) == ("Sur", "cuatrola")
    assert faults(hand) == [("bid", None, "Oeste")]


@pytest.mark.parametrize(
    ("claim", "wrong"),
    [
        ("winner: Este", False),
        ("winner: Sur", True),
        ("points: [69, 81]", False),
        ("points: [59, 91]", True),
        ("points: [66, 65]", True),
        ("renuncio: Sur", True),
        ("winner: Este\nsweep: yes", True),
    ],
)
def test_the_cards_win_over_a_claim(claim, wrong):
    assert result(TABLE + TRICKS + claim) == ("played", [0, 1], ["claim"] * wrong)


def test_a_renuncio_that_the_cards_confirm_is_no_false_claim():
    assert result(TABLE + DEAL + RENUNCIO + "renuncio: Este") == ("forfeited", [1, 0], ["trump"])


def test_a_claim_stands_where_the_cards_stop_too_early():
    assert result(TABLE + "tricks: [3E RE 3B CE]\nwinner: Sur") == ("recorded", [1, 0], [])


def test_a_called_renuncio_stands_where_the_hand_is_not_known():
    record = TABLE + "bid: Sur cuatrola\ntricks: [3E RE 3B]\nrenuncio: Este"
    assert result(record) == ("recorded", [4, 0], [])


def test_a_claimed_sweep_falls_to_a_trick_that_the_others_won():
    record = TABLE + "rules: {sweep: 2}\ntricks: [3E RE 3B CE]\nwinner: Sur\nsweep: yes"
    assert result(record) == ("recorded", [1, 0], ["claim"])


def test_a_claim_falls_to_a_lead_that_cannot_be_caught():
    record = PLAYERS + "trump: oros\nso_far: {tricks: [4, 0], points: [112, 0]}\nleader: Norte\n"
    record += "left: {Norte: SO, Oeste: SC, Sur: SE, Este: SB}\nwinner: Este"
    assert result(record) == ("recorded", [1, 0], ["claim"])


def test_a_claimed_tie_stands_where_the_lead_can_just_be_caught():
    # The four sotas and the last ten would make it 65 each.
    record = PLAYERS + "trump: oros\nso_far: {tricks: [2, 2], points: [65, 47]}\nleader: Norte\n"
    record += "left: {Norte: SC, Oeste: SO, Sur: SE, Este: SB}\nwinner: nobody"
    assert result(record) == ("recorded", [0, 0], [])


def test_one_pile_gives_the_other():
    hand = checked(PILE + "last: Norte\ncantes: [Este oros]")
    assert (hand["status"], hand["points"]) == ("counted", [69, 81])


def test_piles_need_no_last_trick_where_it_cannot_matter():
    hand = checked(PILE + "cantes: [Este oros]")
    assert (hand["marker"], hand["points"]) == ([0, 1], None)


def test_a_pile_cannot_hold_more_cantes_than_tricks():
    hand = checked(PILE + "last: Este\ncantes: [Este oros, Oeste bastos]")
    assert faults(hand) == [("cante_repeat", None, "Este")]
    assert hand["points"] == [59, 111]


def test_one_pile_settles_a_cuatrola():
    assert result(PLAYERS + "bid: Sur cuatrola\nwon: {Este: AO SO CO}") == ("counted", [0, 4], [])


def test_endgame_tricks_keep_their_true_numbers():
    record = ENDGAME.replace("RE SE", "SE").replace("RB SB", "RB")
    hand = checked(record + "won: {Norte: AO 3O RO SO}\ntricks: [RE SB]")
    assert faults(hand) == [("follow", 3, "Sur")]


def test_left_completes_the_deal():
    left = "left: {Norte: 3C RB CB SB, Oeste: 3O SO AE SE, Sur: AO CC SC AB, Este: CO AC RC 3B}"
    assert result(TABLE + RENUNCIO + left) == ("forfeited", [1, 0], ["trump"])


def test_the_card_shown_names_the_dealer():
    assert checked(PLAYERS + "trump: RB\n" + DEAL + TRICKS)["dealer"] == "Norte"


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (PLAYERS + "trump: bastos\n" + TRICKS, "dealer_missing"),
        (PLAYERS + "bids: [solo, paso, paso, paso]\nmade: no", "dealer_missing"),
        (PLAYERS + "dealer: Norte\n" + TRICKS, "trump_missing"),
        (TABLE.replace("RB", "AB") + DEAL, "shown_not_dealers"),
        (TABLE.replace("RB", "AB") + TRICKS, "shown_not_played_by_dealer"),
        (TABLE + DEAL + "tricks: [RE 3E 3B CE]", "out_of_turn"),
        (TABLE + DEAL + "tricks: [{Oeste: 3E, Este: 3B}]", "turn_skipped"),
        (TABLE + DEAL + "tricks: [{Oeste: RE}]", "not_dealt"),
        (TABLE + "tricks: [3E RE 3B, RO RB 3O AO]", "trick_short"),
        (TABLE + "tricks: [3E RE 3B CE RO]", "trick_long"),
        (TABLE + "bid: Oeste solo\ntricks: [3E RE 3B CE]", "sitter_plays"),
        (TABLE + "bid: Sur quintola\nmade: no", "quintola_off"),
        (TABLE + "bids: [solo, paso]", "four_bids"),
        (TABLE + "tricks: [3E RE 3B CE]\nleader: Sur", "wrong_leader"),
        (PLAYERS + "points: [66, 65]", "count_total"),
        (PLAYERS + "points: [125, 5]", "count_split"),
        (PLAYERS + "points: [65, 65]\nrules: {tie: last_trick}", "tie_needs_last"),
        (PLAYERS + "points: [72, 58]\nwinner: Este", "claims_disagree"),
        (PLAYERS + "made: yes", "made_without_bid"),
        (PLAYERS + "bid: Sur solo\nwinner: nobody", "bid_has_winner"),
        (PLAYERS + "void: yes\nwinner: Sur", "void_with_result"),
        (PLAYERS + "won: {Sur: AO 3O RO}", "pile_size"),
        (PLAYERS + "won: {Sur: AO 3O RO SO, Este: AC 3C RC SC}", "piles_incomplete"),
        (PLAYERS + "bid: Sur solo\nwon: {Sur: AO 3O RO}", "both_piles"),
        (PILE, "last_decides"),
        (ENDGAME, "left_size"),
        (ENDGAME + "so_far: {tricks: [1, 1], points: [30, 30]}", "so_far_points"),
        (ENDGAME + "so_far: {tricks: [2, 0], points: [54, 0]}", "no_trick_won"),
    ],
)
def test_what_cannot_have_happened_is_an_error(record, kind):
    assert [found for found, _line in errors(record)] == [kind]
