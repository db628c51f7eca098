"""The live match: what may be done to it now, and doing it."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..game.rules import Rules, Setting
from ..game.seats import Seat, partner_of
from ..problems.problem import refuse
from ..problems.table_kinds import TableKind
from ..problems.usage_kinds import UsageKind
from ..records.model import HandRecord, Record
from ..records.values import parse_players
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..views.live.table_phrases import Step
from .history import Change, History
from .match_file import TableFile
from .revisions import Revision


class Seating(NamedTuple):
    """What is known of a hand before it is taken down."""

    players: tuple[str, ...]
    dealer: Seat | None
    rules: Rules


class Table:
    def __init__(self, file: TableFile) -> None:
        self.history = History(file)

    @property
    def is_new(self) -> bool:
        return self.history.state.ruling is None

    @property
    def ruling(self) -> Ruling:
        assert self.history.state.ruling is not None
        return self.history.state.ruling

    @property
    def matches(self) -> tuple[Ruling, ...]:
        return (*self.history.state.earlier, self.ruling)

    @property
    def keeps_last(self) -> bool:
        """Whether the last record is a match that the table can keep, hand by hand."""
        record = self.ruling.record
        return record.is_match and not record.is_slip and not record.paired

    @property
    def in_play(self) -> bool:
        return self.keeps_last and not self.ruling.over

    def check_open(self) -> None:
        """Refuse unless the match can take another hand."""
        self._check_kept()
        hands = self.ruling.hands
        if self.ruling.over:
            raise refuse(TableKind.table_match_over)
        if hands and hands[-1].status == "unfinished":
            raise refuse(TableKind.table_unfinished, number=len(hands))

    def _check_kept(self) -> None:
        if self.ruling.record.is_slip:
            raise refuse(TableKind.table_slip)
        if not self.keeps_last:
            raise refuse(
                TableKind.table_pairs_only
                if self.ruling.record.paired
                else TableKind.table_single_hand
            )

    def _hand(self, number: int) -> HandRuling:
        self._check_kept()
        if not 1 <= number <= len(self.ruling.hands):
            raise refuse(UsageKind.no_such_hand, number=number, n=len(self.ruling.hands))
        return self.ruling.hands[number - 1]

    def seating_next(self) -> Seating:
        return Seating(self.ruling.players, self.ruling.next_dealer, self.ruling.rules)

    def seating_of(self, number: int) -> Seating:
        hand = self._hand(number)
        return Seating(hand.players, hand.dealer, hand.rules)

    def seating_before(self, number: int) -> Seating:
        """For a forgotten hand that is to have this number."""
        self._check_kept()
        last = len(self.ruling.hands) + 1
        if not 1 <= number <= last:
            raise refuse(TableKind.table_insert_where, number=number, last=last)
        if number == last:
            self.check_open()
        now = Revision(self.ruling)
        return Seating(
            now.players_before(number - 1), now.due_to_deal(number - 1), self.ruling.rules
        )

    def add(self, hand: HandRecord) -> Change:
        self.check_open()
        revision = Revision(self.ruling)
        revision.add(hand)
        return self._commit(revision, Step.HAND, came=len(self.ruling.hands) + 1)

    def fix(self, number: int, hand: HandRecord) -> Change:
        old, revision = self._hand(number), Revision(self.ruling)
        revision.fix(number - 1, hand)
        return self._commit(revision, Step.FIX, old, came=number)

    def insert(self, number: int, hand: HandRecord) -> Change:
        revision = Revision(self.ruling)
        revision.insert(number - 1, hand)
        return self._commit(revision, Step.INSERTION, came=number)

    def delete(self, number: int | None) -> Change:
        old = self._hand(max(len(self.ruling.hands), 1) if number is None else number)
        revision = Revision(self.ruling)
        revision.delete(old.number - 1)
        return self._commit(revision, Step.DELETION, old)

    def set_dealer(self, seat: Seat) -> Change:
        return self.reseat(self.ruling.players, seat, Step.DEALER)

    def swap(self, seat: Seat, name: str) -> Change:
        self.check_open()
        players = [name if at == seat else old for at, old in enumerate(self.ruling.players)]
        return self.reseat(parse_players(players), None)

    def pair_up(self, first: Seat, second: Seat) -> Change:
        if self.ruling.record.hands or self.ruling.over:
            raise refuse(TableKind.table_started)
        old, dealer = self.ruling.players, self.ruling.next_dealer
        players = partnered(old, first, second)
        return self.reseat(players, None if dealer is None else players.index(old[dealer]))

    def reseat(
        self, players: tuple[str, ...], dealer: Seat | None, step: Step = Step.SEATS
    ) -> Change:
        self.check_open()
        revision = Revision(self.ruling)
        revision.reseat(players, dealer)
        return self._commit(revision, step) if revision.edits else Change(step)

    def seat_others(
        self, players: tuple[str, ...], dealer: Seat | None, stage: tuple[str, str] | None
    ) -> Change:
        """Before the first hand. With a stage, the match leaves the series that it was in."""
        revision = Revision(self.ruling)
        revision.reseat(players, dealer)
        if stage is not None:
            revision.set_stage(*stage)
            revision.drop_best_of()
        return self._commit(revision, Step.SEATS)

    def set_rules(self, settings: Mapping[str, Setting]) -> Change:
        revision = Revision(self.ruling)
        revision.set_rules(settings)
        return self._commit(revision, Step.RULES)

    def set_stage(self, group: str, round: str) -> Change:
        revision = Revision(self.ruling)
        revision.set_stage(group, round)
        return self._commit(revision, Step.STAGE)

    def start(self, record: Record) -> Change:
        dated = replace(record, date=datetime.date.today().isoformat())
        return self.history.commit(self.history.followed_by(dated), Change(Step.MATCH))

    def undo(self) -> Change:
        if self.history.can_undo:
            return self.history.undo()
        # Before this sitting there is no history of lines, so take back the last item.
        items, hands = self.ruling.record.hands, self.ruling.hands
        if not (self.keeps_last and items):
            raise refuse(TableKind.nothing_to_undo)
        revision = Revision(self.ruling)
        if len(items) > len(hands):
            revision.drop_next_seating()
            change = Change(Step.SEATS if items[-1].swap else Step.DEALER)
        else:
            revision.delete(len(hands) - 1)
            change = Change(Step.HAND, came=hands[-1])
        return self.history.go_back(self.history.revised(revision), change)

    def _commit(
        self, revision: Revision, step: Step, went: HandRuling | None = None, came: int = 0
    ) -> Change:
        """`came` is the number of the hand that the revision brings in."""
        state = self.history.revised(revision)
        new = state.ruling.hands[came - 1] if state.ruling and came else None
        return self.history.commit(state, Change(step, went, new))


def partnered(players: Sequence[str], first: Seat, second: Seat) -> tuple[str, ...]:
    """The seats after the second player moves opposite the first."""
    if first == second:
        raise refuse(TableKind.same_player)
    moved, opposite = list(players), partner_of(first)
    moved[second], moved[opposite] = moved[opposite], moved[second]
    return tuple(moved)
