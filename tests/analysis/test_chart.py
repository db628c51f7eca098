"""The bidding chart."""

import re
from statistics import mean

import pytest

from cuatrola_cli import Rules
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.hidden.bidding_question import after_calls, at_marker, view_in_place
from cuatrola_cli.analysis.hidden.model.chart import ChartLine, load_chart
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.records.notation import parse_cards, parse_trump
from tests.support import run, words
from tests.views.pages import read_page
from tools.chart.derive import decisions_in_match, derive
from tools.chart.player import chart_call


def call_with(cards, marker=(0, 0), calls=()):
    view = view_in_place(parse_cards(cards), *parse_trump("SO"), len(calls) + 1, Rules())
    view = at_marker(after_calls(view, calls), marker, hands_played=None)
    return str(chart_call(load_chart(False), view))


def test_the_chart_bids_sound_hands_and_heeds_the_marker():
    strong, fair = "AO 3O RO AC AE", "AO RO AC SE SB"
    assert [call_with(strong, (n, 0)) for n in (0, 3, 4)] == ["cuatrola", "solo", "pass"]
    assert [call_with(fair, (0, n)) for n in (0, 4)] == ["pass", "solo"]
    assert call_with("CO RC SE CB SB") == "pass"


@pytest.mark.parametrize("quintola", [False, True])
def test_the_chart_has_at_most_a_dozen_rules_and_its_figure(tmp_path, quintola):
    chart, page = load_chart(quintola), tmp_path / "chart.html"
    shown = run("odds", "--chart", "--rule", f"quintola={quintola}", "--html", page).stdout
    lines = re.findall("^  - (.*)", shown, re.MULTILINE)
    assert len(lines) == len(chart.lines) <= 12
    assert [item.text for item in read_page(page).find("li")] == lines
    assert ("\nQuintola\n" in shown) == quintola
    assert f"won {chart.strength.share:.1%}" in words(shown)


def test_the_chart_says_what_its_measured_player_does_when_a_bid_stands():
    shown = words(run("odds", "--chart").stdout)
    assert "If somebody has already made that bid or a higher one, pass too." in shown
    assert call_with("AO RO CO SE SB") == "solo"
    assert call_with("AO RO CO SE SB", calls=[Contract.SOLO]) == "pass"
    assert "If you need 2, bid no more than a Solo. But if the opponents have bid, raise" in shown
    strong = "AO 3O RO AC AE"
    assert call_with(strong, (3, 0), [Contract.SOLO]) == "cuatrola"
    assert call_with(strong, (3, 0), [Contract.SOLO, Contract.NONE]) == "pass"


def test_a_match_of_fixed_length_gets_no_advice_on_points_needed():
    assert "you need" not in words(run("odds", "--chart", "--rule", "fixed_hands=11").stdout)


def test_no_figure_is_given_for_rules_that_the_chart_was_not_made_for():
    shown = words(run("odds", "--chart", "--rule", "first_lead=bidder").stdout)
    assert "No chart has been worked out" in shown
    assert "%" not in shown


def test_a_tiny_run_of_the_charts_script_finds_rules_that_beat_passing():
    decisions = [
        found
        for number in range(6 if COMPILED else 2)
        for found in decisions_in_match(Rules(), number)
    ]
    derived = derive(decisions)
    assert derived.cost < mean(decision.costs[Contract.NONE] for decision in decisions)
    assert all(isinstance(line, ChartLine) for line in derived.chart.lines)
