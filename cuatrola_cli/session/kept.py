"""A match kept at a real table: what may be done to it now, and doing it."""

import copy
import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, Self, assert_never

from ..game.rules import DEFAULT_RULES, Rules, Setting, merged_rules
from ..game.seats import PAIRS, Seat, partner_of
from ..problems import ServeKind, TableKind, UsageKind, refuse
from ..records.model import Record
from ..records.values import parse_players
from ..records.vocabulary import name_key
from ..referee.match_ruling import Result, Ruling
from ..referee.ruling import HandRuling
from .actions import (
    Action,
    Delete,
    FinalScore,
    Join,
    Mended,
    Partners,
    Scored,
    SetDealer,
    SetPlayers,
    SetRules,
    Swap,
)
from .history import Change, History, State, Step
from .match_file import TableFile
from .reseating import rename_players
from .revisions import Revision


class Seating(NamedTuple):
    """What is known of a hand before it is taken down."""

    players: tuple[str, ...]
    dealer: Seat | None
    rules: Rules


class Plan(NamedTuple):
    """What an action would make of the file."""

    state: State
    change: Change


class KeptMatch:
    def __init__(self, file: TableFile, position: int | None = None) -> None:
        """Keep the match at a position in the file, from 0, or else whichever is last."""
        self.history = History(file, position)
        self.next_rules: Mapping[str, Setting] = {}  # changes that wait for the next match

    @property
    def ruling(self) -> Ruling:
        assert self.history.state.ruling is not None
        return self.history.state.ruling

    @property
    def matches(self) -> tuple[Ruling, ...]:
        return (*self.history.state.earlier, self.ruling)

    @property
    def keeps_last(self) -> bool:
        """Return whether the record in hand is a match that can be kept hand by hand."""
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
        if self.ruling.record.paired:
            raise refuse(TableKind.table_pairs_only)
        if not self.ruling.record.is_match:
            raise refuse(TableKind.table_single_hand)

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
        """Return the seating of a forgotten hand that is to have this number."""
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

    def act(self, action: Action, tap: str = "") -> Change:
        """Do an action. It is on disk when this returns; after a refusal, nothing has changed."""
        plan = self.plan(action)
        if plan.state is self.history.state:
            return plan.change  # such as naming the dealer who deals already
        return self.history.commit(plan.state, plan.change, tap)

    def plan(self, action: Action) -> Plan:
        """Work out what an action would do, without doing it."""
        match action:
            case "undo":
                return self._plan_undo()
            case "redo":
                return self._plan_redo()
            case "new":
                self.check_worth_another()
                return self._plan_start(self.next_match())
            case Scored() | Mended() | Delete():
                return self._plan_hand(action)
            case SetDealer() | Swap() | Partners():
                return self._plan_seats(action)
            case Join() | SetPlayers() | SetRules() | FinalScore():
                return self._plan_whole_match(action)
        assert_never(action)

    def as_it_was(self, history: History) -> Self:
        """Return this match at a past state, to plan on."""
        earlier = copy.copy(self)
        earlier.history = history
        return earlier

    @contextmanager
    def revising(self, step: Step) -> Iterator[Revision]:
        """Yield a revision of the match's terms, and save it."""
        revision = Revision(self.ruling)
        yield revision
        self.history.commit(self.history.revised(revision), Change(step))

    def check_worth_another(self) -> None:
        if self.in_play and not self.ruling.hands:
            raise refuse(TableKind.table_not_started)

    def next_match(self, seated: Record | None = None) -> Record:
        """Return a match like the last, or with other seats. The same pairs keep their series."""
        last = self.ruling.record
        record = seated or Record(self.ruling.players, dealer=self.ruling.next_dealer)
        if pairs_of(record.players) == pairs_of(self.ruling.players):
            record = replace(
                record,
                group=last.group,
                round=last.round,
                best_of=last.best_of,
                friendly=last.friendly,
            )
        return replace(record, rules=merged_rules(last.rules, self.next_rules))

    def start(self, record: Record) -> Change:
        plan = self._plan_start(record)
        return self.history.commit(plan.state, plan.change)

    def _plan_start(self, record: Record) -> Plan:
        dated = replace(record, date=datetime.date.today().isoformat())
        return Plan(self.history.followed_by(dated), Change("match"))

    def _plan_hand(self, action: Scored | Mended | Delete) -> Plan:
        revision = Revision(self.ruling)
        match action:
            case Scored(hand):
                self.check_open()
                revision.add(hand)
                return self._planned(revision, "hand", came=len(self.ruling.hands) + 1)
            case Mended(number, hand, forgotten=True):
                self.seating_before(number)
                revision.insert(number - 1, hand)
                return self._planned(revision, "insertion", came=number)
            case Mended(number, hand):
                old = self._hand(number)
                revision.fix(number - 1, hand)
                return self._planned(revision, "fix", went=old, came=number)
            case Delete(wanted):
                last = max(len(self.ruling.hands), 1)
                old = self._hand(last if wanted is None else wanted)
                revision.delete(old.number - 1)
                return self._planned(revision, "deletion", went=old)

    def _plan_seats(self, action: SetDealer | Swap | Partners) -> Plan:
        if isinstance(action, Partners):
            self._check_untouched()
        self.check_open()
        revision = Revision(self.ruling)
        seated, dealer = self.ruling.players, self.ruling.next_dealer
        match action:
            case SetDealer(seat):
                revision.reseat(seated, seat)
                return self._planned(revision, "dealer")
            case Swap(seat, name, as_substitute):
                names = list(seated)
                names[seat] = name
                if as_substitute:
                    revision.note_next_seating(parse_players(names), None)
                else:
                    revision.reseat(parse_players(names), None)
            case Partners(first, second):
                moved = partnered(seated, first, second)
                revision.reseat(moved, None if dealer is None else moved.index(seated[dealer]))
        return self._planned(revision, "seats")

    def _plan_whole_match(self, action: Join | SetPlayers | SetRules | FinalScore) -> Plan:
        revision = Revision(self.ruling)
        match action:
            case Join(marker):
                self._check_joinable(marker)
                revision.set_start(marker)
                return self._planned(revision, "start")
            case SetPlayers(players):
                rename_players(revision, players)
                return self._planned(revision, "seats")
            case SetRules(rules):
                revision.replace_rules(rules)
                if self.ruling.record.result:
                    _check_final(self.ruling.record.result, DEFAULT_RULES.changed(rules))
                return self._planned(revision, "rules")
            case FinalScore(marker):
                _check_final(marker, self.ruling.rules)
                revision.set_result(marker)
                return self._planned(revision, "result")

    def _plan_undo(self) -> Plan:
        if taken_back := self.history.taken_back("undo"):
            return Plan(*taken_back)
        # The journal does not reach back to what was written elsewhere, so the last item goes.
        items, hands = self.ruling.record.hands, self.ruling.hands
        if self.history.journal.to_take_back("undo") or not self.keeps_last or not items:
            raise refuse(TableKind.nothing_to_undo)
        revision = Revision(self.ruling)
        if len(items) > len(hands):
            revision.drop_next_seating()
            change = Change("seats" if items[-1].swap else "dealer", direction="undo")
        else:
            revision.delete(len(hands) - 1)
            change = Change("hand", went=hands[-1], direction="undo")
        return Plan(self.history.revised(revision), change)

    def _plan_redo(self) -> Plan:
        if taken_back := self.history.taken_back("redo"):
            return Plan(*taken_back)
        raise refuse(TableKind.nothing_to_redo)

    def _planned(
        self,
        revision: Revision,
        step: Step,
        went: HandRuling | None = None,
        came: int | None = None,
    ) -> Plan:
        """Return a revision's plan. `went` is the hand removed, and `came` the new one's number."""
        if not revision.edits:
            return Plan(self.history.state, Change(step))
        state = self.history.revised(revision)
        return Plan(state, Change(step, went, state.hand(came)))

    def _check_untouched(self) -> None:
        if self.ruling.record.hands or self.ruling.over or any(self.ruling.marker):
            raise refuse(TableKind.table_started)

    def _check_joinable(self, marker: tuple[int, int]) -> None:
        self.check_open()
        target = self.ruling.rules.target
        if self.ruling.hands:
            raise refuse(TableKind.join_late)
        if target is None:
            raise refuse(TableKind.join_fixed)
        if max(marker) >= target:
            raise refuse(TableKind.join_over, target=target)


def _check_final(marker: tuple[int, int], rules: Rules) -> None:
    result = Result(marker, line=1)
    if result.odd(rules) or result.not_played(rules):
        raise refuse(ServeKind.score_impossible, text=f"{marker[0]}-{marker[1]}")


def partnered(players: Sequence[str], first: Seat, second: Seat) -> tuple[str, ...]:
    """Return the seats after the second player moves opposite the first."""
    if first == second:
        raise refuse(TableKind.same_player)
    moved, opposite = list(players), partner_of(first)
    moved[second], moved[opposite] = moved[opposite], moved[second]
    return tuple(moved)


def pairs_of(players: Sequence[str]) -> set[frozenset[str]]:
    """Return who plays with whom, whatever the seats and however the names are spelled."""
    return {frozenset(map(name_key, players[pair::2])) for pair in PAIRS}
