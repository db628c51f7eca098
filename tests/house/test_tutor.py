import random
import re

import pytest

from cuatrola_cli import Hand
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.session.house.turns import USER
from cuatrola_cli.session.house.tutor import Tutor
from cuatrola_cli.views.review.wording import is_blamed
from tests.house.games import SINGER, play
from tests.support import words


def test_auto_does_what_hint_says_and_a_hint_changes_nothing(file):
    file.write_text(SINGER)
    advised = re.search(r"^Play (..)\.$", play(file, "hint").stdout, re.MULTILINE)[1]
    assert file.read_text("utf-8") == SINGER
    assert f"You play {advised} " in play(file, "auto").stdout


def test_a_hint_gives_its_reason(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "hint").stdout)
    assert "Sing the 40 in oros." in shown
    assert "Takes the hand" in shown


def test_a_missed_cante_is_told_after_the_hand(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "no", "RO", "1", "1", "1").stdout)
    assert (
        "- After trick 1, Sur did not sing oros." in shown.partition("could have been better:")[2]
    )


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
    assert re.search(r"win the match, 4 to 0. Your choices cost [1-9]\d?%, and luck came to", shown)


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
