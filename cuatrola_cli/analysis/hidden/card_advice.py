"""Weighing each legal card, or cante, over the layouts that the player may expect."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from typing import NamedTuple

from ...game.cantes import Cante, cante_points
from ...game.cards import mask_of
from ...game.moves import CARDS, Card, Move, Sing
from ...game.position import Position
from ...game.seats import pair_of
from ...game.view import View
from ...problems import AnalysisKind, refuse
from ..face_up.search import LOST, TIED, WON, Search
from ..workers import Progress, Workers, no_progress
from .advice import Effort, Evaluation, Prospect, paired_doubt
from .beliefs import Beliefs, scattered
from .bidding_habits import stakes_in
from .inference import read_table, worth_by_grade
from .self_play import SelfPlay, natural_card
from .stakes import gains_by_grade

# A card is poor when another takes the hand this much more often.
POOR_CARD = 0.05
# Each part has its own seed, so the answer does not depend on the number of workers.
_PART = 100


class Tried(NamedTuple):
    # How much weight had each row of grades, with a grade for each legal move.
    rows: Mapping[tuple[int, ...], float]
    layouts: int
    possible: int
    exact: bool


def after_cante(view: View, move: Move) -> View:
    """The view once the player has sung, or declined to."""
    if not isinstance(move, Sing):
        return replace(view, may_sing=())
    points = cante_points(move.suit, view.trump)
    cante = Cante(view.position().tricks_played, view.seat, pair_of(view.seat), move.suit, points)
    return replace(view, cantes=(*view.cantes, cante), may_sing=())


def beliefs_of(view: View, listens: bool = True) -> tuple[Position, Beliefs, int]:
    """The position, beliefs that are ready to draw from, and how many layouts fit."""
    position, beliefs = read_table(view, listens)
    possible = beliefs.look_from(view.seat, view.held)
    if not possible:
        raise refuse(AnalysisKind.no_layout_fits)
    return position, beliefs, possible


def _try_part(view: View, effort: Effort, listens: bool, seed: int, part: int) -> Tried:
    side, seed = pair_of(view.seat), scattered(seed * 1_000_003 + part)
    position, beliefs, possible = beliefs_of(view, listens)
    beliefs.seed(seed)
    size = effort.layouts or possible
    exact = size >= possible and not effort.played_out
    if exact:
        layouts, weights = beliefs.every_layout()
    else:
        layouts = beliefs.sample(min(size - part * _PART, _PART) if effort.played_out else size)
    grades = []
    for move in view.legal_moves:
        card = move.id if isinstance(move, Card) else -1
        if card < 0:
            position, beliefs = read_table(after_cante(view, move), listens)
        if effort.played_out:
            table = SelfPlay(position, side, beliefs, worth_by_grade(view, position))
            seeds = map(scattered, range(seed, seed + len(layouts)))
            grades.append(list(map(table.play_out, layouts, seeds, repeat(card))))
        else:
            search = Search(position, side)
            if card >= 0:
                search.play(card)
            grades.append(search.grades(layouts))
    if not exact:
        return Tried(Counter(zip(*grades, strict=True)), len(layouts), possible, exact)
    rows = defaultdict[tuple[int, ...], float](float)
    for row, weight in zip(zip(*grades, strict=True), weights, strict=True):
        rows[row] += weight
    return Tried(rows, len(layouts), possible, exact)


def weigh_cards(
    view: View,
    effort: Effort,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    *,
    listens: bool = True,
    seed: int = 0,
) -> Evaluation:
    """For a player who is to play a card, or to sing."""
    work = partial(_try_part, view, effort, listens, seed)
    parts = list(range(-(-(effort.layouts or 1) // _PART) if effort.played_out else 1))
    tried = (workers or Workers(1)).map(work, parts, progress)
    rows = [row for part in tried for row in part.rows]
    weights = [weight for part in tried for weight in part.rows.values()]
    grades = dict(zip(view.legal_moves, zip(*rows, strict=True), strict=True))
    size = sum(part.layouts for part in tried)
    stakes, gains = stakes_in(view, view.seat), gains_by_grade(view.bid, view.rules)
    worth = [stakes.worth(gain) for gain in gains]
    moves = {}
    for move, found in grades.items():
        shares = _shares(found, weights)
        moves[move] = Prospect(
            chance=min(sum(shares[WON:]), 1.0),
            tied=shares[TIED],
            expected=sum(share * gain for share, gain in zip(shares, gains, strict=True)),
            match=sum(s * stakes.match(gain) for s, gain in zip(shares, gains, strict=True)),
            tried=size,
            worth=sum(share * value for share, value in zip(shares, worth, strict=True)),
        )
    swing, exact = worth[WON] - worth[LOST], tried[0].exact
    best = _best(view, moves, swing)
    if not exact:
        for move in moves.keys() - {best}:
            gaps = [worth[a] - worth[b] for a, b in zip(grades[best], grades[move], strict=True)]
            doubt = paired_doubt(gaps, weights, size, swing)
            moves[move] = moves[move]._replace(doubt=doubt)
    possible = tried[0].possible
    return Evaluation(
        view, moves, best, size, possible, exact, effort.played_out, POOR_CARD * swing
    )


def _shares(grades: Sequence[int], weights: list[float]) -> list[float]:
    totals = [0.0] * 5
    for grade, weight in zip(grades, weights, strict=True):
        totals[grade] += weight
    return [total / sum(totals) for total in totals]


def _best(view: View, moves: dict[Move, Prospect], swing: float) -> Move:
    most = max(prospect.worth for prospect in moves.values())
    level = [move for move, prospect in moves.items() if most - prospect.worth <= 1e-6 * swing]
    if view.may_sing:
        # Singing is never worse on the count, so a sample that says otherwise is chance.
        return max(map(Sing, view.may_sing), key=lambda move: moves[move].worth)
    cards = mask_of(move.id for move in level if isinstance(move, Card))
    return CARDS[natural_card(Search(view.position(), 0), cards)]
