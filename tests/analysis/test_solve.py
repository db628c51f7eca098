import random
from itertools import product

import pytest

from cuatrola_cli.analysis.face_up.best_play import analyse, card_values, evaluate, side_of, solve
from cuatrola_cli.game.bidding import for_tricks
from cuatrola_cli.game.rules import CHOICES, Rules
from cuatrola_cli.records.model import CanteRecord, HandRecord, TrickRecord
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.referee.transcripts import transcript_of
from tests.analysis.naive import choices, minimax
from tests.support import (
    DEAL,
    HANDS,
    PLAYERS,
    TABLE,
    TRICKS,
    play_randomly,
    random_hand,
    random_rules,
    ruling,
    run,
    run_json,
    words,
)

PLAY_RULES = [key for key in CHOICES if key != "renuncio"]


def assert_agrees_with_minimax(hand):
    side, best = side_of(hand), max if hand.to_play & 1 == side_of(hand) else min
    expected = {}
    for card, later in choices(hand):
        value = minimax(later, side)
        expected[card] = best(value, expected.get(card, value))
    found = {
        card: (v.outcome.marker[side] - v.outcome.marker[1 - side], v.value)
        for card, v in card_values(hand).items()
    }
    assert found == expected


def test_the_search_agrees_with_minimax_under_every_combination_of_house_rules():
    rng = random.Random(4)
    for values in product(*(CHOICES[key] for key in PLAY_RULES)):
        hand = random_hand(rng, Rules(**dict(zip(PLAY_RULES, values, strict=True))))
        size = len(hand.order)
        assert_agrees_with_minimax(play_randomly(rng, hand, rng.randrange(size, 5 * size)))


def test_the_search_agrees_with_minimax_from_the_opening_lead():
    rng = random.Random(5)
    for _ in range(4):
        assert_agrees_with_minimax(random_hand(rng, random_rules(rng)))


def test_a_best_line_replayed_through_the_referee_gives_the_value_claimed():
    rng = random.Random(6)
    for _ in range(40):
        rules = random_rules(rng)
        hand = random_hand(rng, rules)
        solution = solve(hand)
        record = HandRecord(
            dealer=3,
            trump=hand.trump,
            bid=hand.bid,
            tricks=[TrickRecord(trick.cards) for trick in solution.line.tricks],
            cantes=[CanteRecord(c.suit, c.seat, c.trick) for c in solution.line.cantes],
        )
        ruled, side = rule_on_hand(record, rules), side_of(hand)
        lead = ruled.points[side] - ruled.points[1 - side]
        assert (ruled.faults, ruled.outcome) == ((), solution.best.outcome)
        assert solution.best.value == (ruled.tricks_won[side] if for_tricks(hand.bid) else lead)
        assert evaluate(hand)[1:] == solution.best[1:]


def test_a_sweep_is_worth_more_than_the_40():
    # Only a trump lead, which breaks up the 40, takes every trick.
    record = PLAYERS + "trump: oros\nleader: Norte\nso_far: {tricks: [2, 0], points: [45, 0]}\n"
    record += "left: {Norte: RO CO AE, Oeste: RE SE CB, Sur: AO SO 3C, Este: 3O AC RC}"
    [plain] = run_json("solve", "-", input=record)
    [sweep] = run_json("solve", "-", "--rule", "sweep=2", input=record)
    assert (plain["line"][0], plain["value"], plain["marker"]) == ("AE", 132, [1, 0])
    assert (sweep["line"][0], sweep["value"], sweep["marker"]) == ("RO", 130, [2, 0])


def test_a_finished_hand_is_solved_from_the_opening_lead():
    [result] = run_json("solve", "-", input=TABLE + TRICKS)
    assert (result["to_play"], len(result["line"])) == ("Oeste", 20)


def test_after_equals_a_record_that_stops_there():
    [cut] = run_json("solve", "-", input=TABLE + DEAL + "tricks: [3E RE 3B CE, RO]")
    assert run_json("solve", "-", "--after", 5, input=TABLE + DEAL + TRICKS) == [cut]


def test_the_winners_may_still_sing_where_the_record_stops():
    record = TABLE + DEAL + "tricks: [3E RE 3B CE]\n"
    [open_] = run_json("solve", "-", input=record + "cantes: []")
    [sung] = run_json("solve", "-", input=record + "cantes: [{trick: 1, suit: oros}]")
    assert open_["cards"] == sung["cards"]
    assert open_["cantes"][0] == {"trick": 1, "player": "Este", "suit": "oros", "points": 20}


def test_a_stopped_record_also_answers_for_the_opening_lead():
    text = (HANDS / "cuatrola-thrown-away.yaml").read_text("utf-8").replace("AO RO SC", "AO RO")
    said = words(run("solve", "-", input=text).stdout)
    assert "From here Ana's Cuatrola fails" in said
    assert "From the opening lead it could be made." in said


def test_bid_solves_the_deal_under_another_contract():
    [result] = run_json("solve", HANDS / "ordinary.yaml", "--bid", "carme SOLO")
    assert (result["to_play"], result["bidder"], len(result["line"])) == ("Brais", "Carme", 15)
    [result] = run_json("solve", HANDS / "solo.yaml", "--bid", "none")
    assert len(result["line"]) == 20


def test_the_table_of_bids_equals_solving_each():
    [result] = run_json("solve", HANDS / "cuatrola-impossible.yaml")
    for seat, (player, bids) in enumerate(result["makeable"].items()):
        for contract in ("solo", "cuatrola"):
            [other] = run_json(
                "solve", HANDS / "cuatrola-impossible.yaml", "--bid", f"{player} {contract}"
            )
            assert (contract in bids) == (other["winner"] == seat % 2)


def test_worked_out_cantes_are_taken_in_the_order_best_for_their_pair():
    record = PLAYERS + "dealer: Este\ntrump: bastos\ntricks: [AB SB CB RB, CC]\n"
    record += "deal: {Norte: RO CO RC CC AB, Oeste: AO 3O SO AE SB, Sur: AC 3E RE SE CB}\n"
    values = [
        analyse(transcript_of(ruling(record + cantes).hands[0])).solution.best.value
        for cantes in ("", "cantes: [{trick: 1, suit: oros}]", "cantes: [{trick: 1, suit: copas}]")
    ]
    assert values[0] == max(values[1:])


@pytest.mark.parametrize(
    ("args", "record", "said"),
    [
        (("--after", 2), TABLE + "tricks: [3E RE 3B CE]", "every card in play"),
        ((), PLAYERS + "winner: Sur", "no cards"),
        (("--after", 20), TABLE + TRICKS, "at most 19"),
        (("--bid", "Ana solo"), (HANDS / "endgame.yaml").read_text("utf-8"), "endgame"),
        (("--bid", "Sur quintola"), TABLE + DEAL, "quintola"),
    ],
)
def test_what_cannot_be_solved_is_explained(args, record, said):
    result = run("solve", "-", *args, input=record)
    assert result.exit_code == 2
    assert said in result.stderr
