"""The scorekeeper's loop: read a line, act on it, say what changed."""

from typing import Literal, assert_never

from ..problems.problem import RecordError, refuse
from ..problems.table_kinds import TableKind
from ..records.model import HandRecord
from ..records.vocabulary import fold
from ..terminal.streams import report_problems
from ..views.live import table_wording as words
from ..views.live.table_phrases import Notice, Question, Step, notice, question
from ..views.words import keyword
from .asking import CancelledError
from .card_dialogue import CardDialogue
from .dialogues import Dialogue
from .history import Change
from .line_reader import parse_hand_line, parse_line
from .lines import (
    ByCards,
    ByPile,
    Changing,
    Delete,
    Fix,
    HandLine,
    Insert,
    OpenBid,
    Partners,
    Scored,
    SetDealer,
    Swap,
)
from .opening import Opening, Options
from .pile_dialogue import PileDialogue
from .scoreboard import Seating, Table
from .sitting import Sitting


class Session(Sitting):
    def __init__(self, table: Table, file: str) -> None:
        super().__init__(file)
        self.table, self.opening = table, Opening(table, self.asker, self.out)

    def begin(self, options: Options) -> None:
        self.opening.begin(options)
        words.show_seating(self.out, self.table.ruling)
        words.show_marker(self.out, self.table.ruling)
        notice(self.out, Notice.WELCOME)

    def take_line(self) -> bool:
        self.asker.names = self.table.ruling.players
        text = self.asker.line("> ")
        try:
            return not fold(text) or self.answer(text)
        except CancelledError:
            notice(self.out, Notice.NOT_RECORDED)
            return True

    def answer(self, text: str) -> bool:
        """Act on one line. False ends the sitting."""
        try:
            edited = self.table.history.refresh()
        except RecordError as error:
            if parse_line(text, self.table.ruling.players) == "quit":
                return False
            report_problems(self.file, error.problems)
            raise refuse(TableKind.table_broken) from None
        if edited:
            notice(self.out, Notice.REREAD)
            words.show_marker(self.out, self.table.ruling)
        line = parse_line(text, self.table.ruling.players)
        if line == "help":
            words.show_help(self.out, self.table.ruling.players)
        elif line == "show":
            words.show_evening(self.out, self.table.matches)
        elif line != "quit":
            if edited:
                raise refuse(TableKind.table_edited)
            before = self.table.ruling.marker
            change = self._change(line)
            self.all_saved = True
            self._report(line, change, before)
        return line != "quit"

    def _change(self, line: Changing) -> Change:
        table = self.table
        match line:
            case "new":
                return self._new_match()
            case "undo":
                return table.undo()
            case "redo":
                return table.history.redo()
            case Scored() | OpenBid() | ByPile() | ByCards():
                return table.add(self._next_hand(line))
            case Fix(number, text):
                seating = table.seating_of(number)
                return table.fix(number, self._mended_hand("fix", number, text, seating))
            case Insert(number, text):
                seating = table.seating_before(number)
                return table.insert(number, self._mended_hand("insert", number, text, seating))
            case Delete(number):
                return table.delete(number)
            case SetDealer(seat):
                return table.set_dealer(seat)
            case Swap(seat, name):
                return table.swap(seat, name)
            case Partners(first, second):
                return table.pair_up(first, second)
        assert_never(line)

    def _report(self, line: Changing, change: Change, marker_before: tuple[int, int]) -> None:
        out, ruling = self.out, self.table.ruling
        if line == "undo":
            words.show_undone(out, change.step, change.number)
        elif line == "redo":
            words.show_redone(out, change.step, change.number)
        elif isinstance(line, SetDealer | Swap | Partners):
            notice(out, Notice.NOTED)
        if change.went:
            words.show_removed(out, change.went)
        if change.came:
            words.show_recorded(out, change.came)
        if change.number and not isinstance(line, HandLine):
            words.show_marker_change(out, marker_before, ruling.marker)
        if change.step in (Step.SEATS, Step.RULES, Step.STAGE, Step.MATCH):
            words.show_seating(out, ruling)
        if line == "new":
            notice(out, Notice.PARTNERS_OFFER)
        words.show_marker(out, ruling)

    def _next_hand(self, line: HandLine) -> HandRecord:
        # A pile or the cards can settle a dispute even when the match can take no more hands.
        if isinstance(line, OpenBid) or not all(self.table.ruling.players):
            self.table.check_open()
        return self._take_down(line, self.table.seating_next(), is_next=True)

    def _mended_hand(
        self, command: Literal["fix", "insert"], number: int, text: str, seating: Seating
    ) -> HandRecord:
        line = parse_hand_line(text, seating.players, before=f"{keyword(command)} {number} ")
        return self._take_down(line, seating, is_next=False)

    def _take_down(self, line: HandLine, seating: Seating, is_next: bool) -> HandRecord:
        match line:
            case Scored(hand):
                return hand
            case OpenBid(bid):
                return Dialogue(self.asker, self.out, seating).ask_ending(bid)
            case ByPile(pile):
                ruled = PileDialogue(self.asker, self.out, seating).take_down(pile)
            case ByCards():
                ruled = CardDialogue(self.asker, self.out, seating).take_down()
        if is_next:
            self.table.check_open()
        if ruled.status == "unfinished" or not self.asker.confirm(question(Question.RECORD), True):
            raise CancelledError
        return ruled.record

    def _new_match(self) -> Change:
        table, unfinished = self.table, self.table.in_play
        if unfinished and not table.ruling.hands:
            raise refuse(TableKind.table_not_started)
        self.opening.next_match(Options())
        if unfinished:
            notice(self.out, Notice.LEFT_UNFINISHED)
        words.show_tally(self.out, table.matches)
        return Change(Step.MATCH)
