from tests.support import DEAL, PLAYERS, TRICKS, errors, ruling, run, run_json


def match(*hands, head=""):
    return PLAYERS + head + "\nhands:\n" + "".join(f"- {{{hand}}}\n" for hand in hands)


def test_the_deal_rotates_except_after_a_void_hand():
    ruled = ruling(match("dealer: Este, winner: Sur", "void: yes", "winner: Sur", "winner: Sur"))
    assert [hand.dealer for hand in ruled.hands] == [3, 0, 0, 1]


def test_a_dealer_out_of_turn_is_accepted_with_a_remark():
    ruled = ruling(match("dealer: Este, winner: Sur", "dealer: Sur, winner: Sur"))
    assert [remark.kind for remark in ruled.hands[1].remarks] == ["dealer_out_of_turn"]
    assert (ruled.next_dealer, ruled.has_fault) == (3, False)


def test_a_hand_after_the_target_does_not_count():
    [result] = run_json(
        "score", "-", input=match("winner: Sur", "winner: Este", head="start: [4, 4]")
    )
    assert (result["marker"], result["over"], result["winner"]) == ([5, 4], True, 0)
    [fault] = result["hands"][1]["faults"]
    assert fault["rule"] == "match_over"
    assert "target" in fault["message"]


def test_a_fixed_length_counts_ties_but_not_void_hands_and_may_be_drawn():
    hands = ("winner: Sur", "void: yes", "winner: nobody", "winner: Este")
    ruled = ruling(match(*hands, head="rules: {fixed_hands: 3}"))
    assert (ruled.marker, ruled.over, ruled.winner) == ((1, 1), True, None)


def test_a_rule_option_for_one_length_unsets_the_other():
    record = match("winner: Sur", head="rules: {fixed_hands: 1}")
    assert run_json("score", "-", input=record)[0]["over"]
    assert not run_json("score", "-", "--rule", "target=3", input=record)[0]["over"]


def test_a_swap_holds_from_its_hand_on():
    ruled = ruling(match("winner: Este", "swap: {Este: Relevo}, winner: Relevo", "winner: relevo"))
    assert (ruled.marker, ruled.players[3], ruled.record.players[3]) == ((0, 3), "Relevo", "Este")


def test_a_last_item_with_only_the_dealer_is_not_a_hand():
    ruled = ruling(match("dealer: Este, winner: Sur", "dealer: Sur"))
    assert (len(ruled.hands), ruled.next_dealer) == (1, 2)


def test_a_slip_is_a_finished_match():
    ruled = ruling(PLAYERS + "result: 3-5")
    assert (ruled.marker, ruled.winner, ruled.hands) == ((3, 5), 1, ())


def test_only_the_last_hand_may_be_unfinished():
    assert errors(match("trump: oros", "winner: Sur")) == [("unfinished_hand", 4)]


def test_every_bad_hand_is_reported():
    record = match("points: [1, 2]", "winer: Sur", "winner: Sur", "bid: Sur quintola, made: no")
    assert errors(record) == [("count_total", 4), ("key_misspelled", 5), ("quintola_off", 7)]


def test_exit_status_is_1_for_a_fault_but_not_for_a_failed_bid_or_a_called_renuncio():
    clean = match("bid: Sur solo, made: no", "renuncio: Este")
    assert run("check", "-", input=clean).exit_code == 0
    assert (
        run("check", "-", input=PLAYERS + "trump: RB\n" + DEAL + TRICKS + "winner: Sur").exit_code
        == 1
    )


def test_hand_picks_one_hand():
    record = match("winner: Sur", "winner: Este")
    assert [h["marker"] for h in run_json("check", "-", "--hand", 2, input=record)[0]["hands"]] == [
        [0, 1]
    ]
    assert "no hand 3" in run("check", "-", "--hand", 3, input=record).stderr


def test_a_called_renuncio_that_the_cards_confirm_is_explained_but_exits_0():
    record = PLAYERS + "trump: RB\n" + DEAL + "tricks: [3E RE RO CE]\nrenuncio: Este"
    result = run("check", "-", input=record)
    assert (result.exit_code, "Este played the rey de oros" in result.stdout) == (0, True)


def test_a_slip_that_cannot_end_the_match_is_pointed_out():
    assert (
        "cannot end a match played to 5" in run("score", "-", input=PLAYERS + "result: 2-1").stdout
    )
    assert (
        "cannot"
        not in run("score", "-", "--rule", "target=2", input=PLAYERS + "result: 2-1").stdout
    )


def test_a_hand_that_hangs_on_who_sang_accuses_nobody_and_its_match_still_opens():
    # If Oeste sang first, Este's cante is false and shows no oros, so there is no renuncio.
    cantes = "[{trick: 1, suit: oros}, {trick: 2, player: Este, suit: oros}]"
    hand = f"dealer: Norte, trump: RB, tricks: [AO SO SB 3O, AE CE RE SE], cantes: {cantes}"
    first, second = ruling(match(hand, "winner: Sur")).hands
    assert (first.status, first.offender, second.dealer, second.running) == (
        "unfinished",
        None,
        1,
        (1, 0),
    )
