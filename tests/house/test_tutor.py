import random
import re

import pytest

from cuatrola_cli import Card, Hand
from cuatrola_cli.analysis.budgets import chosen_level
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.game.transcript import Transcript
from cuatrola_cli.session.house.turns import USER
from cuatrola_cli.session.house.tutor import Tutor
from tests.house.games import BIDDER, SINGER, last_match, play
from tests.support import run, run_json, words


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


def hopeless_cuatrola(file, target=4):
    deal = (
        "{Sur: CC SC SE CB SB, Este: AO 3O AC AE AB, Norte: RO 3C RE 3B CE, Oeste: SO CO RC 3E RB}"
    )
    text = SINGER.partition("    bids")[0].replace("hands:", f"rules: {{target: {target}}}\nhands:")
    file.write_text(f"{text}    deal: {deal}\n")


def test_a_match_ends_with_the_costliest_choices_of_every_hand_and_then_their_cost(file):
    hopeless_cuatrola(file, target=5)
    play(file, "cuatrola", "1")
    shown = words(play(file, *["auto"] * 60).stdout)
    ending = shown.partition("win the match")[2]
    assert "Your costliest choices - Hand 1: Sur called Cuatrola; Pass was better." in ending
    assert re.search(r"Your own choices cost you \d\d+ matches in 100. Luck ", ending)
    assert re.search(r"\d+ choices? followed a hint", ending)
    assert "No mistake" not in ending


@pytest.mark.parametrize("seed", range(3))
def test_the_review_names_the_hint_and_never_blames_it(seed):
    hand, hints, rng = Hand.deal(seed), {}, random.Random(seed)
    while not hand.over:
        move = rng.choice(hand.legal_moves)
        if hand.turn == USER and len(hand.legal_moves) > 1:
            hints[hand.view(USER)] = Tutor(Workers(1)).advised(hand.view(USER))
        hand.push(move)
    judged = Tutor(Workers(1)).review(Transcript.of(hand)).judged
    assert len(judged) >= 2
    for choice in judged:
        advice = choice.judgement.advice
        assert advice.best == hints[advice.view]
        assert choice.judgement.move != advice.best or not choice.is_blamed


@pytest.mark.parametrize("asking", ["hint", "why solo"])
def test_a_choice_made_against_a_hint_is_the_players_own_mistake(file, asking):
    hopeless_cuatrola(file)
    play(file, asking)
    shown = words(play(file, "cuatrola", "1").stdout)
    assert re.search(
        r"Your own choices cost you \d\d matches in 100. Luck took \d+ from you", shown
    )
    assert "after an undo" not in shown
    [summary] = run_json("review", file, "--summary", "--samples", 20)
    assert (summary["helped"], summary["worst"][0]["move"]) == (0, "cuatrola")
    assert "the choice was Cuatrola" in words(run("drill", file, input="pass\n").stdout)


def test_a_choice_made_after_an_undo_is_told_but_is_neither_counted_nor_luck(file, tmp_path):
    unhelped = tmp_path / "unhelped.yaml"
    for path in (file, unhelped):
        hopeless_cuatrola(path)
    play(unhelped, "cuatrola", "1")
    play(file, "solo", "undo")
    ending = words(play(file, "cuatrola", "1").stdout).partition("win the match")[2]
    assert re.search(r"Sur called Cuatrola; Pass was better.* \(It came after an undo", ending)
    assert "Your own choices cost you less than 1 match in 100." in ending
    assert "1 choice followed a hint or a move taken back" in ending
    helped, own = (
        run_json("review", path, "--player", "Sur", "--samples", 20)[0]["totals"]["Sur"]
        for path in (file, unhelped)
    )
    assert (helped["helped"], own["helped"]) == (1, 0)
    assert helped["cost"] < own["cost"]
    assert helped["luck"] == own["luck"]


def test_a_mistake_made_after_an_undo_can_be_tried_again(file):
    hopeless_cuatrola(file)
    play(file, "solo", "undo", "cuatrola", "1")
    assert "the choice was Cuatrola" in words(run("drill", file, input="pass\n").stdout)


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
