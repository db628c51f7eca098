"""A result on the table's word, which is refused only if it cannot have happened."""

from collections.abc import Sequence
from itertools import product

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import LAST_CANTE_TRICK, cante_points
from ..game.cards import DECK, LAST_TRICK_POINTS, Suit, points_in
from ..game.outcome import (
    NOBODY_SCORES,
    Outcome,
    forfeited_by,
    outcome_by_points,
    outcome_by_tricks,
    won_by,
)
from ..game.possible_counts import ENDINGS, Ending, ways_to_count
from ..game.seats import PAIRS, SEATS, Pair, pair_of
from ..problems import Kind, RulingKind, refuse
from ..records.model import NOBODY, CanteRecord
from .draft import Draft
from .lost_tricks import LostTricks, Sung
from .readings import FalseCante, kindest, mildest
from .ruling import ClaimKey, Fault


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


def accept_claim(draft: Draft) -> None:
    """Score the hand as the table did."""
    record, bid, rules = draft.record, draft.bid, draft.rules
    if record.renuncio is not None:
        outcome = forfeited_by(record.renuncio, bid, rules)
        said = [key for key, pair in named_winners(draft).items() if pair != outcome.winner]
        if said:
            raise refuse(
                RulingKind.claims_disagree,
                record.line_of(said[0]),
                key=said[0],
                other_key="renuncio",
            )
        draft.forfeit(record.renuncio, outcome)
        return
    winners = named_winners(draft)
    swept = bool(record.sweep)
    if record.points:
        draft.points, swept = record.points, 0 in record.points
        if record.sweep not in (None, swept):
            raise refuse(
                RulingKind.claims_disagree, record.line_of("sweep"), key="sweep", other_key="points"
            )
        counted = _winners_of_count(draft, record.points)
        if len(counted) == 1:
            winners["points"] = counted.pop()
        elif not winners:
            kind: Kind = RulingKind.made_needed if for_tricks(bid) else RulingKind.tie_needs_last
            raise refuse(kind, record.line_of("points"))
    (key, winner), *others = winners.items()
    for other, pair in others:
        if pair != winner:
            raise refuse(
                RulingKind.claims_disagree, record.line_of(other), key=key, other_key=other
            )
    draft.status = "recorded"
    draft.outcome = _nobody_won(draft) if winner is None else won_by(winner, bid, rules, swept)
    if record.sweep is not None or record.last is not None:
        _endings(draft)


def named_winners(draft: Draft) -> dict[ClaimKey, Pair | None]:
    record, winners = draft.record, dict[ClaimKey, Pair | None]()
    if record.winner is not None:
        winners["winner"] = None if record.winner == NOBODY else pair_of(record.winner)
    if record.made is not None and draft.bid:
        winners["made"] = pair_of(draft.bid.seat + (not record.made))
    return winners


def _nobody_won(draft: Draft) -> Outcome:
    record = draft.record
    if draft.bid:
        raise refuse(RulingKind.bid_has_winner, record.line_of("winner"))
    if record.sweep:
        raise refuse(
            RulingKind.claims_disagree, record.line_of("sweep"), key="sweep", other_key="winner"
        )
    if draft.rules.tie == "nobody":
        return NOBODY_SCORES
    if record.last is None:
        raise refuse(RulingKind.tie_needs_last, record.line_of("winner"))
    return won_by(pair_of(record.last), None, draft.rules)


def _winners_of_count(draft: Draft, points: tuple[int, int]) -> set[Pair | None]:
    """Who wins with this count; more than one answer if the count does not settle it."""
    record, bid, rules = draft.record, draft.bid, draft.rules
    size, line = trick_size(bid, rules), record.line_of("points")
    ways = ways_to_count(points, size)
    if not ways:
        total = sum(points)
        whole = points_in(DECK) + LAST_TRICK_POINTS
        if size == 4 and total not in range(whole, whole + 81, 20):
            raise refuse(
                RulingKind.count_total, line, first=points[0], second=points[1], total=total
            )
        raise refuse(RulingKind.count_split, line, first=points[0], second=points[1], total=total)
    ways = tuple(way for way in ways if record.last is None or way.last == pair_of(record.last))
    if not ways:
        raise refuse(
            RulingKind.claims_disagree, record.line_of("last"), key="last", other_key="points"
        )
    if bid and for_tricks(bid):
        outcomes = [outcome_by_tricks(way.tricks, bid, rules) for way in ways]
    else:
        outcomes = [outcome_by_points(points, way.last, bid, rules) for way in ways]
    return {outcome.winner for outcome in outcomes if outcome}


