"""The scorekeeper's loop: read a line, act on it, say what changed."""

from typing import Literal

from ...problems import RecordError, TableKind, refuse
from ...records.model import HandRecord
from ...records.vocabulary import fold
from ...session.actions import Action, Mended, Scored
from ...session.history import Change
from ...session.kept import KeptMatch, Seating
from ...views.live import table_wording as words
from ...views.live.table_phrases import Notice, Question, question
from ...views.words import keyword
from ..asking import CancelledError
from ..printing import show
from ..sitting import Sitting, show_notice
from ..streams import report_problems
from ..typed.line_reader import parse_hand_line, parse_line
from ..typed.lines import ByCards, ByPile, Changing, Fix, HandLine, Insert, OpenBid, OwnCount
from .card_dialogue import CardDialogue
from .dialogues import Dialogue
from .dispute_dialogue import DisputeDialogue
from .opening import Opening, Options
from .pile_dialogue import PileDialogue


class TableLoop(Sitting):
    def __init__(self, table: KeptMatch, file: str) -> None:
        super().__init__(file)
        self.table, self.opening = table, Opening(table, self.asker, self.out)

    def begin(self, options: Options) -> None:
        self.opening.begin(options)
        show(self.out, words.describe_seating(self.table.ruling))
        show(self.out, words.describe_marker(self.table.ruling))
        show_notice(self.out, Notice.WELCOME)

    def take_line(self) -> bool:
        self.asker.names = self.table.ruling.players
        text = self.asker.line("> ")
        try:
            return not fold(text) or self.answer(text)
        except CancelledError:
            show_notice(self.out, Notice.NOT_RECORDED)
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
            show_notice(self.out, Notice.REREAD)
            show(self.out, words.describe_marker(self.table.ruling))
        line = parse_line(text, self.table.ruling.players)
        if line == "help":
            show(self.out, words.describe_help(self.table.ruling.players))
        elif line == "show":
            show(self.out, words.describe_evening(self.table.matches))
        elif line != "quit":
            if edited:
                raise refuse(TableKind.table_edited)
            if line == "dispute":
                self._dispute()
            else:
                self._act(self._completed(line))
        return line != "quit"

    def _dispute(self) -> None:
        dialogue = DisputeDialogue(self.asker, self.out, self.table.seating_next())
        if (
            dialogue.settle()
            and self.table.in_play
            and self.asker.confirm(question(Question.RECORD), True)
        ):
            self._act(Scored(dialogue.forfeited_hand()))

    def _completed(self, line: Changing) -> Action:
        """Asks for what the line leaves open."""
        match line:
            case Scored() | OpenBid() | OwnCount() | ByPile() | ByCards():
                return Scored(self._next_hand(line))
            case Fix(number, text):
                seating = self.table.seating_of(number)
                return Mended(number, self._mended_hand("fix", number, text, seating))
            case Insert(number, text):
                seating = self.table.seating_before(number)
                hand = self._mended_hand("insert", number, text, seating)
                return Mended(number, hand, forgotten=True)
        return line

    def _act(self, action: Action) -> None:
        table, before = self.table, self.table.ruling.marker
        change = self._new_match() if action == "new" else table.act(action)
        self.all_saved = True
        show(self.out, words.describe_change(action, change, before, table.ruling))
        if action == "new":
            show_notice(self.out, Notice.PARTNERS_OFFER)
        show(self.out, words.describe_marker(table.ruling))

    def _next_hand(self, line: HandLine) -> HandRecord:
        # A pile or the cards can settle a dispute even when the match can take no more hands.
        if isinstance(line, OpenBid | OwnCount) or not all(self.table.ruling.players):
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
            case OwnCount(seat, points):
                return PileDialogue(self.asker, self.out, seating).own_count(seat, points)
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
        table.check_worth_another()
        self.opening.next_match(Options())
        if unfinished:
            show_notice(self.out, Notice.LEFT_UNFINISHED)
        show(self.out, words.describe_tally(table.matches))
        return Change("match")
