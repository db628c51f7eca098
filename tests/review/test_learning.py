"""The costliest choices of a match, and summaries over a folder."""

import re

import pytest

from cuatrola_cli import Hand, Rules
from cuatrola_cli.analysis.review import habits
from cuatrola_cli.analysis.review.decisions import Decision
from cuatrola_cli.analysis.review.habits import average_of, kind_of
from tests.review.hands import MATCH, PLAYERS, QUICK, THROWN_AWAY
from tests.support import run, run_json, words
from tests.views.pages import read_page, write_page


def test_a_match_leads_with_each_players_costliest_choices():
    said = words(run("review", "-", *QUICK, input=MATCH).stdout)
    lead = said.partition("The costliest choices ")[2].partition("== The players ==")[0]
    assert re.match(r"Ana - Hand \d: .* - Hand \d: .* Brais - No poor choice", lead)
    assert "Hand 2: In trick 1, Ana played AO; AC was better." in lead
    assert "Hand 1: Ana called Pass;" in lead
    assert said.index("The costliest choices") < said.index("== Hand 1 ==")


def test_a_review_names_only_the_tables_better_card_and_face_up_comes_second():
    said = words(run("review", "-", *QUICK, "--hand", 2, input=MATCH).stdout)
    assert said.index("AC was better") < said.index("With all cards face up")
    assert (
        "Face up, the hand changed sides in trick 1, when Ana played AO. It was a mistake." in said
    )
    assert "was best" not in said


def test_a_bid_that_was_thrown_away_still_wins_face_up():
    [found] = run_json("review", "-", *QUICK, "--hand", 2, input=MATCH)
    wins = {call["player"]: call["wins"] for call in found["bids"]}
    assert (wins["Ana"], wins["Brais"]) == (True, False)


def test_each_costly_choice_links_to_a_table_with_the_better_move(tmp_path):
    page = read_page(write_page(tmp_path, "review", "-", *QUICK, input=MATCH))
    moments = {"#" + aside.attributes["id"]: aside for aside in page.find("aside")}
    links = [link for part in page.find("talking_points") for link in part.find("a")]
    card, call = (
        moments[next(a.attributes["href"] for a in links if move in a.text)]
        for move in ("played AO", "called Pass")
    )
    assert card.find("line")[-1].find("play")[0].attributes["title"] == "Ana plays AC."
    assert "Cuatrola made" in card.find("intro")[0].text
    assert "Ana's Cuatrola" in call.find("terms")[0].text


def test_one_players_review_judges_nobody_else_and_still_tells_the_hand():
    _, hand = run_json("review", "-", *QUICK, "--player", "brais", input=MATCH)
    assert (
        {choice["player"] for choice in hand["bids"] + hand["plays"]}
        == set(hand["totals"])
        == {"Brais"}
    )
    assert hand["turning_point"]["card"] == "AO"
    refused = run("review", "-", "--player", "Bras", input=MATCH)
    assert (refused.exit_code, "Brais" in refused.stderr) == (2, True)


def test_a_summary_covers_a_folder_by_kind_and_by_week(tmp_path):
    (tmp_path / "a.yaml").write_text(f"date: 4 de marzo de 2026\n{MATCH}")
    (tmp_path / "b.yaml").write_text(f"date: 2026-03-09\n{PLAYERS}hands:\n- {THROWN_AWAY}\n")
    (tmp_path / "slip.yaml").write_text(f"{PLAYERS}result: 5-3\n")
    (tmp_path / "sheet.csv").write_text("a,b\n")
    [found] = run_json("review", tmp_path, "--summary", "--player", "Ana", *QUICK)
    assert (found["hands"], found["choices"]) == (3, 6)
    assert {kind: own["choices"] for kind, own in found["kinds"].items()} == {
        "calls": 3,
        "leads": 3,
    }
    assert {week: own["choices"] for week, own in found["weeks"].items()} == {
        "2026-03-02": 4,
        "2026-03-09": 2,
    }
    costs = [choice["cost"] for choice in found["worst"]]
    assert costs == sorted(costs, reverse=True)
    assert found["cost"] == pytest.approx(sum(costs) / 6, abs=0.01)
    assert found["interval"][0] < found["cost"] < found["interval"][1]
    assert "defence" in run_json("review", tmp_path, "--summary", *QUICK)[0]["kinds"]
    assert "no choice to judge" in words(run("review", tmp_path / "slip.yaml", "--summary").stderr)


def test_the_partner_of_a_bidder_is_not_defending():
    hand = Hand.deal(seed=1, rules=Rules(partner_sits_out="solo_only"), dealer=3)
    for call in ("cuatrola", "pass", "pass", "pass"):
        hand.push(call)
    kinds = []
    for seat in range(4):
        card = hand.legal_moves[0]
        kinds.append(kind_of(Decision(seat, card, stage=1, after=seat, view=hand.view(seat))))
        hand.push(card)
    assert kinds == ["leads", "defence", "following", "defence"]


def test_a_few_sound_choices_do_not_prove_a_cost_of_nothing():
    assert average_of([0.0] * 4).interval[1] > average_of([0.0] * 400).interval[1] > 0


def test_a_summary_of_few_choices_has_no_weeks_and_no_intervals(tmp_path):
    for day in (2, 9):
        (tmp_path / f"{day}.yaml").write_text(f"date: 2026-03-0{day}\n{MATCH}")
    said = words(run("review", tmp_path, "--summary", "--player", "Ana", *QUICK).stdout)
    assert "By kind" in said
    assert "By week" not in said
    assert "interval" not in said


def test_a_summary_shows_the_weeks_that_have_enough_choices(tmp_path, monkeypatch):
    monkeypatch.setattr(habits, "FEWEST_TO_COMPARE", 4)
    for day in (2, 9):
        (tmp_path / f"{day}.yaml").write_text(f"date: 2026-03-0{day}\n{MATCH}")
    (tmp_path / "short.yaml").write_text(f"date: 2026-03-16\n{PLAYERS}hands: [{THROWN_AWAY}]")
    said = words(run("review", tmp_path, "--summary", "--player", "Ana", *QUICK).stdout)
    assert re.findall(r"2026-03-\d\d", said) == ["2026-03-02", "2026-03-09"]
    assert "95% interval" in said
