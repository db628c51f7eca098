"""The hands of a match that a dispute can be about, each with its own seats and dealer."""

from dataclasses import dataclass, replace

from ..game.rules import Rules
from ..records.model import HandRecord
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from .actions import Mended, Scored
from .kept import Seating

# The turn order where no match gives one.
COMPASS_PLAYERS = ("Sur", "Este", "Norte", "Oeste")


@dataclass(frozen=True)
class DisputedHand:
    seating: Seating
    number: int | None = None  # None where the hand belongs to no match
    match: Ruling | None = None
    scored: HandRuling | None = None  # what the sheet says of it, if it is on the sheet
    may_record: bool = False
    forgotten: bool = False  # whether it is to go in before the hand that now has its number

    @property
    def key(self) -> str:
        """Tells this hand from any other in the file, and from itself with another dealer."""
        match_line = self.match.record.line if self.match else 0
        return f"{match_line}-{self.number}-{self.seating.dealer}"

    @property
    def marker_before(self) -> tuple[int, int] | None:
        """The marker when this hand was dealt, if the hand counts in a match."""
        if self.match is None or self.number is None or not self.match.record.is_match:
            return None
        if self.scored and self.scored.status == "ignored":
            return None
        earlier = self.match.hands[: self.number - 1]
        return earlier[-1].running if earlier else self.match.record.start or (0, 0)

    def recorded_as(self, hand: HandRecord) -> Scored | Mended:
        """The action that writes this result for this hand."""
        assert self.number is not None
        hand = replace(hand, players=self.seating.players)
        if self.scored is None and not self.forgotten:
            return Scored(hand)
        return Mended(self.number, hand, self.forgotten)


def hand_of_no_match(rules: Rules) -> DisputedHand:
    return DisputedHand(Seating(COMPASS_PLAYERS, dealer=None, rules=rules))


def hands_of(match: Ruling, may_record: bool) -> list[DisputedHand]:
    """The hand in play, if there is one, and then those on the sheet, latest first."""
    record = match.record
    if record.paired:  # pairs give no turn order
        return [hand_of_no_match(match.rules)]
    is_kept = record.is_match and not record.is_slip
    may_record = may_record and is_kept
    hands = [
        DisputedHand(
            Seating(hand.players, hand.dealer, hand.rules),
            number=hand.number,
            match=match,
            scored=hand,
            may_record=may_record,
        )
        for hand in reversed(match.hands)
    ]
    last_is_unfinished = bool(match.hands) and match.hands[-1].status == "unfinished"
    if is_kept and not match.over and not last_is_unfinished:
        in_play = DisputedHand(
            Seating(match.players, match.next_dealer, match.rules),
            number=len(match.hands) + 1,
            match=match,
            may_record=may_record,
        )
        hands.insert(0, in_play)
    return hands or [DisputedHand(Seating(match.players, dealer=None, rules=match.rules))]
