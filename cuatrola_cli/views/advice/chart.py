"""The bidding chart, for a pocket."""

from itertools import groupby

from ...analysis.hidden.model.bid_model import fits_model
from ...analysis.hidden.model.chart import CHART_TARGET, Chart, ChartLine, ChartStrength, load_chart
from ...game.rules import Rules
from ..description import Bullet, Description, Passage, said
from ..language import _, ngettext
from ..ruling.sheets import house_rules
from ..words import all_of, contract_name, number_text, percent


def chart_title() -> str:
    return _("What to bid")


def line_text(line: ChartLine) -> str:
    needs = []
    if line.trumps:
        needs.append(_trumps_text(line))
    if line.masters:
        needs.append(ngettext("{n} master", "{n} masters", line.masters).format(n=line.masters))
    if line.twenty:
        needs.append(_("a 20"))
    if line.leads:
        needs.append(_("being the mano"))
    return " + ".join(needs)


def _trumps_text(line: ChartLine) -> str:
    trumps = ngettext("{n} trump", "{n} trumps", line.trumps).format(n=line.trumps)
    named = []
    if "A" in line.top_trumps:
        named.append(_("the As"))
    if "3" in line.top_trumps:
        named.append(_("the Tres"))
    if "RC" in line.top_trumps:
        named.append(_("the 40"))
    elif "R" in line.top_trumps:
        named.append(_("the Rey"))
    if not named:
        return trumps
    return _("{trumps} with {cards}").format(trumps=trumps, cards=all_of(named))


def describe_chart(rules: Rules) -> Description:
    chart = load_chart(rules.quintola)
    how = _(
        "Make the highest bid for which you hold at least one line. Otherwise pass. If somebody"
        " has already made that bid or a higher one, pass too."
    )
    yield said("verdict", how, "strong")
    if not fits_model(rules):
        warning = _(
            "No chart has been worked out for these house rules. This one is for the usual play;"
            " for a hand under yours, ask 'cuatrola odds'."
        )
        yield said("verdict", warning, "bad")
    elif house_rules(rules):
        yield said("setting", house_rules(rules))
    for contract, lines in groupby(chart.lines, key=lambda line: line.contract):
        bullets = [Bullet(line_text(line)) for line in lines]
        yield Passage("bidding", bullets, contract_name(contract))
    masters = _(
        "A master is an As outside trumps, and each card that runs down from it: the As and Tres"
        " of one suit are two."
    )
    yield said("remarks", masters, apart=True)
    if rules.target:
        yield said("remarks", " ".join(_marker_sentences(chart, rules)), apart=True)
    if fits_model(rules) and chart.strength:
        yield said("legend", _strength_sentence(chart.strength), "quiet", apart=True)


def _marker_sentences(chart: Chart, rules: Rules) -> list[str]:
    sentences = [
        _("If you need 1 point to win the match, pass. If you need 2, bid no more than a Solo.")
    ]
    if rules.quintola:
        sentences.append(_("If you need 3 or 4, bid no more than a Cuatrola."))
    sentences.append(_("But if the opponents have bid, raise them whenever your cards allow."))
    if chart.bold:
        sentences.append(_("When they need only one point, count one master more than you hold."))
    return sentences


def _strength_sentence(strength: ChartStrength) -> str:
    sentence = _(
        "Bidding by this chart alone, and playing the cards as the expert does, won {share}"
        " (±{doubt}) of {matches} matches to {target} against the expert."
    )
    return sentence.format(
        share=percent(strength.share),
        doubt=number_text(100 * strength.doubt, 1),
        matches=number_text(strength.matches),
        target=CHART_TARGET,
    )
