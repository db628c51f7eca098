"""One position, one answer; and what is certain."""

import random
from functools import reduce
from itertools import permutations
from operator import and_, or_

import pytest

import cuatrola_cli
from cuatrola_cli import Card, Hand, dumps
from cuatrola_cli.analysis.budgets import ADVICE, COMPILED, Effort, chosen_level
from cuatrola_cli.analysis.face_up.best_play import after_card
from cuatrola_cli.analysis.face_up.best_play import evaluate as solved
from cuatrola_cli.analysis.hidden.adviser import recommend
from cuatrola_cli.analysis.hidden.bidding_question import _fewest_hands
from cuatrola_cli.analysis.hidden.layouts.holdings import others_holdings
from cuatrola_cli.analysis.hidden.layouts.inference import cards_unseen, outlook_of
from cuatrola_cli.analysis.hidden.model.bidding_habits import habits_of
from cuatrola_cli.analysis.hidden.model.stakes import stakes_for
from cuatrola_cli.analysis.hidden.weighing.certainty import is_certain
from cuatrola_cli.analysis.hidden.weighing.evaluation import Gap
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate, fresh_gap
from cuatrola_cli.analysis.hidden.weighing.renaming import Renaming
from cuatrola_cli.analysis.review.judgement import judge
from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.cards import cards_in, mask_of
from cuatrola_cli.game.moves import PASS, Call
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.transcript import Transcript
from tests.analysis.hands import PASSES, before_cards, hand_after, now, played_hands
from tests.support import mask, run, run_json, words

needs_compiler = pytest.mark.skipif(not COMPILED, reason="plays thousands of hands")
FEW = chosen_level(False, 12 if COMPILED else 2)
STRONG = ["AO 3O AC 3C AB", "RO CO CC CE RB", "SO RC RE SE SB", "SC AE 3E 3B CB"]
TWINS = ["AO 3O AC AE AB", "RO CO CC CE RB", "3C RC RE SE SB", "SO SC 3E 3B CB"]
LAST_HAND = ("--rule", "fixed_hands=11", "--played", 10, "--samples", 10)


def renamed(hand, names):
    """The same hand, played again under other names."""
    dealt = [mask_of(map(names.card, cards_in(hand.dealt[names.back().seat(s)]))) for s in range(4)]
    marker = hand.marker[::-1] if names.first % 2 else hand.marker
    other = Hand(
        dealt, names.seat(hand.dealer), names.suits[hand.trump], names.card(hand.shown), hand.rules
    )
    other.marker = marker
    for move in hand.moves:
        other.push(names.move(move))
    return other


def test_the_names_of_the_suits_and_the_seats_change_nothing():
    rng = random.Random(20)
    for number, hand in enumerate(played_hands(20, 16)):
        hand.marker = (number % 4, 1)
        moment = rng.choice(before_cards(hand))
        for _ in range(len(moment.moves) - number % 3 if number % 5 == 0 else 0):
            moment.pop()
        names = Renaming(rng.choice(list(permutations(range(4)))), rng.randrange(4))
        first, second = (recommend(now(h), FEW) for h in (moment, renamed(moment, names)))
        moves = second.advice.moves
        assert {names.move(m): found for m, found in first.advice.moves.items()} == moves
        assert moves[names.move(first.advice.best)] is moves[second.advice.best]
        assert [why.kind for why in first.reasons] == [why.kind for why in second.reasons]


def test_cards_that_must_fare_alike_get_one_figure():
    found = evaluate(now(hand_after(TWINS, "SO", "cuatrola pass pass pass")), FEW).moves
    assert found[Card("AO")] is found[Card("3O")] is not found[Card("AC")] is found[Card("AE")]


@needs_compiler
def test_every_command_gives_one_answer_for_a_call_under_a_house_rule():
    cards = ["RO CO CC CE RB", "AC RC 3C SE SB", "AO 3O AE 3E RE", "SO SC AB 3B CB"]
    hand = hand_after(cards, "SO", "pass pass", partner_sits_out="solo_only")
    advice = cuatrola_cli.advise(hand)
    rule = ("--rule", "partner_sits_out=solo_only", "--samples", 10)
    [odds] = run_json("odds", cards[2], "--trump", "SO", "--seat", 3, *rule)
    assert odds["hidden"]["played_out"]
    assert odds["best"] == str(advice.best) != "cuatrola"
    assert odds["hidden"]["match"] == {str(move): match for move, match in advice.match.items()}


