"""A match kept at a real table: what may be done to it now, and doing it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, assert_never

from ..game.rules import Rules, Setting, merged_rules
from ..game.seats import PAIRS, Seat, partner_of
from ..problems import TableKind, UsageKind, refuse
from ..records.model import Record
from ..records.values import parse_players
from ..records.vocabulary import name_key
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from .actions import Action, Delete, Join, Mended, Partners, Scored, SetDealer, Swap
from .history import Change, History, Step
from .match_file import TableFile
from .revisions import Revision


class Seating(NamedTuple):
    """What is known of a hand before it is taken down."""

    players: tuple[str, ...]
    dealer: Seat | None
    rules: Rules


class KeptMatch:
    def __init__(self, file: TableFile) -> None:
        self.history = History(file)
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

    def act(self, action: Action) -> Change:
        """It is on disk when this returns. After a refusal, nothing has changed."""
        revision = Revision(self.ruling)
        match action:
            case "undo":
                return self._undo()
            case "redo":
                return self.history.redo()
            case "new":
                self.check_worth_another()
                return self.start(self.next_match())
            case Scored(hand):
                self.check_open()
                revision.add(hand)
                return self._commit(revision, "hand", came=len(self.ruling.hands) + 1)
            case Mended(number, hand, forgotten=True):
                self.seating_before(number)
                revision.insert(number - 1, hand)
                return self._commit(revision, "insertion", came=number)
            case Mended(number, hand):
                old = self._hand(number)
                revision.fix(number - 1, hand)
                return self._commit(revision, "fix", old, came=number)
            case Delete(wanted):
                old = self._hand(max(len(self.ruling.hands), 1) if wanted is None else wanted)
                revision.delete(old.number - 1)
                return self._commit(revision, "deletion", old)
            case Join(marker):
                self._check_joinable(marker)
                revision.set_start(marker)
                return self._commit(revision, "start")
            case SetDealer(seat):
                return self._reseat(self.ruling.players, seat, "dealer")
            case Swap(seat, name):
                self.check_open()
                players = [
                    name if at == seat else old for at, old in enumerate(self.ruling.players)
                ]
                return self._reseat(parse_players(players), None)
            case Partners(first, second):
                return self._pair_up(first, second)
        assert_never(action)

    def _check_joinable(self, marker: tuple[int, int]) -> None:
        self.check_open()
        if self.ruling.hands:
            raise refuse(TableKind.join_late)
        if (target := self.ruling.rules.target) is None:
            raise refuse(TableKind.join_fixed)
        if max(marker) >= target:
            raise refuse(TableKind.join_over, target=target)

    def _pair_up(self, first: Seat, second: Seat) -> Change:
        if self.ruling.record.hands or self.ruling.over or any(self.ruling.marker):
            raise refuse(TableKind.table_started)
        old, dealer = self.ruling.players, self.ruling.next_dealer
        players = partnered(old, first, second)
        return self._reseat(players, None if dealer is None else players.index(old[dealer]))

    def _reseat(
        self, players: tuple[str, ...], dealer: Seat | None, step: Step = "seats"
    ) -> Change:
        self.check_open()
        revision = Revision(self.ruling)
        revision.reseat(players, dealer)
        return self._commit(revision, step) if revision.edits else Change(step)

    @contextmanager
    def revising(self, step: Step) -> Iterator[Revision]:
        """For the terms of the match, which are no hand's."""
        revision = Revision(self.ruling)
        yield revision
        self._commit(revision, step)

    def check_worth_another(self) -> None:
        if self.in_play and not self.ruling.hands:
            raise refuse(TableKind.table_not_started)

    def next_match(self, seated: Record | None = None) -> Record:
        """Like the last one, or with other seats. The same pairs go on with their series."""
        last, terms = self.ruling, self.ruling.record
        record = seated or Record(last.players, dealer=last.next_dealer)
        if pairs_of(record.players) == pairs_of(last.players):
            record = replace(record, group=terms.group, round=terms.round, best_of=terms.best_of)
        return replace(record, rules=merged_rules(terms.rules, self.next_rules))

    def start(self, record: Record) -> Change:
        dated = replace(record, date=datetime.date.today().isoformat())
        return self.history.commit(self.history.followed_by(dated), Change("match"))

    def _undo(self) -> Change:
        if self.history.can_undo:
            return self.history.undo()
        # Before this sitting there is no history of lines, so take back the last item.
        items, hands = self.ruling.record.hands, self.ruling.hands
        if not (self.keeps_last and items):
            raise refuse(TableKind.nothing_to_undo)
        revision = Revision(self.ruling)
        if len(items) > len(hands):
            revision.drop_next_seating()
            change = Change("seats" if items[-1].swap else "dealer")
        else:
            revision.delete(len(hands) - 1)
            change = Change("hand", came=hands[-1])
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


def pairs_of(players: Sequence[str]) -> set[frozenset[str]]:
    return {frozenset(map(name_key, players[pair::2])) for pair in PAIRS}
