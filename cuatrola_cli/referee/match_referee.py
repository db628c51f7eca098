"""Ruling on a whole document: its hands in turn, or the result that a slip gives."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import get_args

from ..game.cantes import CanteFault
from ..game.match import Match
from ..game.rules import DEFAULT_RULES, Rules, Setting, sets_length
from ..game.seats import pair_of
from ..game.series import Series
from ..problems import Problem, ReadingKind, RecordError, RulingKind, problem, refuse
from ..records import limits
from ..records.model import NOBODY, Competition, Document, Record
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
    ruling, problems = None, document.problems
    if document.record:
        try:
            ruling = rule_on(document.record, overrides, terms)
        except RecordError as error:
            problems = problems + error.problems
    if problems:
        ruling, problems = None, sorted(problems, key=lambda found: found.line or 0)
    return Ruled(path, document.number, ruling, problems, document.competition)


def rule_on(
    record: Record, overrides: Settings | None = None, terms: Competition = NO_TERMS
) -> Ruling:
    layers = terms.rules, record.rules, overrides or {}
    rules = reduce(Rules.changed, layers, DEFAULT_RULES)
    if record.is_slip:
        best_of = record.best_of or terms.best_of_in(record.group, record.round)
        ruling = _rule_on_slip(record, rules, best_of)
        return replace(ruling, length_stated=True) if any(map(sets_length, layers)) else ruling
    if record.start and rules.target and min(record.start) >= rules.target:
        raise refuse(RulingKind.start_past_target, record.lines.get("start"), target=rules.target)
    match, players = Match(rules, record.dealer, record.start or (0, 0)), record.players
    hands: list[HandRuling] = []
    problems: list[Problem] = []
    rotation_lost = False
    for number, written in enumerate(record.hands, 1):
        players, is_last = written.players, number == len(record.hands)
        if is_last and record.is_match and written.only_seating:
            if written.dealer is not None:
                match.dealer = written.dealer
            break
        try:
            if written.unreadable:
                raise RecordError([])
            if record.order and not written.order:
                written = replace(written, order=record.order)
            hand = rule_on_hand(written, rules, number, match.dealer)
        except RecordError as error:
            # Whether the deal passed on is unknown, so later hands are not blamed for it.
            found = error.at(written.line)
            problems += [
                p for p in found if not (rotation_lost and p.kind == RulingKind.dealer_missing)
            ]
            match.dealer, rotation_lost = None, True
            if len(problems) > limits.PROBLEMS_IN_DOCUMENT:
                problems.append(problem(ReadingKind.too_many_problems, written.line))
                break
            continue
        if hand.status == "unfinished" and not (is_last or match.over or _hangs_on_a_gap(hand)):
            problems.append(problem(RulingKind.unfinished_hand, written.line, number=number))
        hands.append(_entered(hand, match, is_last))
    if problems:
        raise RecordError(problems)
    marker, played = match.marker, match.hands_played
    return Ruling(record, rules, tuple(hands), marker, match.over, played, players, match.dealer)


def _hangs_on_a_gap(hand: HandRuling) -> bool:
    """A false cante beside one with no singer may or may not show a renuncio.

    Stored matches have such hands as settled, and must still open.
    """
    unnamed = any(cante.seat is None for cante in hand.record.cantes or ())
    return unnamed and any(fault.rule in get_args(CanteFault) for fault in hand.faults)


def _entered(hand: HandRuling, match: Match, is_last: bool) -> HandRuling:
    """Enter a hand in its match, and give it with the marker after it."""
    was_over = match.over
    if hand.dealer is not None:
        match.dealer = hand.dealer
    dealt_again = hand.status == "void" or (hand.status == "unfinished" and is_last)
    if not was_over and hand.scored:
        match.score(hand.outcome)
    elif not dealt_again:
        match.pass_deal()
    return (hand.ignored() if was_over else hand).in_match(match.marker)


def _rule_on_slip(record: Record, rules: Rules, best_of: int | None) -> Ruling:
    lines, players, dealer = record.lines, record.players, record.dealer
    if record.result:
        result = Result(record.result, lines.get("result", record.line))
        return Ruling(record, rules, (), record.result, True, 0, players, dealer, (result,))
    results = tuple(
        Result(marker, lines.get(("results", at), record.line))
        for at, marker in enumerate(record.results)
    )
    series = Series(best_of).after([r.marker for r in results if not r.not_played(rules)])
    if record.walkover is not None:
        series = series.given_to(None if record.walkover == NOBODY else pair_of(record.walkover))
    return Ruling(
        record, rules, (), series.marker, series.over, 0, players, dealer, results, series
    )
