"""The reasons for a card or a call: that they are true, and that they are the ones players give."""

import random
from typing import get_args

import pytest

from cuatrola_cli import Card, dumps
from cuatrola_cli.analysis.budgets import COMPILED, Effort, chosen_level
from cuatrola_cli.analysis.hidden.adviser import (
    compared,
    deserves_blame,
    reasons_against,
    recommend,
)
from cuatrola_cli.analysis.hidden.bidding_question import view_in_place
from cuatrola_cli.analysis.hidden.reasons import examples
from cuatrola_cli.analysis.hidden.reasons.card_events import events_in
from cuatrola_cli.analysis.hidden.reasons.card_reasons import card_reasons, main_cause
from cuatrola_cli.analysis.hidden.reasons.kinds import CardCause
from cuatrola_cli.analysis.hidden.weighing.evaluation import Gap
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.moves import PASS, Call
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.records.notation import parse_cards, parse_trump
from cuatrola_cli.views.advice.moves import (
    describe_comparison,
    describe_moves,
    describe_verdict,
    why_text,
)
from cuatrola_cli.views.advice.reason_wording import CALL_REASONS, CARD_REASONS
from cuatrola_cli.views.advice.reasons import reason_sentences
from tests.analysis.hands import PASSES, hand_after, now
from tests.analysis.replayed import Facts, Replayed
from tests.support import run

compiled_only = pytest.mark.skipif(not COMPILED, reason="needs many play-outs")
NAMES = ("Ana", "Luis", "Carmen", "Pepe")
QUICK = chosen_level(False, 200)
FORTY = ["RO CC SE RB CB", "3O 3C AE AB SB", "AO SO AC SC CE", "CO RC 3E RE 3B"]
ACE_AND_THREE = ["RO AC 3C 3B CB", "AO 3O SO RE CE", "CC AE 3E SE SB", "CO RC SC AB RB"]
STRONG = ["AO 3O AC 3C AB", "RO CO CC CE RB", "SO RC RE SE SB", "SC AE 3E 3B CB"]


def choices(seeds):
    """Hands in the middle of random play, each with two of its legal cards."""
    for seed in seeds:
        hand = WholeHand.deal(f"reasons {seed}")
        rng = random.Random(seed)
        for place in range(4):
            bids = place == seed % 4 and seed % 3 == 2
            hand.push(Call(Contract.SOLO) if bids else PASS)
        for _ in range(rng.randrange(12)):
            moves = hand.legal_moves
            hand.push(rng.choice(moves) if isinstance(moves[0], Card) else moves[0])
        if len(hand.legal_moves) > 1 and isinstance(hand.legal_moves[0], Card):
            yield hand, *rng.sample(hand.legal_moves, 2)


@compiled_only
def test_every_kind_of_event_is_true_of_the_cards(monkeypatch):
    monkeypatch.setattr(examples, "REASONS", Effort(least=12, most=60, seconds=1))
    seen = set()
    for hand, best, worse in choices(range(300)):
        view = now(hand)
        for example in examples.examples_of(view, best.id, worse.id):
            good = Replayed(hand, example, example.best)
            bad = Replayed(hand, example, example.worse)
            assert (example.best.gain > example.worse.gain) == (example.gap > 0)
            for event in events_in(view, best.id, worse.id, example):
                check = getattr(Facts(view, best, worse, good, bad), event.kind)
                check(event)
                seen.add(event.kind)
    assert seen == set(get_args(CardCause))


@compiled_only
def test_a_cause_has_most_of_the_gap_and_most_of_the_layouts_gained():
    kinds = []
    for hand, best, worse in choices(range(24)):
        view = now(hand)
        found = examples.examples_of(view, best.id, worse.id)
        cause = main_cause(view, best.id, worse.id, found)
        kinds.append(cause and cause.kind)
        if cause:
            event = cause._replace(example=None)
            own = [each for each in found if event in events_in(view, best.id, worse.id, each)]
            assert cause.example in own
            assert cause.example.gap > 0
            assert sum(each.gap for each in own) >= 0.65 * sum(each.gap for each in found) > 0
            assert sum(each.gap > 0 for each in own) >= 0.65 * sum(each.gap > 0 for each in found)
    assert None in kinds
    assert len(set(kinds)) > 3


@compiled_only
@pytest.mark.parametrize(
    ("cards", "shown", "moves", "best", "worse", "said"),
    [
        (FORTY, "3B", PASSES, "RO", "RB", "Keep the 40 in bastos: RB would break it up."),
        (
            ["AC RO CO 3E RB", "CC SO RC CE AB", "RE AE SE CB SB", "AO 3O 3C SC 3B"],
            "3C",
            f"{PASSES} AC CC RE",
            "SC",
            "3C",
            "Do not drop 3C under their AC",
        ),
        (
            ["RE AC 3C SE RB", "3E RO CC AB CB", "3O AO SC 3B SB", "CE SO CO RC AE"],
            "CO",
            f"{PASSES} RE 3E 3O CE AO SO",
            "AC",
            "SE",
            "Load the partner's trick with AC",
        ),
        (
            ["3B AO 3O RO SE", "AC RC AE RE SO", "RB CB 3E CE CO", "AB SB 3C CC SC"],
            "SC",
            "pass solo pass pass 3B",
            "RC",
            "AC",
            "RC keeps the master trump, AC",
        ),
    ],
)
def test_the_causes_that_players_say(cards, shown, moves, best, worse, said):
    advice = evaluate(now(hand_after(cards, shown, moves)), chosen_level(False, 4))
    advice = advice._replace(best=Card(best))
    reasons = reasons_against(advice, Card(worse))
    assert reason_sentences(reasons, advice, Card(worse), NAMES)[0].startswith(said)


