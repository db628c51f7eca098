"""Reviewing a played hand: what each choice cost, and whether it was a mistake or bad luck."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..game.bidding import Contract, bid_of, contract_of
from ..game.cards import HAND_SIZE, CardId
from ..game.outcome import Outcome
from ..game.position import Position
from ..game.seats import Seat, mano_of, pair_of, turn_order
from ..problems.problem import RecordError
from ..referee.ruling import HandRuling
from .best_play import Value, after_card, best_for, card_value, card_values, evaluate, side_of
from .card_shares import Effort, FairView, fair_view
from .compiled import COMPILED
from .face_up_odds import Holding, Odds, holding_in, work_out_odds
from .knowledge import fitting_layouts
from .layouts import Layouts
from .moments import Moment, moments, opening_under, whole_deal_known
from .workers import Progress, map_with_progress, no_progress

DEFAULT_EFFORT = Effort(10_000, exact_bonus=5) if COMPILED else Effort(400)
# A choice is poor when another had this much more chance, or this many more marker points.
POOR_CARD = 0.05
POOR_BID = 0.25
LABELS = ("mistake", "bad_luck", "dubious", "unclear", "fine")


class Choice(NamedTuple):
    """A card played where another was legal too."""

    after: int  # how many recorded cards came before it
    position: Position
    card: CardId
    values: dict[CardId, Value]
    fair: FairView | None

    @property
    def seat(self) -> Seat:
        return self.position.to_play

    @property
    def best(self) -> Value:
        return best_for(self.seat, self.position, list(self.values.values()))

    @property
    def best_cards(self) -> list[CardId]:
        return [card for card, value in self.values.items() if value.as_good_as(self.best)]

    @property
    def cost(self) -> int:
        """In points of lead, or tricks, with the cards face up."""
        lost = self.best.value - self.values[self.card].value
        return max(lost if pair_of(self.seat) == side_of(self.position) else -lost, 0)

    @property
    def marker_cost(self) -> int:
        return _gain(self.best.outcome, self.seat) - _gain(
            self.values[self.card].outcome, self.seat
        )

    @property
    def changes_sides(self) -> bool:
        return self.best.outcome.winner != self.values[self.card].outcome.winner

    @property
    def label(self) -> str:
        fair = self.fair
        if fair is None:
            return "unclear" if self.changes_sides else "fine"
        gaps = [
            (fair.chance(c) - fair.chance(self.card), fair.margins[c])
            for c in fair.won
            if c != self.card
        ]
        return _label(gaps, POOR_CARD, self.changes_sides)


class Call(NamedTuple):
    """The contract, or a pass in a hand with no bid."""

    contract: Contract
    odds: Odds
    face_up: dict[Contract, Outcome]
    overcall: bool

    @property
    def seat(self) -> Seat:
        return self.odds.holding.seat

    @property
    def wins(self) -> bool:
        """With the cards face up."""
        return self.face_up[self.contract].winner == pair_of(self.seat)

    @property
    def label(self) -> str:
        odds, own = self.odds, self.contract
        lost = own is not Contract.NONE and _gain(self.face_up[own], self.seat) < 0
        if self.overcall:
            # The choice was against a standing bid, which the odds do not model.
            return "unclear" if lost else "fine"
        gaps = [
            (odds.expected(other) - odds.expected(own), odds.margin(other) + odds.margin(own))
            for other in odds.bids
            if other is not own
        ]
        if own is Contract.NONE:
            lost = _gain(self.face_up[odds.best], self.seat) > _gain(self.face_up[own], self.seat)
            return _label(gaps, POOR_BID, lost).replace("bad_luck", "fine")
        return _label(gaps, POOR_BID, lost)


class CanteSlip(NamedTuple):
    """Singing nothing, or the other 20, changed who wins under best play."""

    trick: int
    pair: int
    after: int


class Review(NamedTuple):
    ruling: HandRuling
    opening: Value
    calls: list[Call]
    choices: list[Choice]
    cante_slips: list[CanteSlip]

    @property
    def turning_point(self) -> Choice | None:
        return last_turn(self.choices)


def last_turn(choices: Sequence[Choice]) -> Choice | None:
    """The last card on which the hand changed sides."""
    return next((choice for choice in reversed(choices) if choice.changes_sides), None)


def _gain(outcome: Outcome, seat: Seat) -> int:
    return outcome.marker[pair_of(seat)] - outcome.marker[1 - pair_of(seat)]


def _label(gaps: Sequence[tuple[float, float]], threshold: float, lost: bool) -> str:
    """From how much better each other choice was, with its margin of doubt."""
    if any(gap - margin >= threshold for gap, margin in gaps):
        return "mistake" if lost else "dubious"
    if not lost:
        return "fine"
    return "bad_luck" if all(gap + margin < threshold for gap, margin in gaps) else "unclear"


def _history(ruling: HandRuling) -> list[Moment]:
    """The recorded cards, until a renuncio or until the bid is decided."""
    history = []
    for moment in moments(ruling):
        if (
            moment.card is None
            or moment.position.outcome()
            or moment.position.broken_duty(moment.card)
        ):
            break
        history.append(moment)
    return history


def _callers(ruling: HandRuling) -> list[Holding]:
    if ruling.dealer is None or not whole_deal_known(ruling):
        return []
    seats = [ruling.bid.seat] if ruling.bid else turn_order(mano_of(ruling.dealer, ruling.rules))
    holdings = []
    for seat in seats:
        with suppress(RecordError):  # without the card shown only the dealer's odds are known
            holdings.append(holding_in(ruling, seat))
    return holdings


_Task = tuple[Position, CardId, Layouts, Effort] | tuple[Holding, Effort]


def _work(task: _Task) -> FairView | Odds:
    if len(task) == 2:
        return work_out_odds(task[0], task[1].sample)
    return fair_view(*task)


def face_up_choices(ruling: HandRuling) -> list[Choice]:
    return [
        Choice(after, moment.position, moment.card, card_values(moment.position), None)
        for after, moment in enumerate(_history(ruling))
        if moment.card is not None and moment.position.legal().bit_count() > 1
    ]


def review_hand(
    ruling: HandRuling,
    effort: Effort = DEFAULT_EFFORT,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Review:
    history = _history(ruling)
    choices = face_up_choices(ruling)
    # Hidden cards cannot be shared out unless the record also shows those that sit out.
    knowable = ruling.sits_out is None or ruling.held[ruling.sits_out].bit_count() == HAND_SIZE
    tasks: list[_Task] = [(holding, effort) for holding in _callers(ruling)]
    for choice in choices if knowable else ():
        layouts = fitting_layouts(ruling, history[: choice.after + 1])
        tasks.append((history[choice.after].after_cante(), choice.card, layouts, effort))
    results = map_with_progress(_work, tasks, jobs, progress)
    views = [result for result in results if isinstance(result, FairView)]
    if views:
        choices = [choice._replace(fair=view) for choice, view in zip(choices, views, strict=True)]
    calls = [_call(ruling, result) for result in results if isinstance(result, Odds)]
    assert ruling.start is not None
    return Review(ruling, evaluate(ruling.start), calls, choices, _cante_slips(history))


def _call(ruling: HandRuling, odds: Odds) -> Call:
    seat = odds.holding.seat
    face_up = {
        contract: evaluate(opening_under(ruling, bid_of(seat, contract))).outcome
        for contract in odds.bids
    }
    earlier = (ruling.record.bids or ())[: odds.holding.place_of(seat) - 1]
    overcall = any(call is not Contract.NONE for call in earlier)
    return Call(contract_of(ruling.bid), odds, face_up, overcall)


def _cante_slips(history: Sequence[Moment]) -> list[CanteSlip]:
    slips = []
    for index, moment in enumerate(history):
        position, previous = moment.position, history[index - 1]
        if position.table or not index:
            continue
        assert previous.card is not None
        assert moment.card is not None
        won = after_card(previous.after_cante(), previous.card)
        if not won.cante_options():
            continue
        # Where the cante is open the card is valued under the best one, so compare after it.
        could = card_value(won, moment.card)
        did = evaluate(after_card(moment.after_cante(), moment.card))
        if could.outcome.winner != did.outcome.winner:
            slips.append(CanteSlip(position.tricks_played, pair_of(position.to_play), index))
    return slips
