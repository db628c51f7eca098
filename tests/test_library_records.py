"""A loaded match is the referee's, and what `dumps` writes reads back the same."""

import copy
import io
import random

import pytest

from cuatrola_cli import Card, Hand, Match, Rules, dumps, load
from tests.support import HANDS, PLAYERS, ruling

PAIRS = "pairs: [Ana y Carmen, Luis y Pepe]\n"


def loaded(text):
    [match] = load(io.StringIO(text))
    return match


def played(match):
    hand = match.deal(1)
    while not hand.over:
        hand.push(hand.legal_moves[0])
    return hand


def state(match):
    return match.marker, match.hands_played, match.players, match.dealer, match.over, match.winner


def test_winner_and_over_are_the_referees_for_every_kind_of_record():
    rng = random.Random(1)
    for _ in range(300):
        markers = [f"{rng.randrange(7)}-{rng.randrange(7)}" for _ in range(rng.randint(1, 4))]
        hands = [f"{{winner: {rng.choice(['Norte', 'Este'])}}}" for _ in range(rng.randrange(8))]
        text = rng.choice(["", "rules: {fixed_hands: 4}\n", "rules: {target: 3}\n"]) + rng.choice(
            [
                f"{PAIRS}result: {markers[0]}",
                f"{PAIRS}results: [{', '.join(markers)}]\n{rng.choice(['', 'best_of: 3'])}",
                f"{PAIRS}walkover: {rng.choice(['Ana', 'Luis', 'nobody'])}",
                f"{PLAYERS}hands: [{', '.join(hands)}]",
                f"{PLAYERS}winner: Este",
            ]
        )
        match, ruled = loaded(text), ruling(text)
        assert (match.over, match.winner) == (ruled.over, ruled.winner), text
        assert state(loaded(dumps(match))) == state(match), text


def test_a_series_is_not_won_on_its_summed_marker():
    assert loaded(PAIRS + "results: [5-4, 0-5, 5-4]").winner == 0


@pytest.mark.parametrize(
    "text",
    [
        "hands: [{winner: Sur}, {swap: {Este: Eva}}]",
        "hands: [{winner: Sur}, {dealer: Sur}]",
        "order: seats\nhands: []",
        "winner: Sur",
    ],
)
def test_a_hand_added_to_a_loaded_match_reads_back(text):
    match = loaded(PLAYERS + text)
    match.add(hand := played(match))
    again = loaded(dumps(match))
    assert (state(again), again.hands[-1].moves) == (state(match), hand.moves)


@pytest.mark.parametrize(
    "text",
    [
        PAIRS + "hands: [{winner: Ana}]",
        PAIRS + "results: [5-0]\nbest_of: 3",
        PLAYERS + "result: 2-1",
    ],
)
def test_a_record_that_can_hold_no_hand_refuses_one(text):
    with pytest.raises(ValueError, match="takes no hands"):
        loaded(text).add(played(Match()))


def test_what_is_assigned_is_written_or_refused():
    match = Match()
    match.add(played(match))
    match.marker, match.dealer = (3, 2), 2
    assert state(loaded(dumps(match))) == state(match)
    with pytest.raises(ValueError, match="hands_played"):
        dumps(Match(Rules(fixed_hands=11), hands_played=4))


def test_a_copy_shares_no_hands():
    [match] = load(HANDS / "ordinary.yaml")
    before, twin = dumps(match), copy.copy(match)
    twin.hands[0].pop()
    twin.add(played(twin))
    assert (dumps(match), len(match.hands), match.hands[0].over) == (before, 1, True)


DEAL = ["AO 3O AC 3C AB", "RO CO CC CE RB", "SO RC RE SE SB", "SC AE 3E 3B CB"]


def test_a_deal_may_be_lists_of_cards_but_not_of_six():
    lists = [[Card(code) for code in DEAL[0].split()], *(own.split() for own in DEAL[1:])]
    assert Hand.of(lists, "SC") == Hand.of(DEAL, "SC")
    with pytest.raises(ValueError, match="five to each"):
        Hand.of([DEAL[0] + " AO", *DEAL[1:]], "SC")


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: load(3), "a path"),
        (lambda: dumps("hand"), "a Hand or a Match"),
        (lambda: Match({"target": 3}), "Rules"),
        (lambda: Match(players="abcd"), "a list"),
        (lambda: Match().add(None), "a Hand"),
        (lambda: Hand.deal(1).push(3), "text"),
        (lambda: Hand.of(" ".join(DEAL), "SC"), "a list"),
        (lambda: Hand.of([[1, 2]] * 4, "SC"), "a Card"),
        (lambda: Card(None), "text"),
    ],
)
def test_a_wrong_type_is_told_the_right_one(call, wanted):
    with pytest.raises(TypeError, match=wanted):
        call()
