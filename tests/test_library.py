import copy
import doctest
import io
import pickle
import random
import subprocess
import sys

import pytest

import cuatrola_cli
from cuatrola_cli import (
    BadRecord,
    Card,
    Hand,
    IllegalMove,
    Match,
    Rules,
    UnreadableMove,
    advise,
    dumps,
    load,
    odds,
    review,
    solve,
)
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.moves import CARDS, DECLINE, Call, Sing
from tests.support import HANDS, ROOT, checked, random_rules, run_json

EVERY_MOVE = (*map(Call, Contract), *CARDS, *map(Sing, range(4)), DECLINE)
# Seat 0 holds two 20s and seat 2 a third. Bastos are trumps.
SINGERS = ["RO CO RC CC AB", "AO 3O SO AE SB", "AC 3E RE CE CB", "3C SC SE 3B RB"]


def random_hands(seed, count):
    rng = random.Random(seed)
    for number in range(count):
        yield rng, Hand.deal(number, random_rules(rng), rng.randrange(4))


def some_move(rng, hand):
    passing = len(hand.calls) < 4 and rng.random() < 0.8
    return hand.legal_moves[0] if passing else rng.choice(hand.legal_moves)


def played_out(rng, hand):
    while not hand.over:
        hand.push(some_move(rng, hand))
    return hand


def after(hand, moves):
    for move in moves.split():
        hand.push(move)
    return hand


def test_the_manuals_page_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "library.md"), False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_any_run_of_moves_is_undone_and_every_illegal_one_changes_nothing():
    for rng, hand in random_hands(1, 60):
        states = []
        while True:
            states.append((hand.copy(), hand.legal_moves, hand.turn, hand.view(0), hand.tricks))
            for move in set(EVERY_MOVE) - set(hand.legal_moves):
                with pytest.raises(IllegalMove):
                    hand.push(move)
            assert hand == states[-1][0]
            if hand.over:
                break
            assert hand.view(hand.turn).legal_moves == hand.legal_moves
            hand.push(str(some_move(rng, hand)))
        for move, state in zip(hand.moves[::-1], states[-2::-1], strict=True):
            assert hand.pop() == move
            assert (hand, hand.legal_moves, hand.turn, hand.view(0), hand.tricks) == state


def test_a_hand_played_and_saved_gets_the_same_result_from_check_and_loads_back():
    for rng, hand in random_hands(2, 80):
        text = dumps(played_out(rng, hand))
        ruled = checked(text)
        assert (ruled["faults"], ruled["marker"]) == ([], list(hand.outcome.marker))
        assert ruled["points"] == hand.position().points
        assert load(io.StringIO(text))[0].hands == [hand]


def test_a_match_rotates_the_deal_and_ends_as_check_says():
    rng = random.Random(3)
    for rules in (Rules(), Rules(fixed_hands=4), Rules(target=7, quintola=True)):
        match = Match(rules, dealer=1)
        while not match.over:
            match.add(played_out(rng, match.deal(seed=5)))
        [ruled] = run_json("check", "-", input=dumps(match))
        assert (ruled["marker"], ruled["winner"]) == (list(match.marker), match.winner)
        assert [hand.dealer for hand in match.hands[:2]] == [1, 2]
        assert load(io.StringIO(dumps(match))) == [match]
        with pytest.raises(ValueError, match="over"):
            match.deal()


def test_a_view_is_the_same_whatever_the_hidden_cards():
    swapped = [SINGERS[0], SINGERS[2], SINGERS[1], SINGERS[3]]
    views = [after(Hand.of(cards, "RB"), "pass solo").view(0) for cards in (SINGERS, swapped)]
    assert views[0] == views[1]


def test_each_partner_in_turn_may_sing_and_nobody_else_learns_of_a_decline():
    hand = after(Hand.of(SINGERS, "RB"), "pass pass pass pass AB SB CB RB")
    assert (hand.turn, list(map(str, hand.legal_moves))) == (0, ["oros", "copas", "no"])
    seen = hand.view(1)
    hand.push("no")
    assert (hand.turn, hand.legal_moves, hand.view(1)) == (2, (Sing(2), DECLINE), seen)
    hand.push("espadas")
    assert (hand.turn, hand.position().points) == (0, [40, 0])