@needs_compiler
def test_advise_the_library_and_review_give_one_answer_for_a_card():
    hand = hand_after(STRONG, "SC", "cuatrola pass pass pass")
    advice = cuatrola_cli.advise(hand)
    [advised] = run_json("advise", "-", input=dumps(hand))
    for card in ("AO", "RO", "SC"):
        hand.push(card)
    [review] = run_json("review", "-", input=dumps(hand))
    lead = review["plays"][0]
    assert (lead["label"], lead["advised"], advised["best"]) == ("mistake", *[str(advice.best)] * 2)
    assert lead["fair"]["chance"] == advised["chance"]


@needs_compiler
def test_sampling_stops_when_the_choice_is_clear_and_goes_on_while_it_is_not():
    clear = evaluate(now(hand_after(STRONG, "SC", "cuatrola pass pass pass")))
    assert clear.moves[Card("AO")].tried == ADVICE.card.least
    assert not clear.is_level(Card("AO"))
    cards = ["3O CO CC 3E RE", "AO RO AC 3C SE", "SO SC AE AB SB", "RC CE 3B RB CB"]
    close = evaluate(now(hand_after(cards, "RC", PASSES)))
    assert ADVICE.card.least < close.layouts <= ADVICE.card.most


def test_a_blame_that_fresh_layouts_do_not_bear_out_is_dropped():
    hand = hand_after(TWINS, "SO", "cuatrola pass pass pass")
    level = chosen_level(False, 60)
    advice = evaluate(now(hand), level)
    twin = Card("3O")
    assert advice.best == Card("AO")
    flattered = advice.moves[twin]._replace(behind=Gap(3 * advice.poor, advice.poor))
    judgement = judge(advice._replace(moves={**advice.moves, twin: flattered}), twin, level)
    assert (judgement.poor, judgement.cost, judgement.reasons) == (False, 0, [])


@needs_compiler
def test_the_fresh_layouts_are_not_those_that_chose_the_card():
    level = chosen_level(False, 300)
    advice = evaluate(now(hand_after(STRONG, "SC", "cuatrola pass pass pass")), level)
    first, fresh = advice.moves[Card("AO")].behind, fresh_gap(advice, Card("AO"), level)
    assert 0 < abs(first.size - fresh.size) < first.doubt + fresh.doubt


@pytest.mark.parametrize(
    ("gap", "poor", "clear"),
    [
        (Gap(8, 2), True, True),
        (Gap(6, 2), None, True),
        (Gap(4, 3.5), None, False),
        (Gap(2, 0), False, True),
        (Gap(0.5, 0), False, False),
    ],
)
def test_a_gap_counts_only_beyond_its_doubt(gap, poor, clear):
    assert (gap.reaches(5), gap.is_clear(5)) == (poor, clear)


def test_an_honour_is_not_thrown_on_a_lost_trick_for_less_than_two_points():
    seen = 0
    for hand in played_hands(21, 150 if COMPILED else 40):
        for moment in before_cards(hand)[4:]:
            view = now(moment)
            position = view.position()
            cheap, dear = (pick(view.legal_moves, key=lambda c: c.points) for pick in (min, max))
            lost = len(position.table) == len(position.order) - 1 and all(
                (after_card(position, card.id).to_play ^ view.seat) & 1 for card in view.legal_moves
            )
            if lost and cheap.suit == dear.suit and dear.points - cheap.points > 5:
                advice = evaluate(view, ADVICE._replace(card=Effort(looks=60)))
                seen += 1
                assert advice.best != dear or advice.cost(cheap) > 0.4 * advice.poor
    assert seen > 5


def test_a_move_said_to_be_certain_wins_in_every_layout_drawn():
    certain = 0
    for hand in played_hands(22, 120):
        for moment in before_cards(hand):
            view = now(moment)
            for card in (card for card in view.legal_moves if is_certain(view, card)):
                certain += 1
                for layout in outlook_of(view, listens=False).beliefs.sample(8):
                    dealt = moment.position()
                    dealt.held = [0 if s == dealt.sits_out else layout[s] for s in range(4)]
                    assert solved(after_card(dealt, card.id)).outcome.winner == view.seat & 1
    assert certain > 100


