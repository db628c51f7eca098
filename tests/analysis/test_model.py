"""The shipped model, and the script that fits it."""

from multiprocessing.pool import ThreadPool
from statistics import mean

import pytest

from cuatrola_cli.analysis.budgets import ADVICE, COMPILED, Effort, chosen_level
from cuatrola_cli.analysis.hidden.bidding_question import after_calls, view_in_place
from cuatrola_cli.analysis.hidden.model import bid_model
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.moves import PASS, Call, Card
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records.notation import parse_cards, parse_trump
from tools.bench.model_error import played_out

pytestmark = pytest.mark.skipif(not COMPILED, reason="plays thousands of hands")
MODEL_ALONE = chosen_level(False, 600)._replace(contract=Effort())
# Hands that fare very differently with the cards hidden and face up, or on lead and not.
BIDS = [
    ("AE SE RO AC CC", "RE", 1, Contract.SOLO),
    ("AB RB SB AO 3E", "CB", 2, Contract.SOLO),
    ("AC 3C RC AB 3B", "SC", 3, Contract.CUATROLA),
    ("AO 3O CO AE RE", "CO", 4, Contract.CUATROLA),
    ("AE 3E SE AO AC", "CE", 2, Contract.CUATROLA),
    ("3O RO AC CE SB", "SO", 1, Contract.NONE),
]


def points_off(modelled, played):
    errors = []
    for cards, shown, seat, contract in BIDS:
        first, second = (
            view_in_place(parse_cards(cards), *parse_trump(shown), seat, rules)
            for rules in (modelled, played)
        )
        given = evaluate(first, MODEL_ALONE).moves[Call(contract)].chance
        errors.append(100 * abs(given - played_out(second, Call(contract), layouts=600)))
    return mean(errors)


@pytest.mark.parametrize("rules", [Rules(), Rules(quintola=True)])
def test_the_model_still_describes_how_hands_are_played_out(rules):
    """If this fails after a change to the play-out, fit the model again."""
    assert points_off(rules, rules) < 4


def test_a_model_of_another_game_would_be_noticed():
    assert points_off(Rules(), Rules(first_lead="bidder")) > 4


def test_a_call_is_worth_what_playing_it_with_the_advised_lead_is():
    # The simulated player leads a trump here, which does best face up and 15 points worse hidden.
    view = view_in_place(parse_cards("CO SC AE 3E SB"), *parse_trump("SE"), 1, Rules())
    advice = evaluate(view)
    passing = advice.moves[PASS]
    played = played_out(view, PASS, Card("SC"), layouts=1500)
    assert passing.chance == pytest.approx(played, abs=0.045)
    by_the_model = evaluate(view, MODEL_ALONE).moves[PASS]
    assert by_the_model.chance < passing.chance - 0.04
    # The other figures follow: each hand more is a marker point won and not lost, unless raised.
    gained = passing.chance - by_the_model.chance
    assert gained < passing.expected - by_the_model.expected < 2.2 * gained
    assert passing.match > by_the_model.match


def test_the_doubt_of_a_call_has_the_models_own_error_until_it_is_played_out():
    view = view_in_place(parse_cards("3O RO AC CE SB"), *parse_trump("SO"), 2, Rules())
    view = after_calls(view, [Contract.SOLO])

    def width(level):
        low, high = evaluate(view, level).moves[PASS].interval
        return high - low

    assert width(ADVICE._replace(contract=Effort())) > 0.1 > 0.06 > width(ADVICE) > 0.04


@pytest.fixture
def scratch_models(tmp_path, monkeypatch):
    monkeypatch.setattr(bid_model, "MODELS", tmp_path)
    yield tmp_path
    bid_model.load_model.cache_clear()


@pytest.mark.filterwarnings("ignore:Got `batch_size`")
def test_a_tiny_fit_makes_models_that_the_advice_can_use(scratch_models):
    pytest.importorskip("sklearn")
    from tools.fit.__main__ import FitRound, fit

    rounds = [
        FitRound(seed, with_no_bid=60, with_each_bid=150, at_each_marker=1) for seed in (0, 1)
    ]
    fit(
        scratch_models,
        lambda: ThreadPool(1),
        rounds,
        face_up_layouts=4,
        every_nth_case=23,
        bids_for_weights=150,
    )
    assert {file.name for file in scratch_models.glob("*.bin")} == {"default.bin", "quintola.bin"}
    model = bid_model.load_model(False)
    assert sum(model.swings[0][0]) == pytest.approx(1, abs=1e-3)
    solo = model.columns[Contract.SOLO]
    assert sum(solo.if_won) > sum(solo.if_lost) > 0
    view = view_in_place(parse_cards("AO 3O AC AE SB"), *parse_trump("SO"), 1, Rules())
    assert 0 < evaluate(view, chosen_level(False, 20)).moves[Call(Contract.SOLO)].chance < 1
