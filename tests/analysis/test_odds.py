import importlib.util
import random
from pathlib import Path

import pytest

from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.face_up import search
from cuatrola_cli.analysis.face_up.best_play import evaluate, side_of
from cuatrola_cli.analysis.face_up.dangers import find_dangers
from cuatrola_cli.analysis.face_up.odds import (
    count_layouts,
    default_sample,
    even_sample,
    work_out_odds,
)
from cuatrola_cli.analysis.hidden.bidding_question import view_in_place
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.cards import DECK, mask_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records.notation import parse_card, parse_cards
from tests.analysis.naive import every_layout
from tests.support import (
    HANDS,
    mask,
    play_randomly,
    random_hand,
    random_rules,
    run,
    run_json,
    words,
)

needs_compiler = pytest.mark.skipif(not COMPILED, reason="needs the compiled search")
# From tools/bench/baseline.c: layouts, then those won by pass, Solo, four tricks, five tricks.
BASELINE = [
    ("AO 3O RO AC 3E", "SO", 1, [252252, 252252, 252252, 252252, 90090]),
    ("AO 3O AC AE 3E", "SO", 1, [252252, 250813, 247311, 240912, 235620]),
    ("AO RO CO AC SB", "CO", 4, [756756, 753662, 737877, 521689, 1708]),
    ("3O RC CC AE SB", "SO", 2, [252252, 97183, 3768, 138, 0]),
]


@needs_compiler
@pytest.mark.parametrize(("cards", "shown", "seat", "counts"), BASELINE)
def test_exact_counts_equal_the_baselines(cards, shown, seat, counts):
    [odds] = run_json(
        "odds",
        cards,
        "--trump",
        shown,
        "--seat",
        seat,
        "--exact",
        "--face-up",
        "--rule",
        "quintola=true",
    )
    assert odds["exact"]
    assert [odds["layouts"], *odds["won"].values()] == counts


@pytest.mark.parametrize(("cards", "shown", "seat", "counts"), BASELINE)
def test_a_sample_is_repeatable_and_its_interval_is_near_the_truth(cards, shown, seat, counts):
    args = ("odds", cards, "--trump", shown, "--seat", seat, "--samples", 250, "--face-up")
    [odds] = run_json(*args)
    assert (odds["exact"], odds["layouts"], odds["possible"]) == (False, 250, counts[0])
    for (low, high), won in zip(odds["interval"].values(), (*counts[1:3], counts[4]), strict=True):
        assert low - 0.02 <= won / counts[0] <= high + 0.02
    assert run_json(*args) == [odds]