@compiled_only
def test_the_best_card_is_explained_against_the_one_that_comes_first_to_mind():
    found = recommend(now(hand_after(FORTY, "3B", PASSES)), QUICK)
    assert found.against == Card("RB")


@compiled_only
def test_where_no_rule_of_thumb_serves_both_lines_are_shown():
    cards = ["AB 3O SC AE SE", "SB AO RO AC RC", "CB SO CC 3E RB", "3B CO 3C RE CE"]
    advice = evaluate(now(hand_after(cards, "3B", f"{PASSES} AB SB CB 3B")), QUICK)
    found = compared(advice._replace(best=Card("SC")), Card("SE"))
    assert [reason.kind for reason in found.reasons] == ["example"]
    assert "Suppose that the others hold: Luis" in why_text(found, NAMES)
    assert [passage.topic for passage in describe_verdict(found, NAMES)][-1] == "example"


def test_the_as_and_the_tres_of_trumps_are_one_card_to_their_holder():
    view = now(hand_after(ACE_AND_THREE, "RC", f"{PASSES} CB 3O SB RB espadas SC"))
    advice = evaluate(view, chosen_level(False, 40))
    assert advice.moves[Card("3C")] is advice.moves[Card("AC")]
    assert advice.cost(Card("3C")) == advice.cost(Card("AC")) == 0


@compiled_only
def test_neighbours_that_differ_face_up_keep_their_own_figures():
    advice = evaluate(now(hand_after(FORTY, "3B", PASSES)), QUICK)
    assert advice.moves[Card("RO")] is not advice.moves[Card("SE")]
    cards = ["3O RO AC SE CB", "AO CO CC CE RB", "SO RC RE 3C SB", "SC AE 3E 3B AB"]
    advice = evaluate(now(hand_after(cards, "SC", PASSES)), QUICK)
    assert advice.moves[Card("3O")] is not advice.moves[Card("RO")]


@compiled_only
def test_a_card_that_is_no_worse_face_up_and_for_no_named_cause_is_not_blamed():
    view = now(hand_after(STRONG, "SC", "cuatrola pass pass pass"))
    assert not deserves_blame(card_reasons(view, Card("AC"), Card("3C")))
    assert deserves_blame(card_reasons(view, Card("AC"), Card("AO")))


@compiled_only
@pytest.mark.parametrize(("points", "matters"), [(4.9, False), (5.1, True)])
def test_under_five_points_it_hardly_matters_and_no_example_is_shown(points, matters):
    advice = evaluate(now(hand_after(STRONG, "SC", "cuatrola pass pass pass")), QUICK)
    card = Card("AO")
    gap = Gap(size=advice.poor * points / 5, doubt=advice.poor / 10)
    moves = {**advice.moves, card: advice.moves[card]._replace(behind=gap)}
    found = compared(advice._replace(moves=moves), card)
    topics = [passage.topic for passage in describe_comparison(found, NAMES)]
    assert ("example" in topics) == bool(found.reasons) == matters
    assert ("AO it hardly matters" in why_text(found, NAMES)) != matters


def test_a_hint_has_no_table_where_every_card_is_lost():
    cards = ["AO 3O RO CO AC", "SC CC SE CE SB", "3C RC AE 3E RE", "SO AB 3B RB CB"]
    lost = recommend(now(hand_after(cards, "SO", "solo pass pass pass AO SC SO oros 3O")), QUICK)
    assert list(describe_moves(lost.advice)) == []
    assert why_text(lost, NAMES) == "Whatever is played, the hand is as good as lost."
    won = evaluate(now(hand_after(cards, "SO", "solo pass pass pass")), chosen_level(False, 4))
    assert [passage.topic for passage in describe_moves(won)] == ["values"]


def test_nothing_is_said_of_the_pair_to_a_player_of_a_solo():
    assert not any("pair" in text for text in [*CARD_REASONS.values(), *CALL_REASONS.values()])
    record = dumps(hand_after(FORTY, "3B", "solo pass pass pass"))
    assert "pair" not in run("advise", "-", "--samples", 20, input=record).stdout


def why_call(cards, seat, rules=None):
    view = view_in_place(parse_cards(cards), *parse_trump("SO"), seat, rules or Rules())
    return why_text(recommend(view, chosen_level(False, 100 if COMPILED else 4)), NAMES)


@compiled_only
def test_a_call_is_explained_in_the_charts_terms():
    said = why_call("AO RO CO AC SB", seat=2)
    assert "3 trumps (AO RO CO), 1 master (AC), the 40; and an opponent would lead." in said
    assert "That meets the bidding chart's line for a Solo: 3 trumps" in said
    said = why_call("3O CO AC SE SB", seat=3)
    assert "For a Solo the bidding chart asks for more: " in said


def test_the_chart_is_not_quoted_under_rules_that_it_was_not_made_for():
    assert "chart" not in why_call("AO RO CO AC SB", 2, Rules(partner_sits_out="solo_only"))


@compiled_only
def test_a_call_that_is_level_with_the_best_gets_no_break_even_figure():
    cards = ["AO 3O AC AE AB", "RO CO CC CE RB", "3C RC RE SE SB", "SO SC 3E 3B CB"]
    advice = evaluate(now(hand_after(cards, "SO", "")), chosen_level(False, 100))
    solo = Call(Contract.SOLO)

    def kinds(doubt):
        prospect = advice.moves[solo]._replace(behind=Gap(advice.cost(solo), doubt))
        changed = advice._replace(moves={**advice.moves, solo: prospect})
        return [reason.kind for reason in reasons_against(changed, solo)]

    assert kinds(doubt=0) == ["cards_held", "chart_is_too_shy", "clears_the_bar"]
    assert kinds(doubt=advice.cost(solo)) == ["cards_held"]
