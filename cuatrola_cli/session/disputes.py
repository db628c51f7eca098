"""Disputes settled one question at a time. Each takes None for "don't know"."""

from collections.abc import Iterator, Sequence
from typing import Literal

from ..game.cards import DECK, SUITS, Cards, Suit, cards_in
from ..game.rules import Rules
from ..problems import ReadingKind, RulingKind, refuse
from ..referee.one_card import CardRuling, Doubt, Verdict, check_cards, rule_on_card, verdict_on
from ..referee.readings import shared

CardQuestion = Literal["lead", "played", "held", "trump", "between", "whole"]
CanteQuestion = Literal["for_tricks", "just_won", "both_cards", "sung", "trumps", "forty"]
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
        if "played" not in self.asked:
            return "played" if self.asked else "lead"
        if self.verdict != "depends":
            return None
        for question in ("held", "trump", "between", "whole"):
            if question not in self.asked and self._could_settle(question):
                return question
        return None

    def cards(self, cards: Sequence[Cards] | None) -> None:
        """The answer to `lead`, `played`, `held` or `between`."""
        question = self.question
        assert question is not None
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
        doubts = [doubt for doubt in self._doubts() if verdict_on(doubt)]
        rulings = (
            list(map(rule_on_card, doubts)) if self.verdict != "depends" or len(doubts) == 1 else []
        )
        if len(rulings) == 1:
            return rulings[0]
        # No suit is called trumps on a guess.
        doubt = doubts[0]._replace(trump=-1) if self.trump is None else doubts[0]
        if rulings:
            proof = shared(ruling.proof for ruling in rulings) or doubt.held
            rules = {ruling.rule for ruling in rulings}
            return CardRuling(doubt, self.verdict, rules.pop() if len(rules) == 1 else None, proof)
        sure = (c for c in cards_in(DECK) if {(way := d.holding(c)) and verdict_on(way) for d in doubts} - {None} == {"renuncio"})  # fmt: skip
        return CardRuling(doubt, "depends", if_held=sum(1 << card for card in sure))

    def _doubt(
        self, known: dict[CardQuestion, tuple[Cards, ...]], trump: Suit, between: tuple[Cards, ...]
    ) -> Doubt:
        [lead], [played] = known.get("lead", [DECK]), known.get("played", [DECK])
        return Doubt(
            trump, (lead, *between), played, known.get("held", ()), self._whole, self.rules
        )

    def _trumps(self) -> Sequence[Suit]:
        return range(len(SUITS)) if self.trump is None else [self.trump]

    def _doubts(self) -> Iterator[Doubt]:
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


class CanteDispute:
    """May this player sing now?"""

    # Each question, and the answer that forbids it.
    _FORBIDDING: tuple[tuple[CanteQuestion, bool], ...] = (
        ("just_won", False),
        ("both_cards", False),
        ("for_tricks", True),
        ("sung", True),
    )

    def __init__(self) -> None:
        self.answers: dict[CanteQuestion, bool | None] = {}

    @property
    def forbidden_by(self) -> CanteQuestion | None:
        if self.answers.get("trumps") is False and self.answers.get("forty"):
            return "forty"
        return next((q for q, bad in self._FORBIDDING if self.answers.get(q) is bad), None)

    @property
    def question(self) -> CanteQuestion | None:
        asked = [question for question, _bad in self._FORBIDDING]
        asked += ["trumps"] if self.answers.get("trumps") else ["trumps", "forty"]
        return (
            None if self.forbidden_by else next((q for q in asked if q not in self.answers), None)
        )

    @property
    def depends_on(self) -> list[CanteQuestion]:
        unknown = [question for question, answer in self.answers.items() if answer is None]
        return [q for q in unknown if q != "trumps" or self.answers.get("forty") is not False]

    def answer(self, answer: bool | None) -> None:
        assert self.question is not None
        self.answers[self.question] = answer
