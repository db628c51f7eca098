"""Which deals fit a memory, held to trying every deal and to the hand that was really played."""

import random
from dataclasses import replace

import pytest

from cuatrola_cli.analysis.face_up.best_play import after_card, can_make
from cuatrola_cli.game.cards import DECK, SUIT_CARDS
from cuatrola_cli.game.fitting.deal_finder import DealsOfPlays
from cuatrola_cli.game.fitting.deals import fitting_deals, hands_of
from cuatrola_cli.game.fitting.memory import Clue
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import CanteRecord, TrickRecord
from cuatrola_cli.records.reader import read_records
from cuatrola_cli.referee.hand_referee import begun, rule_on_hand
from cuatrola_cli.referee.memories import whole_hand_memory
from cuatrola_cli.session.recall import check_memory, solve_memory
from cuatrola_cli.views.errors import problem_message
from tests.memory.blur import blurred, naive_deals
from tests.referee.gaps import assert_says_only_the_truth, true_hand
from tests.support import mask, random_rules, ruling

TABLE = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\ntrump: SC\n"


def deals_of(record, rules, clues=()):
    return fitting_deals(whole_hand_memory(begun(record, rules), clues))


def opening(record, rules, held):
    return Position.dealt(held, record.trump, record.dealer, record.bid, rules)


def test_the_deals_are_those_of_trying_every_one():
    rng = random.Random(1)
    listed_from_plays = 0
    for _ in range(60):
        whole = true_hand(rng, random_rules(rng))
        record = blurred(rng, whole, cards_dealt=rng.randint(14, 16))
        found = [tuple(hands_of(deal)) for deal in deals_of(record, whole.rules).packed]
        assert sorted(found) == sorted(naive_deals(record, whole.rules)), record
        memory = whole_hand_memory(begun(record, whole.rules))
        of_plays = DealsOfPlays(memory, steps=20_000, most=len(found))
        if of_plays.list_deals():
            assert {tuple(hands_of(deal)) for deal in of_plays.deals} == set(found), record
            listed_from_plays += 1
    assert listed_from_plays > 40


def test_a_blurred_hand_keeps_its_deal_accuses_nobody_and_gets_no_wrong_verdict():
    rng = random.Random(2)
    verdicts = set()
    for _ in range(60):
        whole = true_hand(rng, random_rules(rng))
        record = blurred(rng, whole, cards_dealt=rng.randint(10, 17), most_tricks=3)
        assert_says_only_the_truth(rule_on_hand(record, whole.rules), whole)
        assert list(whole.held) in map(hands_of, deals_of(record, whole.rules).packed), record
        answer = solve_memory(record, whole.rules)
        wrong = "no" if can_make(whole.start) else "yes"
        assert answer.verdict != wrong, record
        verdicts.add(answer.verdict)
    assert verdicts == {"yes", "no", "depends"}


def is_true(condition, held, trump):
    clue = condition.clue
    for seat in (clue.seat, clue.seat ^ 2) if condition.or_partner else (clue.seat,):
        has_trump = held[seat] & SUIT_CARDS[trump] or not condition.with_a_trump
        if clue.least <= (held[seat] & clue.cards).bit_count() <= clue.most and has_trump:
            return True
    return False


def test_every_figure_of_the_answer_is_that_of_solving_each_deal():
    rng = random.Random(3)
    hinges_seen = 0
    for _ in range(50):
        whole = true_hand(rng, random_rules(rng))
        record = blurred(rng, whole, cards_dealt=13, most_tricks=1)
        answer = solve_memory(record, whole.rules)
        deals = [hands_of(deal) for deal in deals_of(record, whole.rules).packed]
        made = [held for held in deals if can_make(opening(record, whole.rules, held))]
        assert (answer.fits, answer.share.made) == (len(deals), len(made))
        for lead, count in answer.leads.items():
            starts = [after_card(opening(record, whole.rules, held), lead) for held in deals]
            assert count == sum(map(can_make, starts))
        assert list(answer.example.held) in (made or deals)
        if answer.question:
            answers = (answer.question.yes, answer.question.no)
            parts = [deals_of(record, whole.rules, [clue]).total for clue in answers]
            assert sum(parts) == len(deals)
        for hinge in answer.hinges.in_order:
            inside = [held for held in deals if is_true(hinge.condition, held, record.trump)]
            assert hinge.share == (sum(held in made for held in inside), len(inside))
            deals = [held for held in deals if held not in inside]
            hinges_seen += 1
        assert answer.hinges.otherwise == (sum(held in made for held in deals), len(deals))
    assert hinges_seen > 20


def test_a_sample_of_deals_is_even():
    match = ruling(TABLE + "deal: {Ana: AO}\ntricks: [AO x x xC]")
    deals = deals_of(match.hands[0].record, match.rules)
    assert (deals.listed, deals.counted) == (False, False)
    # Pepe ruffed, so his other four cards are out of 14, and 18 cards were unknown.
    assert deals.total == pytest.approx(1001 * 1001 * 252, rel=0.05)
    with_ace = [deal for deal in deals.packed if hands_of(deal)[3] & mask("AB")]
    assert len(with_ace) / len(deals.packed) == pytest.approx(4 / 14, abs=0.05)


@pytest.mark.parametrize(
    ("memory", "clues", "facts"),
    [
        (
            "deal: {Ana: AO 3O AC 3C AB, Pepe: RO RB}\ntricks: [AO x x SC]",
            [],
            "Pepe held the rey de oros; in trick 1, Ana led the as de oros and Pepe played the"
            " sota de copas.",
        ),
        (
            "tricks: [AO 3O RO CO, AB SC x x]",
            [],
            "Pepe dealt, and showed the sota de copas; in trick 2, Luis played the sota de copas.",
        ),
        (
            "deal: {Luis: RE}\ncantes: [Ana espadas]",
            [],
            "Luis held the rey de espadas; Ana sang in espadas.",
        ),
        (
            "tricks: [x oros x x]",
            [Clue.lacked(1, SUIT_CARDS[0])],
            "Luis had no oros; in trick 1, Luis played a card of oros.",
        ),
    ],
)
def test_a_memory_that_cannot_be_true_gets_the_two_facts_that_clash(memory, clues, facts):
    [document] = read_records((TABLE + memory).encode())
    with pytest.raises(RecordError) as refused:
        check_memory(document.record.hands[0], Rules(), clues)
    [found] = refused.value.problems
    assert f"these two cannot both be true: {facts}" in problem_message(found)
    assert ("unless somebody made a renuncio" in problem_message(found)) == ("x x SC" in memory)


def test_a_twenty_shows_that_the_pair_held_no_unsung_forty():
    record = ruling(TABLE + "deal: {Ana: RO CO AC 3C AB, Carmen: RC}\ncantes: []").hands[0].record
    sung = replace(record, cantes=[CanteRecord(suit=0, seat=0, trick=1)])
    forty = [Clue.held(2, mask("CC"))]
    check_memory(record, Rules(), forty)
    # Carmen may break her 40 up in the first trick, unless she is known to have played a basto.
    check_memory(sung, Rules(), forty)
    tricks = [TrickRecord.remembered([mask("AB"), DECK, SUIT_CARDS[3], DECK])]
    with pytest.raises(RecordError):
        check_memory(replace(sung, tricks=tricks), Rules(), forty)
