"""From a view to advice. Every command, the library and the house ask here.

A first look solves layouts face up, which is cheap and a little wrong. Others are then tried with
the cards hidden, in stages, until one move is clearly best or those left are level.
"""

from collections.abc import Callable, Sequence

from ...game.bidding import contract_of
from ...game.cards import SUIT_OF, cards_in, mask_of
from ...game.moves import CARDS, Call, Card, Move, Sing
from ...game.view import View
from ..budgets import ADVICE, Effort, Level
from ..face_up.search import Search
from ..workers import Progress, Workers, no_progress
from .advice import LEVEL, Evaluation, Gap
from .bid_model import is_modelled
from .bidding_habits import stakes_in
from .inference import beliefs_of
from .renaming import Renaming, story_of
from .samples import Sample, swing_of
from .self_play import natural_card

# A card is poor when another takes the hand this much more often; a call, when another is worth
# this many marker points more, or this much of the match.
POOR_CARD, POOR_POINTS, POOR_MATCH = 0.05, 0.25, 0.03
# In a choice, the first look counts as this many layouts played out. It is further off for a
# call; and a move that it puts further behind than its error need not be played out.
_LOOK_COUNTS, _LOOK_ERROR = {Card: 200, Call: 15}, {Card: 0.04, Call: 0.12}
_FIRST_STAGE, _FEWEST = 60, 4
_HONOUR_GAP = 5  # points between an As or a Tres, and any other card


def evaluate(
    view: View,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    seed: int = 0,
) -> Evaluation:
    """For the call, cante or card that is due."""
    names = Renaming.of(view)
    found = _evaluate(names.view(view), level, workers or Workers(1), progress, seed)
    moves = {move: found.moves[names.move(move)] for move in view.legal_moves}
    return found._replace(view=view, moves=moves, best=names.back().move(found.best))


def fresh_gap(advice: Evaluation, move: Move, level: Level = ADVICE) -> Gap:
    """A move against the best on layouts that had no part in choosing it, until it shows whether
    the move is poor. The best of several noisy figures is flattered by its own sample."""
    names, effort = Renaming.of(advice.view), _effort(advice.view, level)
    pair = [names.move(advice.best), names.move(move)]
    sample = Sample(names.view(advice.view), level.listens, True, -1, Workers(1))
    _in_stages(
        sample,
        pair,
        effort._replace(seconds=effort.seconds * 0.6),
        lambda _: pair if sample.gap(*pair).reaches(advice.poor) is None else [],
    )
    return sample.whole_gap(*pair)


def _effort(view: View, level: Level) -> Effort:
    return level.modelled_call if is_modelled(view) else level.call if view.bidding else level.card


def _in_stages(
    sample: Sample, moves: list[Move], effort: Effort, in_doubt: Callable[[list[Move]], list[Move]]
) -> None:
    wanted = min(effort.least or _FIRST_STAGE, effort.most)
    size = max(sample.affordable(moves, wanted, effort.seconds), min(effort.least, _FEWEST))
    while moves and size >= min(wanted, _FEWEST) > 0:
        sample.grow(moves, size)
        if moves := in_doubt(moves):
            size = sample.affordable(
                moves, min(len(sample), effort.most - len(sample)), effort.seconds
            )


def _evaluate(
    view: View, level: Level, workers: Workers, progress: Progress, seed: int
) -> Evaluation:
    effort, kind = _effort(view, level), Call if view.bidding else Card
    twins, possible = _twins(view), beliefs_of(view, level.listens)[2]
    moves, poor = list(dict.fromkeys(twins.values())), _poor(view)
    looked, played = (
        Sample(view, level.listens, hidden, seed, workers) for hidden in (False, True)
    )
    contenders = _worth_choosing(view, moves)

    def score(move: Move) -> float:
        counts = min(_LOOK_COUNTS[kind], len(looked))
        return (counts * looked.worth(move) + len(played) * played.worth(move)) / (
            counts + len(played)
        )

    def in_doubt(_tried: list[Move]) -> list[Move]:
        progress(round(100 * min(played.seconds / effort.seconds, 1)), 100)
        leader = max(contenders, key=score)
        gaps = {move: played.gap(leader, move) for move in contenders}
        contenders[:] = [move for move, gap in gaps.items() if not gap.is_clear(poor)]
        is_level = all(abs(gaps[m].size) + gaps[m].doubt <= LEVEL * poor for m in contenders)
        return [] if is_level else contenders

    if effort.looks is None or (effort.looks >= possible and not view.bidding):
        looked.grow(moves, None)
    elif effort.looks:
        looked.grow(moves, looked.affordable(moves, effort.looks, effort.seconds))
    if not effort.least:
        leader = max(contenders, key=score)
        for move in contenders[:]:
            error = _LOOK_ERROR[kind] * max(swing_of(view, leader), swing_of(view, move))
            if looked.gap(leader, move).reaches(error):
                contenders.remove(move)
    if effort.least or len(contenders) > 1:
        _in_stages(played, moves if effort.least else contenders, effort, in_doubt)

    sample, leader = played if len(played) else looked, max(contenders, key=score)
    # The moves are in the order that a person would think of them.
    best = next(m for m in contenders if score(leader) - score(m) <= _slack(view, leader, m, poor))
    found = {m: (played if m in played.fates else looked).prospect(m, best) for m in moves}
    prospects = {move: found[twin] for move, twin in twins.items()}
    played_out = sample is played and not sample.modelled
    return Evaluation(view, prospects, best, len(sample), possible, sample.exact, played_out, poor)


def _slack(view: View, leader: Move, natural: Move, poor: float) -> float:
    """How far behind the more natural move may be, and still be chosen."""
    if not isinstance(leader, Card) or not isinstance(natural, Card):
        return 1e-5 * swing_of(view, leader)
    throws_an_honour = view.trick and leader.points - natural.points > _HONOUR_GAP
    return LEVEL * poor / (1 if throws_an_honour else 4)


def _poor(view: View) -> float:
    if view.bidding:
        return min(POOR_POINTS * stakes_in(view, view.seat).point, POOR_MATCH)
    return POOR_CARD * swing_of(view, view.legal_moves[0])


def _worth_choosing(view: View, moves: Sequence[Move]) -> list[Move]:
    """Leaves out what no sample should be allowed to argue for."""
    if view.may_sing:  # singing is never worse on the count
        return [move for move in moves if isinstance(move, Sing)]
    if view.bidding and len(view.calls) >= 2:
        # Once the partner has spoken, a call that cannot save the match gives it up.
        stakes, standing = stakes_in(view, view.seat), contract_of(view.bid)
        calls = (move for move in moves if isinstance(move, Call))
        return [c for c in calls if stakes.match(max(c.contract, standing)) > 0] or list(moves)
    return list(moves)


def _twins(view: View) -> dict[Move, Move]:
    """For each legal move, the most natural of those that must fare as it does. In that order."""
    if view.bidding or view.may_sing:
        return {move: move for move in view.legal_moves}
    position, twins = view.position(), dict[Move, Move]()
    search, left = Search(position, 0), position.legal()
    gone = mask_of(view.plays) | (view.earlier.gone if view.earlier else 0)
    while left:
        card = natural_card(search, left)
        same = [s for s in range(4) if story_of(view, s) == story_of(view, SUIT_OF[card])]
        ranks = (1 << card | search.alike(card, view.held, gone, 0)) >> 5 * SUIT_OF[card]
        alike = left & sum(ranks << 5 * suit for suit in same)
        twins |= {CARDS[twin]: CARDS[card] for twin in cards_in(alike)}
        left ^= alike
    return twins
