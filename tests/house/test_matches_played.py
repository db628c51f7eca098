import random
import re

import pytest

from cuatrola_cli.game.cards import CARD_PATTERN, CODE, codes
from cuatrola_cli.session.house import turns
from cuatrola_cli.views.language import use_language
from tests.house.games import (
    A_HAND,
    BEGINNER,
    SINGER,
    finish_hand,
    last_match,
    play,
    sitting,
    without_help,
)
from tests.support import random_rules, run, words


def random_terms(rng):
    length = {rng.choice(["target", "fixed_hands"]): rng.randint(2, 4)}
    return {"seed": rng.randrange(1000), "rules": random_rules(rng).settings() | length}


def random_line(rng, hand):
    """Mostly passes, so that a match lasts."""
    passes = len(hand.calls) < 4 and rng.random() < 0.8
    return "1" if passes else str(rng.randint(1, len(hand.legal_moves)))


@pytest.mark.parametrize("seed", range(10))
def test_check_finds_no_fault_in_whole_matches_under_random_house_rules(file, seed):
    rng = random.Random(seed)
    with sitting(file, **random_terms(rng)) as session:
        while not session.table.game.over:
            session.answer(random_line(rng, session.table.hand))
            if rng.random() < 0.1:
                session.answer("undo")
    assert run("check", file).exit_code == 0
    match = last_match(file)
    assert match["over"]
    assert {(hand["status"], len(hand["faults"])) for hand in match["hands"]} == {("played", 0)}


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_every_level_plays_a_match_that_the_other_commands_read(file, tmp_path, level):
    options = ("--seed", 2, "--level", level, "--rule", "fixed_hands=1")
    shown = words(play(file, *["auto"] * 9, options=options).stdout)
    assert re.search(r"cost you less than 1 match in 100. Luck (gave you|took) \d+", shown)
    assert "No mistake of yours was found in this match." in shown
    assert "followed a hint or a move taken back" in shown
    assert f"house: {{seed: 2, level: {level}}}" in file.read_text("utf-8")
    page = ("--html", tmp_path / "page.html")
    for command in (("check", file, *page), ("batch", file), ("review", file, "--samples", 10)):
        assert run(*command).exit_code == 0


def test_the_house_is_expert_unless_told_otherwise(file):
    assert "at level expert" in play(file, options=()).stdout


def test_a_match_stopped_after_every_line_is_the_same_match(file, tmp_path):
    lines, whole = ["1"] * 16, tmp_path / "whole.yaml"
    play(whole, *lines)
    for line in lines:
        play(file, line)
    assert file.read_bytes() == whole.read_bytes()
    assert len(last_match(file)["hands"]) > 1


def test_house_players_are_given_only_their_own_view(file, monkeypatch):
    seen, beginner = [], turns.PLAYERS["beginner"]
    monkeypatch.setitem(turns.PLAYERS, "beginner", lambda v, s: seen.append(v) or beginner(v, s))
    file.write_text(SINGER)
    with sitting(file) as session:
        dealt = session.table.hand.dealt
        session.answer("AO")
    assert [(view.seat, view.dealt) for view in seen] == [(seat, dealt[seat]) for seat in (1, 2, 3)]


@pytest.mark.parametrize("seed", range(6))
def test_the_screen_names_no_hidden_card_and_fits_40_columns(file, capsys, seed):
    rng, names = random.Random(seed), ("María del Carmen", "[bold]Luis", "Inés", "Francisco Javier")
    use_language(rng.choice(["en", "es", "gl"]))
    with sitting(file, players=names, **random_terms(rng)) as session:
        session.out.width = 40
        capsys.readouterr()
        while hand := session.table.hand:
            session.answer("show")
            shown = capsys.readouterr().out
            known = {*codes(hand.dealt[0]), *(CODE[c] for c in (hand.shown, *hand.view(0).plays))}
            assert set(codes(hand.view(0).held)) <= {c[0] for c in CARD_PATTERN.finditer(shown)}
            assert {card[0] for card in CARD_PATTERN.finditer(shown)} <= known
            assert max(map(len, shown.splitlines())) <= 40
            for trick in [trick for trick in hand.tricks if trick.winner is not None][-1:]:
                plays = zip(trick.seats, trick.cards, strict=True)
                assert ", ".join(f"{names[s]} {CODE[card]}" for s, card in plays) in words(shown)
            session.answer(random_line(rng, hand))
            assert max(map(len, capsys.readouterr().out.splitlines())) <= 40


