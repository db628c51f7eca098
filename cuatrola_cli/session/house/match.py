"""The live match against the house. A move takes effect once it is saved, with the replies to it."""

import datetime
from dataclasses import replace

from ...game.bidding import Contract, bidding_over
from ...game.hand import Hand
from ...game.moves import Move
from ...game.seats import SEATS, Seat
from ...game.transcript import Transcript
from ...game.view import View
from ...problems import PlayKind, TableKind, refuse
from ...records.from_hand import record_of
from ...records.model import HandRecord, House, Record
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from ...referee.transcripts import transcript_of
from ..history import Change, State
from .file import HouseFile
from .real_deal import is_replay_of
from .terms import Terms
from .turns import USER, let_house_play, take_back


def _with_stage(stages: tuple[int, ...], hand: Hand) -> tuple[int, ...]:
    """With that of the user's choice, if they have one."""
    now = [hand.view(USER).stage] * (len(hand.legal_moves) > 1)
    return tuple(sorted({*stages, *now}))


class HouseMatch:
    """A record of a single hand is the replay of a real deal.

    Until the user has spoken, it has the real table's `bids`, and neither `cantes` nor `tricks`.
    """

    def __init__(self, file: HouseFile) -> None:
        self.file = file
        self.hand: Hand | None = None  # in play, and so waiting for the user
        self.real_calls: tuple[Contract, ...] = ()
        self._before_start: State | None = None

    @property
    def ruling(self) -> Ruling:
        return self.file.ruling

    @property
    def house(self) -> House:
        assert self.ruling.record.house is not None
        return self.ruling.record.house

    @property
    def is_replay(self) -> bool:
        return not self.ruling.record.is_match

    @property
    def over(self) -> bool:
        return self.ruling.hands[0].status != "unfinished" if self.is_replay else self.ruling.over

    @property
    def begun(self) -> bool:
        """Whether the user has made any move."""
        return any(map(self._was_bid, self.ruling.hands))

    def refresh(self) -> bool:
        """Read the file again, if it was edited outside. `take_up` then goes on from it."""
        edited = self.file.refresh()
        if edited:
            self.hand, self._before_start, self.file.reread = None, None, False
        return edited

    def take_up(self) -> Hand | None:
        """Go on from what the file says. Gives its unfinished hand, after any moves of the house."""
        self.hand, hands = None, self.ruling.hands
        self.real_calls = self.house.bids or hands[0].record.bids or () if self.is_replay else ()
        if not hands or hands[-1].status != "unfinished":
            return None
        hand = self.rebuilt(hands[-1])
        if hand is None:
            raise refuse(PlayKind.play_cannot_resume, hands[-1].record.line, number=len(hands))
        if hand.turn != USER:
            return self._go_on(len(hands) - 1, hand)
        self.hand = hand  # with nothing to save, the file stays as it was written
        return hand

    def begin(self, terms: Terms, replay: Record | None = None) -> Hand | None:
        """Resume the file's match, or start the one that is asked for."""
        last = self.file.state.ruling
        if replay and not (last and is_replay_of(last.record, replay)):
            if last and self.begun and not self.over:
                raise refuse(PlayKind.play_in_progress)
            hand = self.start(terms.replay_after(last, replay))
        elif last is None or (terms.unmet_by(last) and self.only_dealt):
            hand = self.start(terms.match_after(last))
        else:
            hand = self.take_up()
        return hand

    def again(self, terms: Terms) -> Hand | None:
        last = self.ruling
        if not self.begun and not terms.unmet_by(last):
            raise refuse(PlayKind.play_not_begun)
        if self.is_replay:
            as_called = replace(last.record.hands[0], bids=self.real_calls)
            record = terms.replay_after(last, replace(last.record, hands=[as_called]))
        else:
            record = terms.match_after(last)
        return self.start(record)

    def start(self, record: Record) -> Hand | None:
        before, dated = self.file.state, replace(record, date=datetime.date.today().isoformat())
        if before.ruling and self.only_dealt:
            self.file.start_instead(dated)
        else:
            self.file.start(dated)
            self._before_start = before if before.ruling else None
        return self.take_up()

    def deal(self) -> Hand:
        if unfinished := self.take_up():  # an earlier try to go on with it failed
            return unfinished
        index = len(self.ruling.hands)
        return self._go_on(index, self._shuffled(index, self.ruling.next_dealer))

    def play(self, move: Move) -> Hand:
        assert self.hand is not None
        hand = self.hand.copy()
        hand.push(move)
        return self._go_on(len(self.ruling.hands) - 1, hand)

    def undo(self) -> Move | None:
        """Gives the move taken back, or None for the start of the match."""
        if not self.begun and self._before_start:
            self.file.go_back(self._before_start, Change("match"))
            self._before_start = None
            self.take_up()
            return None
        last = self.ruling.hands[-2:]
        for ruled in reversed(last):
            # The hand in play may hold a declined cante, which no record shows.
            hand = self.hand.copy() if self.hand and ruled is last[-1] else self.rebuilt(ruled)
            if hand is None:
                break
            if move := take_back(hand):
                taken_back = _with_stage(ruled.record.taken_back, hand)
                self._go_on(ruled.number - 1, hand, taken_back)
                return move
        raise refuse(TableKind.nothing_to_undo)

    def note_hint(self) -> View:
        """Records that the choice now due is made with help. Gives the view to advise on."""
        assert self.hand is not None
        index = len(self.ruling.hands) - 1
        known = self.ruling.record.hands[index].hinted
        if (hinted := _with_stage(known, self.hand)) != known:
            self.file.put_hand(index, replace(self._record_of(index, self.hand), hinted=hinted))
        return self.hand.view(USER)

    def played_out(self) -> list[tuple[Hand, HandRecord]]:
        counted = (ruled for ruled in self.ruling.hands if ruled.status == "played")
        rebuilt = ((self.rebuilt(ruled), ruled.record) for ruled in counted)
        return [(hand, record) for hand, record in rebuilt if hand and hand.over]

    def rebuilt(self, ruled: HandRuling) -> Hand | None:
        """None for a hand, edited by hand, that the moves of the game do not lead to."""
        if ruled.start is None or ruled.record.has_claim or ruled.record.void:
            return None
        transcript = transcript_of(ruled, self.ruling)
        if not transcript.whole_deal_known or transcript.is_endgame or ruled.offender is not None:
            return None
        if not self._was_bid(ruled):
            return transcript.as_dealt(Hand)
        hand = transcript.as_played(Hand)
        same = Transcript.of(hand).plays == transcript.plays and hand.cantes == transcript.cantes
        return hand if same and not transcript.unplaced and not ruled.piles else None

    @property
    def only_dealt(self) -> bool:
        """Whether the match holds nothing of the user's, so that another may take its place."""
        record = self.ruling.record
        bare = Record(record.players, record.rules, dealer=record.dealer, house=record.house)
        plain = (
            replace(record, date="", hands=[]) == bare and "#" not in self.file.state.text.current
        )
        return plain and self._as_shuffled(0)

    def _was_bid(self, ruled: HandRuling) -> bool:
        record = ruled.record
        spoken = record.cantes is not None if self.is_replay else bool(record.bids or record.bid)
        return spoken or bool(record.tricks) or ruled.status != "unfinished"

    def _shuffled(self, index: int, dealer: Seat | None) -> Hand:
        """The matches of one file may share a seed, and are still dealt differently."""
        ruling, seed = self.ruling, self.house.seed
        houses = (match.record.house for match in self.file.state.earlier if match.record.is_match)
        before = sum(house is not None and house.seed == seed for house in houses)
        dealer = SEATS[-1] if dealer is None else dealer
        own_seed = f"{seed} {before} {index}"
        return Hand.deal(own_seed, ruling.rules, dealer, ruling.marker, ruling.hands_played)

    def _as_shuffled(self, first: int) -> bool:
        """Whether the hands from this index on hold only what the seed would deal again."""
        return all(
            replace(hand, hinted=(), taken_back=())
            == record_of(self._shuffled(index, hand.dealer), hand.players)
            for index, hand in enumerate(self.ruling.record.hands[first:], first)
        )

    def _go_on(self, index: int, hand: Hand, taken_back: tuple[int, ...] = ()) -> Hand:
        let_house_play(hand, self.house, self.real_calls)
        written = self._record_of(index, hand)
        written.taken_back = taken_back or written.taken_back
        self.file.put_hand(index, written, keep_later=not self._as_shuffled(index + 1))
        self.hand = None if hand.over or self.over else hand
        return hand

    def _record_of(self, index: int, hand: Hand) -> HandRecord:
        known = self.ruling.record.hands[index:]
        record = record_of(hand, known[0].players if known else self.ruling.players)
        if known:
            record.hinted, record.taken_back = known[0].hinted, known[0].taken_back
        if self.is_replay and bidding_over(hand.calls):
            record.cantes = record.cantes or []
        elif self.is_replay:
            record.bids = self.real_calls or None
        return record
