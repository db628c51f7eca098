"""Why one move is better than another, as data that `views` puts in a card player's words."""

from typing import Literal, NamedTuple

from ...game.bidding import Contract
from ...game.cards import CardId, Suit
from ...game.seats import Seat

CardReasonKind = Literal[
    "breaks_cante",
    "draws_trumps",
    "forces_ruff",
    "partner_ruffs",
    "gets_ruffed",
    "stops_cante",
    "gets_to_sing",
    "loads_trick",
    "saves_points",
    "keeps_winner",
    "keeps_guard",
    "sets_up",
    "takes_trick",
    "takes_last",
    "more_layouts",
    "less_guessing",
    "bid_showed",
    "cante_unsung",
    "other_cante_first",
]
CallReasonKind = Literal[
    "pass_is_enough",
    "lower_is_enough",
    "shuts_out",
    "only_hope",
    "marker_says_dare",
    "marker_says_careful",
    "falls_short",
    "clears_the_bar",
    "defend",
    "trust_partner",
]


class Reason(NamedTuple):
    """Which details mean something depends on the kind."""

    kind: CardReasonKind | CallReasonKind
    card: CardId = 0
    suit: Suit = 0
    seat: Seat = 0
    contract: Contract = Contract.NONE
    points: int = 0
    chance: float = 0.0
    needed: float = 0.0
