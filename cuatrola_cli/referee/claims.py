"""What the table said: the result where there are no cards, a claim where there are."""

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import LAST_CANTE_TRICK, cante_points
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
from .piles import pile_points
from .ruling import Fault, HandRuling, Renuncio

_CARD_POINTS = points_in(DECK)


def check_claim_keys(ruling: HandRuling) -> None:
    """Refuse claims that make no sense, whatever the cards say."""
    record = ruling.record
    if record.made is not None and not ruling.bid:
        raise refuse("made_without_bid", record.line_of("made"))
    if record.renuncio is not None and record.renuncio == ruling.sits_out:
        player = record.players[record.renuncio]
        raise refuse("sitter_plays", record.line_of("renuncio"), player=player)


def accept_claim(ruling: HandRuling) -> None:
    """Score the hand as the table did."""
    record, bid, rules = ruling.record, ruling.bid, ruling.rules
    if record.renuncio is not None:
        outcome = forfeited_by(record.renuncio, bid, rules)
        said = [key for key, pair in _named_winners(ruling).items() if pair != outcome.winner]
        if said:
            raise refuse(
                "claims_disagree", record.line_of(said[0]), key=said[0], other_key="renuncio"
            )
        ruling.forfeit(record.renuncio, outcome)
        return
    winners = _named_winners(ruling)
    swept = bool(record.sweep)
    if record.points:
        ruling.points, swept = record.points, 0 in record.points
        if record.sweep not in (None, swept):
            raise refuse(
                "claims_disagree", record.line_of("sweep"), key="sweep", other_key="points"
            )
        counted = _winners_of_count(ruling, record.points)
        if len(counted) == 1:
            winners["points"] = counted.pop()
        elif not winners:
            kind: ProblemKind = "made_needed" if for_tricks(bid) else "tie_needs_last"
            raise refuse(kind, record.line_of("points"))
    (key, winner), *others = winners.items()
    for other, pair in others:
        if pair != winner:
            raise refuse("claims_disagree", record.line_of(other), key=key, other_key=other)
    ruling.status = "recorded"
    ruling.outcome = _nobody_won(ruling) if winner is None else won_by(winner, bid, rules, swept)


def _named_winners(ruling: HandRuling) -> dict[str, Pair | None]:
    record, winners = ruling.record, dict[str, Pair | None]()
    if record.winner is not None:
        winners["winner"] = None if record.winner == NOBODY else pair_of(record.winner)
    if record.made is not None and ruling.bid:
        winners["made"] = pair_of(ruling.bid.seat + (not record.made))
    return winners


def _nobody_won(ruling: HandRuling) -> Outcome:
    record = ruling.record
    if ruling.bid:
        raise refuse("bid_has_winner", record.line_of("winner"))
    if record.sweep:
        raise refuse("claims_disagree", record.line_of("sweep"), key="sweep", other_key="winner")
    if ruling.rules.tie == "nobody":
        return NOBODY_SCORES
    if record.last is None:
        raise refuse("tie_needs_last", record.line_of("winner"))
    return won_by(pair_of(record.last), None, ruling.rules)


def _winners_of_count(ruling: HandRuling, points: tuple[int, int]) -> set[Pair | None]:
    """Who wins with this count; more than one answer if the count does not settle it."""
    record, bid, rules = ruling.record, ruling.bid, ruling.rules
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


def weigh_claim(ruling: HandRuling) -> None:
    """Compare the table's word with cards that settle the hand."""
    record = ruling.record
    if record.renuncio is not None and ruling.offender is None and not _could_refute(ruling):
        ruling.remark("renuncio_unchecked", player=record.players[record.renuncio])
        stand_by_claim(ruling)
    elif key := _refuted_key(ruling):
        ruling.faults.append(Fault("claim", record.line_of(key), about=key))


def _could_refute(ruling: HandRuling) -> bool:
    """Whether the record shows all that the accused held and played."""
    whole_play = ruling.start is not None and not ruling.is_endgame
    return whole_play and ruling.record.renuncio not in ruling.partly_known()


