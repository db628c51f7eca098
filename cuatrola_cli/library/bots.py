"""Players as functions from a view to a move, and matches between two of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.intervals import mean_interval
from ..game import match
from ..game.hand import IllegalMove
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
        return _HousePlayer(House(seed, parse_level(level)))
    except RecordError as error:
        raise ValueError(problem_message(error.problems[0])) from None


def duel(
    first: Bot, second: Bot, matches: int = 200, seed: int | str = 0, rules: Rules = DEFAULT_RULES
) -> Duel:
    """Each bot plays both seats of a pair. A draw is half a win."""
    if not (callable(first) and callable(second)):
        raise TypeError("a player is a function from a view to a move, like house('club')")
    require(matches, int, "the matches are a whole number")
    require(rules, Rules, "the rules are a Rules, like Rules(quintola=True)")
    if matches < 2 or matches % 2:
        raise ValueError("each set of deals is played both ways, so the matches are an even number")
    # Half-wins out of four, in each set of deals. The two matches of a set are not independent.
    halves = Counter({0: 0, 4: 0})
    for number in range(matches // 2):
        terms = f"{seed} {number}", number % len(SEATS), rules
        one_way, other_way = _winner((first, second), *terms), _winner((second, first), *terms)
        halves[{0: 2, None: 1, 1: 0}[one_way] + {1: 2, None: 1, 0: 0}[other_way]] += 1
    share = sum(halves.elements()) / (2 * matches)
    doubt = mean_interval(list(halves.items()), matches // 2) / 4
    return Duel(share, (max(share - doubt, 0.0), min(share + doubt, 1.0)), matches)


def _winner(bots: tuple[Bot, Bot], deals: str, dealer: int, rules: Rules) -> Pair | None:
    played = match.Match(rules, dealer)
    while not played.over:
        done = played.hands_played
        hand = Hand.deal(f"{deals} {done}", rules, (dealer + done) % 4, played.marker, done)
        while (seat := hand.turn) is not None:
            _move(bots[pair_of(seat)], hand, hand.view(seat))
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