@pytest.mark.parametrize(
    ("cards", "shown", "seat", "certain"),
    [
        ("AO 3O RO CO SO", "SO", 4, True),
        ("AO 3O RO AC AE", "SO", 1, True),
        ("AO 3O RO AC AE", "SO", 2, False),  # the lead may be ruffed
        ("AO 3O AC AE AB", "SO", 1, False),
        ("AO 3O RO AC 3E", "SO", 1, False),
    ],
)
def test_a_cuatrola_is_certain_only_if_nothing_can_beat_it(cards, shown, seat, certain):
    args = ("odds", cards, "--trump", shown, "--seat", seat, "--samples", 10)
    [found] = run_json(*args)
    hidden = found["hidden"]
    assert (hidden["chance"]["cuatrola"] == 1, "cuatrola" in hidden["certain"]) == (
        certain,
        certain,
    )
    assert ("Cuatrola 100%" in words(run(*args).stdout)) == certain


@pytest.mark.parametrize(("marker", "said"), [("9-4", "won"), ("4-9", "lost"), ("8-4", None)])
def test_a_match_that_is_decided_is_said_to_be(marker, said):
    args = ("AO 3O AC AE SB", "--trump", "SO", "--seat", 1, "--marker", marker, *LAST_HAND)
    text = words(run("odds", *args).stdout)
    for end in ("won", "lost"):
        assert (f"already {end}" in text) == (end == said)
    assert not said or "keeps the others" not in text


def test_when_only_a_cuatrola_can_save_the_match_it_is_bid_with_any_cards():
    args = ("CC SC SE CB SB", "--trump", "SO", "--seat", 3, "--marker", "3-6", *LAST_HAND)
    text = words(run("odds", *args).stdout)
    assert "Best bid: Cuatrola. Nothing less than a Cuatrola can save the match" in text
    assert "need" not in text


@pytest.mark.parametrize("quintola", [False, True])
def test_the_fewest_hands_for_a_marker_equal_a_plain_count(quintola):
    fewest = [0]
    for points in range(1, 60):
        fewest.append(
            1 + min(fewest[points - n] for n in (1, 2, 4, 5)[: 3 + quintola] if n <= points)
        )
    assert [_fewest_hands(points, Rules(quintola=quintola)) for points in range(60)] == fewest


def test_a_partners_bid_is_not_taken_for_an_opponents():
    cards = ["AO 3O AC 3C AE", "RO CO CC CE RB", "RC RE SE SB 3B", "SO SC 3E AB CB"]
    rival = evaluate(now(hand_after(cards, "SO", "solo")), chosen_level(False, 100))
    partner = evaluate(now(hand_after(cards, "SO", "solo pass")), chosen_level(False, 100))
    assert rival.moves[PASS].chance < 0.4 < 0.7 < partner.moves[PASS].chance
    assert partner.moves[Call(Contract.CUATROLA)].expected < 0 < partner.moves[PASS].expected


def test_a_record_gives_the_view_that_the_hand_had():
    for hand in played_hands(23, 8):
        for after, moment in enumerate(before_cards(hand)):
            assert Transcript.of(hand).view(moment.turn, after) == now(moment)


def test_the_reason_for_a_pass_tells_the_partners_bid_from_an_opponents():
    cards = ["AO 3O AC 3C AE", "RO CO CC CE RB", "RC RE SE SB 3B", "SO SC 3E AB CB"]
    found = [recommend(now(hand_after(cards, "SO", calls)), FEW) for calls in ("solo", "solo pass")]
    assert [each.reasons[0].kind for each in found] == ["defend", "trust_partner"]


def test_the_others_raise_an_opponents_solo_more_readily_than_their_partners():
    view = now(hand_after(STRONG, "SC", ""))
    partners, rivals = (
        sum(habits_of(view, 2, Bid(bidder, Contract.SOLO))[Contract.CUATROLA]) for bidder in (0, 1)
    )
    assert rivals > 1.5 * partners


