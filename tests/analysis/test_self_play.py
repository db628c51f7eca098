import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cuatrola_cli
from cuatrola_cli import Card, Rules
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.face_up.best_play import evaluate
from cuatrola_cli.analysis.face_up.search import Search
from cuatrola_cli.analysis.hidden.bidding_question import view_in_place
from cuatrola_cli.analysis.hidden.layouts.beliefs import scattered
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay, natural_card
from cuatrola_cli.analysis.hidden.model.stakes import gains_by_grade
from cuatrola_cli.analysis.review.face_up import gain_of
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.cards import cards_in
from cuatrola_cli.game.moves import Call, Sing
from cuatrola_cli.records.notation import parse_cards, parse_trump
from tests.analysis.hands import before_cards, hand_after, played_hands
from tests.support import ROOT, play_randomly, random_hand, random_rules
from tools.bench.model_error import played_out


def table_for(hand, side):
    view, position = hand.view(side), hand.position()
    return SelfPlay(position, side, beliefs_after(view, hand.calls), worth_by_grade(view, position))


def sing(hand):
    """As a play-out does: the first cante there is."""
    if hand.legal_moves and isinstance(hand.legal_moves[0], Sing):
        hand.push(hand.legal_moves[0])


def test_a_hand_played_out_is_legal_and_ends_as_the_game_says():
    for number, played in enumerate(played_hands(24, 200 if COMPILED else 12)):
        hand, side = before_cards(played)[0], number // 4 % 2
        table = table_for(hand, side)
        grade = table.play_out(list(hand.dealt), scattered(number))
        for card in table.last_line():
            if not hand.over:
                hand.push(Card(card))
                sing(hand)
        # A play-out stops once nothing can change who wins, so any cards will do for the rest.
        while not hand.over:
            hand.push(hand.legal_moves[0])
        assert gains_by_grade(hand.bid, hand.rules)[grade] == gain_of(hand.outcome, side)


@pytest.mark.skipif(not COMPILED, reason="plays hundreds of hands")
def test_both_pairs_play_well_enough_to_keep_most_of_what_is_theirs_face_up():
    kept = {0: [], 1: []}
    for number, played in enumerate(played_hands(25, 400)):
        hand = before_cards(played)[0]
        winner = evaluate(hand.position()).outcome.winner
        if hand.bid is None and winner is not None:
            grade = table_for(hand, 0).play_out(list(hand.dealt), scattered(number))
            kept[winner].append((gains_by_grade(None, hand.rules)[grade] < 0) == winner)
    assert min(sum(hands) / len(hands) for hands in kept.values()) > 0.8


@pytest.mark.skipif(not COMPILED, reason="plays thousands of hands")
def test_the_order_of_the_suits_does_not_tell_the_defenders_what_to_keep():
    chances, rules = [], Rules(first_lead="bidder")
    for cards in ("AO 3O SC AE 3E", "AO 3O SE AC 3C"):
        view = view_in_place(parse_cards(cards), *parse_trump("3O"), 4, rules)
        chances.append(played_out(view, Call(Contract.CUATROLA), layouts=2000))
    assert chances[0] == pytest.approx(chances[1], abs=0.04)


def test_cards_said_to_be_alike_have_one_value_face_up():
    rng, found = random.Random(26), 0
    for _ in range(300):
        position = play_randomly(rng, random_hand(rng, random_rules(rng)), rng.randrange(3, 12))
        position.may_sing = False
        own, gone = position.held[position.to_play], ~sum(position.held) & (1 << 20) - 1
        card = rng.choice(cards_in(position.legal()))
        for other in cards_in(Search(position, 0).alike(card, own, gone, 0)):
            scores = set()
            for choice in (card, other):
                search = Search(position, 0)
                search.play(choice)
                search.deal(list(position.held))
                scores.add(search.score(-9999, 9999))
            assert len(scores) == 1
            found += 1
    assert found > 20


@pytest.mark.parametrize(
    ("moves", "natural"),
    [
        ("", "RO"),  # lead trumps, and high
        ("AB", "SB"),  # go low under an opponent
        ("AB SB", "3B"),  # load the partner
    ],
)
def test_the_natural_card(moves, natural):
    cards = ["RO CO AB AC SE", "RB SB 3C RE AO", "3B CB RC AE 3E", "SO 3O CC SC CE"]
    position = hand_after(cards, "SO", f"pass pass pass pass {moves}").position()
    assert Card(natural_card(Search(position, 0), position.legal())) == Card(natural)


PLAY_OUT = """
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.hidden.weighing.trials import Trial, run
from tests.analysis.hands import before_cards, played_hands
views = [m.view(m.turn) for hand in played_hands(19, 8) for m in before_cards(hand)[2::5]]
tried = [run(Trial(view, view.legal_moves, True, True, 3, 0)) for view in views]
print(COMPILED, [[fate.gained for fates in t.fates.values() for fate in fates] for t in tried])
"""


@pytest.mark.skipif(not COMPILED, reason="needs the compiled search")
def test_compiled_and_interpreted_self_play_agree(tmp_path):
    # The package that is under test may be an installed one, outside the checkout.
    for folder in (Path(cuatrola_cli.__file__).parent, ROOT / "tests"):
        shutil.copytree(
            folder, tmp_path / folder.name, ignore=shutil.ignore_patterns("*.so", "*.pyd")
        )
    compiled, interpreted = (
        subprocess.run(
            [sys.executable, "-c", PLAY_OUT], cwd=folder, capture_output=True, text=True, check=True
        ).stdout
        for folder in (ROOT, tmp_path)
    )
    assert compiled.removeprefix("True") == interpreted.removeprefix("False")
