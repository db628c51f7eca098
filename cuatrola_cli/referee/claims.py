"""What the table said, weighed against the cards."""

from ..game.bidding import for_tricks
from ..game.cantes import cante_may_follow, cante_points
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, SUITS, points_in
from ..game.outcome import forfeited_by, outcome_by_points, won_by
from ..game.seats import PAIRS, Pair, Seat, pair_of
from .bare_cantes import has_room, require_room
from .bare_result import accept_claim, named_winners
from .draft import Draft, PairsCante
from .ruling import ClaimKey, Fault, Renuncio

_CARD_POINTS = points_in(DECK)


def weigh_claim(draft: Draft) -> None:
    """Compare the table's word with cards that settle the hand."""
    record = draft.record
    if record.renuncio is not None and draft.offender is None and not _could_refute(draft):
        draft.remark("renuncio_unchecked", player=record.players[record.renuncio])
        stand_by_claim(draft)
        return
    key = _refuted_key(draft)
    if key:
        _enter_wrong_claim(draft, key)


def _enter_wrong_claim(draft: Draft, key: ClaimKey) -> None:
    draft.faults.append(Fault("claim", draft.record.line_of(key), about=key))


def _could_refute(draft: Draft) -> bool:
    """Whether the record shows all that the accused held and played."""
    whole_play = draft.start is not None and not draft.is_endgame
    return whole_play and draft.record.renuncio not in draft.partly_known()


def _refuted_key(draft: Draft) -> ClaimKey | None:
    """The first key of the table's result that the cards contradict."""
    record = draft.record
    if record.renuncio is not None and _call_is_wrong(draft, record.renuncio):
        return "renuncio"
    for key, pair in named_winners(draft).items():
        if pair != draft.outcome.winner:
            return key
    tricks = draft.tricks_won or (0, 0)
    finished = sum(tricks) == HAND_SIZE
    if record.points and _count_is_wrong(draft, record.points, finished):
        return "points"
    if finished and record.sweep not in (None, 0 in tricks):
        return "sweep"
    if record.last is not None and draft.last not in (None, pair_of(record.last)):
        return "last"
    return None


def _call_is_wrong(draft: Draft, accused: Seat) -> bool:
    caught = {fault.seat for fault in draft.faults if isinstance(fault.about, Renuncio)}
    if accused not in caught and _could_refute(draft):
        return True
    return draft.offender is None or draft.outcome != forfeited_by(accused, draft.bid, draft.rules)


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
    counted = draft.points
    sure_winner = _sure_winner(draft)
    accept_claim(draft)
    if draft.status == "forfeited":
        draft.status = "recorded"
    if draft.offender is not None:
        if not draft.settled_by_cards and draft.tricks:
            draft.remark("claim_stands")
        return
    wrong_key = _correct_claim(draft, sure_winner, counted)
    if wrong_key:
        draft.points = counted
        _enter_wrong_claim(draft, wrong_key)
        return
    require_room(draft, [*_announced(draft), *draft.uncounted])
    if draft.tricks or draft.piles:
        draft.remark("claim_stands")


def _correct_claim(
    draft: Draft, sure_winner: Pair | None, counted: tuple[int, int] | None
) -> ClaimKey | None:
    """Mend an outcome that the cards so far rule out, and return the key that was wrong."""
    record = draft.record
    winner = draft.outcome.winner
    if sure_winner is not None and sure_winner != winner:
        draft.outcome = won_by(sure_winner, draft.bid, draft.rules)
        return next(iter(named_winners(draft)), "points")
    claims_a_sweep = record.sweep or 0 in (record.points or ())
    tricks = draft.tricks_won or (0, 0)
    if claims_a_sweep and winner is not None and tricks[1 - winner]:
        draft.outcome = won_by(winner, draft.bid, draft.rules)
        return "sweep" if record.sweep else "points"
    if record.points and _count_is_short(draft, record.points, counted):
        return "points"
    return None


def _announced(draft: Draft) -> list[PairsCante]:
    """The counted cantes, unless they were only worked out."""
    if not draft.record.cantes:
        return []
    return [PairsCante(cante.suit, cante.pair) for cante in draft.cantes]


def _count_is_short(draft: Draft, said: tuple[int, int], counted: tuple[int, int] | None) -> bool:
    sure = _sure_points(draft, counted)
    return any(said[pair] < sure[pair] for pair in PAIRS) or not has_room(draft, _announced(draft))


def _sure_points(draft: Draft, counted: tuple[int, int] | None) -> list[int]:
    """The points so far, without cantes that were only worked out."""
    points = list(counted or (0, 0))
    if draft.record.cantes is None:
        for cante in draft.cantes:
            points[cante.pair] -= cante.points
    return points


def _sure_winner(draft: Draft) -> Pair | None:
    """The pair that cannot be caught, even if the other takes and sings all that is left."""
    start = draft.start
    if not (start and draft.points and draft.tricks_won) or for_tricks(draft.bid):
        return None
    sung = start.sung | {cante.suit for cante in draft.cantes}
    taken_in_cards = sum(draft.points) - sum(cante_points(suit, start.trump) for suit in sung)
    to_come = _CARD_POINTS - taken_in_cards + LAST_TRICK_POINTS
    if cante_may_follow(sum(draft.tricks_won)) or draft.partly_known():
        unsung = set(range(len(SUITS))) - sung
        to_come += sum(cante_points(suit, start.trump) for suit in unsung)
    sure = _sure_points(draft, draft.points)
    for pair in PAIRS:
        if sure[pair] > draft.points[1 - pair] + to_come:
            return pair
    return None
