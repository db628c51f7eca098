"""One pile, added up card by card."""

from collections.abc import Iterator

from ...game.cantes import CanteFault
from ...game.cards import CODE, LAST_TRICK_POINTS, VALUE
from ...referee.pile_count import PairCante, PileCount, Tally
from ..description import Description, Grid, Passage, Sentence
from ..language import _, later
from ..words import rank_name, suit_name, trick_count
from .wording import struck_out

_TOO_FEW_TRICKS = later("the pair won too few tricks before the last to sing it")
_REASONS: dict[CanteFault, str] = {
    "cante_trick": _TOO_FEW_TRICKS,
    "cante_cards": later("by the piles, its Rey and Caballo were not both in hand after a trick that the pair won"),
    "cante_repeat": _TOO_FEW_TRICKS,
    "cante_order": later("the pair held the 40, which must be sung first"),
}  # fmt: skip


def pile_steps(count: PileCount) -> list[tuple[str, int]]:
    name = rank_name if count.by_ranks else CODE.__getitem__
    steps = [(name(card), VALUE[card]) for card in count.cards]
    steps += [(_("Cante"), cante.points) for cante in count.cantes if cante.pair == 0]
    if count.took_last:
        steps.append((_("Ten for the last trick"), LAST_TRICK_POINTS))
    return steps


def _result(tally: Tally) -> str:
    own, other = tally.points
    if tally.outcome.winner is None:
        return _("a tie at {own}, and nobody scores").format(own=own)
    wins, loses = _("this pile wins, {own} to {other}"), _("this pile loses, {own} to {other}")
    return (loses if tally.outcome.winner else wins).format(own=own, other=other)


def struck_sentence(cante: PairCante, rule: CanteFault) -> str:
    ours, theirs = (
        _("False cante of {points} by this pair"),
        _("False cante of {points} by the other pair"),
    )
    what = (theirs if cante.pair else ours).format(points=cante.points)
    return struck_out(
        what if cante.suit is None else f"{what} ({suit_name(cante.suit)})", _(_REASONS[rule])
    )


def describe_count(count: PileCount) -> Description:
    rows, total = [], 0
    for label, points in pile_steps(count):
        total += points
        rows.append([label, f"+{points}", str(total)])
    if rows:
        yield Passage("count", [Grid([_("Card"), _("Value"), _("Total")], rows, "LRR")])
    struck = [Sentence(struck_sentence(cante, rule), "bad") for cante, rule in count.struck]
    yield Passage("verdict", [*struck, *_verdict(count, total)], apart=bool(rows))


def _verdict(count: PileCount, total: int) -> Iterator[Sentence]:
    for tally in count.tallies:
        template = (
            _("With the last trick: {result}.")
            if tally.took_last
            else _("Without the last trick: {result}.")
        )
        yield Sentence(template.format(result=_result(tally)), "strong")
    if not count.tallies:
        tricks = trick_count(len(count.cards) // 3)
        template = _("This pile has {points} points in {tricks}.")
        yield Sentence(template.format(points=total, tricks=tricks), "strong")
        if count.took_last is None:
            template = _("With the last trick it has {points}.")
            yield Sentence(template.format(points=total + LAST_TRICK_POINTS))
        yield Sentence(_("Five cards sit out of a Solo, so count the other pile too: the higher one wins."))  # fmt: skip
    elif all(cante.pair == 0 for cante in count.cantes):
        yield Sentence(_("This takes it that the other pair sang nothing."))