def test_a_bid_must_raise_and_may_be_raised_by_the_partner():
    hand = after(Hand.of(SINGERS, "RB"), "solo")
    with pytest.raises(IllegalMove, match="call_not_open"):
        hand.push("solo")
    assert after(hand, "pass cuatrola pass").bid == (2, Contract.CUATROLA)
    assert hand.turn == 1  # the mano sits out


def test_hands_copy_and_pickle_without_sharing_moves():
    hand = after(Hand.deal(seed=7), "pass")
    for twin in (copy.copy(hand), copy.deepcopy(hand), pickle.loads(pickle.dumps(hand))):
        assert twin == hand
        twin.push("solo")
        assert (twin != hand, len(hand.moves)) == (True, 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"tie": "coin"},
        {"sweep": 3},
        {"target": 0},
        {"quintola": "yes"},
        {"colour": 1},
        {"target": 3, "fixed_hands": 4},
    ],
)
def test_an_unknown_rule_or_value_is_a_value_error(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        Rules(**settings)


def test_text_that_is_no_move_is_told_from_an_illegal_one():
    with pytest.raises(UnreadableMove, match="did you mean 'RO'"):
        Hand.deal(seed=1).push("KO")
    with pytest.raises(UnreadableMove):
        Card("7O")
    assert (Card("ro"), Card("AO") == Call(Contract.NONE)) == (Card("RO"), False)


def test_a_bad_record_is_a_typed_error_and_prints_nothing(capsys):
    with pytest.raises(BadRecord, match="record:2: 'Z' is not at the table") as raised:
        load(io.StringIO("players: [A, B, C, D]\nwinner: Z"))
    assert (raised.value.kind, raised.value.line) == ("unknown_player", 2)
    with pytest.raises(BadRecord, match="no such file"):
        load(HANDS / "missing.yaml")
    assert capsys.readouterr() == ("", "")


def test_a_loaded_match_keeps_the_hands_that_have_no_cards():
    [match] = load(HANDS / "match.yaml")
    assert (match.marker, [hand is None for hand in match.hands[:2]]) == ((5, 3), [False, True])
    assert load(io.StringIO(dumps(match))) == [match]


def test_a_best_line_can_be_pushed_and_gives_its_value():
    hand = after(Hand.of(SINGERS, "RB"), "pass pass pass pass AB")
    solution = solve(hand)
    for move in solution.line:
        hand.push(move)
    ours, theirs = hand.position().points
    assert (hand.over, ours - theirs) == (True, solution.value)


@pytest.mark.parametrize(
    ("ask", "moves"),
    [(solve, ""), (review, "pass"), (dumps, "solo"), (odds, "pass pass pass pass")],
)
def test_a_question_at_the_wrong_moment_is_a_value_error(ask, moves):
    with pytest.raises(ValueError, match="bidding"):
        ask(after(Hand.deal(seed=1), moves))


def test_advice_is_for_the_player_in_turn():
    hand = after(Hand.of(SINGERS, "RB"), "pass pass pass pass AB SB CB RB")
    assert str(advise(hand).best) in ("oros", "copas")
    with pytest.raises(ValueError, match="nothing to decide"):
        advise(hand.view(1))


def test_importing_the_package_loads_none_of_the_library():
    code = "import sys, cuatrola_cli; print([m for m in sys.modules if 'cuatrola_cli.' in m])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stdout.strip() == b"[]"
    assert all(getattr(cuatrola_cli, name) for name in cuatrola_cli.__all__)


def test_slips_get_an_error_that_names_them():
    match = Match()
    match.add(hand := played_out(random.Random(4), match.deal(seed=1)))
    with pytest.raises(ValueError, match="deals next"):
        match.add(hand)
    with pytest.raises(ValueError, match="no move"):
        Hand.deal(seed=1).pop()
    with pytest.raises(TypeError, match="Rules"):
        Hand.deal(seed=1, rules={"quintola": True})
    for ask in (solve, review, advise):
        with pytest.raises(TypeError, match="in `hands`"):
            ask(match)


def test_a_series_is_loaded_under_its_competitions_length(tmp_path):
    text = "competition: {best_of: 3}\n---\n"
    text += "pairs: [Ana y Eva, Luis y Pepe]\nresults: [5-0, 5-0, 0-5]\n"
    path = tmp_path / "series.yaml"
    path.write_text(text)
    for source in (path, io.StringIO(text)):
        assert [match.marker for match in load(source)] == [(10, 0)]
