"""Taking down a hand from a pile of won cards."""

from functools import partial

from ...game.cards import Suit
from ...game.seats import pair_of
from ...problems import ReadingKind, refuse
from ...records.cante_notation import SaidCante
from ...records.model import CanteRecord
from ...records.notation import parse_cards, parse_trump
from ...records.vocabulary import Words
from ...referee.ruling import HandRuling
from ...session.piles import Piles
from ...views.live.table_phrases import Question, question
from ...views.ruling.sheets import describe_hand
from ...views.words import pair_name, yes_or_no
from ..printing import show
from ..typed.answers import lacks_its_suit, parse_said_cantes, parse_side, parse_suit_sung
from .dialogues import Dialogue

_NOTHING = Words("false", "none", "nobody")


class PileDialogue(Dialogue):
    def take_down(self, typed: str = "") -> HandRuling:
        """`typed` is the pile, if it came with the command."""
        ask, piles = self.asker.ask, Piles(self.seating)
        side = partial(parse_side, players=self.players)
        piles.bid(self.ask_bid())
        piles.owner(ask(question(Question.OWNER), side))

        def take_pile(text: str) -> None:
            piles.pile([] if _NOTHING.find(text) or text == "0" else parse_cards(text))

        if typed:
            take_pile(typed)
        while piles.question == "pile":
            pair = pair_name(pair_of(piles.whose), self.players)
            ask(question(Question.PILE, pair=pair), take_pile)
        if piles.question == "cantes":
            asked = question(Question.PILE_CANTES, player=self.players[0].lower())
            piles.cantes(*ask(asked, self._cantes, yes_or_no(False)))
            ask(question(Question.LAST), lambda t: piles.last(side(t) if t else None), "")
        show(self.out, describe_hand(piles.ruling))
        return piles.ruling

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
