"""A match: the marker, the dealer's rotation and the end."""

from dataclasses import dataclass

from .outcome import Outcome
from .rules import DEFAULT_RULES, Rules
from .seats import Pair, Seat, next_seat


def ahead(marker: tuple[int, int]) -> Pair | None:
    """The pair with the higher figure, or None if they are level."""
    first, second = marker
    if first == second:
        return None
    return 0 if first > second else 1


@dataclass
class MatchScore:
    """How a match stands. It keeps no hands."""

    rules: Rules = DEFAULT_RULES
    dealer: Seat | None = 3  # who deals next; a record may not say
    marker: tuple[int, int] = (0, 0)
    hands_played: int = 0

    @property
    def over(self) -> bool:
        if self.rules.target is not None:
            return max(self.marker) >= self.rules.target
        return self.hands_played >= (self.rules.fixed_hands or 0)

    @property
    def winner(self) -> Pair | None:
        """None until the match is over, and for a draw."""
        return ahead(self.marker) if self.over else None

    def score(self, outcome: Outcome) -> None:
        """Count a hand, and pass the deal on. A void hand is not scored: it is dealt again."""
        gained = outcome.marker
        self.marker = self.marker[0] + gained[0], self.marker[1] + gained[1]
        self.hands_played += 1
        self.pass_deal()

    def pass_deal(self) -> None:
        if self.dealer is not None:
            self.dealer = next_seat(self.dealer)
