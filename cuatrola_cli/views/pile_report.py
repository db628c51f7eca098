"""One pile, added up card by card."""

from ..game.cantes import CanteFault
from ..game.cards import CODE, LAST_TRICK_POINTS, SUITS, VALUE
from ..referee.pile_count import PairCante, PileCount, Tally
from .as_json import Json
from .language import _, later
from .ruling_wording import struck_out
from .terminal import BAD, STRONG, Terminal
from .words import suit_name, trick_count

_TOO_FEW_TRICKS = later("the pair won too few tricks before the last to sing it")
_REASONS: dict[CanteFault, str] = {
    "cante_trick": _TOO_FEW_TRICKS,
    "cante_cards": later("by the piles, its Rey and Caballo were not both in hand after a trick that the pair won"),
    "cante_repeat": _TOO_FEW_TRICKS,
    "cante_order": later("the pair held the 40, which must be sung first"),
}  # fmt: skip


def _steps(count: PileCount) -> list[tuple[str, int]]:
    steps = [(CODE[card], VALUE[card]) for card in count.cards]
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


def _struck_sentence(cante: PairCante, rule: CanteFault) -> str:
    ours, theirs = (
        _("False cante of {points} by this pair"),
        _("False cante of {points} by the other pair"),
    )
    what = (theirs if cante.pair else ours).format(points=cante.points)
    return struck_out(
        what if cante.suit is None else f"{what} ({suit_name(cante.suit)})", _(_REASONS[rule])
    )


def show_count(out: Terminal, count: PileCount) -> None:
    rows, total = [], 0
    for label, points in _steps(count):
        total += points
        rows.append([label, f"+{points}", str(total)])
    if rows:
        out.table([_("Card"), _("Value"), _("Total")], rows, "LRR")
        out.line()
    for cante, rule in count.struck:
        out.say(_struck_sentence(cante, rule), BAD)
    for tally in count.tallies:
        template = (
            _("With the last trick: {result}.")
            if tally.took_last
            else _("Without the last trick: {result}.")
        )
        out.say(template.format(result=_result(tally)), STRONG)
    if not count.tallies:
        out.say(
            _("This pile has {points} points in {tricks}.").format(
                points=total, tricks=trick_count(len(count.cards) // 3)
            ),
            STRONG,
        )
        if count.took_last is None:
            out.say(
                _("With the last trick it has {points}.").format(points=total + LAST_TRICK_POINTS)
            )
        out.say(
            _("Five cards sit out of a Solo, so count the other pile too: the higher one wins.")
        )
    elif all(cante.pair == 0 for cante in count.cantes):
        out.say(_("This takes it that the other pair sang nothing."))


def count_json(count: PileCount) -> Json:
    return {
        "cards": [CODE[card] for card in count.cards],
        "total": sum(points for _label, points in _steps(count)),
        "last": count.took_last,
        "results": [
            {"last": tally.took_last, "points": tally.points, "winner": tally.outcome.winner}
            for tally in count.tallies
        ],
        "faults": [
            {
                "rule": rule,
                "pair": cante.pair,
                "suit": None if cante.suit is None else SUITS[cante.suit],
                "points": cante.points,
                "message": _struck_sentence(cante, rule),
            }
            for cante, rule in count.struck
        ],
    }