def test_passes_are_heard_in_the_odds_of_a_call():
    cards = ["RO CO CC CE RB", "AO 3O AC 3C SE", "RC RE SB 3B SC", "SO AE 3E AB CB"]
    view = now(hand_after(cards, "SO", "pass pass pass"))
    held = [
        sum(
            any(hand & mask("AO 3O AC") == mask("AO 3O AC") for hand in layout)
            for layout in outlook_of(view, listens).beliefs.sample(1000)
        )
        for listens in (ADVICE.listens, False)
    ]
    assert held[0] < held[1] / 2


def test_a_small_sample_does_not_call_cards_as_good():
    cards = ["AO RO AC SE CB", "3O CO CC CE RB", "SO RC RE 3C SB", "SC AE 3E 3B AB"]
    record = dumps(hand_after(cards, "SC", PASSES))
    said = words(run("advise", "-", "--samples", 10, input=record).stdout)
    assert "too small to rule out" in said
    assert "as good" not in said


@needs_compiler
def test_a_blame_in_doubt_gets_more_layouts_until_it_is_settled():
    level = ADVICE._replace(card=Effort(looks=100, least=8, most=2000))
    advice = evaluate(
        now(hand_after(STRONG, "SC", "cuatrola pass pass pass")), chosen_level(False, 300)
    )
    gap = advice.moves[Card("AO")].behind
    narrow = advice._replace(poor=gap.size - 2 * gap.doubt)
    assert fresh_gap(narrow, Card("AO"), level).reaches(narrow.poor)


def test_no_call_is_ever_impossible():
    habits = habits_of(now(hand_after(STRONG, "SC", "")), 1, None)
    assert min(min(often) for often in habits.values()) > 1e-7


def test_a_card_that_two_players_lack_is_held_by_the_third():
    cards = ["AC 3C AO AE AB", "3E RE CE 3B RB", "SE CB SB RO CO", "RC CC SC 3O SO"]
    known = others_holdings(hand_after(cards, "SO", f"{PASSES} AC 3E RO SC").view(0))
    assert known[3].holds == mask("RC CC SO")
    assert all(share >= 0.75 for each in known.values() for share in each.likely.values())


def test_what_a_cante_proves_is_certain():
    cards = ["RO AC 3C 3B CB", "AO 3O SO RE CE", "CC AE 3E SE SB", "CO RC SC AB RB"]
    hand = hand_after(cards, "RC", f"{PASSES} CB 3O SB RB espadas SC")
    # Luis has no trump, and Pepe holds the Rey: with the Caballo too, the 40 would have come first.
    known = others_holdings(hand.view(0))
    assert known[2].holds == mask("CC")
    assert known[3].lacks & mask("CC")
    assert Card("CC").id not in known[2].likely


def test_what_is_said_to_be_held_or_lacked_is_what_every_layout_shares():
    for hand in played_hands(27, 10):
        for moment in before_cards(hand)[8::3]:
            layouts, weights = outlook_of(now(moment), listens=False).beliefs.every_layout()
            fitting = [
                layout for layout, weight in zip(layouts, weights, strict=True) if weight == 1
            ]
            for seat, holding in others_holdings(now(moment)).items():
                hands = [layout[seat] for layout in fitting]
                assert holding.holds == reduce(and_, hands)
                assert holding.lacks == cards_unseen(now(moment)) & ~reduce(or_, hands)


def test_a_win_that_the_voids_prove_is_certain():
    cards = ["AO 3O AC 3C AE", "RO CO SE CE RB", "RC RE 3E SB 3B", "SO SC CC AB CB"]
    # Both defenders have shown that they have no trump left, though one is still unseen.
    hand = hand_after(cards, "SC", "cuatrola pass pass pass AC RB SC 3C SE CC AE CE CB")
    assert evaluate(now(hand), FEW).moves[Card("AO")].certain


def test_far_from_the_target_a_hand_is_worth_what_it_is_just_nearer():
    worked, walked = (stakes_for(0, 0, (0, 0), 0, Rules(target=target)) for target in (40, 41))
    assert walked.point == pytest.approx(worked.point, rel=0.06)