def test_odds_equal_solving_each_layout_under_any_house_rules():
    rng = random.Random(7)
    for _ in range(12):
        rules, deck = random_rules(rng), rng.sample(range(20), 6)
        view = view_in_place(deck[:5], deck[5] // 5, deck[5], 3, rules)
        odds = work_out_odds(view, sample=12)
        for contract, found in odds.bids.items():
            bid = None if contract is Contract.NONE else Bid(2, contract)
            markers = [
                evaluate(Position.dealt(layout, view.trump, view.dealer, bid, rules)).outcome.marker
                for layout in even_sample(view, 12)
            ]
            assert found.won == sum(ours > 0 for ours, _ in markers)
            assert odds.expected(contract) == sum(ours - theirs for ours, theirs in markers) / 12


def test_counting_in_parts_equals_solving_each_layout():
    rng, unseen = random.Random(8), 3 if COMPILED else 2
    for _ in range(60 if COMPILED else 20):
        hand, deck = random_hand(rng, random_rules(rng)), rng.sample(range(20), 20)
        known = [mask_of(deck[5 * seat + unseen * bool(seat) : 5 * seat + 5]) for seat in range(4)]
        goals = [search.winning_score(hand)] if hand.bid else [-200, 0, 1, search.SWEEP // 2]
        plain, counter = (search.Search(hand, side_of(hand)) for _ in range(2))
        expected = [0] * (len(goals) + 1)
        for layout in every_layout(known, DECK & ~sum(known), [0, unseen, unseen, unseen]):
            plain.deal(layout)
            expected[plain.goals_reached(goals)] += 1
        parts = [counter.tally(known, [1, 2, 3], goals, part, 3) for part in range(3)]
        assert list(map(sum, zip(*parts, strict=True))) == expected


@needs_compiler
def test_compiled_and_interpreted_searches_agree():
    source = Path(search.__file__).with_name("search.py")
    spec = importlib.util.spec_from_file_location(
        "cuatrola_cli.analysis.face_up.interpreted", source
    )
    interpreted = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(interpreted)
    rng = random.Random(9)
    for _ in range(200):
        hand = play_randomly(rng, random_hand(rng, random_rules(rng)), rng.randrange(10))
        scores = {build.Search(hand, 1).score(-9999, 9999) for build in (search, interpreted)}
        assert len(scores) == 1
    hand = Position.dealt([0] * 4, 0, 3, Bid(0, Contract.CUATROLA), Rules())
    mine = mask("AO 3O AC 3E RB")
    tallies = [
        b.Search(hand, 0).tally([mine, 0, 0, 0], [1, 2, 3], [3, 5], 7, 500)
        for b in (search, interpreted)
    ]
    assert tallies[0] == tallies[1]


def test_the_version_says_which_search_is_in_use():
    said = run("--version").stdout
    assert ("(compiled" if COMPILED else "(interpreted") in said
    assert ("pip install" in said) != COMPILED


def test_the_best_bid_is_the_one_worth_most_and_its_danger_is_named():
    said = words(
        run(
            "odds", "AO 3O AC AE 3E", "--trump", "SO", "--seat", 1, "--samples", 500, "--face-up"
        ).stdout
    )
    assert said.startswith("Best bid: Cuatrola.")
    assert "One opponent holds 3 or more trumps" in said
    assert "plays perfectly with the cards face up" in said


@needs_compiler
def test_a_cante_outside_trumps_is_named_as_a_twenty():
    cards = parse_cards("AO 3O SC SE SB")
    view = view_in_place(cards, trump=0, shown=parse_card("SO"), place=1, rules=Rules())
    worst, *_others = find_dangers(view, Contract.SOLO, even_sample(view, 200))
    assert worst.feature.kind == "twenty"


def test_odds_from_a_record_equal_those_of_its_cards():
    [filed] = run_json("odds", HANDS / "solo.yaml", "--player", "ana", "--samples", 50, "--face-up")
    [typed] = run_json(
        "odds", "AO 3O CC SC AB", "--trump", "SO", "--seat", 1, "--samples", 50, "--face-up"
    )
    assert filed["won"] == typed["won"]


def test_the_dealer_is_seat_2_when_the_mano_sits_before():
    rules = Rules(mano="before_dealer")
    view = view_in_place(parse_cards("AO RO CO AC SB"), 0, parse_card("CO"), 2, rules)
    assert count_layouts(view) == 756756


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (("AO 3O AC AE 3E", "--trump", "AO", "--seat", 1), "seat 4"),
        (("AO 3O AC AE 3E", "--trump", "SO", "--seat", 4), "seat 4"),
        (("AO 3O AC AE 3E", "--trump", "oros", "--seat", 1), "name the card"),
        (("AO 3O AC AE", "--trump", "SO", "--seat", 1), "4 cards"),
        (("AO 3O AC AE 3E",), "--trump and --seat"),
        ((HANDS / "match.yaml", "--player", "Ana"), "--hand"),
    ],
)
def test_a_question_that_cannot_be_is_refused(args, said):
    result = run("odds", *args)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_wilsons_interval():
    assert share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 100) == pytest.approx((0, 0.037), abs=1e-3)


@needs_compiler
def test_by_default_every_layout_is_solved_unless_that_is_too_much_work():
    def sample(cards, shown):
        card = parse_card(shown)
        return default_sample(view_in_place(parse_cards(cards), card // 5, card, 4, Rules()))

    assert sample("AO RO CO AC SB", "CO") is None
    assert sample("3O CO AC RE 3B", "CO") == 100_000
