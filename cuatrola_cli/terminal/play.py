"""The player's loop: show the table, read a line, act on it."""

import sys
import time

from ..analysis.hidden.adviser import compared
from ..analysis.workers import Workers
from ..game.hand import WholeHand
from ..game.moves import Move
from ..problems import PlayKind, RecordError, TableKind, refuse
from ..records.model import Record
from ..records.vocabulary import fold
from ..referee.transcripts import transcript_of
from ..session.house.replay import DealReplay
from ..session.house.table import HouseTable
from ..session.house.terms import Terms
from ..session.house.turns import USER
from ..session.house.tutor import Tutor, hands_played_out
from ..views.advice.moves import describe_comparison
from ..views.live import play_wording as words
from ..views.live import tutor_wording
from ..views.live.card_table import describe_cards_gone, table_in_match
from ..views.live.table_phrases import Notice
from ..views.review.wording import Reviewed
from ..views.words import keyword
from .asking import is_terminal
from .printing import show
from .progress import progress_bar
from .sitting import Sitting, show_notice
from .streams import report_problems
from .typed.moves import Command, asked_why, find_command, read_move

_SECONDS_A_WATCHED_TRICK = 0.8
_WORDS_TO_COMPLETE = ("hint", "why", "cards", "auto", "pass")


class PlayLoop(Sitting):
    def __init__(self, table: HouseTable, file: str, terms: Terms, workers: Workers) -> None:
        super().__init__(file)
        self.table = table
        self.terms = terms
        self.tutor = Tutor(workers)
        self.asker.names = [keyword(word) for word in _WORDS_TO_COMPLETE]
        # A person reads each hand's result before the next deal pushes it off the screen.
        self.watched = is_terminal(sys.stdin) and is_terminal(sys.stdout)

    def begin(self, real_deal: Record | None) -> None:
        """Start or resume the game, and say which options must wait for the next one."""
        if real_deal is None:
            hand = self.table.begin(self.terms)
        else:
            hand = self.table.begin_replay(self.terms, real_deal)
        show(self.out, words.describe_terms(self.table.ruling))
        if unmet := self.terms.unmet_by(self.table.ruling):
            show(self.out, words.describe_options_wait(unmet))
        show_notice(self.out, Notice.PLAY_WELCOME)
        self._go_on(hand)

    def take_line(self) -> bool:
        return self.answer(self.asker.line("> "))

    def answer(self, text: str) -> bool:
        """Act on one line. Returns False to end the sitting."""
        command = find_command(text)
        if command == "quit":
            return False
        edited = self._take_in_edits()
        if command == "help":
            show(self.out, words.describe_play_help())
        elif edited:
            if fold(text) and command != "show":
                raise refuse(PlayKind.play_edited)
        elif command == "show":
            show(self.out, words.describe_hands_so_far(self.table.ruling))
            self._show_what_is_next()
        elif command == "undo":
            show(self.out, words.describe_taken_back(self.table.undo()))
            self.all_saved = True
            self._show_what_is_next()
        elif command == "new":
            self._start_another()
        else:
            self._take_turn(text, command)
        return True

    def _take_in_edits(self) -> bool:
        """Go on from the file if it was edited outside, and return whether it was."""
        try:
            if not self.table.refresh():
                return False
            hand = self.table.resume()
        except RecordError as error:
            report_problems(self.file, error.problems)
            raise refuse(TableKind.table_broken) from None
        show_notice(self.out, Notice.REREAD)
        if hand is not None and hand.over:
            self._show_ending(hand)
        self._show_what_is_next(has_just_ended=hand is not None and hand.over)
        return True

    def _take_turn(self, text: str, command: Command | None) -> None:
        if self.table.hand is not None:
            self._take_move(self.table.hand, text, command)
        elif not self.table.game.over:
            self._go_on(self.table.deal())  # whatever was typed, it was before the cards were seen
            self.all_saved = True
        elif fold(text):
            raise refuse(TableKind.table_match_over)

    def _take_move(self, hand: WholeHand, text: str, command: Command | None) -> None:
        view = hand.view(USER)
        players = self.table.ruling.players
        why = asked_why(text)
        if command == "cards":
            show(self.out, describe_cards_gone(view, players))
        elif command == "hint" or why == "":
            hint = self.tutor.hint(self.table.note_hint())
            show(self.out, tutor_wording.describe_hint(hint, players))
        elif why:
            move = read_move(why, view)
            hint = self.tutor.hint(self.table.note_hint())
            show(self.out, describe_comparison(compared(hint.advice, move), players))
        elif command == "auto":
            self._play(self.tutor.advised(self.table.note_hint()))
        elif fold(text):
            self._play(read_move(text, view))
        elif self.watched and len(hand.legal_moves) == 1:
            self._play(hand.legal_moves[0])

    def _play(self, move: Move) -> None:
        hand = self.table.play(move)
        self.all_saved = True
        show(self.out, words.describe_own_move(move, hand.trump))
        self._go_on(hand)

    def _start_another(self) -> None:
        left = self.table.game
        hand = self.table.start_another(self.terms)
        self.all_saved = True
        if left.begun and not left.over:
            show_notice(self.out, Notice.PLAY_LEFT)
        self.out.line()
        show(self.out, words.describe_terms(self.table.ruling))
        self._go_on(hand)

    def _go_on(self, hand: WholeHand | None) -> None:
        """Say how a hand ended, if it did, and deal the next unless a person is reading."""
        has_just_ended = False
        if hand is not None and hand.over:
            self._show_ending(hand)
            has_just_ended = True
        is_reading = has_just_ended and self.watched
        if self.table.hand is None and not self.table.game.over and not is_reading:
            self.table.deal()
        self._show_what_is_next(has_just_ended)

    def _show_what_is_next(self, has_just_ended: bool = False) -> None:
        hand, game = self.table.hand, self.table.game
        if hand is not None:
            show(self.out, table_in_match(hand.view(USER), game.ruling).passages())
            if self.watched and len(hand.legal_moves) == 1:
                show(self.out, words.describe_forced_move())
        elif not game.over:
            show(self.out, words.describe_next_deal())
        elif isinstance(game, DealReplay):
            show(self.out, words.describe_beside_real_hand(game.ruling))
            show(self.out, words.describe_replay_again())
        else:
            show(self.out, words.describe_match_state(game.ruling))
            if has_just_ended:  # it may take a while, so it is not repeated at every look
                self._show_match_review()
            show_notice(self.out, Notice.NEXT_MATCH)

    def _show_ending(self, hand: WholeHand) -> None:
        game = self.table.game
        ruled = game.ruling.hands[-1]
        for passage in words.describe_ending(hand, ruled):
            is_trick = passage.topic == "play" and passage.blocks
            if is_trick and ruled.sits_out == USER and self.watched:
                time.sleep(_SECONDS_A_WATCHED_TRICK)
            show(self.out, [passage])
        with progress_bar() as progress:
            review = self.tutor.review(transcript_of(ruled, game.ruling), progress)
        show(self.out, tutor_wording.describe_hand_review(Reviewed(ruled, review)))
        if not game.over:
            show(self.out, words.describe_match_state(game.ruling))

    def _show_match_review(self) -> None:
        match = self.table.ruling
        hands = hands_played_out(match)
        with progress_bar() as progress:
            transcripts = [transcript_of(hand, match) for hand in hands]
            reviews = self.tutor.review_all(transcripts, progress)
        show(self.out, tutor_wording.describe_match_review(list(map(Reviewed, hands, reviews))))
