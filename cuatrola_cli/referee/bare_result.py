"""A result on the table's word, which is refused only if it cannot have happened."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, trick_size
from ..game.cards import DECK, LAST_TRICK_POINTS, points_in
from ..game.outcome import (
    NOBODY_SCORES,
    Outcome,
    forfeited_by,
    outcome_by_points,
    outcome_by_tricks,
    won_by,
)
from ..game.possible_counts import ENDINGS, Ending, ways_to_count
from ..game.seats import SEATS, Pair, Seat, pair_of
from ..problems import RecordError, RulingKind, refuse
from ..records.model import NOBODY, HandRecord
from .draft import Draft
from .ruling import ClaimKey

# What the counts of four players can add up to: the cards, the last trick, and up to 80 in cantes.
_WHOLE_COUNTS = [points_in(DECK) + LAST_TRICK_POINTS + sung for sung in (0, 20, 40, 60, 80)]


def check_void(draft: Draft) -> None:
    """A renuncio may be why a hand is void, but nobody wins it."""
    record = draft.record
    undecided = (None,) if record.renuncio is None else (None, NOBODY)
    if record.winner not in undecided or record.made is not None or record.points or record.sweep:
        raise refuse(RulingKind.void_with_result, record.line_of("void"))


def check_claim_keys(draft: Draft) -> None:
    """Refuse claims that make no sense, whatever the cards say."""
    record = draft.record
    if record.made is not None and not draft.bid:
        raise refuse(RulingKind.made_without_bid, record.line_of("made"))
    if record.renuncio is not None and record.renuncio == draft.sits_out:
        player = record.players[record.renuncio]
        raise refuse(RulingKind.sitter_plays, record.line_of("renuncio"), player=player)


def _disagreement(record: HandRecord, key: ClaimKey, other_key: ClaimKey) -> RecordError:
    return refuse(RulingKind.claims_disagree, record.line_of(key), key=key, other_key=other_key)


def accept_claim(draft: Draft) -> None:
    """Score the hand as the table did."""
    record = draft.record
    if record.renuncio is not None:
        _accept_renuncio(draft, record.renuncio)
        return
    winners = named_winners(draft)
    swept = bool(record.sweep)
    if record.points:
        draft.points = record.points
        swept = 0 in record.points
        if record.sweep not in (None, swept):
            raise _disagreement(record, "sweep", "points")
        _add_winner_of_count(draft, record.points, winners)
    (key, winner), *others = winners.items()
    for other_key, pair in others:
        if pair != winner:
            line = record.line_of(other_key)
            raise refuse(RulingKind.claims_disagree, line, key=key, other_key=other_key)
    draft.status = "recorded"
    if winner is None:
        draft.outcome = _nobody_won(draft)
    else:
        draft.outcome = won_by(winner, draft.bid, draft.rules, swept)
    if record.sweep is not None or record.last is not None:
        possible_endings(draft)  # raises if there is none


def _accept_renuncio(draft: Draft, offender: Seat) -> None:
    outcome = forfeited_by(offender, draft.bid, draft.rules)
    for key, pair in named_winners(draft).items():
        if pair != outcome.winner:
            raise _disagreement(draft.record, key, "renuncio")
    draft.forfeit(offender, outcome)


def named_winners(draft: Draft) -> dict[ClaimKey, Pair | None]:
    """The pair that won by each key that names one; None for a tie."""
    record = draft.record
    winners: dict[ClaimKey, Pair | None] = {}
    if record.winner is not None:
        winners["winner"] = None if record.winner == NOBODY else pair_of(record.winner)
    if record.made is not None and draft.bid:
        bidders = pair_of(draft.bid.seat)
        winners["made"] = bidders if record.made else 1 - bidders
    return winners


def _nobody_won(draft: Draft) -> Outcome:
    record = draft.record
    if draft.bid:
        raise refuse(RulingKind.bid_has_winner, record.line_of("winner"))
    if record.sweep:
        raise _disagreement(record, "sweep", "winner")
    if draft.rules.tie == "nobody":
        return NOBODY_SCORES
    if record.last is None:
        raise refuse(RulingKind.tie_needs_last, record.line_of("winner"))
    return won_by(pair_of(record.last), None, draft.rules)


def _add_winner_of_count(
    draft: Draft, points: tuple[int, int], winners: dict[ClaimKey, Pair | None]
) -> None:
    """Add who wins with this count. If the count does not settle it, another key must."""
    bid = draft.bid
    endings = _endings_of_count(draft, points)
    if bid and for_tricks(bid):
        outcomes = [outcome_by_tricks(ending.tricks, bid, draft.rules) for ending in endings]
    else:
        outcomes = [outcome_by_points(points, ending.last, bid, draft.rules) for ending in endings]
    counted = {outcome.winner for outcome in outcomes if outcome}
    if len(counted) == 1:
        winners["points"] = counted.pop()
    elif not winners:
        kind = RulingKind.made_needed if for_tricks(bid) else RulingKind.tie_needs_last
        raise refuse(kind, draft.record.line_of("points"))


def _endings_of_count(draft: Draft, points: tuple[int, int]) -> Sequence[Ending]:
    record = draft.record
    size = trick_size(draft.bid, draft.rules)
    endings: Sequence[Ending] = ways_to_count(points, size)
    if not endings:
        first, second = points
        total_is_wrong = size == len(SEATS) and first + second not in _WHOLE_COUNTS
        kind = RulingKind.count_total if total_is_wrong else RulingKind.count_split
        line = record.line_of("points")
        raise refuse(kind, line, first=first, second=second, total=first + second)
    if record.last is not None:
        endings = [ending for ending in endings if ending.last == pair_of(record.last)]
        if not endings:
            raise _disagreement(record, "last", "points")
    return endings


def possible_endings(draft: Draft) -> list[Ending]:
    """The endings that fit all that the table said. If there is none, two keys disagree."""
    by_key = _endings_by_key(draft)
    endings = list(ENDINGS)
    earlier: list[ClaimKey] = []
    for key, allowed in by_key.items():
        endings = [ending for ending in endings if ending in allowed]
        if not endings:
            opposed = [other for other in earlier if set(by_key[other]).isdisjoint(allowed)]
            raise _disagreement(draft.record, key, (opposed or earlier)[-1])
        earlier.append(key)
    return endings


def _endings_by_key(draft: Draft) -> dict[ClaimKey, Sequence[Ending]]:
    """The endings that each key of the table's result allows by itself."""
    record = draft.record
    winner = draft.outcome.winner
    by_key: dict[ClaimKey, Sequence[Ending]] = {}
    if record.points:
        by_key["points"] = ways_to_count(record.points, trick_size(draft.bid, draft.rules))
    naming_keys = list(named_winners(draft))
    if naming_keys:
        by_key[naming_keys[0]] = [each for each in ENDINGS if _could_win(draft, winner, each)]
    if record.sweep:
        by_key["sweep"] = [each for each in ENDINGS if 0 in each.tricks and each.last == winner]
    elif record.sweep is not None:
        by_key["sweep"] = [each for each in ENDINGS if 0 not in each.tricks]
    if record.last is not None:
        by_key["last"] = [each for each in ENDINGS if each.last == pair_of(record.last)]
    return by_key


def _could_win(draft: Draft, winner: Pair | None, ending: Ending) -> bool:
    if draft.bid and for_tricks(draft.bid):
        outcome = outcome_by_tricks(ending.tricks, draft.bid, draft.rules)
        return outcome is not None and outcome.winner == winner
    return 0 not in ending.tricks or ending.last == winner
