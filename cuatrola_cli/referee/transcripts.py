"""From a ruling to what analysis takes: a transcript, or one player's view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..game.bidding import Bid, Contract, for_tricks, sitting_out
from ..game.cards import DECK, HAND_SIZE, Cards, mask_of, union
from ..game.seats import SEATS, Seat, mano_of, pair_of, turn_order
from ..game.transcript import Transcript
from ..problems import AnalysisKind, RecordError, RulingKind, refuse
from ..records.values import require_biddable
from .cante_plans import best_plans, chances_in
from .match_ruling import Ruling
from .ruling import HandRuling

if TYPE_CHECKING:
    from ..game.view import View

# The remarks on a cante that stands, though the record cannot say whose it was, or when.
_UNPLACED = ("cante_open", "cante_unchecked")


def transcript_of(hand: HandRuling, match: Ruling | None = None) -> Transcript:
    """The hand as far as it is recorded. With its match, it has the marker of the moment."""
    record = hand.record
    start = hand.start
    if start is None:
        raise _no_cards(hand)
    cante_orders = None
    if record.cantes is None and not for_tricks(hand.bid):
        cante_orders = tuple(map(tuple, best_plans(start, chances_in(hand.tricks))))
    transcript = Transcript(
        start=start,
        held=hand.held,
        dealer=hand.dealer,
        shown=record.shown,
        calls=_calls(hand),
        tricks=hand.tricks,
        cantes=hand.cantes,
        settled=hand.settled_by_cards or hand.offender is not None,
        outcome=hand.outcome if hand.scored else None,
        # A Solo leaves room for no other bid.
        all_calls_known=bool(record.bids) or not for_tricks(hand.bid),
        cante_orders=cante_orders,
        unplaced=tuple(
            remark.details["suit"] for remark in hand.remarks if remark.kind in _UNPLACED
        ),
        gone=_gone(hand),
        hinted=record.hinted,
        taken_back=record.taken_back,
    )
    if match is None or hand.status == "ignored":
        return transcript
    gained = hand.outcome.marker
    return replace(
        transcript,
        marker=(hand.running[0] - gained[0], hand.running[1] - gained[1]),
        hands_played=sum(earlier.scored for earlier in match.hands[: hand.number - 1]),
    )


def _no_cards(hand: HandRuling) -> RecordError:
    if hand.record.forgotten:
        kind = AnalysisKind.cards_forgotten
    elif hand.record.void:
        kind = AnalysisKind.hand_void
    else:
        kind = AnalysisKind.no_cards
    return refuse(kind, hand.record.line, number=hand.number)


def remembered_transcript(hand: HandRuling, match: Ruling | None = None) -> Transcript:
    """The hand up to its first card that is not certain, with the table's outcome.

    Each seat holds the cards that are its own in every deal that fits.
    """
    if hand.start is not None or not hand.record.forgotten:
        return transcript_of(hand, match)
    from .certain_part import certain_part  # few records need it

    return transcript_of(certain_part(hand), match)


def _calls(hand: HandRuling) -> tuple[Contract, ...]:
    """The four calls from the mano. Those that the record does not give are passes."""
    if hand.dealer is None:
        return ()
    calls = [Contract.NONE] * len(SEATS)
    if hand.record.bids:
        calls[: len(hand.record.bids)] = hand.record.bids
    elif hand.bid:
        order = turn_order(mano_of(hand.dealer, hand.rules))
        calls[order.index(hand.bid.seat)] = hand.bid.contract
    return tuple(calls)


def _gone(hand: HandRuling) -> Cards | None:
    """The cards of the tricks before an endgame, or None if they are not known."""
    if not hand.is_endgame:
        return 0
    if hand.piles:
        return union(hand.piles)
    sitter_is_known = hand.sits_out is None or hand.held[hand.sits_out].bit_count() == HAND_SIZE
    if hand.solvable and sitter_is_known:
        return DECK & ~union(hand.held)
    return None


def _missing(hand: HandRuling, seats: Sequence[Seat]) -> RecordError:
    unplaced = DECK & ~union(hand.held) & ~union(hand.piles or ())
    names = [hand.players[seat] for seat in seats]
    return refuse(AnalysisKind.cards_missing, hand.record.line, names=names, cards=unplaced)


def face_up_transcript(hand: HandRuling, match: Ruling | None = None) -> Transcript:
    """The transcript of a hand, which is refused unless every card in play is known."""
    transcript = transcript_of(hand, match)
    if hand.partly_known():
        raise _missing(hand, hand.partly_known())
    return transcript


def transcript_under(hand: HandRuling, bid: Bid | None) -> Transcript:
    """The same deal under another contract, with no card played."""
    transcript = transcript_of(hand)
    if hand.is_endgame or hand.dealer is None:
        raise refuse(AnalysisKind.bid_on_endgame, hand.record.line)
    if bid:
        require_biddable(bid.contract, hand.rules, hand.record.line)
    playing = [seat for seat in SEATS if seat != sitting_out(bid, hand.rules)]
    short = [seat for seat in playing if hand.held[seat].bit_count() < HAND_SIZE]
    if short:
        raise _missing(hand, short)
    opening = transcript.opening_under(bid)
    return replace(
        transcript, start=opening, calls=(), tricks=(), cantes=(), cante_orders=None, outcome=None
    )


def view_to_speak(hand: HandRuling, match: Ruling, seat: Seat) -> "View":
    """What a player knew when it was their turn to speak."""
    line = hand.record.line
    has_cards = hand.start is not None or hand.record.forgotten
    transcript = remembered_transcript(hand, match) if has_cards else None
    if not transcript or transcript.is_endgame or transcript.held[seat].bit_count() < HAND_SIZE:
        raise refuse(AnalysisKind.holding_unknown, line, player=hand.players[seat])
    if hand.dealer is None:
        raise refuse(RulingKind.dealer_missing, line)
    place = turn_order(mano_of(hand.dealer, hand.rules)).index(seat)
    return transcript.view_to_speak(place)


def view_to_play(hand: HandRuling, match: Ruling) -> "View":
    """What the player in turn knows where the record stops."""
    whole = transcript_of(hand, match)
    *_, last = whole.moments()
    seat = last.position.to_play
    _check_advice_can_be_given(hand, whole, seat, finished=last.position.finished)
    were_announced = whole.cante_orders is None
    if were_announced:
        view = _with_trick_numbers(whole).view(seat, len(whole.plays))
    else:
        view = _with_cantes_proved_to(seat, whole).view(seat, len(whole.plays))
        # A cante that was only worked out for the trick just won is still to be chosen.
        just_won = None if last.position.table else last.position.tricks_played
        earlier = [cante for cante in view.cantes if cante.trick != just_won]
        view = replace(view, cantes=tuple(earlier))
    singable = [suit for singer, suit in view.position().cante_options() if singer == seat]
    return replace(view, silence_heard=were_announced, may_sing=tuple(singable))


def _check_advice_can_be_given(
    hand: HandRuling, whole: Transcript, seat: Seat, finished: bool
) -> None:
    record = hand.record
    if whole.settled or finished:
        raise refuse(AnalysisKind.nothing_to_play, record.line, number=hand.number)
    if seat in hand.partly_known():
        raise refuse(AnalysisKind.own_cards_unknown, record.line, player=hand.players[seat])
    if whole.gone is None:
        raise refuse(AnalysisKind.earlier_cards_unknown, record.line_of("so_far"))
    if whole.unplaced:
        raise refuse(AnalysisKind.singer_unknown, record.line_of("cantes"), suit=whole.unplaced[0])


def _with_trick_numbers(whole: Transcript) -> Transcript:
    """A cante whose trick is left open follows the first free one that its pair won."""
    placed = [
        cante for cante in whole.cantes if cante.trick is not None or cante.suit in whole.start.sung
    ]
    loose = set(whole.cantes) - set(placed)
    for cante in sorted(loose, key=lambda cante: (-cante.points, cante.suit)):
        taken = {other.trick for other in placed}
        free = [
            trick.number
            for trick in whole.tricks
            if trick.winner is not None
            and pair_of(trick.winner) == cante.pair
            and trick.number not in taken
        ]
        placed.append(cante._replace(trick=free[0] if free else None))
    return replace(whole, cantes=tuple(placed))


def _with_cantes_proved_to(seat: Seat, whole: Transcript) -> Transcript:
    """Keep only those unannounced cantes that one player's cards and the cards played prove."""
    seen = whole.held[seat] | mask_of(whole.plays)
    start = whole.start.copy()
    start.held = [cards & seen for cards in start.held]
    return replace(whole, cantes=tuple(best_plans(start, chances_in(whole.tricks))[0]))
