"""What is known so far of a card that may be a renuncio, and what is still worth asking."""

from collections.abc import Sequence
from typing import Literal

from ..game.cards import DECK, SUITS, Cards, Suit, cards_in, is_one_card, union
from ..game.rules import Rules
from ..problems import ReadingKind, RulingKind, refuse
from ..referee.one_card import CardDoubt, CardRuling, check_cards, rule_on_card, verdict_on

# `held` is the player's other cards, `between` those played after the lead and before the card in
# question, and `whole` whether `held` was all the rest of the hand.
CardQuestion = Literal["lead", "played", "held", "trump", "between", "whole"]


class CardDispute:
    """Each answer may be None, for "don't know"."""

    def __init__(self, rules: Rules) -> None:
        self._doubt = CardDoubt(
            trump=None,
            table=(DECK,),
            played=DECK,
            held=(),
            nothing_else=False,
            rules=rules,
            more_between=True,
        )
        self._asked: set[CardQuestion] = set()
        self._answered: set[CardQuestion] = set()  # with cards, and not with "don't know"

    @property
    def trump(self) -> Suit | None:
        return self._doubt.trump

    @property
    def named(self) -> Cards:
        """The cards that the answers give in full."""
        doubt = self._doubt
        return union(filter(is_one_card, (*doubt.table, doubt.played, *doubt.held)))

    @property
    def ruling(self) -> CardRuling:
        return rule_on_card(self._doubt)

    @property
    def question(self) -> CardQuestion | None:
        """The next thing to ask, or None once no further answer could settle the dispute."""
        if "lead" not in self._asked:
            return "lead"
        if "played" not in self._asked:
            return "played"
        if verdict_on(self._doubt) != "depends":
            return None
        if "held" not in self._asked:
            return "held"
        for question in ("trump", "between"):
            if question not in self._asked and self._trick_could_settle():
                return question
        if "whole" not in self._asked and self._whole_hand_would_clear():
            return "whole"
        return None

    def give_cards(self, question: CardQuestion, cards: Sequence[Cards] | None) -> None:
        """Answer `lead`, `played`, `held` or `between` with what each card may be."""
        if cards is not None:
            doubt = self._with_cards(question, tuple(cards))
            check_cards(doubt.table, (doubt.played, *doubt.held))
            if verdict_on(doubt) is None:
                raise refuse(RulingKind.suit_too_long)
            self._doubt = doubt
            self._answered.add(question)
        self._asked.add(question)

    def give_trumps(self, suit: Suit | None) -> None:
        self._doubt = self._doubt._replace(trump=suit)
        self._asked.add("trump")

    def give_whole(self, is_whole: bool | None) -> None:
        self._doubt = self._doubt._replace(nothing_else=bool(is_whole))
        self._asked.add("whole")

    def _with_cards(self, question: CardQuestion, cards: tuple[Cards, ...]) -> CardDoubt:
        doubt = self._doubt
        if question == "held":
            return doubt._replace(held=cards)
        if question == "between":
            return doubt._replace(table=(doubt.table[0], *cards), more_between=False)
        if len(cards) != 1:
            raise refuse(ReadingKind.one_card_each)
        return (
            doubt._replace(table=cards) if question == "lead" else doubt._replace(played=cards[0])
        )

    def _trick_could_settle(self) -> bool:
        """Whether some trump suit, with no card between or with one, would give a verdict."""
        suits = range(len(SUITS)) if self.trump is None else [self.trump]
        betweens = [(), *((1 << card,) for card in cards_in(DECK & ~self.named))]
        return any(
            verdict_on(self._with_cards("between", between)._replace(trump=suit))
            in ("legal", "renuncio")
            for suit in suits
            for between in betweens
        )

    def _whole_hand_would_clear(self) -> bool:
        if "held" not in self._answered:
            return False
        return verdict_on(self._doubt._replace(nothing_else=True)) == "legal"
