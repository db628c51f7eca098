"""The shapes of what the steps hand each other."""

from typing import Any

from cuatrola_cli.game.bidding import Contract

Array = Any  # of NumPy, which only those who fit the models install
# For each variant, with a Quintola or without, and each contract.
ByContract = dict[tuple[bool, Contract], Array]
Swings = list[list[list[float]]]
