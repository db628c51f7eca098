"""The odds of each bid, on the terminal and as JSON."""

from collections.abc import Sequence

from rich.text import Text

from ..analysis.dangers import Danger, Feature
from ..analysis.face_up_odds import Odds
from ..analysis.layout_counts import share_interval
from ..game.bidding import Contract
from ..game.cards import CODE, codes
from .as_json import Json
from .language import _, ngettext
from .sheets import house_rules
from .terminal import GOOD, QUIET, Terminal, styled
from .words import card_list, contract_name, number_text, percent, suit_name

_BAR = 20


def _key(contract: Contract) -> str:
    return "pass" if contract is Contract.NONE else contract.key


def _feature(feature: Feature) -> str:
    if feature.kind == "trumps":
        return ngettext(
            "An opponent holds at least {n} trump",
            "One opponent holds {n} or more trumps",
            feature.n,
        ).format(n=feature.n)
    wordings = {
        "card": _("An opponent holds {card}"),
        "can_ruff": _("An opponent has no {suit} and a trump to ruff with"),
        "length": _("One opponent holds {n} or more {suit}"),
        "forty": _("An opponent holds the 40"),
        "twenty": _("An opponent holds a 20"),
        "partner_without_trumps": _("Your partner has no trump"),
    }
    return wordings[feature.kind].format(
        card=CODE[feature.n], n=feature.n, suit=suit_name(feature.suit)
    )


def _bar(share: float, ascii_only: bool) -> Text:
    full = round(share * _BAR)
    filled, empty = "#." if ascii_only else "█░"
    return Text.assemble((filled * full, "green"), (empty * (_BAR - full), QUIET))


def best_bid_sentence(odds: Odds) -> str:
    best = odds.best
    sentence = _("Best bid: {contract}.").format(contract=contract_name(best))
    floor = odds.expected(best) - odds.margin(best)
    close = [
        c
        for c in odds.bids
        if c is not best and not odds.exact and odds.expected(c) + odds.margin(c) >= floor
    ]
    if close:
        rival = contract_name(max(close, key=odds.expected))
        sentence += " " + _("This sample is too small to rule out {contract}; use --exact.").format(
            contract=rival
        )
    return sentence


def show_odds(out: Terminal, odds: Odds, dangers: Sequence[Danger]) -> None:
    holding, best = odds.holding, odds.best
    out.say(best_bid_sentence(odds), GOOD)
    out.line()
    trump = suit_name(holding.trump) if holding.shown is None else CODE[holding.shown]
    out.say(
        _("You hold {cards} in seat {seat} (the dealer is seat {dealer}). Trump: {trump}.").format(
            cards=card_list(holding.cards),
            seat=holding.place_of(holding.seat),
            dealer=holding.place_of(holding.dealer),
            trump=trump,
        )
    )
    if rules := house_rules(holding.rules):
        out.say(rules)
    out.line()
    rows: list[list[str | Text]] = []
    for contract, bid in odds.bids.items():
        share = bid.won / odds.layouts
        interval = (
            "" if odds.exact else "-".join(map(percent, share_interval(bid.won, odds.layouts)))
        )
        name = styled(contract_name(contract), GOOD if contract is best else "")
        expected = number_text(odds.expected(contract), 2, sign=True)
        rows.append([name, _bar(share, out.options.ascii_only), percent(share), expected, interval])
    out.table(
        [_("Bid"), "", _("Won"), _("Marker points"), "" if odds.exact else _("95% interval")],
        rows,
        "LLRrl",
    )
    _show_dangers(out, odds, dangers)
    out.line()
    if odds.exact:
        out.say(
            _("All {possible} layouts of the other cards were solved.").format(
                possible=number_text(odds.possible)
            ),
            QUIET,
        )
    else:
        out.say(
            _(
                "Solved: a seeded sample of {size} out of {possible} layouts. --exact solves them all."
            ).format(size=number_text(odds.layouts), possible=number_text(odds.possible)),
            QUIET,
        )
    out.say(
        _(
            "The figures assume that everyone plays perfectly with the cards face up, that the others' bids reveal nothing, and that nobody else bids. Marker points are your pair's mean gain less the other pair's."
        ),
        QUIET,
    )


def _show_dangers(out: Terminal, odds: Odds, dangers: Sequence[Danger]) -> None:
    best = odds.best
    out.heading(
        _("What beats your pair")
        if best is Contract.NONE
        else _("What beats the {contract}").format(contract=contract_name(best))
    )
    for danger in dangers:
        out.bullet(
            _(
                "{feature}: true of about {lost} of the layouts not won, and {won} of the rest."
            ).format(
                feature=_feature(danger.feature),
                lost=percent(danger.among_lost, 0),
                won=percent(danger.among_won, 0),
            )
        )
    if odds.bids[best].won == odds.layouts:
        out.bullet(_("Nothing: it wins in every layout solved."))
    elif not dangers:
        out.bullet(_("No single cause stands out."))


def odds_json(odds: Odds) -> Json:
    body: Json = {
        "cards": codes(odds.holding.cards),
        "seat": odds.holding.place_of(odds.holding.seat),
        "layouts": odds.layouts,
        "possible": odds.possible,
        "exact": odds.exact,
        "won": {_key(contract): bid.won for contract, bid in odds.bids.items()},
        "expected": {_key(contract): odds.expected(contract) for contract in odds.bids},
        "best": _key(odds.best),
    }
    if not odds.exact:
        body["interval"] = {
            _key(c): share_interval(bid.won, odds.layouts) for c, bid in odds.bids.items()
        }
    return body
