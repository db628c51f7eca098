"""One likely layout, with the lines of two cards side by side."""

from collections.abc import Sequence
from itertools import zip_longest

from ...analysis.hidden.reasons.examples import Example, PlayedOut
from ...analysis.hidden.reasons.kinds import Reason
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...game.bidding import for_tricks
from ...game.cards import CODE
from ...game.moves import Move
from ...game.seats import turn_order
from ...game.view import View
from ..description import Description, Grid, Passage, Sentence
from ..language import _
from ..words import card_list, score_text


def example_in(reasons: Sequence[Reason], only_if_needed: bool) -> Example | None:
    """It is needed where no rule of thumb gives the reason."""
    return next((r.example for r in reasons if r.kind == "example" or not only_if_needed), None)


def _supposing(example: Example, view: View, players: Sequence[str]) -> str:
    others = (seat for seat in turn_order(view.seat)[1:] if example.held[seat])
    hands = "; ".join(f"{players[seat]} {card_list(example.held[seat])}" for seat in others)
    return _("Suppose that the others hold: {hands}.").format(hands=hands)


def _tricks(line: PlayedOut, players: Sequence[str]) -> list[str]:
    sung = {cante.trick: f" +{cante.points}" for cante in line.cantes}
    return [
        f"{' '.join(CODE[card] for card in cards)} ({players[winner or 0]}{sung.get(number, '')})"
        for number, _seats, cards, winner in line.tricks
    ]


def _ending(line: PlayedOut, view: View) -> str:
    ending = _("won, {count}") if line.gain > 0 else _("lost, {count}") if line.gain else _("tied, {count}")  # fmt: skip
    return ending.format(count=score_text(line.tricks_won if for_tricks(view.bid) else line.points))


def example_text(example: Example, advice: Evaluation, worse: Move, players: Sequence[str]) -> str:
    """For where there is no room for a table."""
    lines = (
        f"{move}: {', '.join(_tricks(line, players))}; {_ending(line, advice.view)}."
        for move, line in ((advice.best, example.best), (worse, example.worse))
    )
    return " ".join([_supposing(example, advice.view, players), *lines])


def describe_example(
    example: Example | None, advice: Evaluation, worse: Move, players: Sequence[str]
) -> Description:
    if example is None:
        return
    view, lines = advice.view, (example.best, example.worse)
    both = zip_longest(*(_tricks(line, players) for line in lines), fillvalue="")
    rows = [
        [str(number), *cells] for number, cells in enumerate(both, example.best.tricks[0].number)
    ]
    header = ["", *(_("With {card}").format(card=move) for move in (advice.best, worse))]
    grid = Grid(header, rows, "Lll", ["", *(_ending(line, view) for line in lines)])
    legend = Sentence(
        _("Each trick is as played, with its winner and any cante in brackets."), "quiet", 1
    )
    yield Passage(
        "example", [Sentence(_supposing(example, view, players)), grid, legend], apart=True
    )
