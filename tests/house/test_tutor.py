import random
import re

import pytest

from cuatrola_cli import Card, Hand
from cuatrola_cli.analysis.budgets import chosen_level
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.session.house.turns import USER
from cuatrola_cli.session.house.tutor import Tutor
from cuatrola_cli.views.review.wording import is_blamed
from tests.house.games import BIDDER, SINGER, last_match, play
from tests.support import run_json, words


def test_auto_does_what_hint_says_and_a_hint_changes_no_move(file):
    file.write_text(SINGER)
    advised = re.search(r"^Play (..)\.$", play(file, "hint").stdout, re.MULTILINE)[1]
    assert last_match(file)["hands"][0]["tricks"] == [0, 0]
    assert "hinted: [1]" in file.read_text("utf-8")
    assert f"You play {advised} " in play(file, "auto").stdout


def test_a_hint_gives_its_reason(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "hint").stdout)
    assert "Sing the 40 in oros." in shown
    assert "Takes the hand" in shown


def test_a_missed_cante_is_told_after_the_hand(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "no", "RO", "1", "1", "1").stdout)
    assert "- After trick 1, Sur did not sing oros." in shown.partition("could have been better")[2]


def hopeless_cuatrola(file):
    deal = (
        "{Sur: CC SC SE CB SB, Este: AO 3O AC AE AB, Norte: RO 3C RE 3B CE, Oeste: SO CO RC 3E RB}"
    )
    text = SINGER.partition("    bids")[0].replace("hands:", "rules: {target: 4}\nhands:")
    file.write_text(f"{text}    deal: {deal}\n")


def test_the_match_ends_with_what_the_choices_cost(file):
    hopeless_cuatrola(file)
    play(file, "cuatrola")
    shown = words(play(file, "1").stdout)
    assert "Sur called Cuatrola; Pass was better." in shown
    assert re.search(
        r"win the match, 4 to 0. In matches won out of 100, your own choices came to -\d+, and"
        r" luck",
        shown,
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_review_names_the_hint_and_never_blames_it(seed):
    hand, hints, rng = Hand.deal(seed), {}, random.Random(seed)
    while not hand.over:
        move = rng.choice(hand.legal_moves)
        if hand.turn == USER and len(hand.legal_moves) > 1:
            hints[hand.view(USER)] = Tutor(Workers(1)).advised(hand.view(USER))
        hand.push(move)
    judged = Tutor(Workers(1)).review(hand).judged
    assert len(judged) >= 2
    for choice in judged:
        advice = choice.judgement.advice
        assert advice.best == hints[advice.view]
        assert choice.judgement.move != advice.best or not is_blamed(choice)


@pytest.mark.parametrize(
    "lines", [("hint", "cuatrola"), ("solo", "undo", "cuatrola"), ("why solo", "cuatrola")]
)
def test_a_choice_made_with_help_is_not_counted_as_the_players_own(file, lines):
    hopeless_cuatrola(file)
    play(file, *lines[:-1])
    shown = words(play(file, lines[-1], "1").stdout)
    assert "Sur called Cuatrola; Pass was better." in shown
    assert "your own choices came to 0," in shown
    [summary] = run_json("review", file, "--summary", "--samples", 20)
    assert (summary["helped"], summary["worst"], list(summary["players"])) == (1, [], ["Sur"])


@pytest.mark.parametrize("line", ["why AO", "¿Por qué no el as de oros?", "por que 1"])
def test_why_compares_a_card_with_the_best_and_plays_nothing(file, line, monkeypatch):
    monkeypatch.setattr("cuatrola_cli.session.house.tutor.ADVICE", chosen_level(False, 60))
    file.write_text(BIDDER)
    shown = words(play(file, line).stdout)
    assert re.search("AC is better than AO.* With AC With AO 1 AC .* AO ", shown)
    assert "You play" not in shown


def test_why_refuses_a_card_that_cannot_be_played(file):
    file.write_text(SINGER)
    assert "you do not hold 3O" in play(file, "why 3O").stderr
    assert file.read_text("utf-8") == SINGER


def test_cards_shows_what_has_gone_and_the_count(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "yes", "cards").stdout.partition("> cards")[2])
    assert "oros* AO 3O SO copas" in shown
    gone = re.search(r"tricks: \[(.*)\]", file.read_text("utf-8"))[1].split()
    assert f"{40 + sum(Card(card).points for card in gone)} yours, 0 theirs" in shown


def test_all_four_hands_are_shown_only_afterwards(file):
    file.write_text(SINGER)
    before, _, after = words(play(file, *["1"] * 6).stdout).partition("The four hands")
    assert before.count("End of hand") == 1
    assert after.startswith(" Sur AO RO CO AC SE Este 3O 3C RE AB RB Norte RC AE 3E 3B SB Oeste SO")
