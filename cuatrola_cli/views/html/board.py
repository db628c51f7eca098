"""The card table of a hand, as the page opens. The page's script moves the cards from there."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.bidding import Bid, for_tricks
from ...game.cantes import CANTE_CARDS
from ...game.cards import HAND_SIZE, CardId, Suit, cards_in
from ...game.position import Position
from ...game.seats import PAIRS, SEATS, Seat
from ...referee.ruling import HandRuling
from ..language import _
from ..ruling.sheets import deal_title
from ..words import contract_name, pair_name, suit_name
from .lines import Lines, Variation
from .replay import ReplayStep


class BoardSeat(NamedTuple):
    name: str
    badges: list[str]
    to_play: str  # what the table says when it is this player's turn
    cards: list[CardId | None]  # None for a card that the record does not show


class Board(NamedTuple):
    seats: list[BoardSeat]
    trump: Suit
    public: list[CardId]  # what everybody has seen before the first step
    sits_out: Seat | None
    trumps: str
    contract: str
    pairs: list[str]
    figures: list[str]  # the names of the figures in a step's tally
    deal_title: str
    lines: Lines

    @property
    def line(self) -> Variation:
        return self.lines.variations[self.lines.chosen]

    @property
    def step(self) -> ReplayStep:
        return self.line.replay.steps[self.line.opens]

    @property
    def played(self) -> list[ReplayStep]:
        steps_so_far = self.line.replay.steps[: self.line.opens + 1]
        return [step for step in steps_so_far if step.card is not None]

    @property
    def on_table(self) -> list[ReplayStep]:
        """The cards in the middle. A whole trick stays there until the next lead."""
        position = self.step.position
        count = len(position.table) or len(position.order)
        return self.played[-count:]


def board_of(hand: HandRuling, lines: Lines) -> Board:
    start = lines.variations[0].replay.start
    public = sum(CANTE_CARDS[suit] for suit in start.sung)
    if hand.record.shown is not None:
        public |= 1 << hand.record.shown
    return Board(
        seats=[_seat(hand, start, seat) for seat in SEATS],
        trump=start.trump,
        public=cards_in(public),
        sits_out=start.sits_out,
        trumps=_("Trumps: {suit}").format(suit=suit_name(start.trump)),
        contract=_contract(start.bid, hand.players),
        pairs=[pair_name(pair, hand.players) for pair in PAIRS],
        figures=[_("Tricks")] if for_tricks(start.bid) else [_("Tricks"), _("Points")],
        deal_title=deal_title(hand),
        lines=lines,
    )


def _seat(hand: HandRuling, start: Position, seat: Seat) -> BoardSeat:
    badges = []
    if start.bid and start.bid.seat == seat:
        badges.append(contract_name(start.bid.contract))
    if seat == start.sits_out:
        badges.append(_("sits out"))
    if seat == hand.dealer:
        badges.append(_("deals"))
    size = HAND_SIZE if seat == start.sits_out else HAND_SIZE - start.tricks_played
    # A ruling on forgotten cards has no holdings, and a position has none for who sits out.
    known = cards_in(hand.held[seat] if hand.start else start.held[seat])
    unknown = [None] * (size - len(known))
    name = hand.players[seat]
    return BoardSeat(
        name=name,
        badges=badges,
        to_play=_("{player} to play").format(player=name),
        cards=[*known, *unknown],
    )


def _contract(bid: Bid | None, players: Sequence[str]) -> str:
    if bid is None:
        return _("No bid")
    return _("{player}'s {contract}").format(
        player=players[bid.seat], contract=contract_name(bid.contract)
    )
