"""Why one move is better than another, as data that `views` puts in a card player's words."""

from typing import Literal, NamedTuple

from ....game.bidding import Contract
from ....game.cards import CardId, Suit
from ....game.seats import Seat
from ...face_up.dangers import Feature
from ..model.chart import ChartLine
from ..weighing.renaming import Renaming
from .examples import Example

# The events that can be why one card beats another. Where several are, the first is given.
CardCause = Literal[
    "breaks_cante",
    "stops_cante",
    "gets_to_sing",
    "drops_under_ace",
    "loads_partner",
    "gets_ruffed",
    "draws_trumps",
    "partner_ruffs",
    "forces_ruff",
    "catches_honour",
    "forces_out",
    "gets_beaten",
    "keeps_guard",
    "takes_trick",
    "keeps_master_trump",
    "keeps_ruff",
    "loads_trick",
    "saves_points",
    "keeps_winner",
    "cashes_now",
    "makes_void",
    "spares_partner",
    "gives_away",
    "weakens_trumps",
    "forces_some_ruff",
    "leads_a_loser",
    "leads_a_master",
    "takes_last",
    "invites_ruff",
    "makes_winner",
    "saves_card",
    "loser_first",
]
CardReasonKind = Literal[
    CardCause,
    "example",  # no cause accounts for the gap
    "same_face_up",  # nor is the best card better face up, so the other is not to be blamed
    "bid_showed",
    "cante_unsung",
    "other_cante_first",
]
CallReasonKind = Literal[
    "cards_held",
    "meets_the_chart",
    "short_of_the_chart",
    "chart_is_too_bold",
    "chart_is_too_shy",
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
    """A reason has the details that the sentence for its kind speaks of, and no others."""

    kind: CardReasonKind | CallReasonKind
    card: CardId | None = None
    suit: Suit | None = None
    seat: Seat | None = None
    contract: Contract = Contract.NONE
    points: int = 0
    chance: float = 0.0
    needed: float = 0.0
    danger: Feature | None = None
    line: ChartLine | None = None
    example: Example | None = None  # a likely layout of which a card's reason is true

    def renamed(self, names: Renaming) -> "Reason":
        return self._replace(
            card=None if self.card is None else names.card(self.card),
            suit=None if self.suit is None else names.suits[self.suit],
            seat=None if self.seat is None else names.seat(self.seat),
            example=self.example and self.example.renamed(names),
        )
