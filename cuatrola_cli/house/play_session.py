"""The player's loop: show the table, read a line, act on it."""

import sys
import time
from dataclasses import replace

from ..analysis.review.match import Account
from ..analysis.workers import Workers
from ..game.bidding import sitting_out
from ..game.hand import Hand
from ..game.moves import Move
from ..problems.play_kinds import PlayKind
from ..problems.problem import RecordError, refuse
from ..problems.table_kinds import TableKind
from ..records.model import Record
from ..records.vocabulary import fold
from ..table.asking import is_terminal
from ..table.sitting import Sitting
from ..terminal.progress import progress_bar
from ..terminal.streams import report_problems
from ..views.live import play_wording as words
from ..views.live.card_table import show_card_table
from ..views.live.table_phrases import Notice, notice
from ..views.words import keyword
from .house_match import HouseMatch
from .real_deal import is_replay_of, under_rules
from .terms import Terms
from .turns import USER
from .tutor import Tutor
from .typed_moves import Command, find_command, read_move

_SECONDS_A_WATCHED_TRICK = 0.8


class PlaySession(Sitting):
    def __init__(self, match: HouseMatch, file: str, terms: Terms, workers: Workers) -> None:
        super().__init__(file)
        self.match, self.terms, self.tutor = match, terms, Tutor(workers)
        self.asker.names = [*map(keyword, ("hint", "auto", "pass"))]  # for Tab, beside the table's
        # A person reads each hand's result before the next deal pushes it off the screen.
        self.watched = is_terminal(sys.stdin) and is_terminal(sys.stdout)

    def begin(self, replay: Record | None) -> None:
        """Each option is obeyed, or refused, or said to wait for the next match."""
        match, last = self.match, self.match.file.state.ruling
        if replay and not (last and is_replay_of(last.record, replay)):
            if last and match.begun and not match.over:
                raise refuse(PlayKind.play_in_progress)
            hand = match.start(self.terms.replay_after(last, replay))
        elif last is None or (self.terms.unmet_by(last) and match.only_dealt):
            hand = match.start(self.terms.match_after(last))
        else:
            hand = match.take_up()
        if replay:  # the file lacks any real bid that the user has topped
            match.real_calls = under_rules(replay, match.ruling.record.rules).hands[0].bids or ()
        words.show_terms(self.out, match.ruling)
        if unmet := self.terms.unmet_by(match.ruling):
            words.show_options_wait(self.out, unmet)
        words.show_welcome(self.out)
        self._show(hand)

    def take_line(self) -> bool:
        return self.answer(self.asker.line("> "))

    def answer(self, text: str) -> bool:
        """Act on one line. False ends the sitting."""
        command = find_command(text)
        if command == "quit":
            return False
        edited = self._take_in_edits()
        if command == "help":
            words.show_play_help(self.out)
        elif edited:
            if fold(text) and command != "show":
                raise refuse(PlayKind.play_edited)
        elif command == "show":
            words.show_hands_so_far(self.out, self.match.ruling)
            self._show(None, deal=False)
        elif command == "undo":
            words.show_taken_back(self.out, self.match.undo())
            self.all_saved = True
            self._show(None, deal=False)
        elif command == "new":
            self._new_match()
        else:
            self._take_turn(text, command)
        return True

    def _take_in_edits(self) -> bool:
        try:
            if not self.match.refresh():
                return False
            hand = self.match.take_up()
        except RecordError as error:
            report_problems(self.file, error.problems)
            raise refuse(TableKind.table_broken) from None
        notice(self.out, Notice.REREAD)
        self._show(hand, deal=False)
        return True

    def _take_turn(self, text: str, command: Command | None) -> None:
        match = self.match
        if match.over:
            if fold(text):
                raise refuse(TableKind.table_match_over)
        elif match.hand is None:
            self._show(match.deal())  # whatever was typed, it was before the cards were seen
            self.all_saved = True
        elif command == "hint":
            words.show_hint(self.out, self.tutor.hint(match.hand.view(USER)), match.ruling.players)
        elif command == "auto":
            self._play(self.tutor.advised(match.hand.view(USER)))
        elif fold(text):
            self._play(read_move(text, match.hand.view(USER)))
        elif self.watched and len(match.hand.legal_moves) == 1:
            self._play(match.hand.legal_moves[0])

    def _play(self, move: Move) -> None:
        hand = self.match.play(move)
        self.all_saved = True
        words.show_own_move(self.out, move, hand.trump)
        self._show(hand)

    def _new_match(self) -> None:
        match, last = self.match, self.match.ruling
        if not match.begun and not self.terms.unmet_by(last):
            raise refuse(PlayKind.play_not_begun)
        unfinished = match.begun and not match.over
        if match.is_replay:
            as_called = replace(last.record.hands[0], bids=match.real_calls)
            record = self.terms.replay_after(last, replace(last.record, hands=[as_called]))
        else:
            record = self.terms.match_after(last)
        hand = match.start(record)
        self.all_saved = True
        if unfinished:
            words.show_left_unfinished(self.out)
        self.out.line()
        words.show_terms(self.out, match.ruling)
        self._show(hand)

    def _show(self, moved: Hand | None, deal: bool = True) -> None:
        """What has come of a hand that moved on, and then what the user is to do."""
        match, ended = self.match, moved is not None and moved.over
        if moved and ended:
            self._show_ending(moved)
        if deal and not (match.hand or match.over or (ended and self.watched)):
            match.deal()
        if match.hand:
            show_card_table(self.out, match.hand.view(USER), match.ruling, self.watched)
        elif not match.over:
            words.show_next_deal(self.out)
        elif match.is_replay:
            words.show_beside_real_hand(self.out, match.ruling)
        else:
            words.show_match_end(self.out, match.ruling, self._account() if ended else None)

    def _show_ending(self, hand: Hand) -> None:
        ruling = self.match.ruling
        ruled, sat_out = ruling.hands[-1], sitting_out(hand.bid, hand.rules) == USER
        if sat_out:
            words.show_sitting_out(self.out, hand.view(USER), ruled)
        for trick in hand.tricks if sat_out else hand.tricks[-1:]:
            time.sleep(_SECONDS_A_WATCHED_TRICK if sat_out and self.watched else 0)
            words.show_trick(self.out, trick, ruled)
        words.show_hand_end(self.out, ruled)
        with progress_bar() as progress:
            review = self.tutor.review(hand, progress)
        words.show_mistakes(self.out, review, ruled.players)
        if not (self.match.over or self.match.is_replay):
            words.show_match_state(self.out, ruling)

    def _account(self) -> Account:
        counted = (ruled for ruled in self.match.ruling.hands if ruled.status == "played")
        hands = [hand for hand in map(self.match.rebuilt, counted) if hand and hand.over]
        with progress_bar() as progress:
            return self.tutor.account(hands, progress)
