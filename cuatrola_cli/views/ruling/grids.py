"""The tables that the terminal and HTML both show, as rows of text."""

from collections.abc import Sequence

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


def sum_of(cards: Sequence[CardId]) -> str:
    return "+".join(str(VALUE[card]) for card in cards)


def count_grid(hand: HandRuling) -> Grid | None:
    """The count line by line, so that a player can add it up again."""
    if for_tricks(hand.bid) or not (hand.tricks or hand.piles or hand.is_endgame):
        return None
    entries: list[tuple[str, Pair, int]] = []
    so_far = hand.record.so_far
    for pair in PAIRS:
        if so_far and so_far.points:
            entries.append((_("Earlier tricks and cantes"), pair, so_far.points[pair]))
        for cards in _in_fours(cards_in(hand.piles[pair])) if hand.piles else ():
            label = " ".join(CODE[card] for card in cards) + "  " + sum_of(cards)
            entries.append((label, pair, sum(VALUE[card] for card in cards)))
    numbers = [trick.number for trick in hand.tricks]
    entries += [_cante_entry(c, hand) for c in hand.cantes if c.trick not in numbers]
    for trick in hand.tricks:
        if trick.winner is not None:
            label = _("Trick {number}").format(number=trick.number) + "  " + sum_of(trick.cards)
            entries.append((label, pair_of(trick.winner), sum(VALUE[c] for c in trick.cards)))
            entries += [_cante_entry(c, hand) for c in hand.cantes if c.trick == trick.number]
    if hand.last is not None:
        entries.append((_("Ten for the last trick"), hand.last, LAST_TRICK_POINTS))
    if not entries:
        return None
    rows = [
        [label, *(str(points) if p == pair else "" for p in PAIRS)]
        for label, pair, points in entries
    ]
    totals = [str(sum(points for _label, p, points in entries if p == pair)) for pair in PAIRS]
    header = ["", *(pair_name(pair, hand.players) for pair in PAIRS)]
    whole = hand.last is not None and hand.points is not None
    return Grid(header, rows, "lrr", [_("Total") if whole else _("So far"), *totals])


def _in_fours(cards: list[CardId]) -> list[list[CardId]]:
    return [cards[at : at + 4] for at in range(0, len(cards), 4)]


def _cante_entry(cante: Cante, hand: HandRuling) -> tuple[str, Pair, int]:
    return cante_sentence(cante, hand.players), cante.pair, cante.points


def sheet_grid(ruling: Ruling, hands: Sequence[HandRuling]) -> Grid:
    rows = []
    if ruling.record.start:
        rows.append(["", "", "", "", _("carried in"), "", score_text(ruling.record.start)])
    for hand in hands:
        number = f"{hand.number}{'!' if hand.faults else ''}"
        dealer = "" if hand.dealer is None else hand.players[hand.dealer]
        gain = f"+{hand.outcome.worth}" if hand.outcome.worth else ""
        bid, running = bid_name(hand.bid, hand.players), score_text(hand.running)
        rows.append([number, dealer, bid, _tally(hand), _winner(hand), gain, running])
    header = [_("Hand"), _("Dealer"), _("Bid"), _("Count"), _("Won by"), "", _("Marker")]
    return Grid(header, rows, "LllllRR")


def _tally(hand: HandRuling) -> str:
    if hand.offender is not None:
        sure, doubtful = _("renuncio by {player}"), _("renuncio by {player}?")
        return (doubtful if hand.rests_on_order else sure).format(
            player=hand.players[hand.offender]
        )
    if hand.status == "recorded":
        return score_text(hand.record.points) if hand.record.points == hand.points else ""
    if for_tricks(hand.bid) and hand.tricks_won:
        return _("tricks {tally}").format(tally=score_text(hand.tricks_won))
    return score_text(hand.points)


def _winner(hand: HandRuling) -> str:
    if hand.outcome.winner is not None:
        return pair_name(hand.outcome.winner, hand.players)
    states = {"void": _("void"), "unfinished": _("unfinished"), "ignored": _("not counted")}
    return states.get(hand.status, _("tie"))
