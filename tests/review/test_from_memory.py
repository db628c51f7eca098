"""Reviewing a player's choices when only their own cards, and part of the play, are known."""

import pickle
import random
from dataclasses import replace

import pytest

from cuatrola_cli import Hand
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.review.decisions import decisions_in
from cuatrola_cli.game.cards import DECK
from cuatrola_cli.game.moves import PASS
from cuatrola_cli.game.transcript import Transcript
from cuatrola_cli.records.from_hand import record_of
from cuatrola_cli.records.model import Record, TrickRecord
from cuatrola_cli.referee.match_referee import rule_on
from cuatrola_cli.session.study import transcript_to_review
from cuatrola_cli.views.review.answer import describe_bid_and_play
from tests.support import ruling, run, run_json, words
from tests.views.pages import read_page, write_page

TABLE = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\ntrump: SC\n"
CUATROLA = TABLE + "bid: Ana cuatrola\ndeal: {Ana: AC 3C AO 3O AB}\n"
BROKEN = CUATROLA + "tricks: [AO x SC]\n"
ANA = ("--player", "Ana", "--samples", 60)
needs_compiler = pytest.mark.skipif(not COMPILED, reason="solves thousands of deals")


@needs_compiler
def test_the_answer_has_three_parts_and_says_where_it_stopped():
    said = words(run("review", "-", *ANA, input=BROKEN).stdout)
    parts = [
        "Could it be made? It depends: Ana's Cuatrola could be made in 89 of 100",
        "Was it a sound bid? Yes: Ana called Cuatrola",
        "Was it played well? No, Ana could have played better. - In trick 1, Ana played AO; AC",
        "The review stops in trick 1, since Luis's card in it is not known.",
    ]
    places = [said.index(part) for part in parts]
    assert places == sorted(places)


@needs_compiler
def test_json_has_null_for_what_needs_every_card():
    [found] = run_json("review", "-", *ANA, input=BROKEN)
    [lead] = found["plays"]
    assert (lead["label"], lead["advised_loses"], lead["cost"]) == ("mistake", None, None)
    assert (found["value"], found["bids"][0]["wins"]) == (None, None)
    assert found["stopped"] == {"trick": 1, "player": "Luis"}
    assert found["memory"]["fits"] == 81900


@needs_compiler
def test_its_page_shows_the_players_cards_and_marks_the_mistake(tmp_path):
    page = read_page(write_page(tmp_path, "review", "-", *ANA, input=BROKEN))
    cards = [card.attributes["aria-label"] for card in page.find("held")[0].find("card")]
    assert cards == ["AO", "3O", "AC", "3C", "AB"]
    assert "Ana played AO" in page.find("mark")[0].text


def test_a_player_whose_cards_are_not_known_is_refused_and_not_judged():
    result = run("review", "-", "--player", "Luis", input=BROKEN)
    assert (result.exit_code, "add those of Luis" in result.stderr) == (2, True)
    match = ruling(BROKEN)
    [passage] = pickle.loads(pickle.dumps(describe_bid_and_play(match, match.hands[0], 1)))
    assert "all five of Luis's cards" in passage.blocks[0].words


def test_no_card_is_judged_after_a_cante_that_may_have_been_heard():
    record = TABLE + "bid: Luis solo\ndeal: {Ana: AC RC CC 3O AB}\ncantes: [Ana 40]\n"
    match = ruling(record + "tricks: [AB SB RB, AC 3C SE, 3O x x]\nwinner: Luis\n")
    decisions = decisions_in(transcript_to_review(match.hands[0], match, [0]), [0])
    assert [str(decision.move) for decision in decisions] == ["pass", "AB"]


def played_at_random(seed):
    rng = random.Random(seed)
    hand = Hand.deal(seed)
    while not hand.over:
        passes = PASS in hand.legal_moves and rng.random() < 0.8
        hand.push(PASS if passes else rng.choice(hand.legal_moves))
    return hand


def blurred_trick(trick, rng):
    return TrickRecord.remembered([DECK if rng.random() < 0.15 else 1 << c for c in trick.cards])


@pytest.mark.parametrize("seed", range(40))
def test_a_choice_is_judged_only_on_what_the_player_really_saw(seed):
    rng = random.Random(seed)
    hand, seat, players = played_at_random(seed), seed % 4, ("A", "B", "C", "D")
    remembered = replace(
        record_of(hand, players),
        deal={seat: hand.dealt[seat]},
        tricks=[blurred_trick(trick, rng) for trick in hand.tricks],
    )
    match = rule_on(Record(players, hands=[remembered], is_match=False))
    judged = decisions_in(transcript_to_review(match.hands[0], match, [seat]), [seat])
    real = decisions_in(Transcript.of(hand), [seat])
    assert judged
    assert [decision for decision in judged if decision not in real] == []
