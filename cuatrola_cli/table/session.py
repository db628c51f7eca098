"""The scorekeeper's loop: read a line, act on it, show the marker."""

import datetime
from collections.abc import Callable

from ..game.rules import Setting, merged_rules
from ..problems.problem import RecordError, refuse
from ..records.model import HandRecord, Record
from ..records.vocabulary import fold
from ..referee.ruling import HandRuling
from ..views import table_wording as words
from ..views.sheets import show_sheet
from ..views.streams import report_problems
from ..views.terminal import Terminal
from .asking import Asker, CancelledError, refused
from .dialogues import Dialogue
from .lines import Line, parse_line, parse_short_name, players_starting
from .opening import ask_for_match, match_of
from .scoreboard import Table

_HARMLESS = ("show", "help")


class Session:
    def __init__(self, table: Table, file: str) -> None:
        self.table, self.file = table, file
        self.out, self.asker = Terminal(), Asker()
        self.next_rules: dict[str, Setting] = {}
        self.all_saved = True

    def begin(
        self, players: tuple[str, ...] | None, dealer: str | None, rules: dict[str, Setting]
    ) -> None:
        table = self.table
        if table.is_new:
            self._start(
                match_of(players, dealer, rules)
                if players
                else ask_for_match(self.asker, dealer, rules)
            )
        elif players and self._other_players(players):
            self._start(match_of(players, dealer, merged_rules(table.ruling.record.rules, rules)))
        elif table.ruling.rules.changed(rules) != table.ruling.rules:
            if table.ruling.over or not table.ruling.record.is_match:
                self.next_rules = rules
                words.notice(self.out, "rules_next")
            else:
                table.set_rules(rules)
                words.notice(self.out, "rules_changed")
        if dealer is not None:
            self._offer_dealer(dealer)
        words.show_seating(self.out, table.ruling)
        words.show_marker(self.out, table.ruling)
        words.notice(self.out, "welcome")

    def _other_players(self, players: tuple[str, ...]) -> bool:
        """Whether these seats call for a new match. The command that began a file resumes it."""
        ruling, wanted = self.table.ruling, list(map(fold, players))
        seatings = [seats for m in self.table.matches for seats in (m.record.players, m.players)]
        known = [list(map(fold, seats)) for seats in seatings]
        if ruling.over or not ruling.record.is_match:
            return wanted not in known
        if sorted(wanted) not in map(sorted, known):
            raise refuse("table_other_players")
        return False

    def _offer_dealer(self, name: str) -> None:
        """A file that knows its dealer keeps it: the option may be left over from its first run."""
        ruling = self.table.ruling
        seats = players_starting(name, ruling.players)
        if ruling.next_dealer is None and not ruling.over:
            self.table.set_dealer(parse_short_name(name, ruling.players))
        elif seats != [ruling.next_dealer]:
            words.notice(self.out, "dealer_kept")

    def _start(self, record: Record) -> None:
        record.date = datetime.date.today().isoformat()
        self.table.start(record)

    def run(self) -> bool:
        """Until the scorekeeper leaves. False if the last write failed."""
        while True:
            self.asker.names = self.table.ruling.players
            try:
                text = self.asker.line("> ")
                if fold(text) and not self.answer(text):
                    break
            except (EOFError, KeyboardInterrupt):
                break
            except CancelledError:
                words.notice(self.out, "not_recorded")
            except RecordError as error:
                refused(error)
                if any(found.kind == "table_not_saved" for found in error.problems):
                    self.all_saved = False
        if self.all_saved:
            words.notice(self.out, "saved", file=self.file)
        return self.all_saved

    def answer(self, text: str) -> bool:
        """Act on one line. False ends the sitting."""
        try:
            edited = self.table.refresh()
        except RecordError as error:
            if parse_line(text, self.table.ruling.players).command == "quit":
                return False
            report_problems(self.file, error.problems)
            raise refuse("table_broken") from None
        if edited:
            words.notice(self.out, "reread")
            words.show_marker(self.out, self.table.ruling)
        line = parse_line(text, self.table.ruling.players)
        if line.command == "quit":
            return False
        if edited and line.command not in _HARMLESS:
            raise refuse("table_edited")
        if line.command == "help":
            words.show_help(self.out, self.table.ruling.players)
        elif line.command == "show":
            words.show_tally(self.out, self.table.matches)
            words.show_seating(self.out, self.table.ruling)
            show_sheet(self.out, self.table.ruling, self.table.ruling.hands)
        else:
            self._change(line)
            self.all_saved = True
            words.show_marker(self.out, self.table.ruling)
        return True

    def _change(self, line: Line) -> None:
        table, ruling = self.table, self.table.ruling
        if line.command == "fix":
            number, text = line.arguments
            old = table.hand(number)
            new = self._result(parse_line(text, old.players), text, old.players, old.dealer)
            words.show_recorded(self.out, table.fix(number, new))
        elif line.command in ("hand", "count", "cards"):
            hand = self._result(line, "", ruling.players, ruling.next_dealer, table.check_open)
            words.show_recorded(self.out, table.add(hand))
        elif line.command == "new":
            self._new_match()
        elif line.command in ("undo", "redo"):
            (table.undo if line.command == "undo" else table.redo)()
            words.notice(self.out, "undone" if line.command == "undo" else "redone")
        else:
            changes: dict[str, Callable[..., None]] = {
                "dealer": table.set_dealer,
                "swap": table.swap,
                "partners": table.pair_up,
            }
            changes[line.command](*line.arguments)
            words.notice(self.out, "noted")
            if line.command != "dealer":
                words.show_seating(self.out, table.ruling)

    def _result(
        self,
        line: Line,
        text: str,
        players: tuple[str, ...],
        dealer: int | None,
        check_open: Callable[[], None] = lambda: None,
    ) -> HandRecord:
        if line.command == "hand":
            hand: HandRecord = line.arguments[0]
            return hand
        if line.command not in ("count", "cards"):
            raise refuse("line_unknown", text=text)
        dialogue = Dialogue(self.asker, self.out, players, self.table.ruling.rules, dealer)
        ruled: HandRuling = (
            dialogue.count(*line.arguments) if line.command == "count" else dialogue.cards()
        )
        check_open()
        if ruled.status == "unfinished" or not self.asker.confirm(
            words.question("record"), default=True
        ):
            raise CancelledError
        return ruled.record

    def _new_match(self) -> None:
        last = self.table.ruling
        if last.record.is_match and not last.hands and not last.over:
            raise refuse("table_not_started")
        rules = merged_rules(last.record.rules, self.next_rules)
        self._start(Record(last.players, rules, dealer=last.next_dealer))
        if last.record.is_match and not last.over:
            words.notice(self.out, "left_unfinished")
        words.show_tally(self.out, self.table.matches)
        words.show_seating(self.out, self.table.ruling)
        words.notice(self.out, "partners_offer")
