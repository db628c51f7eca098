"""Taking down a hand from a pile of won cards."""

from functools import partial

from ..game.bidding import for_tricks, trick_size
from ..game.cards import DECK, HAND_SIZE, Cards, Suit
from ..game.seats import next_seat, pair_of
from ..problems.problem import refuse
from ..problems.reading_kinds import ReadingKind
from ..problems.ruling_kinds import RulingKind
from ..records.cante_notation import SaidCante
from ..records.model import CanteRecord, HandRecord
from ..records.notation import distinct, parse_cards, parse_trump
from ..records.vocabulary import Words
from ..referee.hand_referee import rule_on_hand
from ..referee.ruling import HandRuling
from ..terminal.printing import show
from ..views.live.table_phrases import Question, question
from ..views.ruling.sheets import describe_hand
from ..views.words import pair_name, yes_or_no
from .answers import lacks_its_suit, parse_said_cantes, parse_side, parse_suit_sung
from .dialogues import Dialogue

_NOTHING = Words("false", "none", "nobody")


class PileDialogue(Dialogue):
    def take_down(self, typed: str = "") -> HandRuling:
        """`typed` is the pile, if it came with the command."""
        ask, bid = self.asker.ask, self.ask_bid()
        hand = HandRecord(self.players, bid=bid, cantes=[])
        owner = ask(question(Question.OWNER), partial(parse_side, players=self.players))
        for seat in (owner, next_seat(owner)) if trick_size(bid, self.rules) == 3 else (owner,):
            read = partial(self._pile, hand)
            asked = question(Question.PILE, pair=pair_name(pair_of(seat), self.players))
            hand.won[seat], typed = read(typed) if typed else ask(asked, read), ""
        if for_tricks(bid):
            ruling = rule_on_hand(hand, self.rules, due_to_deal=self.dealer)
        else:
            asked = question(Question.PILE_CANTES, player=self.players[0].lower())
            hand.trump, hand.cantes = ask(asked, self._cantes, yes_or_no(False))
            ruling = ask(question(Question.LAST), partial(self._with_last, hand), "")
        show(self.out, describe_hand(ruling))
        return ruling

    def _with_last(self, hand: HandRecord, text: str) -> HandRuling:
        hand.last = parse_side(text, self.players) if text else None
        return rule_on_hand(hand, self.rules, due_to_deal=self.dealer)

    def _pile(self, hand: HandRecord, text: str) -> Cards:
        cards = [] if _NOTHING.find(text) or text == "0" else parse_cards(text)
        seen, size = sum(hand.won.values()), trick_size(hand.bid, self.rules)
        pile = distinct(cards, seen)
        if len(cards) % size:
            raise refuse(RulingKind.pile_size, n=len(cards), size=size)
        if hand.won and not for_tricks(hand.bid) and (seen | pile).bit_count() != size * HAND_SIZE:
            raise refuse(RulingKind.piles_incomplete, cards=DECK & ~seen & ~pile)
        return pile

    def _cantes(self, text: str) -> tuple[Suit | None, list[CanteRecord]]:
        """The trump suit and the cantes, after asking for what the answer leaves out."""
        if _NOTHING.find(text):
            return None, []
        sung = parse_said_cantes(text, self.players)
        if not sung:
            raise refuse(ReadingKind.cante_form, text=text)
        sung = [self._completed(said) for said in sung]
        trump = next((said.trump for said in sung if said.trump is not None), None)
        if trump is None:
            trump = self.asker.ask(question(Question.TRUMP_SUIT), parse_trump)[0]
        return trump, [CanteRecord(said.suit_under(trump), said.seat) for said in sung]

    def _completed(self, said: SaidCante) -> SaidCante:
        ask, lacks_suit = self.asker.ask, lacks_its_suit(said)
        if said.seat is None:
            said = said._replace(seat=ask(question(Question.SINGER, cante=said.text), self.name))
        if lacks_suit:
            asked = question(Question.CANTE_SUIT, cante=said.text)
            said = said._replace(suit=ask(asked, parse_suit_sung))
        return said