def test_the_table_shows_who_played_what_and_marks_the_legal_cards(file):
    file.write_text(SINGER + "    tricks: [SE RE AE CE, SB CB]\n    cantes: []\n")
    assert (
        """
== Hand 1, trick 2 ==
Marker: you 0, they 0, to 5.
Trumps are oros (Oeste showed SO).
Everybody passed.
Last trick: Sur SE, Este RE, Norte AE, Oeste CE. Won by Norte.
Tricks: 1 yours, 0 theirs.

                   Norte (partner)
                 +------------------+
                 |        SB        |
           Oeste |   CB             | Este
         (deals) |        ?         |
                 +------------------+
                   Sur (you, mano)

  oros*     [1] AO  [2] RO  [3] CO
  copas     (AC)
Your card?
"""
        in play(file).stdout
    )


def test_after_a_hand_come_the_count_and_the_result_and_then_the_next_deal(file):
    file.write_text(SINGER)
    shown = words(play(file, "AO", "yes", "1", "1", "1", "1").stdout)
    assert "Sur sings 40 in oros." in shown
    assert re.search(r"End of hand 1 .* Total \d+ \d+ The count is .* Hand 2, the bidding", shown)


def test_once_the_match_is_over_only_new_starts_another(file):
    options = (*BEGINNER, "--rule", "fixed_hands=1")
    result = play(file, *A_HAND, "auto", "hint", options=options)
    assert (result.exit_code, "the match is over" in result.stderr) == (0, True)
    over = file.read_text("utf-8")
    assert "Type 'new'" in play(file, "1", options=options).stdout
    assert file.read_text("utf-8") == over
    play(file, "new", options=options)
    first, second = (
        re.search("deal: .*", text)[0] for text in file.read_text("utf-8").split("---")
    )
    assert first != second
    assert "applies only" not in play(file, options=options).stdout


@pytest.mark.parametrize("restart", [False, True])
def test_undo_takes_back_every_decision_even_across_hands(file, restart):
    texts = []
    with sitting(file, rules={"target": 21}) as session:
        for _ in range(14):
            texts.append(file.read_bytes())
            session.answer("1")
        assert len(session.table.ruling.hands) > 1
        while texts and not restart:
            session.answer("undo")
            assert without_help(file) == texts.pop()
    while texts:
        play(file, "undo")
        assert without_help(file) == texts.pop()
    assert "nothing to undo" in play(file, "undo").stderr


def test_undo_reopens_a_match_that_is_over_and_one_left_for_a_new_one(file):
    with sitting(file, rules={"fixed_hands": 1}) as session:
        finish_hand(session)
        session.answer("undo")
        assert session.table.hand
        unfinished = file.read_bytes()
        session.answer("new")
        assert file.read_bytes().startswith(unfinished + b"---")
        session.answer("undo")
        assert file.read_bytes() == unfinished


def test_a_declined_cante_is_asked_again_only_if_no_card_has_followed(file):
    file.write_text(SINGER)
    assert "You do not sing." in play(file, "AO", "no").stdout
    assert "Do you sing?" in play(file).stdout
    play(file, "no", "RO")
    assert "sing" not in play(file).stdout
    shown = play(file, "undo", "undo").stdout
    assert ("Undone: RO." in shown, "Undone: no cante." in shown) == (True, True)
