"""Playing the last game of a house file. A move counts once it is saved, with the replies to it."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from ...game.bidding import Contract
from ...game.hand import WholeHand
from ...game.moves import Move
from ...game.view import View
from ...problems import PlayKind, TableKind, refuse
from ...records.model import HandRecord, House, Record
from ...referee.match_ruling import Ruling
from .file import HouseFile
from .match import LiveMatch, with_first_hand
from .replay import DealReplay
from .terms import Terms
from .turns import USER, house_replies, take_back

Thinker = Callable[[WholeHand, House, tuple[Contract, ...]], list[Move]]


class HouseTable:
    """`think` gives the house's replies. A front may have them worked out somewhere else."""

    def __init__(self, file: HouseFile, think: Thinker = house_replies) -> None:
        self.file = file
        self.hand: WholeHand | None = None  # the hand in play, which is waiting for the user
        self._think = think

    @property
    def ruling(self) -> Ruling:
        return self.file.rulings[-1]

    @property
    def game(self) -> LiveMatch | DealReplay:
        *earlier, last = self.file.rulings
        if last.record.is_match:
            return LiveMatch(last, earlier)
        return DealReplay(last, earlier)

    @property
    def can_undo(self) -> bool:
        return self.game.begun or self._can_undo_start

    @property
    def holds_nothing(self) -> bool:
        """Whether the file is only a game that was started, with no move or word of the user's."""
        text = self.file.text
        return self._is_untouched and not (text.before + text.after).strip()

    def begin(self, terms: Terms) -> WholeHand | None:
        """Resume the file's game. A new match starts if there is none, or none worth keeping."""
        if not self.file.rulings:
            self._start(terms.match_after(None))
        elif terms.unmet_by(self.ruling) and self._is_untouched:
            self._start(self.game.next_record(terms))
        return self.resume()

    def begin_replay(self, terms: Terms, real_deal: Record) -> WholeHand | None:
        """Start the replay of a real deal, or resume it if it is the file's last game."""
        if not self.file.rulings:
            self._start(terms.replay_after(None, real_deal))
            return self.resume()
        game = self.game
        if isinstance(game, DealReplay) and game.is_of(real_deal):
            return self.resume()
        if game.begun and not game.over:
            raise refuse(PlayKind.play_in_progress)
        self._start(terms.replay_after(self.ruling, real_deal))
        return self.resume()

    def start_another(self, terms: Terms) -> WholeHand | None:
        """Start a rematch, or the same replay once more."""
        if not self.game.begun and not terms.unmet_by(self.ruling):
            raise refuse(PlayKind.play_not_begun)
        self._start(self.game.next_record(terms))
        return self.resume()

    def refresh(self) -> bool:
        """Read the file again if it was edited outside. If it was, `resume` goes on from it."""
        edited = self.file.refresh()
        if edited:
            self.hand = None
        return edited

    def resume(self) -> WholeHand | None:
        """Go on with the file's unfinished hand, if any, and return it after the house's moves."""
        self.hand = None
        hands = self.ruling.hands
        if not hands or hands[-1].status != "unfinished":
            return None
        hand = self.game.rebuilt(hands[-1])
        if hand is None:
            raise refuse(PlayKind.play_cannot_resume, hands[-1].record.line, number=len(hands))
        if hand.turn != USER:
            return self._go_on(len(hands) - 1, hand)
        self.hand = hand
        return hand

    def deal(self) -> WholeHand:
        if unfinished := self.resume():  # an earlier try to go on with it failed
            return unfinished
        match = self.game
        assert isinstance(match, LiveMatch)
        return self._go_on(len(self.ruling.hands), match.next_hand())

    def play(self, move: Move) -> WholeHand:
        assert self.hand is not None
        hand = self.hand.copy()
        hand.push(move)
        return self._go_on(len(self.ruling.hands) - 1, hand)

    def undo(self) -> Move | None:
        """Take back the user's last move and return it, or else the start of this game."""
        if self._can_undo_start:
            self.file.remove_last()
            self.resume()
            return None
        hands = self.ruling.hands
        # With no move made in the last hand yet, the last move is in the hand before it.
        for ruled in reversed(hands[-2:]):
            if self.hand is not None and ruled is hands[-1]:
                hand: WholeHand | None = self.hand.copy()  # its record may lack a declined cante
            else:
                hand = self.game.rebuilt(ruled)
            if hand is None:
                break
            if move := take_back(hand):
                index = ruled.number - 1
                record = self._record_of(index, hand)
                record.taken_back = _with_present_stage(record.taken_back, hand)
                self._save(index, hand, record)
                return move
        raise refuse(TableKind.nothing_to_undo)

    def note_hint(self) -> View:
        """Record that the user had a hint for the choice now due, and return what they see."""
        assert self.hand is not None
        index = len(self.ruling.hands) - 1
        record = self._record_of(index, self.hand)
        hinted = _with_present_stage(record.hinted, self.hand)
        if hinted != record.hinted:
            self.file.put_hand(index, replace(record, hinted=hinted))
        return self.hand.view(USER)

    @property
    def _is_untouched(self) -> bool:
        """Whether the last game has no move or word of the user's, and so may be dropped."""
        return self.game.could_be_made_again and self.file.last_is_as_written

    @property
    def _can_undo_start(self) -> bool:
        return len(self.file.rulings) > 1 and self._is_untouched

    def _start(self, record: Record) -> None:
        """Add a game to the file. It takes the place of a last one that is untouched."""
        rulings = self.file.rulings
        replaces_last = bool(rulings) and self._is_untouched
        record = replace(record, date=datetime.date.today().isoformat())
        if record.is_match:
            record = with_first_hand(record, rulings[:-1] if replaces_last else rulings)
        if replaces_last:
            self.file.replace_last(record)
        else:
            self.file.append(record)

    def _go_on(self, index: int, hand: WholeHand) -> WholeHand:
        """Let the house play until the user's turn, and save the hand."""
        if hand.turn not in (USER, None):
            for move in self._think(hand, self.game.house, self.game.calls_to_repeat):
                hand.push(move)
        self._save(index, hand, self._record_of(index, hand))
        return hand

    def _save(self, index: int, hand: WholeHand, record: HandRecord) -> None:
        # Undo may drop a later hand. If that holds anything of the user's, it stays as a comment.
        game = self.game
        keep_later = isinstance(game, LiveMatch) and not game.hands_are_untouched(first=index + 1)
        self.file.put_hand(index, record, keep_later)
        self.hand = None if hand.over or self.game.over else hand

    def _record_of(self, index: int, hand: WholeHand) -> HandRecord:
        """The record of a hand, with the marks of help that the file already has for it."""
        saved_hands = self.ruling.record.hands
        if index == len(saved_hands):
            return self.game.record_of(hand, self.ruling.players)
        saved = saved_hands[index]
        record = self.game.record_of(hand, saved.players)
        return replace(record, hinted=saved.hinted, taken_back=saved.taken_back)


def _with_present_stage(stages: tuple[int, ...], hand: WholeHand) -> tuple[int, ...]:
    """Add the stage that the hand is at, unless the user has only one legal move there."""
    if len(hand.legal_moves) == 1:
        return stages
    return tuple(sorted({*stages, hand.view(USER).stage}))
