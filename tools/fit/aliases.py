"""Names for what the steps hand each other."""

from typing import Any, NamedTuple

from cuatrola_cli.game.bidding import Contract

Array = Any  # of NumPy, which only those who fit the models install
Swings = list[list[list[float]]]


class Game(NamedTuple):
    """A contract in one of the two variants."""

    quintola: bool
    contract: Contract


class HiddenShares(NamedTuple):
    """Every case's share with the cards hidden: of the layouts won face up, and of the rest."""

    if_won: Array
    if_lost: Array
