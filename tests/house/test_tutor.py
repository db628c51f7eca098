import re

import pytest

from cuatrola_cli.analysis.hidden.adviser import Recommendation
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.session.house.tutor import Tutor
from cuatrola_cli.views.review.wording import is_blamed
from tests.house.games import SINGER, play, sitting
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


@pytest.mark.parametrize("advised", [False, True])
def test_the_tutor_never_blames_the_move_that_it_advises(file, monkeypatch, advised):
    hopeless_cuatrola(file)
    with sitting(file) as session:
        bid = session.match.hand.legal_moves[-1]
        hand = session.match.play(bid)
        hand = session.match.play(hand.legal_moves[0])
    tutor, honest = Tutor(Workers(1)), Tutor.hint

    def reckless(self, view):
        return Recommendation(honest(self, view).advice._replace(best=bid), None, [])

    if advised:
        monkeypatch.setattr(Tutor, "hint", reckless)
    assert any(map(is_blamed, tutor.review(hand).calls)) != advised
    assert (tutor.account([hand]).cost > 0.05) != advised
