"""The card table of a hand, as the page opens. The page's script moves the cards from there."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.bidding import Bid, for_tricks
from ...game.cantes import CANTE_CARDS
from ...game.cards import HAND_SIZE, CardId, Suit, cards_in
from ...game.seats import PAIRS, SEATS, Seat
from ...referee.ruling import HandRuling
from ..language import _
from ..ruling.sheets import deal_title
from ..words import contract_name, pair_name, suit_name
from .lines import Lines, Variation
from .replay import Step


class Place(NamedTuple):
    name: str
    badges: list[str]
    to_play: str
    cards: list[CardId | None]  # None for a card that the record does not show


class Board(NamedTuple):
    places: list[Place]
    trump: Suit
    public: list[CardId]  # what everybody has seen before the first step
    sits_out: Seat | None
    trumps: str
    contract: str
    pairs: list[str]
    figures: list[str]  # the names of a step's tally
    deal_title: str
    lines: Lines

    @property
    def line(self) -> Variation:
        return self.lines.variations[self.lines.chosen]

    @property
    def step(self) -> Step:
        return self.line.replay.steps[self.line.opens]

    @property
    def played(self) -> list[Step]:
        return [s for s in self.line.replay.steps[: self.line.opens + 1] if s.card is not None]

    @property
    def on_table(self) -> list[Step]:
        """A whole trick stays there until the next lead."""
        position = self.step.position
        return self.played[-len(position.table or position.order) :]


def board_of(hand: HandRuling, lines: Lines) -> Board:
    start, players = lines.variations[0].replay.steps[0].position, hand.players
    places = []
    for seat in SEATS:
        known = cards_in(hand.held[seat])
        size = HAND_SIZE - (0 if seat == start.sits_out else start.tricks_played)
        badges = [
            contract_name(start.bid.contract) if start.bid and start.bid.seat == seat else "",
            _("sits out") if seat == start.sits_out else "",
            _("deals") if seat == hand.dealer else "",
        ]
        to_play = _("{player} to play").format(player=players[seat])
        cards = [*known, *[None] * (size - len(known))]
        places.append(Place(players[seat], list(filter(None, badges)), to_play, cards))
    public = sum(CANTE_CARDS[suit] for suit in start.sung)
    public |= 0 if hand.record.shown is None else 1 << hand.record.shown
    return Board(
        places,
        start.trump,
        cards_in(public),
        start.sits_out,
        _("Trumps: {suit}").format(suit=suit_name(start.trump)),
        _contract(start.bid, players),
        [pair_name(pair, players) for pair in PAIRS],
        [_("Tricks"), *([] if for_tricks(start.bid) else [_("Points")])],
        deal_title(hand),
        lines,
    )


def _contract(bid: Bid | None, players: Sequence[str]) -> str:
    if bid is None:
        return _("No bid")
    return _("{player}'s {contract}").format(
        player=players[bid.seat], contract=contract_name(bid.contract)
    )
