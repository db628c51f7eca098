"""The bidding chart."""

import re
from statistics import mean

import pytest

from cuatrola_cli import Hand, Rules
from cuatrola_cli.analysis.budgets import COMPILED
from cuatrola_cli.analysis.hidden.model.chart import ChartLine, load_chart
from cuatrola_cli.game.bidding import Contract
from tests.support import run, words
from tests.views.pages import read_page
from tools.chart.derive import decisions_in_match, derive
from tools.chart.player import chart_call


def call_with(cards, marker=(0, 0)):
    others = [
        c for c in (r + s for s in "OCEB" for r in "A3RCS") if c not in [*cards.split(), "SO"]
    ]
    hand = Hand.of([cards, others[:5], others[5:10], [*others[10:], "SO"]], "SO")
    hand.marker = marker
    return str(chart_call(load_chart(False), hand.view(0)))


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
