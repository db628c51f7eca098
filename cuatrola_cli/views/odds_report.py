"""The odds of each bid, on the terminal and as JSON."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from ..analysis.dangers import Danger, Feature
from ..analysis.face_up_odds import Odds
from ..analysis.hidden.advice import Advice
from ..analysis.hidden.adviser import Recommendation
from ..analysis.hidden.call_advice import MODEL_DOUBT
from ..analysis.intervals import share_interval
from ..game.bidding import Contract, legal_calls, run_bidding
from ..game.cards import CODE, codes
from ..game.moves import Call
from ..game.seats import Seat, turn_order
from ..game.view import View
from .advice_report import (
    marker_sentence,
    method_sentence,
    prospects_json,
    sample_json,
    show_verdict,
)
from .as_json import Json
from .language import _, ngettext
from .reason_wording import chance_text, move_name
from .sheets import house_rules
from .terminal import GOOD, QUIET, STRONG, Terminal, styled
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
        for c in legal_calls(odds.view.bid, odds.view.rules)
        if c is not best and not odds.exact and odds.expected(c) + odds.margin(c) >= floor
    ]
    if close:
        rival = contract_name(max(close, key=odds.expected))
        sentence += " " + _("This sample is too small to rule out {contract}; use --exact.").format(
            contract=rival
        )
    return sentence


def _show_question(out: Terminal, view: View, with_marker: bool) -> None:
    assert view.dealer is not None
    trump = suit_name(view.trump) if view.shown is None else CODE[view.shown]
    out.line()
    out.say(
        _("You hold {cards} in seat {seat} (the dealer is seat {dealer}). Trump: {trump}.").format(
            cards=card_list(view.dealt),
            seat=_place(view, view.seat),
            dealer=_place(view, view.dealer),
            trump=trump,
        )
    )
    if view.calls:
        out.say(_("Calls before yours: {calls}.").format(calls=", ".join(_calls_heard(view))))
    for words in (marker_sentence(view) if with_marker else "", house_rules(view.rules)):
        if words:
            out.say(words)
    out.line()


def _calls_heard(view: View) -> Iterator[str]:
    struck = [bid.seat for bid in run_bidding(view.calls, view.mano)[1]]
    for seat, name in zip(turn_order(view.mano), map(contract_name, view.calls), strict=False):
        yield _("{call} (struck out)").format(call=name) if seat in struck else name


def _place(view: View, seat: Seat) -> int:
    """A seat's place in the bidding, counting the mano as 1."""
    return turn_order(view.mano).index(seat) + 1


def show_odds(out: Terminal, found: Recommendation, odds: Odds, dangers: Sequence[Danger]) -> None:
    advice, view = found.advice, odds.view
    show_verdict(out, found, ())
    _show_question(out, view, with_marker=True)
    rows: list[list[str | Text]] = []
    for move, prospect in advice.moves.items():
        assert isinstance(move, Call)
        chance = chance_text(prospect.chance)
        if advice.played_out:
            interval = share_interval(prospect.chance * prospect.tried, prospect.tried)
            chance += f" ({'-'.join(percent(end, 0) for end in interval)})"
        # Face up, a pass is a hand with no bid, which it cannot be once somebody has bid.
        defends = view.bid and move.contract is Contract.NONE
        rows.append(
            [
                styled(move_name(move), GOOD if move == advice.best else ""),
                chance,
                "" if defends else percent(odds.bids[move.contract].won / odds.layouts, 0),
                number_text(prospect.expected, 2, sign=True),
                chance_text(prospect.match),
            ]
        )
    header = [_("Bid"), _("Takes the hand"), _("Face up"), _("Marker points"), _("Wins the match")]
    out.table(header, rows, "Lrrrr")
    if dangers:
        assert isinstance(advice.best, Call)
        _show_dangers(out, odds, advice.best.contract, dangers)
    out.line()
    method = (
        method_sentence(advice)
        if advice.played_out
        else _("The chances come from a model fitted to hands played with the cards hidden, and are good to about {margin} points.").format(margin=round(100 * MODEL_DOUBT))
    )  # fmt: skip
    meaning = _("'Takes the hand' is if nobody raises; the last two columns count later raises. 'Face up' is with every card seen and no call heard.")  # fmt: skip
    out.say(f"{meaning} {method}", QUIET)


def show_bidding_only(out: Terminal) -> None:
    out.say(_("These figures are for the bidding, before any trick. For the card to play now, use 'cuatrola advise'."), STRONG)  # fmt: skip
    out.line()


def show_face_up_odds(out: Terminal, odds: Odds, dangers: Sequence[Danger]) -> None:
    best = odds.best
    out.say(best_bid_sentence(odds), GOOD)
    _show_question(out, odds.view, with_marker=False)
    rows: list[list[str | Text]] = []
    for contract in legal_calls(odds.view.bid, odds.view.rules):
        bid = odds.bids[contract]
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
    if odds.view.bid:
        out.say(_("Only the legal calls are shown. The figures for a pass are those of a hand with no bid, not of the bid that stands."), QUIET, "  ")  # fmt: skip
    _show_dangers(out, odds, best, dangers)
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


def _show_dangers(out: Terminal, odds: Odds, best: Contract, dangers: Sequence[Danger]) -> None:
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


def odds_json(odds: Odds, advice: Advice | None) -> Json:
    body: Json = {
        "cards": codes(odds.view.dealt),
        "seat": _place(odds.view, odds.view.seat),
        "layouts": odds.layouts,
        "possible": odds.possible,
        "exact": odds.exact,
        "won": {_key(contract): bid.won for contract, bid in odds.bids.items()},
        "expected": {_key(contract): odds.expected(contract) for contract in odds.bids},
        "best": str(advice.best) if advice else _key(odds.best),
    }
    if advice:
        body["hidden"] = prospects_json(advice) | sample_json(advice)
    if not odds.exact:
        body["interval"] = {
            _key(c): share_interval(bid.won, odds.layouts) for c, bid in odds.bids.items()
        }
    return body
