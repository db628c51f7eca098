"""Disputes settled one question at a time. Each takes None for "don't know"."""

from collections.abc import Iterator, Sequence
from typing import Literal

from ..game.cards import DECK, SUITS, Cards, Suit, cards_in
from ..game.rules import Rules
from ..problems import ReadingKind, RulingKind, refuse
from ..referee.one_card import CardDoubt, CardRuling, Verdict, check_cards, rule_on_card, verdict_on
from ..referee.readings import shared

CardQuestion = Literal["lead", "played", "held", "trump", "between", "whole"]
_NOT_KNOWN = ((), (DECK,), (DECK, DECK))  # the cards between, where not even their number is


class CardDispute:
    """Was that card a renuncio? It stops as soon as no further answer could settle or change that."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.trump: Suit | None = None
        self._cards: dict[CardQuestion, tuple[Cards, ...]] = {}
        self._whole = False
        self.asked: list[CardQuestion] = []

    @property
    def question(self) -> CardQuestion | None:
        if "lead" not in self.asked:
            return "lead"
        if "played" not in self.asked:
            return "played"
        if self.verdict != "depends":
            return None
        for question in ("held", "trump", "between", "whole"):
            if question not in self.asked and self._could_settle(question):
                return question
        return None

    @property
    def named(self) -> Cards:
        """The cards that the answers give in full."""
        given = [card for cards in self._cards.values() for card in cards]
        return sum(card for card in given if card.bit_count() == 1)

    def cards(self, question: CardQuestion, cards: Sequence[Cards] | None) -> None:
        """The answer to `lead`, `played`, `held` or `between`."""
        if question in ("lead", "played") and cards is not None and len(cards) != 1:
            raise refuse(ReadingKind.one_card_each)
        known = self._cards | ({} if cards is None else {question: tuple(cards)})
        doubt = self._doubt(known, 0, known.get("between", ()))
        check_cards(doubt.table, (doubt.played, *doubt.held))
        if verdict_on(doubt) is None:
            raise refuse(RulingKind.suit_too_long)
        self._cards = known
        self.asked.append(question)

    def trumps(self, suit: Suit | None) -> None:
        self.trump = suit
        self.asked.append("trump")

    def whole(self, answer: bool | None) -> None:
        self._whole = bool(answer)
        self.asked.append("whole")

    @property
    def verdict(self) -> Verdict:
        return shared(filter(None, map(verdict_on, self._doubts()))) or "depends"

    @property
    def ruling(self) -> CardRuling:
        """Only what holds under any trumps and any cards between, where those are not known."""
        doubt = self._doubt(self._cards, 0, self._cards.get("between", ()))
        more_between = "between" not in self._cards
        return rule_on_card(doubt._replace(trump=self.trump, more_between=more_between))

    def _doubt(
        self, known: dict[CardQuestion, tuple[Cards, ...]], trump: Suit, between: tuple[Cards, ...]
    ) -> CardDoubt:
        [lead], [played] = known.get("lead", [DECK]), known.get("played", [DECK])
        return CardDoubt(
            trump, (lead, *between), played, known.get("held", ()), self._whole, self.rules
        )

    def _trumps(self) -> Sequence[Suit]:
        return range(len(SUITS)) if self.trump is None else [self.trump]

    def _doubts(self) -> Iterator[CardDoubt]:
        betweens = [self._cards["between"]] if "between" in self._cards else _NOT_KNOWN
        return (
            self._doubt(self._cards, t, between) for t in self._trumps() for between in betweens
        )

    def _could_settle(self, question: CardQuestion) -> bool:
        if question == "held":
            return True
        whole = ("whole" not in self.asked and "held" in self._cards) or self._whole
        if question == "whole":
            return whole and all(verdict_on(d._replace(nothing_else=True)) in ("legal", None) for d in self._doubts())  # fmt: skip
        singles = [(), *((1 << card,) for card in cards_in(DECK))]
        return any(
            verdict_on(self._doubt(self._cards, trump, between)) in ("legal", "renuncio")
            for trump in self._trumps()
            for between in singles
        )
