"""Taking down a hand by question and answer: from a pile, or card by card."""

from functools import partial

from ..analysis.best_play import analyse
from ..game.bidding import Bid, for_tricks, trick_size
from ..game.cards import DECK, HAND_SIZE, CardId, Cards
from ..game.rules import Rules
from ..game.seats import Seat, next_seat, pair_of
from ..problems.problem import RecordError, refuse
from ..records.model import CanteRecord, HandRecord
from ..records.notation import distinct, find_suit, parse_cards, parse_suit, parse_trump
from ..records.values import require_biddable, split_list
from ..records.vocabulary import Words
from ..referee.hand_referee import rule_on_hand
from ..referee.ruling import HandRuling
from ..views import table_wording as words
from ..views.ruling_wording import setting_of, verdict_of
from ..views.sheets import show_hand
from ..views.solution_report import show_solution
from ..views.terminal import STRONG, Terminal
from ..views.words import pair_name, yes_or_no
from .asking import Asker, refused
from .lines import parse_short_bid, parse_short_name
from .live_hand import LiveHand

_STEERING = Words("undo", "done")
_YES = Words("true")
_NOTHING = Words("false", "none", "nobody")


def _are_cards(text: str) -> bool:
    try:
        return bool(parse_cards(text))
    except RecordError:
        return False


class Dialogue:
    def __init__(
        self,
        asker: Asker,
        out: Terminal,
        players: tuple[str, ...],
        rules: Rules,
        dealer: Seat | None,
    ) -> None:
        self.asker, self.out = asker, out
        self.players, self.rules, self.dealer = players, rules, dealer

    def _name(self, text: str) -> Seat:
        return parse_short_name(text, self.players)

    def _bid(self) -> Bid | None:
        def read(text: str) -> Bid | None:
            bid = parse_short_bid(text, self.players)
            if bid:
                require_biddable(bid.contract, self.rules)
            return bid

        question = words.question("bid", player=self.players[0].lower())
        return self.asker.ask(question, read, yes_or_no(False))

    def _cante(self, text: str) -> CanteRecord:
        name, _, suit = text.strip().rpartition(" ")
        return CanteRecord(parse_suit(suit), self._name(name) if name else None)

    def count(self, typed: str = "") -> HandRuling:
        ask, bid = self.asker.ask, self._bid()
        hand = HandRecord(self.players, bid=bid, cantes=[])
        owner = ask(words.question("owner"), self._name)
        for seat in (owner, next_seat(owner)) if trick_size(bid, self.rules) == 3 else (owner,):
            read = partial(self._pile, hand)
            question = words.question("pile", pair=pair_name(pair_of(seat), self.players))
            hand.won[seat], typed = read(typed) if typed else ask(question, read), ""
        if for_tricks(bid):
            ruling = rule_on_hand(hand, self.rules, due_to_deal=self.dealer)
        else:
            question = words.question("pile_cantes", player=self.players[0].lower())
            hand.cantes = ask(question, self._pile_cantes, yes_or_no(False))
            if hand.cantes:
                hand.trump = ask(words.question("trump_suit"), parse_trump)[0]
            ruling = ask(words.question("last"), partial(self._with_last, hand), "")
        show_hand(self.out, ruling)
        return ruling

    def _with_last(self, hand: HandRecord, text: str) -> HandRuling:
        hand.last = self._name(text) if text else None
        return rule_on_hand(hand, self.rules, due_to_deal=self.dealer)

    def _pile(self, hand: HandRecord, text: str) -> Cards:
        cards = [] if _NOTHING.find(text) or text == "0" else parse_cards(text)
        seen, size = sum(hand.won.values()), trick_size(hand.bid, self.rules)
        pile = distinct(cards, seen)
        if len(cards) % size:
            raise refuse("pile_size", n=len(cards), size=size)
        if hand.won and not for_tricks(hand.bid) and (seen | pile).bit_count() != size * HAND_SIZE:
            raise refuse("piles_incomplete", cards=DECK & ~seen & ~pile)
        return pile

    def _pile_cantes(self, text: str) -> list[CanteRecord]:
        cantes = [] if _NOTHING.find(text) else [self._cante(part) for part in split_list(text)]
        if any(cante.seat is None for cante in cantes):
            raise refuse("cante_form", text=text)
        return cantes

    def cards(self) -> HandRuling:
        ask = self.asker.ask
        dealer = ask(words.question("dealer"), self._name) if self.dealer is None else self.dealer
        trump, shown = ask(words.question("trump"), parse_trump)
        record = HandRecord(self.players, dealer=dealer, trump=trump, shown=shown, bid=self._bid())
        live = LiveHand(record, self.rules)
        self.out.say(setting_of(live.ruling, record.bid))
        words.notice(self.out, "cards_intro")
        self._take_cards(live)
        if not live.finished:
            self._take_what_is_left(live)
        ruling = live.ruling
        self.out.say(verdict_of(ruling), STRONG)
        if self.asker.confirm(words.question("ruling"), default=True):
            show_hand(self.out, ruling)
        if ruling.solvable and self.asker.confirm(words.question("solution"), default=False):
            show_solution(self.out, analyse(ruling))
        return ruling

    def _take_cards(self, live: LiveHand) -> None:
        waiting: list[CardId] = []
        declined = None  # the step after which the players said that nobody sang
        while waiting or not live.finished:
            try:
                if live.possible_cantes() and declined is not live.ruling:
                    step, text = live.ruling, self._offer_cante(live)
                    declined = None if _STEERING.find(text) else step
                elif waiting:
                    self._play(live, waiting.pop(0))
                    continue
                else:
                    text = self.asker.ask(
                        words.card_question(
                            live.tricks_done + 1, self.players[live.to_play], live.on_table
                        ),
                        str,
                    )
                if _STEERING.find(text) == "done":
                    return
                if _STEERING.find(text) == "undo":
                    waiting, declined = [], None
                    live.undo()
                else:
                    waiting += parse_cards(text)
            except RecordError as error:
                refused(error)
                waiting, declined = [], None

    def _offer_cante(self, live: LiveHand) -> str:
        """Returns an answer that is not about cantes: someone in a hurry types the next card."""
        suits = live.possible_cantes()
        text = self.asker.ask(words.cante_question(live.ruling, live.to_play, suits), str, "")
        if _YES.find(text):
            cante = CanteRecord(suits[0]) if len(suits) == 1 else self._cante(text)
        elif _NOTHING.find(text):
            return ""
        elif find_suit(text.rpartition(" ")[2]) is None or _are_cards(text):
            return text
        else:
            cante = self._cante(text)
        words.show_faults(self.out, live.sing(cante.suit, cante.seat), live.ruling)
        return ""

    def _play(self, live: LiveHand, card: CardId) -> None:
        was_open = live.ruling.status == "unfinished"
        words.show_faults(self.out, live.play(card), live.ruling)
        if not live.on_table:
            words.show_trick_won(self.out, self.players[live.to_play])
        if was_open and live.ruling.status != "unfinished" and not live.finished:
            words.notice(self.out, "cards_settled")

    def _take_what_is_left(self, live: LiveHand) -> None:
        def show(seat: Seat, text: str) -> None:
            if text:
                words.show_faults(self.out, live.show_left(seat, parse_cards(text)), live.ruling)

        for seat in live.ruling.partly_known():
            if seat in live.ruling.partly_known():
                self.asker.ask(
                    words.question("left", player=self.players[seat]), partial(show, seat), ""
                )
