"""Two questions about a player's hand: was it a sound bid, and was it played well?"""

from collections.abc import Sequence

from ...analysis.review.decisions import Stop, seats_known
from ...analysis.review.hand import Judged, review_hand
from ...game.moves import PASS, Call
from ...game.seats import Seat
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...session.study import transcript_for
from ..advice.reasons import move_name
from ..description import Description, Passage, Sentence
from ..language import _
from ..words import all_of
from .wording import Reviewed, describe_blame


def describe_bid_and_play(match: Ruling, hand: HandRuling, seat: Seat) -> list[Passage]:
    """Review one player's choices, which takes a few seconds, and answer both questions."""
    transcript = transcript_for(hand, match, [seat])
    if transcript is None:
        words = _("The bid and the play can be judged only from all five of {player}'s cards.")
        return [Passage("blame", [Sentence(words.format(player=hand.players[seat]))])]
    return list(describe_answers(Reviewed(hand, review_hand(transcript, seats=[seat]))))


def describe_answers(found: Reviewed) -> Description:
    """Both questions, each answered for every player who is judged."""
    review = found.review
    only_passed = {call.move for call in review.calls} == {PASS}
    title = _("Was it right to pass?") if only_passed else _("Was it a sound bid?")
    for seat in review.seats:
        calls = [call for call in review.calls if call.seat == seat]
        yield Passage("blame", [_call_verdict(found, seat, calls)], title)
        yield from describe_blame(calls, found.ruling)
        title = ""

    title = _("Was it played well?")
    for seat in review.seats:
        plays = [
            judged
            for judged in review.judged
            if judged.seat == seat and not isinstance(judged.move, Call)
        ]
        yield Passage("blame", [_play_verdict(found, seat, plays)], title)
        yield from describe_blame(plays, found.ruling)
        title = ""
    only_sat_out = review.seats == (review.hand.start.sits_out,)
    if review.stop is not None and not only_sat_out:
        yield Passage("blame", [Sentence(_stop_sentence(review.stop, found.ruling), "quiet")])


def _call_verdict(found: Reviewed, seat: Seat, calls: Sequence[Judged]) -> Sentence:
    player = found.ruling.players[seat]
    if not calls:
        return Sentence(_why_no_call(found, seat).format(player=player))
    [call] = calls
    assert call.judgement is not None
    if call.is_poor:
        return Sentence(_("No, {player} had a better call.").format(player=player), "bad")
    if call.judgement.poor:
        words = _("It cannot be told: {player} may have made a lower bid that is not recorded.")
        return Sentence(words.format(player=player))

    if call.judgement.cost:
        words = _("Nearly: {player} called {move}, and {best} was only a little better.")
    elif call.judgement.poor is None:
        words = _("It was close: {player} called {move}, and {best} may be a little better.")
    else:
        words = _("Yes: {player} called {move}, and no other call was clearly better.")
    words = words.format(player=player, move=move_name(call.move), best=move_name(call.advised))
    if call.move != PASS:
        words += " " + _how_often_made(call)
    return Sentence(words, "good")


def _why_no_call(found: Reviewed, seat: Seat) -> str:
    hand = found.review.hand
    has_own_cards = seat in seats_known(hand) and not hand.is_endgame
    if has_own_cards and hand.dealer is not None and hand.shown is None:
        return _("{player}'s call cannot be judged without the card that the dealer showed.")
    return _("{player}'s call cannot be judged from what is known of this hand.")


def _how_often_made(call: Judged) -> str:
    assert call.judgement is not None
    prospect = call.judgement.advice.moves[call.move]
    if prospect.certain:
        return _("With those cards it cannot be beaten.")
    times = min(max(round(100 * prospect.chance), 1), 99)  # a sample never proves 0 or 100
    return _("With those cards it is made about {times} times in 100.").format(times=times)


def _play_verdict(found: Reviewed, seat: Seat, plays: Sequence[Judged]) -> Sentence:
    review = found.review
    player = found.ruling.players[seat]
    if seat == review.hand.start.sits_out:
        return Sentence(_("{player} sat out.").format(player=player))
    if review.renuncio and review.renuncio.seat == seat:
        return Sentence(_("No, {player} made a renuncio.").format(player=player), "bad")
    if any(judged.is_blamed for judged in plays):
        return Sentence(_("No, {player} could have played better.").format(player=player), "bad")

    weighed = [move_name(judged.move) for judged in plays if judged.judgement]
    if not weighed:
        words = _("No choice of {player}'s can be judged from the cards that are known.")
        if not plays and review.stop is None and review.hand.settled:
            words = _("{player} never had a choice of card.")
        return Sentence(words.format(player=player))
    if review.stop is None:
        words = _("Yes: {player} chose {moves}, and nothing else was clearly better.")
    else:
        words = _("So far, yes: {player} chose {moves}, and nothing else was clearly better.")
    return Sentence(words.format(player=player, moves=all_of(weighed)), "good")


def _stop_sentence(stop: Stop, hand: HandRuling) -> str:
    if stop.seat is None:
        words = _(
            "The review stops after trick {trick}, since it is not known who sang, or after which"
            " trick."
        )
        return words.format(trick=stop.trick)
    words = _("The review stops in trick {trick}, since {player}'s card in it is not known.")
    return words.format(trick=stop.trick, player=hand.players[stop.seat])
