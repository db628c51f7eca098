"""The bidding chart, for a pocket."""

from itertools import groupby

from ...analysis.hidden.model.bid_model import fits_model
from ...analysis.hidden.model.chart import CHART_TARGET, Rule, load_chart
from ...game.rules import Rules
from ..description import Bullet, Description, Passage, said
from ..language import _, later, ngettext
from ..ruling.sheets import house_rules
from ..words import all_of, contract_name, number_text, percent

_TOP_TRUMPS = {"A": later("the As"), "3": later("the Tres"), "R": later("the Rey")}


def _rule_text(rule: Rule) -> str:
    named = [_(_TOP_TRUMPS[rank]) for rank in rule.top_trumps.removesuffix("RC")]
    top = all_of([*named, *[_("the 40")] * rule.top_trumps.endswith("RC")])
    trumps = ngettext("{n} trump", "{n} trumps", rule.trumps).format(n=rule.trumps)
    needs = (
        (
            rule.trumps,
            _("{trumps} with {cards}").format(trumps=trumps, cards=top) if top else trumps,
        ),
        (rule.masters, ngettext("{n} master", "{n} masters", rule.masters).format(n=rule.masters)),
        (rule.twenty, _("a 20")),
        (rule.leads, _("being the mano")),
    )
    return " + ".join(words for needed, words in needs if needed)


def chart_title() -> str:
    return _("What to bid")


def describe_chart(rules: Rules) -> Description:
    chart, fits = load_chart(rules.quintola), fits_model(rules)
    yield said("verdict", _("Make the highest bid for which you hold at least one line. Otherwise pass."), "strong")  # fmt: skip
    if not fits:
        yield said("verdict", _("No chart has been worked out for these house rules. This one is for the usual play; for a hand under yours, ask 'cuatrola odds'."), "bad")  # fmt: skip
    elif terms := house_rules(rules):
        yield said("setting", terms)
    for contract, own in groupby(chart.rules, lambda rule: rule.contract):
        yield Passage(
            "bidding", [Bullet(_rule_text(rule)) for rule in own], contract_name(contract)
        )
    master = _("A master is an As outside trumps, and each card that runs down from it: the As and Tres of one suit are two.")  # fmt: skip
    yield said("remarks", master, apart=True)
    marker = _("The marker: bid no more than wins the match, unless it is to raise the other pair.")
    if rules.target and chart.bold:
        marker += " " + _("When they need only one point, count one master more than you hold.")
    yield said("remarks", marker)
    if fits and (strength := chart.strength):
        figure = _("Bidding by this chart alone, and playing the cards as the expert does, won {share} (±{doubt}) of {matches} matches to {target} against the expert.").format(
            share=percent(strength.share), doubt=number_text(100 * strength.doubt, 1), matches=number_text(strength.matches), target=CHART_TARGET
        )  # fmt: skip
        yield said("legend", figure, "quiet", apart=True)