def _endings(draft: Draft) -> list[Ending]:
    """The endings that fit all that the table said. If there is none, two keys disagree."""
    record, bid, rules, winner = draft.record, draft.bid, draft.rules, draft.outcome.winner
    fits: dict[ClaimKey, Sequence[Ending]] = {}
    if record.points:
        fits["points"] = ways_to_count(record.points, trick_size(bid, rules))
    if said := list(named_winners(draft)):
        fits[said[0]] = [e for e in ENDINGS if _could_win(draft, winner, e)]
    if record.sweep is not None:
        sweeps = [e for e in ENDINGS if 0 in e.tricks]
        others = [e for e in ENDINGS if e not in sweeps]
        fits["sweep"] = [e for e in sweeps if e.last == winner] if record.sweep else others
    if record.last is not None:
        fits["last"] = [e for e in ENDINGS if e.last == pair_of(record.last)]
    endings, earlier = list(ENDINGS), list[ClaimKey]()
    for key, allowed in fits.items():
        endings = [ending for ending in endings if ending in allowed]
        if not endings:
            clash = [other for other in earlier if not set(fits[other]) & set(allowed)] or earlier
            raise refuse(
                RulingKind.claims_disagree, record.line_of(key), key=key, other_key=clash[-1]
            )
        earlier.append(key)
    return endings


def _could_win(draft: Draft, winner: Pair | None, ending: Ending) -> bool:
    if draft.bid and for_tricks(draft.bid):
        outcome = outcome_by_tricks(ending.tricks, draft.bid, draft.rules)
        return outcome is not None and outcome.winner == winner
    return 0 not in ending.tricks or ending.last == winner


def check_listed_cantes(draft: Draft) -> None:
    """With no cards to strike one out, every listed cante must fit the result."""
    record, size = draft.record, trick_size(draft.bid, draft.rules)
    if record.cantes is None or record.renuncio is not None or for_tricks(draft.bid):
        return
    if not record.cantes:
        if record.points and not ways_to_count(record.points, size, more=False):
            first, second = record.points
            raise refuse(
                RulingKind.count_has_cantes, record.line_of("points"), first=first, second=second
            )
        return
    listed = [(c.suit, None if c.seat is None else pair_of(c.seat)) for c in record.cantes]
    if len(listed) > LAST_CANTE_TRICK:
        raise refuse(RulingKind.count_cantes, record.line_of("cantes"))
    require_room(draft, listed)
    if not _could_all_be_sung(draft, record.cantes):
        raise refuse(
            RulingKind.cantes_impossible, record.line_of("cantes"), suits=[s for s, _ in listed]
        )


def strike_impossible_cantes(draft: Draft) -> None:
    """In a hand with neither cards nor a result: those that no play could make good."""
    announced = dict(enumerate(draft.record.cantes or ()))
    ways = product(_trumps(draft), ENDINGS)
    readings = [r for way in ways for r in _unplayed(draft, *way).readings(announced)]
    best = kindest(readings, announced)
    for index, said in announced.items():
        verdicts = [v for r in best if isinstance(v := r.verdicts[index], FalseCante)]
        if len(verdicts) == len(best):
            rule, seat = mildest(verdicts)
            line = draft.record.line_of("cantes", index)
            draft.faults.append(Fault(rule, line, said.trick, seat, said.suit))


def _unplayed(draft: Draft, trump: Suit, ending: Ending) -> LostTricks:
    shown, dealt = draft.record.shown, [0] * 4
    if shown is not None and draft.dealer is not None:
        dealt[draft.dealer] = 1 << shown
    return LostTricks(ending.tricks, ending.last, trump, draft.sits_out, dealt, [0] * 4, None)


def _could_all_be_sung(draft: Draft, cantes: Sequence[CanteRecord]) -> bool:
    singers = [SEATS if cante.seat is None else [cante.seat] for cante in cantes]
    for trump, ending in product(_trumps(draft), _endings(draft)):
        lost = _unplayed(draft, trump, ending)
        for seats in product(*singers):
            sung = [Sung(c.suit, seat, c.trick) for c, seat in zip(cantes, seats, strict=True)]
            by_pair = [(cante.suit, pair_of(cante.seat)) for cante in sung]
            if ending in _endings_with(draft, by_pair, trump) and lost.all_good(sung):
                return True
    return False


def _trumps(draft: Draft) -> Sequence[Suit]:
    return range(4) if draft.record.trump is None else [draft.record.trump]


def _endings_with(
    draft: Draft, cantes: Sequence[tuple[Suit, Pair]], trump: Suit
) -> Sequence[Ending]:
    """The endings in which the table's count includes these cantes."""
    if not draft.record.points:
        return ENDINGS
    sung = tuple(tuple(cante_points(s, trump) for s, by in cantes if by == p) for p in PAIRS)
    return ways_to_count(draft.record.points, trick_size(draft.bid, draft.rules), sung)


def has_room(draft: Draft, cantes: Sequence[tuple[Suit, Pair | None]]) -> bool:
    """Whether the table's count can include these cantes, each sung by its pair or by either."""
    choices = [[(suit, p) for p in PAIRS if pair in (None, p)] for suit, pair in cantes]
    return any(
        _endings_with(draft, way, trump) for trump in _trumps(draft) for way in product(*choices)
    )


def require_room(draft: Draft, cantes: Sequence[tuple[Suit, Pair | None]]) -> None:
    record = draft.record
    if record.points and not has_room(draft, cantes):
        (first, second), suits = record.points, [suit for suit, _ in cantes]
        line = record.line_of("points")
        raise refuse(RulingKind.count_lacks_cantes, line, first=first, second=second, suits=suits)
