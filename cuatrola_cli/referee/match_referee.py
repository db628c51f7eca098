"""Ruling on a whole document: its hands in turn, or the result that a slip gives."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import get_args

from ..game.cantes import CanteFault
from ..game.match import MatchScore
from ..game.rules import DEFAULT_RULES, Rules, Setting, sets_length
from ..game.seats import pair_of
from ..game.series import Series
from ..problems import Problem, ReadingKind, RecordError, RulingKind, problem, refuse
from ..records import limits
from ..records.model import NOBODY, Competition, Document, HandRecord, Record
from ..records.reader import read_file
from .hand_referee import rule_on_hand
from .match_ruling import Result, Ruled, Ruling
from .ruling import HandRuling

Settings = Mapping[str, Setting]
NO_TERMS = Competition()


def rule_on_file(path: str, overrides: Settings) -> Iterator[Ruled]:
    """The documents that are records, or that have errors."""
    documents = rule_on_every_document(path, overrides)
    return (ruled for ruled in documents if ruled.problems or not ruled.competition)


def rule_on_every_document(path: str, overrides: Settings) -> Iterator[Ruled]:
    return rule_on_documents(path, read_file(path), overrides)


def rule_on_documents(
    path: str, documents: Iterable[Document], overrides: Settings, terms: Competition = NO_TERMS
) -> Iterator[Ruled]:
    """A competition gives its rules, and the length of a series, to the records that follow it."""
    for document in documents:
        terms = document.competition or terms
        yield rule_on_document(path, document, overrides, terms)


def rule_on_document(
    path: str, document: Document, overrides: Settings, terms: Competition = NO_TERMS
) -> Ruled:
    ruling = None
    problems = document.problems
    if document.record:
        try:
            ruling = rule_on(document.record, overrides, terms)
        except RecordError as error:
            problems = problems + error.problems
    if problems:
        ruling = None
        problems = sorted(problems, key=lambda found: found.line or 0)
    return Ruled(path, document.number, ruling, problems, document.competition)


def rule_on(
    record: Record, overrides: Settings | None = None, terms: Competition = NO_TERMS
) -> Ruling:
    layers = terms.rules, record.rules, overrides or {}
    rules = reduce(Rules.changed, layers, DEFAULT_RULES)
    if record.is_slip:
        best_of = record.best_of or terms.best_of_in(record.group, record.round)
        ruling = _rule_on_slip(record, rules, best_of)
        if any(map(sets_length, layers)):
            return replace(ruling, length_stated=True)
        return ruling
    if record.start and rules.target and min(record.start) >= rules.target:
        raise refuse(RulingKind.start_past_target, record.lines.get("start"), target=rules.target)
    return _MatchReferee(record, rules).ruling()


class _MatchReferee:
    """Rules on a record's hands in turn. An error in one does not hide those of the next."""

    def __init__(self, record: Record, rules: Rules) -> None:
        self._record = record
        self._rules = rules
        self._match = MatchScore(rules, record.dealer, record.start or (0, 0))
        self._hands: list[HandRuling] = []
        self._problems: list[Problem] = []
        self._rotation_lost = False

    def ruling(self) -> Ruling:
        record = self._record
        match = self._match
        for number, written in enumerate(record.hands, 1):
            try:
                self._add_hand(number, written)
            except RecordError as error:
                self._add_problems(error.at(written.line))
                if len(self._problems) > limits.PROBLEMS_IN_DOCUMENT:
                    self._problems.append(problem(ReadingKind.too_many_problems, written.line))
                    break
        if self._problems:
            raise RecordError(self._problems)
        return Ruling(
            record=record,
            rules=self._rules,
            hands=tuple(self._hands),
            marker=match.marker,
            over=match.over,
            hands_played=match.hands_played,
            players=record.hands[-1].players if record.hands else record.players,
            next_dealer=match.dealer,
        )

    def _add_hand(self, number: int, written: HandRecord) -> None:
        record = self._record
        match = self._match
        is_last = number == len(record.hands)
        if is_last and record.is_match and written.only_seating:
            if written.dealer is not None:
                match.dealer = written.dealer
            return
        if written.unreadable:
            raise RecordError([])  # the reader has said why
        if record.order and not written.order:
            written = replace(written, order=record.order)
        hand = rule_on_hand(written, self._rules, number, match.dealer)
        if hand.status == "unfinished" and not (is_last or match.over or _hangs_on_a_gap(hand)):
            self._problems.append(problem(RulingKind.unfinished_hand, written.line, number=number))
        self._hands.append(_entered(hand, match, is_last))

    def _add_problems(self, problems: Iterable[Problem]) -> None:
        """After an error it is unknown whether the deal passed on, so no later hand is blamed."""
        for found in problems:
            if not (self._rotation_lost and found.kind == RulingKind.dealer_missing):
                self._problems.append(found)
        self._match.dealer = None
        self._rotation_lost = True


def _hangs_on_a_gap(hand: HandRuling) -> bool:
    """A false cante beside one with no singer may or may not show a renuncio.

    Stored matches have such hands as settled, and must still open.
    """
    unnamed = any(cante.seat is None for cante in hand.record.cantes or ())
    return unnamed and any(fault.rule in get_args(CanteFault) for fault in hand.faults)


def _entered(hand: HandRuling, match: MatchScore, is_last: bool) -> HandRuling:
    """Enter a hand in its match, and give it with the marker after it."""
    was_over = match.over
    if hand.dealer is not None:
        match.dealer = hand.dealer
    dealt_again = hand.status == "void" or (hand.status == "unfinished" and is_last)
    if not was_over and hand.scored:
        match.score(hand.outcome)
    elif not dealt_again:
        match.pass_deal()
    if was_over:
        hand = hand.ignored()
    return hand.in_match(match.marker)


def _rule_on_slip(record: Record, rules: Rules, best_of: int | None) -> Ruling:
    series = None
    if record.result:
        results = [Result(record.result, record.lines.get("result", record.line))]
        marker = record.result
    else:
        results = [
            Result(marker, record.lines.get(("results", index), record.line))
            for index, marker in enumerate(record.results)
        ]
        played = [result.marker for result in results if not result.not_played(rules)]
        series = Series(best_of).after(played)
        if record.walkover == NOBODY:
            series = series.given_to(None)
        elif record.walkover is not None:
            series = series.given_to(pair_of(record.walkover))
        marker = series.marker
    return Ruling(
        record=record,
        rules=rules,
        hands=(),
        marker=marker,
        over=series is None or series.over,
        hands_played=0,
        players=record.players,
        next_dealer=record.dealer,
        results=tuple(results),
        series=series,
    )
