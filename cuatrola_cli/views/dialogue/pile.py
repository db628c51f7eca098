"""Counting a hand from a pile of won cards, or from one pair's points."""

from collections.abc import Sequence

from ...game.bidding import for_tricks, sitting_out
from ...game.cards import SUITS, Suit
from ...game.seats import Seat, next_seat, pair_of, turn_order
from ...problems import RecordError
from ...records.cante_notation import SaidCante, worth_of
from ...records.model import CanteRecord, HandRecord
from ...records.ranks import Pile, parse_pile, parse_total
from ...session.actions import Mended, Scored
from ...session.disputed_hands import DisputedHand
from ...session.piles import Piles, from_own_count
from ..language import _
from ..words import pair_name, suit_name
from .asking import (
    ALL_SUITS,
    ask_where_to_record,
    suit_options,
    which_bid,
    which_pair,
    which_player,
    which_trumps,
)
from .hand_report import describe_sums, describe_verdict, describe_workings
from .questions import Dialogue, Option, WhichCantes, WhichCards, WhichSuit, YesOrNo

_PLAIN_CANTE = 20


def count_a_pile(
    hands: Sequence[DisputedHand], given: str = ""
) -> Dialogue[Scored | Mended | None]:
    """`given` is the pile, where it came with the request to count it."""
    seating = hands[0].seating
    players = seating.players
    # With several hands, it is not yet known which the pile is from, so the sheet's bid is no help.
    bid = yield which_bid(hands[0] if len(hands) == 1 else DisputedHand(seating))
    piles = Piles(seating, bid)
    owner = yield which_pair(_("Whose pile is it?"), players)
    yield from _ask_pile(piles, owner, given)
    if piles.needs_other_pile:
        yield from _ask_pile(piles, next_seat(owner))
    if for_tricks(bid):
        ruling = piles.ruling()
    else:
        trump, cantes = yield from _ask_cantes(players, sitting_out(bid, seating.rules))
        last = yield which_pair(_("Who took the last trick?"), players, may_be_unknown=True)
        ruling = piles.ruling(trump, cantes, last)
    yield from describe_verdict(ruling)
    yield from describe_sums(ruling)
    yield from describe_workings(ruling)
    hand = yield from ask_where_to_record(hands)
    if hand is None:
        return None
    return hand.recorded_as(ruling.record)


def _ask_pile(piles: Piles, owner: Seat, given: str = "") -> Dialogue[None]:
    if given:
        try:
            _add_pile(piles, owner, given)
        except RecordError as error:
            yield error
        else:
            return
    pair = pair_name(pair_of(owner), piles.seating.players)
    text = yield WhichCards(
        words=_("Which cards did {pair} win?").format(pair=pair),
        options=[Option("none", _("None"), "")],
        cards=piles.cards_not_seen,
        several=True,
        by_total=not for_tricks(piles.bid),
    )
    _add_pile(piles, owner, text)


def _add_pile(piles: Piles, owner: Seat, text: str) -> None:
    total = parse_total(text)
    if not text or total == 0:
        piles.add_cards(owner, Pile([]))
    elif total is not None:
        piles.add_total(owner, total)
    else:
        piles.add_cards(owner, parse_pile(text))


def _which_cantes(players: tuple[str, ...], sits_out: Seat | None = None) -> WhichCantes:
    options = []
    for seat in turn_order(0, sits_out):
        for suit in ALL_SUITS:
            text = f"{players[seat]} {suit_name(suit)}"
            cante = SaidCante(text=text, suit=suit, worths=frozenset(), seat=seat)
            options.append(Option(f"{seat}-{SUITS[suit]}", suit_name(suit), cante, players[seat]))
    return WhichCantes(words=_("Did anybody sing?"), options=options, players=players)


def _ask_cantes(
    players: tuple[str, ...], sits_out: Seat | None
) -> Dialogue[tuple[Suit | None, list[CanteRecord]]]:
    """The cantes, and the trump suit if there are any."""
    while True:
        sung = []
        for said in (yield _which_cantes(players, sits_out)):
            signed = yield from _with_singer(said, players)
            sung.append((yield from _with_suit(signed)))
        if not sung:
            return None, []
        trump = next((cante.trump for cante in sung if cante.trump is not None), None)
        if trump is None:
            trump = yield which_trumps()
        try:
            return trump, [CanteRecord(cante.suit_under(trump), cante.seat) for cante in sung]
        except RecordError as error:
            yield error  # a 20 in trumps, say: it is the cante that is asked for again


def _with_singer(said: SaidCante, players: tuple[str, ...]) -> Dialogue[SaidCante]:
    if said.seat is not None:
        return said
    singer = yield which_player(_("Who sang '{cante}'?").format(cante=said.text), players)
    return said._replace(seat=singer)


def _with_suit(said: SaidCante) -> Dialogue[SaidCante]:
    """Only a 20 can lack its suit, since a 40 is in trumps."""
    if said.suit is not None or said.worths != {_PLAIN_CANTE}:
        return said
    words = _("In which suit was '{cante}'?").format(cante=said.text)
    suit = yield WhichSuit(words=words, options=suit_options(), is_of_a_cante=True)
    return said._replace(suit=suit)


def count_from_one_side(players: tuple[str, ...], seat: Seat, points: int) -> Dialogue[HandRecord]:
    """Works out the other pair's points from those of this seat's pair, and the cantes."""
    sung = []
    for said in (yield _which_cantes(players)):
        sung.append((yield from _with_singer(said, players)))
    trump = None
    if not all(cante.worths for cante in sung):
        trump = yield which_trumps()
    all_sung = sum(worth_of(cante, trump) for cante in sung)
    own_sung = 0
    for cante in sung:
        assert cante.seat is not None  # `_with_singer` has asked
        if pair_of(cante.seat) == pair_of(seat):
            own_sung += worth_of(cante, trump)
    if own_sung:
        words = _("Does the {points} include their cantes?").format(points=points)
        is_included = yield YesOrNo(words=words, usual=True)
        if not is_included:
            points += own_sung
    return from_own_count(players, seat, points, all_sung)
