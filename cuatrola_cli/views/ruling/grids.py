"""The tables that the terminal and HTML both show, as rows of text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...game.bidding import for_tricks
from ...game.cantes import Cante
from ...game.cards import CODE, LAST_TRICK_POINTS, VALUE, CardId, cards_in
from ...game.seats import PAIRS, Pair, pair_of
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ..description import Grid
from ..language import _
from ..words import bid_name, pair_name, score_text
from .wording import cante_sentence

_CARDS_A_ROW = 4


class _CountRow(NamedTuple):
    label: str
    pair: Pair
    points: int


class _SheetRow(NamedTuple):
    number: str = ""
    dealer: str = ""
    bid: str = ""
    tally: str = ""
    winner: str = ""
    gain: str = ""
    marker: str = ""


def count_grid(hand: HandRuling) -> Grid | None:
    """The count line by line, so that a player can add it up again."""
    if for_tricks(hand.bid) or not (hand.tricks or hand.piles or hand.is_endgame):
        return None
    entries = [*_earlier_rows(hand), *_trick_rows(hand)]
    if not entries:
        return None
    rows = [
        [entry.label, *(str(entry.points) if pair == entry.pair else "" for pair in PAIRS)]
        for entry in entries
    ]
    totals = [sum(entry.points for entry in entries if entry.pair == pair) for pair in PAIRS]
    is_whole = hand.last is not None and hand.points is not None
    header = ["", *(pair_name(pair, hand.players) for pair in PAIRS)]
    footer = [_("Total") if is_whole else _("So far"), *map(str, totals)]
    return Grid(header, rows, "lrr", footer)


def _earlier_rows(hand: HandRuling) -> Iterator[_CountRow]:
    """What comes from no recorded trick: `so_far`, the piles, and the cantes that followed them."""
    so_far = hand.record.so_far
    for pair in PAIRS:
        if so_far and so_far.points:
            yield _CountRow(_("Earlier tricks and cantes"), pair, so_far.points[pair])
        pile = cards_in(hand.piles[pair]) if hand.piles else []
        for at in range(0, len(pile), _CARDS_A_ROW):
            cards = pile[at : at + _CARDS_A_ROW]
            yield _cards_row(" ".join(CODE[card] for card in cards), pair, cards)
    recorded = [trick.number for trick in hand.tricks]
    for cante in hand.cantes:
        if cante.trick not in recorded:
            yield _cante_row(cante, hand)


def _trick_rows(hand: HandRuling) -> Iterator[_CountRow]:
    for trick in hand.tricks:
        if trick.winner is None:
            continue
        title = _("Trick {number}").format(number=trick.number)
        yield _cards_row(title, pair_of(trick.winner), trick.cards)
        for cante in hand.cantes:
            if cante.trick == trick.number:
                yield _cante_row(cante, hand)
    if hand.last is not None:
        yield _CountRow(_("Ten for the last trick"), hand.last, LAST_TRICK_POINTS)


def _cards_row(title: str, pair: Pair, cards: Sequence[CardId]) -> _CountRow:
    values = [VALUE[card] for card in cards]
    # A page shows what follows the two spaces in smaller type.
    return _CountRow(f"{title}  {'+'.join(map(str, values))}", pair, sum(values))


def _cante_row(cante: Cante, hand: HandRuling) -> _CountRow:
    return _CountRow(cante_sentence(cante, hand.players), cante.pair, cante.points)


def sheet_grid(ruling: Ruling, hands: Sequence[HandRuling]) -> Grid:
    """The score sheet, with a row for each of these hands."""
    header = _SheetRow(
        number=_("Hand"),
        dealer=_("Dealer"),
        bid=_("Bid"),
        tally=_("Count"),
        winner=_("Won by"),
        marker=_("Marker"),
    )
    rows = []
    if ruling.record.start:
        rows.append(_SheetRow(winner=_("carried in"), marker=score_text(ruling.record.start)))
    rows += [_sheet_row(hand) for hand in hands]
    return Grid(list(header), [list(row) for row in rows], align="LllllRR")


def _sheet_row(hand: HandRuling) -> _SheetRow:
    fault_mark = "!" if hand.faults else ""
    return _SheetRow(
        number=f"{hand.number}{fault_mark}",
        dealer="" if hand.dealer is None else hand.players[hand.dealer],
        bid=bid_name(hand.bid, hand.players),
        tally=_tally(hand),
        winner=_winner(hand),
        gain=f"+{hand.outcome.worth}" if hand.outcome.worth else "",
        marker=score_text(hand.running),
    )


def _tally(hand: HandRuling) -> str:
    if hand.offender is not None:
        text = _("renuncio by {player}?") if hand.rests_on_order else _("renuncio by {player}")
        return text.format(player=hand.players[hand.offender])
    if hand.status == "recorded":
        # The cards do not give a whole count, so show only one that was written down and stands.
        return score_text(hand.record.points) if hand.record.points == hand.points else ""
    if for_tricks(hand.bid) and hand.tricks_won:
        return _("tricks {tally}").format(tally=score_text(hand.tricks_won))
    return score_text(hand.points)


def _winner(hand: HandRuling) -> str:
    if hand.outcome.winner is not None:
        return pair_name(hand.outcome.winner, hand.players)
    states = {"void": _("void"), "unfinished": _("unfinished"), "ignored": _("not counted")}
    return states.get(hand.status, _("tie"))
