"""The player's loop: show the table, read a line, act on it."""

import sys
import time

from ..analysis.hidden.adviser import compared
from ..analysis.review.match import Account
from ..analysis.workers import Workers
from ..game.hand import Hand
from ..game.moves import Move
from ..problems import PlayKind, RecordError, TableKind, refuse
from ..records.model import Record
from ..records.vocabulary import fold
from ..session.house.match import HouseMatch
from ..session.house.terms import Terms
from ..session.house.turns import USER
from ..session.house.tutor import Tutor
from ..views.advice.moves import describe_comparison
from ..views.description import said
from ..views.live import play_wording as words
from ..views.live.card_table import describe_cards_gone, describe_hand_in_play
from ..views.live.table_phrases import Notice
from ..views.ruling.match_wording import match_state
from ..views.words import keyword
from .asking import is_terminal
from .printing import show
from .progress import progress_bar
from .sitting import Sitting, show_notice
from .streams import report_problems
from .typed.moves import Command, asked_why, find_command, read_move

_SECONDS_A_WATCHED_TRICK = 0.8


class PlayLoop(Sitting):
    def __init__(self, match: HouseMatch, file: str, terms: Terms, workers: Workers) -> None:
        super().__init__(file)
        self.match, self.terms, self.tutor = match, terms, Tutor(workers)
        self.asker.names = [
            *map(keyword, ("hint", "why", "cards", "auto", "pass"))
        ]  # for Tab, beside the table's
        # A person reads each hand's result before the next deal pushes it off the screen.
        self.watched = is_terminal(sys.stdin) and is_terminal(sys.stdout)

    def begin(self, replay: Record | None) -> None:
        """Each option is obeyed, or refused, or said to wait for the next match."""
        match = self.match
        hand = match.begin(self.terms, replay)
        show(self.out, words.describe_terms(match.ruling))
        if unmet := self.terms.unmet_by(match.ruling):
            show(self.out, words.describe_options_wait(unmet))
        show_notice(self.out, Notice.PLAY_WELCOME)
        self._go_on(hand)

    def take_line(self) -> bool:
        return self.answer(self.asker.line("> "))

    def answer(self, text: str) -> bool:
        """Act on one line. False ends the sitting."""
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
            show(self.out, words.describe_hands_so_far(self.match.ruling))
            self._show()
        elif command == "undo":
            show(self.out, words.describe_taken_back(self.match.undo()))
            self.all_saved = True
            self._show()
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
        show_notice(self.out, Notice.REREAD)
        self._show_ending(hand)
        self._show(hand is not None and hand.over)
        return True

    def _take_turn(self, text: str, command: Command | None) -> None:
        match, players = self.match, self.match.ruling.players
        if match.over:
            if fold(text):
                raise refuse(TableKind.table_match_over)
        elif match.hand is None:
            self._go_on(match.deal())  # whatever was typed, it was before the cards were seen
            self.all_saved = True
        elif command == "cards":
            show(self.out, describe_cards_gone(match.hand.view(USER), players))
        elif command == "hint" or asked_why(text) == "":
            show(self.out, words.describe_hint(self.tutor.hint(match.note_hint()), players))
        elif named := asked_why(text):
            move = read_move(named, match.hand.view(USER))
            advice = self.tutor.hint(match.note_hint()).advice
            show(self.out, describe_comparison(compared(advice, move), players))
        elif command == "auto":
            self._play(self.tutor.advised(match.note_hint()))
        elif fold(text):
            self._play(read_move(text, match.hand.view(USER)))
        elif self.watched and len(match.hand.legal_moves) == 1:
            self._play(match.hand.legal_moves[0])

    def _play(self, move: Move) -> None:
        hand = self.match.play(move)
        self.all_saved = True
        show(self.out, words.describe_own_move(move, hand.trump))
        self._go_on(hand)

    def _new_match(self) -> None:
        match = self.match
        unfinished = match.begun and not match.over
        hand = match.again(self.terms)
        self.all_saved = True
        if unfinished:
            show_notice(self.out, Notice.PLAY_LEFT)
        self.out.line()
        show(self.out, words.describe_terms(match.ruling))
        self._go_on(hand)

    def _go_on(self, moved: Hand | None) -> None:
        """Say how a hand ended, if it did, and deal the next unless a person is reading."""
        match, ended = self.match, moved is not None and moved.over
        self._show_ending(moved)
        if not (match.hand or match.over or (ended and self.watched)):
            match.deal()
        self._show(ended)

    def _show(self, ended: bool = False) -> None:
        """What the user is to do."""
        match = self.match
        if match.hand:
            show(self.out, describe_hand_in_play(match.hand.view(USER), match.ruling, self.watched))
        elif not match.over:
            show(self.out, words.describe_next_deal())
        elif match.is_replay:
            show(self.out, words.describe_beside_real_hand(match.ruling))
        else:
            show(
                self.out, words.describe_match_end(match.ruling, self._account() if ended else None)
            )
            show_notice(self.out, Notice.NEXT_MATCH)

    def _show_ending(self, hand: Hand | None) -> None:
        if hand is None or not hand.over:
            return
        ruling = self.match.ruling
        ruled = ruling.hands[-1]
        for passage in words.describe_ending(hand, ruled):
            is_watched_trick = passage.topic == "play" and ruled.sits_out == USER and self.watched
            time.sleep(_SECONDS_A_WATCHED_TRICK if is_watched_trick and passage.blocks else 0)
            show(self.out, [passage])
        with progress_bar() as progress:
            review = self.tutor.review(hand, progress)
        show(self.out, words.describe_mistakes(review, ruled))
        if not (self.match.over or self.match.is_replay):
            show(self.out, [said("verdict", match_state(ruling))])

    def _account(self) -> Account:
        with progress_bar() as progress:
            return self.tutor.account(self.match.played_out(), progress)
