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
    """The example that goes with these reasons. It is needed where they name no cause."""
    for reason in reasons:
        if reason.kind == "example" or not only_if_needed:
            return reason.example
    return None


def example_text(example: Example, advice: Evaluation, worse: Move, players: Sequence[str]) -> str:
    """An example in running text, for where there is no room for a table."""
    sentences = [_supposing(example, advice.view, players)]
    for move, line in ((advice.best, example.best), (worse, example.worse)):
        tricks = ", ".join(_tricks(line, players))
        sentences.append(f"{move}: {tricks}; {_ending(line, advice.view)}.")
    return " ".join(sentences)


def describe_example(
    example: Example | None, advice: Evaluation, worse: Move, players: Sequence[str]
) -> Description:
    if example is None:
        return
    view = advice.view
    side_by_side = zip_longest(
        _tricks(example.best, players), _tricks(example.worse, players), fillvalue=""
    )
    first_number = example.best.tricks[0].number
    grid = Grid(
        header=["", *(_("With {card}").format(card=move) for move in (advice.best, worse))],
        rows=[[str(number), *cells] for number, cells in enumerate(side_by_side, first_number)],
        align="Lll",
        footer=["", _ending(example.best, view), _ending(example.worse, view)],
    )
    supposing = Sentence(_supposing(example, view, players))
    legend = _("Each trick is as played, with its winner and any cante in brackets.")
    yield Passage("example", [supposing, grid, Sentence(legend, "quiet", indent=1)], apart=True)


def _supposing(example: Example, view: View, players: Sequence[str]) -> str:
    others = [seat for seat in turn_order(view.seat)[1:] if example.held[seat]]
    hands = "; ".join(f"{players[seat]} {card_list(example.held[seat])}" for seat in others)
    return _("Suppose that the others hold: {hands}.").format(hands=hands)


def _tricks(line: PlayedOut, players: Sequence[str]) -> list[str]:
    sung = {cante.trick: f" +{cante.points}" for cante in line.cantes}
    texts = []
    for trick in line.tricks:
        assert trick.winner is not None
        cards = " ".join(CODE[card] for card in trick.cards)
        texts.append(f"{cards} ({players[trick.winner]}{sung.get(trick.number, '')})")
    return texts


def _ending(line: PlayedOut, view: View) -> str:
    if line.gain > 0:
        ending = _("won, {count}")
    elif line.gain < 0:
        ending = _("lost, {count}")
    else:
        ending = _("tied, {count}")
    count = line.tricks_won if for_tricks(view.bid) else line.points
    return ending.format(count=score_text(count))
