"""What the table said, weighed against the cards."""

from ..game.bidding import for_tricks
from ..game.cantes import cante_may_follow, cante_points
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, Suit, points_in
from ..game.outcome import (
    forfeited_by,
    outcome_by_points,
    won_by,
)
from ..game.seats import PAIRS, Pair, pair_of
from .bare_result import accept_claim, has_room, named_winners, require_room
from .draft import Draft
from .ruling import ClaimKey, Fault, Renuncio

_CARD_POINTS = points_in(DECK)


def weigh_claim(draft: Draft) -> None:
    """Compare the table's word with cards that settle the hand."""
    record = draft.record
    if record.renuncio is not None and draft.offender is None and not _could_refute(draft):
        draft.remark("renuncio_unchecked", player=record.players[record.renuncio])
        stand_by_claim(draft)
    elif key := _refuted_key(draft):
        draft.faults.append(Fault("claim", record.line_of(key), about=key))


def _could_refute(draft: Draft) -> bool:
    """Whether the record shows all that the accused held and played."""
    whole_play = draft.start is not None and not draft.is_endgame
    return whole_play and draft.record.renuncio not in draft.partly_known()


def _refuted_key(draft: Draft) -> ClaimKey | None:
    record, outcome = draft.record, draft.outcome
    if record.renuncio is not None:
        caught = {fault.seat for fault in draft.faults if isinstance(fault.about, Renuncio)}
        called = forfeited_by(record.renuncio, draft.bid, draft.rules)
        unfounded = record.renuncio not in caught and _could_refute(draft)
        if unfounded or draft.offender is None or called != outcome:
            return "renuncio"
    for key, pair in named_winners(draft).items():
        if pair != outcome.winner:
            return key
    finished = draft.tricks_won is not None and sum(draft.tricks_won) == HAND_SIZE
    if record.points and _count_is_wrong(draft, record.points, finished):
        return "points"
    if finished and draft.tricks_won and record.sweep not in (None, 0 in draft.tricks_won):
        return "sweep"
    if record.last is not None and draft.last not in (None, pair_of(record.last)):
        return "last"
    return None


def _count_is_wrong(draft: Draft, said: tuple[int, int], finished: bool) -> bool:
    if finished and draft.points and said != draft.points:
        return True
    if for_tricks(draft.bid):
        return False
    if draft.piles and draft.points is None:
        return True  # a count that the piles allow would have filled their gaps
    if draft.record.renuncio is not None:
        return False
    # A right count is still a wrong claim where a renuncio gave the hand to the others.
    implied = outcome_by_points(said, draft.last, draft.bid, draft.rules)
    return implied is not None and implied.winner != draft.outcome.winner


def stand_by_claim(draft: Draft) -> None:
    """The cards stop too early to settle the hand: the claim stands, as far as they allow."""
    so_far, sure = draft.points, _sure_winner(draft)
    accept_claim(draft)
    if draft.status == "forfeited":
        draft.status = "recorded"
    if draft.offender is not None:
        if not draft.settled_by_cards and draft.tricks:
            draft.remark("claim_stands")
        return
    record, winner, won = draft.record, draft.outcome.winner, draft.tricks_won or (0, 0)
    key: ClaimKey = next(iter(named_winners(draft)), "points")
    if sure is not None and sure != winner:
        draft.outcome, draft.points = won_by(sure, draft.bid, draft.rules), so_far
    elif winner is not None and won[1 - winner] and (record.sweep or 0 in (record.points or ())):
        key = "sweep" if record.sweep else "points"
        draft.outcome, draft.points = won_by(winner, draft.bid, draft.rules), so_far
    elif record.points and _count_is_short(draft, record.points, so_far):
        key, draft.points = "points", so_far
    else:
        require_room(draft, [*_announced(draft), *draft.uncounted])
        if draft.tricks or draft.piles:
            draft.remark("claim_stands")
        return
    draft.faults.append(Fault("claim", record.line_of(key), about=key))


def _announced(draft: Draft) -> list[tuple[Suit, Pair]]:
    """The counted cantes, unless they were only worked out."""
    return [(cante.suit, cante.pair) for cante in draft.cantes] if draft.record.cantes else []


def _count_is_short(draft: Draft, said: tuple[int, int], so_far: tuple[int, int] | None) -> bool:
    sure = _sure_points(draft, so_far)
    return any(said[p] < sure[p] for p in PAIRS) or not has_room(draft, _announced(draft))


def _sure_points(draft: Draft, points: tuple[int, int] | None) -> list[int]:
    """The points so far, without cantes that were only worked out."""
    assumed = draft.cantes if draft.record.cantes is None else []
    return [
        (points[pair] if points else 0) - sum(c.points for c in assumed if c.pair == pair)
        for pair in PAIRS
    ]


def _sure_winner(draft: Draft) -> Pair | None:
    """The pair that cannot be caught, even if the other takes and sings all that is left."""
    start = draft.start
    if not (start and draft.points and draft.tricks_won) or for_tricks(draft.bid):
        return None
    sure = _sure_points(draft, draft.points)
    sung = start.sung | {cante.suit for cante in draft.cantes}
    worth = sum(cante_points(suit, start.trump) for suit in sung)
    to_come = _CARD_POINTS - (sum(draft.points) - worth) + LAST_TRICK_POINTS
    if cante_may_follow(sum(draft.tricks_won)) or draft.partly_known():
        to_come += sum(cante_points(suit, start.trump) for suit in range(4) if suit not in sung)
    return next((p for p in PAIRS if sure[p] > draft.points[1 - p] + to_come), None)
