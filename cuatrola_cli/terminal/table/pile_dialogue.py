"""Taking down a hand from a pile of won cards."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ...game.cards import Suit
from ...game.seats import Seat, pair_of
from ...problems import ReadingKind, refuse
from ...records.cante_notation import SaidCante, worth_of
from ...records.model import CanteRecord, HandRecord
from ...records.notation import parse_trump
from ...records.ranks import Pile, parse_pile
from ...records.vocabulary import Words
from ...referee.ruling import HandRuling
from ...session.piles import Piles, from_own_count
from ...views.live.table_phrases import Question, question
from ...views.ruling.sheets import describe_hand
from ...views.words import pair_name, yes_or_no
from ..printing import show
from ..typed.answers import lacks_its_suit, parse_said_cantes, parse_side, parse_suit_sung
from .dialogues import Dialogue

T = TypeVar("T")
_NOTHING = Words("false", "none", "nobody")


class PileDialogue(Dialogue):
    def take_down(self, typed: str = "") -> HandRuling:
        """`typed` is the pile, if it came with the command."""
        ask, piles = self.asker.ask, Piles(self.seating)
        side = partial(parse_side, players=self.players)
        piles.bid(self.ask_bid())
        piles.owner(ask(question(Question.OWNER), side))

        def take_pile(text: str) -> None:
            piles.pile(Pile([]) if _NOTHING.find(text) or text == "0" else parse_pile(text))

        if typed:
            take_pile(typed)
        while piles.question == "pile":
            pair = pair_name(pair_of(piles.whose), self.players)
            ask(question(Question.PILE, pair=pair), take_pile)
        if piles.question == "cantes":
            piles.cantes(*self._ask_cantes(self._cantes))
            ask(question(Question.LAST), lambda t: piles.last(side(t) if t else None), "")
        show(self.out, describe_hand(piles.ruling))
        return piles.ruling

    def own_count(self, seat: Seat, points: int) -> HandRecord:
        worths = self._ask_cantes(self._worths)
        own = sum(worth for singer, worth in worths if pair_of(singer) == pair_of(seat))
        if own and not self.asker.confirm(question(Question.WITH_CANTES, points=str(points)), True):
            points += own
        return from_own_count(self.players, seat, points, sum(worth for _singer, worth in worths))

    def _ask_cantes(self, read: Callable[[str], T]) -> T:
        asked = question(Question.PILE_CANTES, player=self.players[0].lower())
        return self.asker.ask(asked, read, yes_or_no(False))

    def _said(self, text: str) -> list[SaidCante]:
        sung = [] if _NOTHING.find(text) else parse_said_cantes(text, self.players)
        if not (sung or _NOTHING.find(text)):
            raise refuse(ReadingKind.cante_form, text=text, player=self.players[0])
        return sung

    def _worths(self, text: str) -> list[tuple[Seat, int]]:
        """Each cante's singer and points. The trump suit is asked for only if it is needed."""
        sung = list(map(self._with_singer, self._said(text)))
        plain = all(said.worths for said in sung)
        trump = None if plain else self.asker.ask(question(Question.TRUMP_SUIT), parse_trump)[0]
        return [(said.seat or 0, worth_of(said, trump)) for said in sung]

    def _cantes(self, text: str) -> tuple[Suit | None, list[CanteRecord]]:
        """The trump suit and the cantes, after asking for what the answer leaves out."""
        sung = [self._with_suit(self._with_singer(said)) for said in self._said(text)]
        if not sung:
            return None, []
        trump = next((said.trump for said in sung if said.trump is not None), None)
        if trump is None:
            trump = self.asker.ask(question(Question.TRUMP_SUIT), parse_trump)[0]
        return trump, [CanteRecord(said.suit_under(trump), said.seat) for said in sung]

    def _with_singer(self, said: SaidCante) -> SaidCante:
        asked = question(Question.SINGER, cante=said.text)
        return said._replace(seat=self.asker.ask(asked, self.name)) if said.seat is None else said

    def _with_suit(self, said: SaidCante) -> SaidCante:
        asked = question(Question.CANTE_SUIT, cante=said.text)
        return (
            said._replace(suit=self.asker.ask(asked, parse_suit_sung))
            if lacks_its_suit(said)
            else said
        )
