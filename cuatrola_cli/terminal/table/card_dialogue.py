"""Taking down a hand card by card."""

from functools import partial

from ...game.cards import CardId, Suit
from ...problems import RecordError, TableKind, refuse
from ...records.cante_notation import SaidCante
from ...records.model import HandRecord
from ...records.notation import parse_cards, parse_trump
from ...records.vocabulary import Words
from ...referee.ruling import HandRuling
from ...session.card_by_card import CardByCard
from ...views.live import table_wording as words
from ...views.live.table_phrases import (
    Notice,
    Question,
    cante_question,
    card_question,
    question,
)
from ...views.ruling.sheets import describe_hand
from ...views.ruling.wording import setting_of, verdict_of
from ...views.words import one_of, suit_name
from ..asking import refused
from ..printing import show
from ..screen import STRONG
from ..sitting import show_notice
from ..typed.answers import lacks_its_suit, parse_dealer, parse_said_cantes, parse_suit_sung
from .dialogues import Dialogue

_STEERING = Words("undo", "done")
_NOTHING = Words("false", "none", "nobody")


def _are_cards(text: str) -> bool:
    try:
        return bool(parse_cards(text))
    except RecordError:
        return False


class CardDialogue(Dialogue):
    def take_down(self) -> HandRuling:
        ask = self.asker.ask
        dealer = (
            ask(question(Question.DEALER), partial(parse_dealer, players=self.players))
            if self.dealer is None
            else self.dealer
        )
        trump, shown = ask(question(Question.TRUMP), parse_trump)
        bid = self.ask_bid()
        record = HandRecord(self.players, dealer=dealer, trump=trump, shown=shown, bid=bid)
        live = CardByCard(record, self.rules)
        self.out.say(setting_of(live.ruling, bid))
        show_notice(self.out, Notice.CARDS_INTRO)
        self._take_cards(live, trump)
        while (seat := live.to_show) is not None:
            ask(question(Question.LEFT, player=self.players[seat]), partial(self._left, live), "")
        ruling = live.ruling
        self.out.say(verdict_of(ruling, count_by_pair=True), STRONG)
        if self.asker.confirm(question(Question.RULING), default=True):
            show(self.out, describe_hand(ruling))
        if ruling.solvable and self.asker.confirm(question(Question.SOLUTION), default=False):
            self._show_best_play(ruling)
        return ruling

    def _show_best_play(self, ruling: HandRuling) -> None:
        # Most evenings never ask for it, and the table starts sooner without it.
        from ...analysis.face_up.best_play import analyse
        from ...referee.transcripts import face_up_transcript
        from ...views.solution.report import describe_solution

        show(self.out, describe_solution(ruling, analyse(face_up_transcript(ruling))))

    def _take_cards(self, live: CardByCard, trump: Suit) -> None:
        waiting: list[CardId] = []
        while waiting or not live.finished:
            try:
                if live.question == "cante":
                    text = self._offer_cante(live, trump)
                    live.decline()
                elif waiting:
                    self._play(live, waiting.pop(0))
                    continue
                else:
                    trick, player = live.tricks_done + 1, self.players[live.to_play]
                    text = self.asker.ask(card_question(trick, player, live.on_table), str)
                if _STEERING.find(text) == "done":
                    live.stop()
                    return
                if _STEERING.find(text) == "undo":
                    waiting = []
                    live.undo()
                else:
                    waiting += parse_cards(text)
            except RecordError as error:
                refused(error)
                waiting = []
                live.ask_again()

    def _offer_cante(self, live: CardByCard, trump: Suit) -> str:
        """Returns an answer that is not about cantes: someone in a hurry types the next card."""
        suits = live.possible_cantes()
        asked = cante_question(live.ruling, live.to_play, suits)
        return self.asker.ask(asked, partial(self._hear_cante, live, trump, suits), "")

    def _hear_cante(self, live: CardByCard, trump: Suit, suits: list[Suit], text: str) -> str:
        if not text or _NOTHING.find(text):
            return ""
        if _STEERING.find(text) or _are_cards(text):
            return text
        # A plain yes gives no cante of its own.
        sung = parse_said_cantes(text, self.players) or [SaidCante(text, None, frozenset(), None)]
        if len(sung) > 1:
            raise refuse(TableKind.one_cante, text=text)
        [said] = sung
        if lacks_its_suit(said) or (said.suit is None and not said.worths):
            plain = [suit for suit in suits if suit != trump or not said.worths]
            said = said._replace(suit=self._suit_among(plain, said))
        show(
            self.out,
            words.describe_faults(live.sing(said.suit_under(trump), said.seat), live.ruling),
        )
        return ""

    def _suit_among(self, suits: list[Suit], said: SaidCante) -> Suit:
        if len(suits) == 1:
            return suits[0]
        asked = question(Question.CANTE_SUIT, cante=said.text)
        if suits:
            asked = question(Question.WHICH_SUIT, suits=one_of(map(suit_name, suits)))
        return self.asker.ask(asked, parse_suit_sung)

    def _play(self, live: CardByCard, card: CardId) -> None:
        was_open = live.ruling.status == "unfinished"
        show(self.out, words.describe_faults(live.play(card), live.ruling))
        if not live.on_table:
            show(self.out, words.describe_trick_won(self.players[live.to_play]))
        if was_open and live.ruling.status != "unfinished" and not live.finished:
            show_notice(self.out, Notice.CARDS_SETTLED)

    def _left(self, live: CardByCard, text: str) -> None:
        show(self.out, words.describe_faults(live.show_left(parse_cards(text)), live.ruling))
