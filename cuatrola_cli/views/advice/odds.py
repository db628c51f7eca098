"""The odds of each bid, in words."""

from collections.abc import Iterator, Sequence

from ...analysis.face_up.dangers import Danger
from ...analysis.face_up.odds import Odds
from ...analysis.hidden.adviser import Recommendation
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.intervals import share_interval
from ...game.bidding import Contract, legal_calls, run_bidding
from ...game.moves import PASS, Call
from ...game.seats import Seat, turn_order
from ...game.view import View
from ..description import BAR_EMPTY, BAR_FULL, Description, Grid, Passage, Sentence, listed, said
from ..language import _
from ..ruling.sheets import house_rules
from ..words import card_list, contract_name, number_text, percent, suit_name
from .holding import danger_text
from .moves import describe_verdict, marker_sentence, method_sentence
from .reasons import hand_chance_text, match_chance_text, move_name

_BAR_LENGTH = 20


def place_in_bidding(view: View, seat: Seat) -> int:
    """A seat's place in the bidding, counting the mano as 1."""
    return turn_order(view.mano).index(seat) + 1


def describe_odds(found: Recommendation, odds: Odds, dangers: Sequence[Danger]) -> Description:
    advice = found.advice
    yield from describe_verdict(found, players=())
    yield _describe_question(odds.view, with_marker=True)
    yield Passage("values", [_calls_grid(advice, odds)], apart=True)
    if dangers:
        assert isinstance(advice.best, Call)
        yield from _describe_dangers(odds, advice.best.contract, dangers)
    meaning = _(
        "'Takes the hand' is if nobody raises; the last two columns count later raises. 'Face up'"
        " is with every card seen and no call heard."
    )
    if advice.played_out:
        method = method_sentence(advice)
    else:
        method = _(
            "The chances come from a model fitted to hands played with the cards hidden, and from"
            " playing this hand out; ± is the 95% interval, in points, with the model's own error."
        )
    yield said("legend", f"{meaning} {method}", "quiet", apart=True)


def _calls_grid(advice: Evaluation, odds: Odds) -> Grid:
    rows = []
    for call, prospect in advice.moves.items():
        assert isinstance(call, Call)
        face_up = percent(odds.bids[call.contract].won / odds.layouts, 0)
        if call == PASS and odds.view.bid:
            face_up = ""  # that figure is for a hand with no bid, which this can no longer be
        rows.append(
            [
                move_name(call),
                hand_chance_text(advice, call),
                face_up,
                number_text(prospect.expected, 2, sign=True),
                match_chance_text(advice, call),
            ]
        )
    header = [_("Bid"), _("Takes the hand"), _("Face up"), _("Marker points"), _("Wins the match")]
    return Grid(header, rows, "Lrrrr", best=list(advice.moves).index(advice.best))


def describe_bidding_only() -> Description:
    remark = _(
        "These figures are for the bidding, before any trick. For the card to play now, use"
        " 'cuatrola advise'."
    )
    yield said("remarks", remark, "strong")
    yield Passage("remarks", [], apart=True)


def describe_face_up_odds(odds: Odds, dangers: Sequence[Danger]) -> Description:
    yield said("verdict", best_bid_sentence(odds), "good")
    yield _describe_question(odds.view, with_marker=False)
    yield Passage("values", [_face_up_grid(odds)], apart=True)
    if odds.view.bid:
        note = _(
            "Only the legal calls are shown. The figures for a pass are those of a hand with no"
            " bid, not of the bid that stands."
        )
        yield Passage("legend", [Sentence(note, "quiet", indent=1)])
    yield from _describe_dangers(odds, odds.best, dangers)
    if odds.exact:
        solved = _("All {possible} layouts of the other cards were solved.")
    else:
        solved = _(
            "Solved: a seeded sample of {size} out of {possible} layouts. --exact solves them all."
        )
    solved = solved.format(size=number_text(odds.layouts), possible=number_text(odds.possible))
    yield said("legend", solved, "quiet", apart=True)
    assumptions = _(
        "The figures assume that everyone plays perfectly with the cards face up, that the others'"
        " bids reveal nothing, and that nobody else bids. Marker points are your pair's mean gain"
        " less the other pair's."
    )
    yield said("legend", assumptions, "quiet")


def best_bid_sentence(odds: Odds) -> str:
    """The best bid face up, and any other that a sample leaves within reach of it."""
    sentence = _("Best bid: {contract}.").format(contract=contract_name(odds.best))
    if odds.exact:
        return sentence
    floor = odds.expected(odds.best) - odds.margin(odds.best)
    within_reach = [
        contract
        for contract in legal_calls(odds.view.bid, odds.view.rules)
        if contract != odds.best and odds.expected(contract) + odds.margin(contract) >= floor
    ]
    if not within_reach:
        return sentence
    rival = contract_name(max(within_reach, key=odds.expected))
    doubt = _("This sample is too small to rule out {contract}; use --exact.")
    return sentence + " " + doubt.format(contract=rival)


def _face_up_grid(odds: Odds) -> Grid:
    calls = list(legal_calls(odds.view.bid, odds.view.rules))
    rows = []
    for contract in calls:
        won = odds.bids[contract].won
        share = won / odds.layouts
        bar = (BAR_FULL * round(share * _BAR_LENGTH)).ljust(_BAR_LENGTH, BAR_EMPTY)
        expected = number_text(odds.expected(contract), 2, sign=True)
        interval = "" if odds.exact else "-".join(map(percent, share_interval(won, odds.layouts)))
        rows.append([contract_name(contract), bar, percent(share), expected, interval])
    header = [_("Bid"), "", _("Won"), _("Marker points"), "" if odds.exact else _("95% interval")]
    return Grid(header, rows, "LLRrl", best=calls.index(odds.best))


def _describe_question(view: View, with_marker: bool) -> Passage:
    assert view.dealer is not None
    holds = _("You hold {cards} in seat {seat} (the dealer is seat {dealer}). Trump: {trump}.")
    sentences = [
        holds.format(
            cards=card_list(view.dealt),
            seat=place_in_bidding(view, view.seat),
            dealer=place_in_bidding(view, view.dealer),
            trump=view.shown or suit_name(view.trump),
        )
    ]
    if view.calls:
        calls = ", ".join(_calls_heard(view))
        sentences.append(_("Calls before yours: {calls}.").format(calls=calls))
    if with_marker:
        sentences.append(marker_sentence(view))
    if house_rules(view.rules):
        sentences.append(house_rules(view.rules))
    return Passage("setting", list(map(Sentence, sentences)), apart=True)


def _calls_heard(view: View) -> Iterator[str]:
    _standing, struck_out = run_bidding(view.calls, view.mano)
    for seat, call in zip(turn_order(view.mano), view.calls, strict=False):
        if any(bid.seat == seat for bid in struck_out):
            yield _("{call} (struck out)").format(call=contract_name(call))
        else:
            yield contract_name(call)


def _describe_dangers(odds: Odds, best: Contract, dangers: Sequence[Danger]) -> Description:
    if best is Contract.NONE:
        title = _("What beats your pair")
    else:
        title = _("What beats the {contract}").format(contract=contract_name(best))
    template = _("{feature}: true of about {lost} of the layouts not won, and {won} of the rest.")
    causes = [
        template.format(
            feature=danger_text(danger.feature),
            lost=percent(danger.among_lost, 0),
            won=percent(danger.among_won, 0),
        )
        for danger in dangers
    ]
    if odds.bids[best].won == odds.layouts:
        causes.append(_("Nothing: it wins in every layout solved."))
    return listed("remarks", title, causes or [_("No single cause stands out.")])
