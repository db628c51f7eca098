"""One pile, added up card by card."""

from collections.abc import Iterator

from ...game.cantes import CanteFault
from ...game.cards import CODE, LAST_TRICK_POINTS, VALUE
from ...referee.pile_count import PairCante, PileCount, PileTally
from ..description import Description, Grid, Passage, Sentence
from ..language import _, later
from ..words import rank_name, suit_name, trick_count
from .wording import struck_out

_SOLO_TRICK_SIZE = 3
_TOO_FEW_TRICKS = later("the pair won too few tricks before the last to sing it")
_REASONS: dict[CanteFault, str] = {
    "cante_trick": _TOO_FEW_TRICKS,
    "cante_cards": later(
        "by the piles, its Rey and Caballo were not both in hand after a trick that the pair won"
    ),
    "cante_repeat": _TOO_FEW_TRICKS,
    "cante_order": later("the pair held the 40, which must be sung first"),
}


def pile_steps(count: PileCount) -> list[tuple[str, int]]:
    """Each thing that the pile's pair adds up, with its points."""
    if count.cards is None:
        steps = [(_("The cards"), count.card_points)]
    elif count.by_ranks:
        steps = [(rank_name(card), VALUE[card]) for card in count.cards]
    else:
        steps = [(CODE[card], VALUE[card]) for card in count.cards]
    steps += [(_("Cante"), cante.points) for cante in count.cantes if cante.pair == 0]
    if count.took_last:
        steps.append((_("Ten for the last trick"), LAST_TRICK_POINTS))
    return steps


def _result(tally: PileTally) -> str:
    own, other = tally.points
    if tally.outcome.winner is None:
        return _("a tie at {own}, and nobody scores").format(own=own)
    if tally.outcome.winner == 0:
        return _("this pile wins, {own} to {other}").format(own=own, other=other)
    return _("this pile loses, {own} to {other}").format(own=own, other=other)


def struck_sentence(cante: PairCante, rule: CanteFault) -> str:
    if cante.pair == 0:
        what = _("False cante of {points} by this pair").format(points=cante.points)
    else:
        what = _("False cante of {points} by the other pair").format(points=cante.points)
    if cante.suit is not None:
        what += f" ({suit_name(cante.suit)})"
    return struck_out(what, _(_REASONS[rule]))


def describe_count(count: PileCount) -> Description:
    rows = []
    total = 0
    for label, points in pile_steps(count):
        total += points
        rows.append([label, f"+{points}", str(total)])
    if rows:
        yield Passage("count", [Grid([_("Card"), _("Value"), _("Total")], rows, "LRR")])
    struck = [Sentence(struck_sentence(cante, rule), "bad") for cante, rule in count.struck]
    verdict = _verdict(count) if count.tallies else _verdict_in_a_solo(count, total)
    yield Passage("verdict", [*struck, *verdict], apart=bool(rows))


def _verdict(count: PileCount) -> Iterator[Sentence]:
    for tally in count.tallies:
        if tally.took_last:
            sentence = _("With the last trick: {result}.")
        else:
            sentence = _("Without the last trick: {result}.")
        yield Sentence(sentence.format(result=_result(tally)), "strong")
    if all(cante.pair == 0 for cante in count.cantes):
        yield Sentence(_("This takes it that the other pair sang nothing."))


def _verdict_in_a_solo(count: PileCount, total: int) -> Iterator[Sentence]:
    if count.cards is None:
        yield Sentence(_("This pile has {points} points.").format(points=total), "strong")
    else:
        tricks = trick_count(len(count.cards) // _SOLO_TRICK_SIZE)
        sentence = _("This pile has {points} points in {tricks}.")
        yield Sentence(sentence.format(points=total, tricks=tricks), "strong")
    if count.took_last is None:
        sentence = _("With the last trick it has {points}.")
        yield Sentence(sentence.format(points=total + LAST_TRICK_POINTS))
    yield Sentence(
        _("Five cards sit out of a Solo, so count the other pile too: the higher one wins.")
    )
