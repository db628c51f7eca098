"""From a ruling to what analysis takes: a transcript, or one player's view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..game.bidding import Bid, Contract, for_tricks, sitting_out
from ..game.cards import DECK, HAND_SIZE, Cards, mask_of
from ..game.seats import SEATS, Seat, mano_of, pair_of, turn_order
from ..game.transcript import Transcript
from ..problems import AnalysisKind, RecordError, RulingKind, refuse
from ..records.values import require_biddable
from .cante_judge import best_plans, chances_in
from .holdings import union
from .match_ruling import Ruling
from .ruling import HandRuling

if TYPE_CHECKING:
    from ..game.view import View

_UNPLACED = ("cante_open", "cante_unchecked")


def transcript_of(hand: HandRuling, match: Ruling | None = None) -> Transcript:
    """With its match, the transcript has the marker of the moment."""
    record, start = hand.record, hand.start
    if start is None and record.forgotten:
        raise refuse(AnalysisKind.cards_forgotten, record.line, number=hand.number)
    if start is None:
        raise refuse(
            AnalysisKind.hand_void if record.void else AnalysisKind.no_cards,
            record.line,
            number=hand.number,
        )
    orders = None
    if record.cantes is None and not for_tricks(hand.bid):
        orders = tuple(map(tuple, best_plans(start, chances_in(hand.tricks))))
    marker, hands_played = (0, 0), 0
    if match and hand.status != "ignored":
        gained = hand.outcome.marker
        marker = hand.running[0] - gained[0], hand.running[1] - gained[1]
        hands_played = sum(h.scored for h in match.hands[: hand.number - 1])
    return Transcript(
        start,
        tuple(hand.held),
        hand.dealer,
        record.shown,
        _calls(hand),
        tuple(hand.tricks),
        tuple(hand.cantes),
        settled=hand.settled_by_cards or hand.offender is not None,
        outcome=hand.outcome if hand.scored else None,
        # A Solo leaves room for no other bid.
        all_calls_known=bool(record.bids) or not for_tricks(hand.bid),
        cante_orders=orders,
        unplaced=tuple(r.details["suit"] for r in hand.remarks if r.kind in _UNPLACED),
        gone=_gone(hand),
        marker=marker,
        hands_played=hands_played,
        hinted=record.hinted,
        taken_back=record.taken_back,
    )


def _calls(hand: HandRuling) -> tuple[Contract, ...]:
    if hand.dealer is None:
        return ()
    if written := hand.record.bids:
        return (*written, *[Contract.NONE] * (len(SEATS) - len(written)))
    bid, order = hand.bid, turn_order(mano_of(hand.dealer, hand.rules))
    return tuple(bid.contract if bid and bid.seat == seat else Contract.NONE for seat in order)


def _gone(hand: HandRuling) -> Cards | None:
    if not hand.is_endgame:
        return 0
    if hand.piles:
        return union(hand.piles)
    sitters = hand.sits_out is None or hand.held[hand.sits_out].bit_count() == HAND_SIZE
    return DECK & ~union(hand.held) if hand.solvable and sitters else None


def _missing(hand: HandRuling, seats: Sequence[Seat]) -> RecordError:
    unplaced = DECK & ~union(hand.held) & ~sum(hand.piles or ())
    names = [hand.players[seat] for seat in seats]
    return refuse(AnalysisKind.cards_missing, hand.record.line, names=names, cards=unplaced)


def face_up_transcript(hand: HandRuling, match: Ruling | None = None) -> Transcript:
    """Provided that every card in play is known."""
    transcript = transcript_of(hand, match)
    if hand.partly_known():
        raise _missing(hand, hand.partly_known())
    return transcript


def transcript_under(hand: HandRuling, bid: Bid | None) -> Transcript:
    """The same deal under another contract, with no card played."""
    transcript, line = transcript_of(hand), hand.record.line
    if hand.is_endgame or hand.dealer is None:
        raise refuse(AnalysisKind.bid_on_endgame, line)
    if bid:
        require_biddable(bid.contract, hand.rules, line)
    playing = [seat for seat in SEATS if seat != sitting_out(bid, hand.rules)]
    if short := [seat for seat in playing if hand.held[seat].bit_count() < HAND_SIZE]:
        raise _missing(hand, short)
    opening = transcript.opening_under(bid)
    return replace(
        transcript, start=opening, calls=(), tricks=(), cantes=(), cante_orders=None, outcome=None
    )


def view_to_speak(hand: HandRuling, match: Ruling, seat: Seat) -> "View":
    """What a player knew when it was their turn to speak."""
    line = hand.record.line
    if hand.start is None or hand.is_endgame or hand.held[seat].bit_count() < HAND_SIZE:
        raise refuse(AnalysisKind.holding_unknown, line, player=hand.players[seat])
    if hand.dealer is None:
        raise refuse(RulingKind.dealer_missing, line)
    place = turn_order(mano_of(hand.dealer, hand.rules)).index(seat)
    return transcript_of(hand, match).view_to_speak(place)


def view_to_play(hand: HandRuling, match: Ruling) -> "View":
    """What the player in turn knows where the record stops."""
    whole, record = transcript_of(hand, match), hand.record
    *_, last = whole.moments()
    if whole.settled or last.position.finished:
        raise refuse(AnalysisKind.nothing_to_play, record.line, number=hand.number)
    seat = last.position.to_play
    if seat in hand.partly_known():
        raise refuse(AnalysisKind.own_cards_unknown, record.line, player=hand.players[seat])
    if whole.gone is None:
        raise refuse(AnalysisKind.earlier_cards_unknown, record.line_of("so_far"))
    if whole.unplaced:
        raise refuse(AnalysisKind.singer_unknown, record.line_of("cantes"), suit=whole.unplaced[0])
    heard = whole.cante_orders is None
    transcript = _with_tricks(whole) if heard else _heard_by(seat, whole)
    view = transcript.view(seat, len(transcript.plays))
    if not heard:
        # A cante that was only worked out for the trick just won is still to be chosen.
        now = None if last.position.table else last.position.tricks_played
        view = replace(view, cantes=tuple(c for c in view.cantes if c.trick != now))
    singable = [suit for by, suit in view.position().cante_options() if by == seat]
    return replace(view, silence_heard=heard, may_sing=tuple(singable))


def _with_tricks(whole: Transcript) -> Transcript:
    """A cante whose trick is left open follows the first free one that its pair won."""
    cantes = [c for c in whole.cantes if c.trick is not None or c.suit in whole.start.sung]
    for cante in sorted(set(whole.cantes) - set(cantes), key=lambda c: (-c.points, c.suit)):
        taken = {placed.trick for placed in cantes}
        won = (
            t.number
            for t in whole.tricks
            if t.winner is not None and pair_of(t.winner) == cante.pair
        )
        cantes.append(cante._replace(trick=next((n for n in won if n not in taken), None)))
    return replace(whole, cantes=tuple(cantes))


def _heard_by(seat: Seat, whole: Transcript) -> Transcript:
    """With only those unannounced cantes that one player's cards and the cards played prove."""
    seen = whole.held[seat] | mask_of(whole.plays)
    start = whole.start.copy()
    start.held = [cards & seen for cards in start.held]
    return replace(whole, cantes=tuple(best_plans(start, chances_in(whole.tricks))[0]))
