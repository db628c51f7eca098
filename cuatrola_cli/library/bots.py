"""Players as functions from a view to a move, and matches between two of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.intervals import mean_interval
from ..game.hand import IllegalMove
from ..game.match import MatchScore
from ..game.moves import Move, UnreadableMove
from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import SEATS, Pair, pair_of
from ..game.view import View
from ..problems import RecordError
from ..records.house_reader import parse_level
from ..records.model import House
from ..session.house.turns import house_move
from ..views.errors import problem_message
from .analysing import deciding
from .playing import Hand, require

Bot = Callable[[View], Move | str]


class Duel(NamedTuple):
    share: float
    interval: tuple[float, float]
    matches: int


@dataclass(frozen=True)
class _HousePlayer:
    terms: House

    def __call__(self, view: View) -> Move:
        return house_move(deciding(view), self.terms)

    def __repr__(self) -> str:
        return f"house({self.terms.level!r})"


def house(level: str = "expert", seed: int = 0) -> Bot:
    """One of the players of `cuatrola play`. The same view always gets the same move."""
    require(level, str, "the level is text, like 'club'")
    try:
        return _HousePlayer(House(seed=seed, level=parse_level(level)))
    except RecordError as error:
        raise ValueError(problem_message(error.problems[0])) from None


def duel(
    first: Bot, second: Bot, matches: int = 200, seed: int | str = 0, rules: Rules = DEFAULT_RULES
) -> Duel:
    """Play matches between two bots, and return the first one's share of the wins.

    Each bot plays both seats of a pair. A draw is half a win.
    """
    if not (callable(first) and callable(second)):
        raise TypeError("a player is a function from a view to a move, like house('club')")
    require(matches, int, "the matches are a whole number")
    require(rules, Rules, "the rules are a Rules, like Rules(quintola=True)")
    if matches < 2 or matches % 2:
        raise ValueError("each set of deals is played both ways, so the matches are an even number")
    # The two matches of a set are not independent, so the interval is taken over sets.
    # Both extremes are listed, so that the interval allows for them even if neither came up.
    sets_by_half_wins = Counter({0: 0, 4: 0})
    sets = matches // 2
    for number in range(sets):
        deals = f"{seed} {number}"
        dealer = number % len(SEATS)
        one_way = _winner((first, second), deals, dealer, rules)
        other_way = _winner((second, first), deals, dealer, rules)
        sets_by_half_wins[_half_wins(0, one_way) + _half_wins(1, other_way)] += 1
    share = sum(sets_by_half_wins.elements()) / (2 * matches)
    margin = mean_interval(list(sets_by_half_wins.items()), sets) / 4
    interval = (max(share - margin, 0.0), min(share + margin, 1.0))
    return Duel(share=share, interval=interval, matches=matches)


def _half_wins(pair: Pair, winner: Pair | None) -> int:
    """What a match is worth to a pair: 2 for a win, and 1 for a draw."""
    if winner is None:
        return 1
    return 2 if winner == pair else 0


def _winner(bots: tuple[Bot, Bot], deals: str, first_dealer: int, rules: Rules) -> Pair | None:
    """Play one match, whose deals all follow from the seed `deals`."""
    played = MatchScore(rules=rules, dealer=first_dealer)
    while not played.over:
        hand = Hand.deal(
            seed=f"{deals} {played.hands_played}",
            rules=rules,
            dealer=(first_dealer + played.hands_played) % len(SEATS),
            marker=played.marker,
            hands_played=played.hands_played,
        )
        while hand.turn is not None:
            _move(bots[pair_of(hand.turn)], hand, hand.view(hand.turn))
        assert hand.outcome is not None
        played.score(hand.outcome)
    return played.winner


def _move(bot: Bot, hand: Hand, view: View) -> None:
    move = bot(view)
    try:
        hand.push(move)
    except (IllegalMove, UnreadableMove, TypeError) as error:
        where = f"for {getattr(bot, '__name__', bot)}, in seat {view.seat} of {hand!r}"
        if isinstance(error, IllegalMove):
            raise IllegalMove(error.move, error.reason, where) from None
        raise type(error)(f"{move!r} is no move {where}: {error}") from None
