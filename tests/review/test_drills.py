from dataclasses import replace

import pytest

from cuatrola_cli import Rules
from cuatrola_cli.analysis.budgets import COMPILED, EXPERT
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.review import drills
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.session import drill
from cuatrola_cli.session.drill import fresh_problem
from tests.review.hands import MATCH, PLAYERS, QUICK, THROWN_AWAY
from tests.support import run, run_json, words


@pytest.mark.parametrize(("answer", "score"), [("3C", "1 of 1"), ("3O", "0 of 1")])
def test_a_drill_sets_ones_own_mistake_from_its_moment(tmp_path, answer, score):
    (tmp_path / "a.yaml").write_text(f"{PLAYERS}hands:\n- {THROWN_AWAY}\n")
    result = run("drill", tmp_path, "--player", "Ana", input=f"SE\n{answer}\n")
    question, _, answered = words(result.stdout).partition(f"> {answer}")
    assert "You are Ana, in hand 1 of a.yaml." in question
    assert "RO" not in question
    assert "you do not hold SE" in result.stderr
    assert "risks a ruff" in answered
    assert answered.endswith(f"At the table, the choice was AO. You got {score}.")
    assert "no mistake of your own" in run("drill", tmp_path, "--player", "Carme").stdout


@pytest.mark.skipif(not COMPILED, reason="needs many play-outs")
@pytest.mark.parametrize("number", [0, 1])
def test_a_fresh_problem_has_a_clear_answer_and_a_tempting_one(number):
    problem = fresh_problem(1, number, Rules(), Workers(1))
    advice, tempting = problem.puzzle
    assert advice.view.bidding == bool(number)
    assert problem.answered(advice.best).is_right
    assert not problem.answered(tempting).is_right
    assert advice.cost(tempting) > advice.poor
    assert problem.answered(advice.best).comparison.reasons
    assert problem.players[advice.view.seat] == "Sur"


@pytest.mark.parametrize("hands_for_a_problem", [3, 1], ids=["all reviewed", "screened first"])
def test_ones_own_mistakes_come_costliest_first(tmp_path, monkeypatch, hands_for_a_problem):
    monkeypatch.setattr(drill, "_HANDS_FOR_A_PROBLEM", hands_for_a_problem)
    monkeypatch.setattr(drill, "ADVICE", EXPERT)
    (tmp_path / "a.yaml").write_text(MATCH)
    [summary] = run_json("review", tmp_path, "--summary", "--player", "Ana", *QUICK)
    assert [(worst["hand"], worst["move"]) for worst in summary["worst"]] == [
        (2, "AO"),
        (1, "pass"),
    ]
    shown = run("drill", tmp_path, "--player", "Ana", "--count", 1, input="1\n").stdout
    assert "At the table, the choice was AO." in shown


@pytest.mark.skipif(not COMPILED, reason="needs many play-outs")
def test_the_calls_of_a_drill_vary(monkeypatch):
    monkeypatch.setattr(drills, "ADVICE", EXPERT)
    puzzles = [fresh_problem(0, index, Rules(), Workers(1)).puzzle for index in range(1, 18, 3)]
    assert [str(puzzle.advice.best) for puzzle in puzzles] == ["pass", "solo", "cuatrola"] * 2
    for puzzle in puzzles[3:5]:
        at_the_start = replace(puzzle.advice.view, marker=(0, 0), hands_played=0)
        assert evaluate(at_the_start, EXPERT).best == puzzle.tempting != puzzle.advice.best
    assert puzzles[5].advice.view.contract is Contract.SOLO
