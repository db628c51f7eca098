"""Settling a dispute over one card, or over a cante."""

from ...game.cards import Cards
from ...problems import TableKind, refuse
from ...records.model import HandRecord
from ...records.notation import parse_remembered, parse_trump
from ...records.values import parse_truth
from ...records.vocabulary import Words, fold
from ...referee.hand_referee import rule_on_hand
from ...session.disputes import CanteDispute, CardDispute
from ...views.live.disputes import describe_cante_dispute, dispute_question
from ...views.live.table_phrases import Notice, Question, question
from ...views.ruling.one_card import describe_card_ruling
from ...views.words import keyword
from ..printing import show
from ..sitting import show_notice
from .dialogues import Dialogue

_NOT_KNOWN = Words("dont_know")
_NONE = Words("false", "none", "nobody")
_ABOUT_A_CARD = Words("renuncio", "revokes", "card", "cards")
_ABOUT_A_CANTE = Words("cante", "cantes", "sings", "i_sing", "twenty", "forty")


def _not_known(text: str) -> bool:
    return (
        fold(text) in ("", "?", "x")
        or _NOT_KNOWN.find(text.replace("'", "").replace("\u2019", "")) is not None
    )


def _truth(text: str) -> bool | None:
    return None if _not_known(text) else parse_truth(text)


def _is_about_a_cante(text: str) -> bool:
    words = text.replace("?", " ").replace("¿", " ").split()
    if not any(_ABOUT_A_CANTE.find(word) or _ABOUT_A_CARD.find(word) for word in words):
        raise refuse(TableKind.dispute_form, text=text)
    return any(map(_ABOUT_A_CANTE.find, words))


class DisputeDialogue(Dialogue):
    def settle(self) -> bool:
        """Whether a renuncio was shown."""
        if self.asker.ask(question(Question.DISPUTE), _is_about_a_cante, keyword("renuncio")):
            cante = CanteDispute()
            while cante.question:
                cante.answer(self.asker.ask(dispute_question(cante.question), _truth, ""))
            show(self.out, describe_cante_dispute(cante))
            return False
        show_notice(self.out, Notice.DISPUTE_INTRO)
        dispute = CardDispute(self.rules)
        while asked := dispute.question:
            self.asker.ask(dispute_question(asked), lambda text: self._answer(dispute, text), "")
        show(self.out, describe_card_ruling(dispute.ruling))
        return dispute.verdict == "renuncio"

    def _answer(self, dispute: CardDispute, text: str) -> None:
        if dispute.question == "trump":
            dispute.trumps(None if _not_known(text) else parse_trump(text)[0])
        elif dispute.question == "whole":
            dispute.whole(_truth(text))
        else:
            dispute.cards(None if _not_known(text) else self._cards(dispute, text))

    def _cards(self, dispute: CardDispute, text: str) -> list[Cards]:
        if dispute.trump is None and any(map(Words("trump", "trumps").find, text.split())):
            dispute.trumps(self.asker.ask(question(Question.TRUMP_SUIT), parse_trump)[0])
        return [] if _NONE.find(text) else parse_remembered(text, dispute.trump)

    def forfeited_hand(self) -> HandRecord:
        hand = HandRecord(self.players, bid=self.ask_bid())

        def read(text: str) -> None:
            hand.renuncio = self.name(text)
            rule_on_hand(hand, self.rules)  # whoever sits out made none

        self.asker.ask(question(Question.OFFENDER), read)
        return hand
