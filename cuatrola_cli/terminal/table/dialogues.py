"""What the ways of taking down a hand share: its seating, and the questions about its bid."""

from ...game.bidding import Bid
from ...game.seats import Seat
from ...records.model import HandRecord
from ...records.values import require_biddable
from ...referee.hand_referee import rule_on_hand
from ...session.kept import Seating
from ...views.live.table_phrases import Question, question
from ...views.words import contract_name, yes_or_no
from ..asking import Asker
from ..screen import Terminal
from ..typed.answers import parse_ending, parse_short_bid
from ..typed.short_names import parse_short_name


class Dialogue:
    """The questions that any hand may need."""

    def __init__(self, asker: Asker, out: Terminal, seating: Seating) -> None:
        self.asker, self.out = asker, out
        self.seating = self.players, self.dealer, self.rules = seating

    def name(self, text: str) -> Seat:
        return parse_short_name(text, self.players)

    def ask_bid(self) -> Bid | None:
        def read(text: str) -> Bid | None:
            bid = parse_short_bid(text, self.players)
            if bid:
                require_biddable(bid.contract, self.rules)
            return bid

        asked = question(Question.BID, player=self.players[0].lower())
        return self.asker.ask(asked, read, yes_or_no(False))

    def ask_ending(self, bid: Bid) -> HandRecord:
        def read(text: str) -> HandRecord:
            hand = parse_ending(text, self.players, bid)
            rule_on_hand(hand, self.rules)  # an impossible count is asked for again
            return hand

        require_biddable(bid.contract, self.rules)
        names = {"player": self.players[bid.seat], "contract": contract_name(bid.contract)}
        return self.asker.ask(question(Question.ENDING, **names), read)
