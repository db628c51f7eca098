"""The scorekeeper's loop: read a line, act on it, say what changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ...game.bidding import Bid
from ...problems import RecordError, TableKind, refuse
from ...records.model import HandRecord
from ...records.values import require_biddable
from ...records.vocabulary import Words, fold
from ...referee.hand_referee import rule_on_hand
from ...session.actions import Action, Scored
from ...session.disputed_hands import DisputedHand, hands_of
from ...session.history import Change
from ...session.kept import KeptMatch, Seating
from ...views.dialogue.cante import may_it_be_sung
from ...views.dialogue.pile import count_a_pile, count_from_one_side
from ...views.dialogue.questions import Dialogue, Dispute
from ...views.dialogue.renuncio import was_it_a_renuncio
from ...views.dialogue.whole_hand import take_down_a_hand
from ...views.live import table_wording as words
from ...views.live.table_phrases import Notice, Prompt, prompt
from ...views.words import contract_name, keyword
from ..asking import CancelledError
from ..printing import show
from ..sitting import Sitting, show_notice
from ..streams import report_problems
from ..typed.answers import parse_ending
from ..typed.line_reader import parse_hand_line, parse_line
from ..typed.lines import ByCards, ByPile, Changing, Fix, Insert, OpenBid, OwnCount
from ..typed.short_lines import asks_if_makeable
from .interview import Interview
from .opening import Opening, Options

T = TypeVar("T")
_ABOUT_A_CARD = Words("renuncio", "revokes", "card", "cards")
_ABOUT_A_BID = Words("could", "bid", "solo", "cuatrola", "quintola")
_ABOUT_A_CANTE = Words("cante", "cantes", "sings", "i_sing", "twenty", "forty")


def _could_it_have_been_made(hands: Sequence[DisputedHand]) -> Dialogue[None]:
    # Most evenings never ask, and the table starts sooner without the analysis.
    from ...views.dialogue.makeable import could_it_have_been_made

    return could_it_have_been_made(hands)


def _dialogue_named(text: str) -> Dispute:
    typed = text.replace("?", " ").replace("¿", " ").split()
    if asks_if_makeable(text) or any(map(_ABOUT_A_BID.find, typed)):
        return _could_it_have_been_made
    if any(map(_ABOUT_A_CANTE.find, typed)):
        return may_it_be_sung
    if any(map(_ABOUT_A_CARD.find, typed)):
        return was_it_a_renuncio
    raise refuse(TableKind.dispute_form, text=text)


class TableLoop(Sitting):
    def __init__(self, table: KeptMatch, file: str) -> None:
        super().__init__(file)
        self.table = table
        self.opening = Opening(table, self.asker, self.out)

    def begin(self, options: Options) -> None:
        self.opening.begin(options)
        show(self.out, words.describe_seating(self.table.ruling))
        show(self.out, words.describe_marker(self.table.ruling))
        show_notice(self.out, Notice.WELCOME)

    def take_line(self) -> bool:
        self.asker.names = self.table.ruling.players
        text = self.asker.line("> ")
        if not fold(text):
            return True
        try:
            return self.answer(text)
        except CancelledError:
            show_notice(self.out, Notice.NOT_RECORDED)
            return True

    def answer(self, text: str) -> bool:
        """Act on one line, and return whether to go on."""
        try:
            was_edited = self.table.history.refresh()
        except RecordError as error:
            if parse_line(text, self.table.ruling.players) == "quit":
                return False
            report_problems(self.file, error.problems)
            raise refuse(TableKind.table_broken) from None
        if was_edited:
            show_notice(self.out, Notice.REREAD)
            show(self.out, words.describe_marker(self.table.ruling))
        line = parse_line(text, self.table.ruling.players)
        if line == "quit":
            return False
        if line == "help":
            show(self.out, words.describe_help(self.table.ruling.players))
        elif line == "show":
            show(self.out, words.describe_evening(self.table.matches))
        elif line == "could":
            self._talk(partial(_could_it_have_been_made, self._hands()))
        elif was_edited:  # the line was typed for the match as it was before
            raise refuse(TableKind.table_edited)
        elif line == "dispute":
            self._settle_dispute()
        else:
            self._act(self._completed(line))
        return True

    def _settle_dispute(self) -> None:
        dialogue = self.asker.ask(prompt(Prompt.DISPUTE), _dialogue_named, keyword("renuncio"))
        if action := self._talk(partial(dialogue, self._hands())):
            self._act(action)

    def _hands(self) -> list[DisputedHand]:
        return hands_of(self.table.ruling, may_record=True)

    def _talk(self, start: Callable[[], Dialogue[T]]) -> T | None:
        return Interview(start, self.asker, self.out).run()

    def _completed(self, line: Changing) -> Action:
        """The action that a line stands for, after asking for what the line leaves open."""
        table = self.table
        match line:
            case ByPile() | ByCards():
                # These can settle a dispute even when the match can take no more hands.
                return self._taken_down(line, self._hands())
            case OpenBid() | OwnCount():
                table.check_open()
                return Scored(self._hand_in(line, table.seating_next()))
            case Fix(number, text):
                seating = table.seating_of(number)
                scored = table.ruling.hands[number - 1]
                hand = DisputedHand(seating, number, scored=scored, may_record=True)
                return self._mend(hand, text, before=f"{keyword('fix')} {number} ")
            case Insert(number, text):
                seating = table.seating_before(number)
                hand = DisputedHand(seating, number, may_record=True, forgotten=True)
                return self._mend(hand, text, before=f"{keyword('insert')} {number} ")
        return line

    def _mend(self, hand: DisputedHand, text: str, before: str) -> Action:
        """`text` gives the hand's result, and `before` is the command that it follows."""
        line = parse_hand_line(text, hand.seating.players, before)
        if isinstance(line, ByPile | ByCards):
            return self._taken_down(line, [hand])
        return hand.recorded_as(self._hand_in(line, hand.seating))

    def _taken_down(self, line: ByPile | ByCards, hands: Sequence[DisputedHand]) -> Action:
        if isinstance(line, ByPile):
            action = self._talk(partial(count_a_pile, hands, line.pile))
        else:
            action = self._talk(partial(take_down_a_hand, hands))
        if action is None:
            raise CancelledError
        return action

    def _hand_in(self, line: Scored | OpenBid | OwnCount, seating: Seating) -> HandRecord:
        if isinstance(line, Scored):
            return line.hand
        if isinstance(line, OpenBid):
            return self._ask_ending(line.bid, seating)
        hand = self._talk(partial(count_from_one_side, seating.players, line.seat, line.points))
        assert hand is not None
        return hand

    def _ask_ending(self, bid: Bid, seating: Seating) -> HandRecord:
        def read(text: str) -> HandRecord:
            hand = parse_ending(text, seating.players, bid)
            rule_on_hand(hand, seating.rules)  # an impossible count is asked for again
            return hand

        require_biddable(bid.contract, seating.rules)
        player, contract = seating.players[bid.seat], contract_name(bid.contract)
        return self.asker.ask(prompt(Prompt.ENDING, player=player, contract=contract), read)

    def _act(self, action: Action) -> None:
        table, before = self.table, self.table.ruling.marker
        change = self._new_match() if action == "new" else table.act(action)
        self.all_saved = True
        show(self.out, words.describe_change(action, change, before, table.ruling))
        if action == "new":
            show_notice(self.out, Notice.PARTNERS_OFFER)
        show(self.out, words.describe_marker(table.ruling))

    def _new_match(self) -> Change:
        table, unfinished = self.table, self.table.in_play
        table.check_worth_another()
        self.opening.next_match(Options())
        if unfinished:
            show_notice(self.out, Notice.LEFT_UNFINISHED)
        show(self.out, words.describe_tally(table.matches))
        return Change("match")