def _refuted_key(ruling: HandRuling) -> str | None:
    record, outcome = ruling.record, ruling.outcome
    if record.renuncio is not None:
        caught = {fault.seat for fault in ruling.faults if isinstance(fault.about, Renuncio)}
        called = forfeited_by(record.renuncio, ruling.bid, ruling.rules)
        unfounded = record.renuncio not in caught and _could_refute(ruling)
        if unfounded or ruling.offender is None or called != outcome:
            return "renuncio"
    for key, pair in _named_winners(ruling).items():
        if pair != outcome.winner:
            return key
    finished = ruling.tricks_won is not None and sum(ruling.tricks_won) == HAND_SIZE
    if record.points and _count_is_wrong(ruling, record.points, finished):
        return "points"
    if finished and ruling.tricks_won and record.sweep not in (None, 0 in ruling.tricks_won):
        return "sweep"
    if record.last is not None and ruling.last not in (None, pair_of(record.last)):
        return "last"
    return None


def _count_is_wrong(ruling: HandRuling, said: tuple[int, int], finished: bool) -> bool:
    if finished and ruling.points and said != ruling.points:
        return True
    if for_tricks(ruling.bid):
        return False
    if ruling.piles and ruling.points is None:
        piles = pile_points(ruling.piles, ruling.cantes)
        return sorted(said[pair] - piles[pair] for pair in PAIRS) != [0, LAST_TRICK_POINTS]
    if ruling.record.renuncio is not None:
        return False
    # A right count is still a wrong claim where a renuncio gave the hand to the others.
    implied = outcome_by_points(said, ruling.last, ruling.bid, ruling.rules)
    return implied is not None and implied.winner != ruling.outcome.winner


def stand_by_claim(ruling: HandRuling) -> None:
    """The cards stop too early to settle the hand: the claim stands, as far as they allow."""
    so_far, sure = ruling.points, _sure_winner(ruling)
    accept_claim(ruling)
    if ruling.status == "forfeited":
        ruling.status = "recorded"
    if ruling.offender is not None:
        if not ruling.settled_by_cards and ruling.tricks:
            ruling.remark("claim_stands")
        return
    record, winner, won = ruling.record, ruling.outcome.winner, ruling.tricks_won or (0, 0)
    key = next(key for key in ("winner", "made", "points") if getattr(record, key) is not None)
    if sure is not None and sure != winner:
        ruling.outcome, ruling.points = won_by(sure, ruling.bid, ruling.rules), so_far
    elif winner is not None and won[1 - winner] and (record.sweep or 0 in (record.points or ())):
        key = "sweep" if record.sweep else "points"
        ruling.outcome, ruling.points = won_by(winner, ruling.bid, ruling.rules), so_far
    elif record.points and any(record.points[p] < _sure_points(ruling, so_far)[p] for p in PAIRS):
        key, ruling.points = "points", so_far
    else:
        if ruling.tricks or ruling.piles:
            ruling.remark("claim_stands")
        return
    ruling.faults.append(Fault("claim", record.line_of(key), about=key))


def _sure_points(ruling: HandRuling, points: tuple[int, int] | None) -> list[int]:
    """The points so far, without cantes that were only worked out."""
    assumed = ruling.cantes if ruling.record.cantes is None else []
    return [
        (points[pair] if points else 0) - sum(c.points for c in assumed if c.pair == pair)
        for pair in PAIRS
    ]


def _sure_winner(ruling: HandRuling) -> Pair | None:
    """The pair that cannot be caught, even if the other takes and sings all that is left."""
    start = ruling.start
    if not (start and ruling.points and ruling.tricks_won) or for_tricks(ruling.bid):
        return None
    sure = _sure_points(ruling, ruling.points)
    sung = start.sung | {cante.suit for cante in ruling.cantes}
    worth = sum(cante_points(suit, start.trump) for suit in sung)
    to_come = _CARD_POINTS - (sum(ruling.points) - worth) + LAST_TRICK_POINTS
    if sum(ruling.tricks_won) <= LAST_CANTE_TRICK or ruling.partly_known():
        to_come += sum(cante_points(suit, start.trump) for suit in range(4) if suit not in sung)
    return next((p for p in PAIRS if sure[p] > ruling.points[1 - p] + to_come), None)
