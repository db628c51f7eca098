"""What the table said: the result where there are no cards, a claim where there are."""

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import cante_may_follow, cante_points
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, points_in
from ..game.outcome import (
    NOBODY_SCORES,
    Outcome,
    forfeited_by,
    outcome_by_points,
    outcome_by_tricks,
    won_by,
)
from ..game.possible_counts import ways_to_count
from ..game.seats import PAIRS, Pair, pair_of
from ..problems.problem import ProblemKind, refuse
from ..records.model import NOBODY
from .draft import Draft
from .piles import pile_points
from .ruling import ClaimKey, Fault, Renuncio

_CARD_POINTS = points_in(DECK)


def check_claim_keys(draft: Draft) -> None:
    """Refuse claims that make no sense, whatever the cards say."""
    record = draft.record
    if record.made is not None and not draft.bid:
        raise refuse("made_without_bid", record.line_of("made"))
    if record.renuncio is not None and record.renuncio == draft.sits_out:
        player = record.players[record.renuncio]
        raise refuse("sitter_plays", record.line_of("renuncio"), player=player)


def accept_claim(draft: Draft) -> None:
    """Score the hand as the table did."""
    record, bid, rules = draft.record, draft.bid, draft.rules
    if record.renuncio is not None:
        outcome = forfeited_by(record.renuncio, bid, rules)
        said = [key for key, pair in _named_winners(draft).items() if pair != outcome.winner]
        if said:
            raise refuse(
                "claims_disagree", record.line_of(said[0]), key=said[0], other_key="renuncio"
            )
        draft.forfeit(record.renuncio, outcome)
        return
    winners = _named_winners(draft)
    swept = bool(record.sweep)
    if record.points:
        draft.points, swept = record.points, 0 in record.points
        if record.sweep not in (None, swept):
            raise refuse(
                "claims_disagree", record.line_of("sweep"), key="sweep", other_key="points"
            )
        counted = _winners_of_count(draft, record.points)
        if len(counted) == 1:
            winners["points"] = counted.pop()
        elif not winners:
            kind: ProblemKind = "made_needed" if for_tricks(bid) else "tie_needs_last"
            raise refuse(kind, record.line_of("points"))
    (key, winner), *others = winners.items()
    for other, pair in others:
        if pair != winner:
            raise refuse("claims_disagree", record.line_of(other), key=key, other_key=other)
    draft.status = "recorded"
    draft.outcome = _nobody_won(draft) if winner is None else won_by(winner, bid, rules, swept)


def _named_winners(draft: Draft) -> dict[ClaimKey, Pair | None]:
    record, winners = draft.record, dict[ClaimKey, Pair | None]()
    if record.winner is not None:
        winners["winner"] = None if record.winner == NOBODY else pair_of(record.winner)
    if record.made is not None and draft.bid:
        winners["made"] = pair_of(draft.bid.seat + (not record.made))
    return winners


def _nobody_won(draft: Draft) -> Outcome:
    record = draft.record
    if draft.bid:
        raise refuse("bid_has_winner", record.line_of("winner"))
    if record.sweep:
        raise refuse("claims_disagree", record.line_of("sweep"), key="sweep", other_key="winner")
    if draft.rules.tie == "nobody":
        return NOBODY_SCORES
    if record.last is None:
        raise refuse("tie_needs_last", record.line_of("winner"))
    return won_by(pair_of(record.last), None, draft.rules)


def _winners_of_count(draft: Draft, points: tuple[int, int]) -> set[Pair | None]:
    """Who wins with this count; more than one answer if the count does not settle it."""
    record, bid, rules = draft.record, draft.bid, draft.rules
    size, line = trick_size(bid, rules), record.line_of("points")
    ways = ways_to_count(points, size)
    if not ways:
        total = sum(points)
        whole = _CARD_POINTS + LAST_TRICK_POINTS
        if size == 4 and total not in range(whole, whole + 81, 20):
            raise refuse("count_total", line, first=points[0], second=points[1], total=total)
        raise refuse("count_split", line, first=points[0], second=points[1], total=total)
    ways = tuple(way for way in ways if record.last is None or way[1] == pair_of(record.last))
    if not ways:
        raise refuse("claims_disagree", record.line_of("last"), key="last", other_key="points")
    if bid and for_tricks(bid):
        outcomes = [outcome_by_tricks((won, HAND_SIZE - won), bid, rules) for won, _ in ways]
    else:
        outcomes = [outcome_by_points(points, last, bid, rules) for _, last in ways]
    return {outcome.winner for outcome in outcomes if outcome}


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
    for key, pair in _named_winners(draft).items():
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
        piles = pile_points(draft.piles, draft.cantes)
        return sorted(said[pair] - piles[pair] for pair in PAIRS) != [0, LAST_TRICK_POINTS]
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
    key: ClaimKey = next(iter(_named_winners(draft)), "points")
    if sure is not None and sure != winner:
        draft.outcome, draft.points = won_by(sure, draft.bid, draft.rules), so_far
    elif winner is not None and won[1 - winner] and (record.sweep or 0 in (record.points or ())):
        key = "sweep" if record.sweep else "points"
        draft.outcome, draft.points = won_by(winner, draft.bid, draft.rules), so_far
    elif record.points and any(record.points[p] < _sure_points(draft, so_far)[p] for p in PAIRS):
        key, draft.points = "points", so_far
    else:
        if draft.tricks or draft.piles:
            draft.remark("claim_stands")
        return
    draft.faults.append(Fault("claim", record.line_of(key), about=key))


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
