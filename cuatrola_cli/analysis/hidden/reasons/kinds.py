"""Why one move is better than another, as data that `views` puts in a card player's words."""

from typing import Literal, NamedTuple

from ....game.bidding import Contract
from ....game.cards import CardId, Suit
from ....game.seats import Seat
from ...face_up.dangers import Feature
from .examples import Example

CardReasonKind = Literal[
    "breaks_cante",
    "stops_cante",
    "gets_to_sing",
    "gets_ruffed",
    "draws_trumps",
    "partner_ruffs",
    "forces_ruff",
    "catches_honour",
    "forces_out",
    "gets_beaten",
    "keeps_guard",
    "takes_trick",
    "loads_trick",
    "saves_points",
    "keeps_winner",
    "cashes_now",
    "makes_void",
    "spares_partner",
    "takes_last",
    "example",
    "bid_showed",
    "cante_unsung",
    "other_cante_first",
]
CallReasonKind = Literal[
    "cards_held",
    "usual_danger",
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
    danger: Feature | None = None
    example: Example | None = None  # a likely layout of which a card's reason is true
