"""True hands, under random house rules, told to the dialogues with no screen in between."""

import random
from functools import partial

import pytest

from cuatrola_cli.game.bidding import for_tricks
from cuatrola_cli.game.cards import CODE, SUIT_OF, SUITS, codes, mask_of, points_in
from cuatrola_cli.game.seats import PAIRS, SEATS, pair_of
from cuatrola_cli.problems import AnalysisKind, RecordError, refuse
from cuatrola_cli.records.cante_notation import SaidCante
from cuatrola_cli.referee.hand_referee import rule_on_hand
from cuatrola_cli.session.disputed_hands import DisputedHand
from cuatrola_cli.session.kept import Seating
from cuatrola_cli.views.dialogue import findings
from cuatrola_cli.views.dialogue.conversation import Conversation
from cuatrola_cli.views.dialogue.makeable import could_it_have_been_made
from cuatrola_cli.views.dialogue.pile import count_a_pile
from cuatrola_cli.views.dialogue.questions import STOP, CanteAfterTrick, NextCard, WhatElse
from cuatrola_cli.views.dialogue.whole_hand import take_down_a_hand
from tests.analysis.hands import played_hands

PLAYERS = ("Ana", "Luis", "Carmen", "Pepe")
TRUE_HANDS = list(played_hands("dialogues", 24))


def begin(dispute, hand):
    disputed = DisputedHand(Seating(PLAYERS, hand.dealer, hand.rules), number=1, may_record=True)
    return Conversation(partial(dispute, [disputed])), disputed


def tell(talk, *answers):
    for answer in answers:
        talk.answer(answer)


def choose(talk, key):
    talk.answer(next(option.value for option in talk.question.options if option.key == key))


def as_said(cante):
    return SaidCante(text="", suit=cante.suit, worths=frozenset(), seat=cante.seat)


def ruled(talk, disputed, hand):
    """The ruling on the hand that the dialogue offers to record."""
    talk.answer(disputed)
    return rule_on_hand(talk.result.hand, hand.rules)


@pytest.mark.parametrize("hand", TRUE_HANDS)
def test_a_hand_taken_down_card_by_card_gets_its_true_result_and_accuses_nobody(hand):
    talk, disputed = begin(take_down_a_hand, hand)
    tell(talk, disputed, CODE[hand.shown], hand.bid)
    for trick in hand.tricks:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            assert PLAYERS[seat] in talk.question.words
            talk.answer(CODE[card])
        sung = [as_said(cante) for cante in hand.cantes if cante.trick == trick.number]
        if sung or isinstance(talk.question, CanteAfterTrick):
            talk.answer(sung[0] if sung else None)
    if isinstance(talk.question, NextCard):
        talk.answer(STOP)
    while talk.question.may_be_unknown:
        talk.answer(None)
    ruling = ruled(talk, disputed, hand)
    assert (ruling.outcome, ruling.faults) == (hand.outcome, ())


@pytest.mark.parametrize("as_total", [False, True])
@pytest.mark.parametrize("hand", [hand for hand in TRUE_HANDS if not for_tricks(hand.bid)])
def test_true_piles_or_their_totals_give_the_true_count(hand, as_total):
    talk, disputed = begin(count_a_pile, hand)
    tell(talk, hand.bid, 0)
    for pair in PAIRS if hand.bid else [0]:
        pile = mask_of(c for t in hand.tricks if pair_of(t.winner) == pair for c in t.cards)
        talk.answer(str(points_in(pile)) if as_total else " ".join(codes(pile)))
    talk.answer([as_said(cante) for cante in hand.cantes])
    if hand.cantes:
        talk.answer(hand.trump)
    talk.answer(hand.tricks[-1].winner)
    ruling = ruled(talk, disputed, hand)
    assert (ruling.outcome, list(ruling.points)) == (hand.outcome, hand.position().points)


def first_answer(hand):
    talk, disputed = begin(could_it_have_been_made, hand)
    tell(talk, disputed, hand.bid)
    seat = hand.bid.seat if hand.bid else 1
    if hand.bid is None:
        talk.answer(seat)
    tell(talk, " ".join(codes(hand.dealt[seat])), CODE[hand.shown])
    return talk, seat


def blurred(card, chance):
    return chance.choice([CODE[card]] * 3 + [SUITS[SUIT_OF[card]], CODE[card][0] + "x", None])


@pytest.mark.parametrize("hand", TRUE_HANDS)
def test_a_true_memory_is_on_offer_and_never_refused(hand):
    chance = random.Random(hand.dealt[0])
    talk, own_seat = first_answer(hand)
    for trick in sorted(chance.sample(hand.tricks, min(len(hand.tricks), 3))):
        choose(talk, "trick")
        talk.answer(trick.number)
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            assert talk.question.cards >> card & 1
            assert [name for name in PLAYERS if name in talk.question.words] in (
                [],
                [PLAYERS[seat]],
            )
            talk.answer(blurred(card, chance))
    for cante in hand.cantes:
        choose(talk, "cante")
        tell(talk, cante.seat, cante.suit)
    other = chance.choice([seat for seat in SEATS if seat != own_seat])
    choose(talk, "held")
    tell(talk, other, codes(hand.dealt[other])[0])
    assert isinstance(talk.question, WhatElse)


def test_a_refused_answer_leaves_its_question_open_and_can_be_followed_by_a_good_one():
    talk, _disputed = begin(count_a_pile, TRUE_HANDS[0])
    tell(talk, None, 0)
    asked = talk.question
    with pytest.raises(RecordError):
        talk.answer("AO")
    assert talk.question == asked
    talk.answer("58")
    assert (talk.go_back(), talk.question) == ("58", asked)


def test_a_memory_that_cannot_be_solved_says_so_and_can_still_be_changed(monkeypatch):
    def too_open(*_):
        raise refuse(AnalysisKind.memory_too_open)

    monkeypatch.setattr(findings, "solve_memory", too_open)
    talk, _seat = first_answer(TRUE_HANDS[3])
    [verdict] = talk.question.work_out().verdict
    assert "too hard to find" in verdict.blocks[0].words
