"""Ruling on a whole document: the dealer's rotation, the marker and the end of the match."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..game.match import Match
from ..game.rules import DEFAULT_RULES, Setting
from ..problems.problem import Problem, RecordError, problem, refuse
from ..records import limits
from ..records.model import Document, Record
from ..records.reader import read_file
from .hand_referee import rule_on_hand
from .match_ruling import Ruled, Ruling
from .ruling import HandRuling

Settings = Mapping[str, Setting]


def rule_on_file(path: str, overrides: Settings) -> Iterator[Ruled]:
    return (rule_on_document(path, document, overrides) for document in read_file(path))


def rule_on_document(path: str, document: Document, overrides: Settings) -> Ruled:
    ruling, problems = None, document.problems
    if document.record:
        try:
            ruling = rule_on(document.record, overrides)
        except RecordError as error:
            problems = problems + error.problems
    problems = sorted(problems, key=lambda found: found.line or 0)
    return Ruled(path, document.number, None if problems else ruling, problems)


def rule_on(record: Record, overrides: Settings | None = None) -> Ruling:
    rules = DEFAULT_RULES.changed(record.rules).changed(overrides or {})
    marker = record.result or record.start or (0, 0)
    if record.start and rules.target and min(marker) >= rules.target:
        raise refuse("start_past_target", record.lines.get("start"), target=rules.target)
    over = record.result is not None or Match(rules, marker=marker).over
    ruling = Ruling(record, rules, [], marker, over, 0, record.players, record.dealer)
    problems: list[Problem] = []
    rotation_lost = False
    for number, written in enumerate(record.hands, 1):
        ruling.players, is_last = written.players, number == len(record.hands)
        if is_last and record.is_match and written.only_seating:
            if written.dealer is not None:
                ruling.next_dealer = written.dealer
            break
        try:
            if written.unreadable:
                raise RecordError([])
            if record.order and not written.order:
                written = replace(written, order=record.order)
            hand = rule_on_hand(written, rules, number, ruling.next_dealer)
        except RecordError as error:
            # Whether the deal passed on is unknown, so later hands are not blamed for it.
            found = error.at(written.line)
            problems += [p for p in found if not (rotation_lost and p.kind == "dealer_missing")]
            ruling.next_dealer, rotation_lost = None, True
            if len(problems) > limits.PROBLEMS_IN_DOCUMENT:
                problems.append(problem("too_many_problems", written.line))
                break
            continue
        if hand.status == "unfinished" and not is_last and not ruling.over:
            problems.append(problem("unfinished_hand", written.line, number=number))
        _add_hand(ruling, hand)
    if problems:
        raise RecordError(problems)
    return ruling


def _add_hand(ruling: Ruling, hand: HandRuling) -> None:
    dealer = ruling.next_dealer if hand.dealer is None else hand.dealer
    match = Match(ruling.rules, dealer, ruling.marker, ruling.hands_played)
    dealt_again = hand.status == "void" or (hand.status == "unfinished" and _is_last(ruling, hand))
    if not ruling.over and hand.status not in ("void", "unfinished"):
        match.score(hand.outcome)
    elif not dealt_again:
        match.pass_deal()
    if ruling.over:
        hand = hand.ignored()
    ruling.marker, ruling.hands_played = match.marker, match.hands_played
    ruling.next_dealer, ruling.over = match.dealer, ruling.over or match.over
    ruling.hands.append(hand.in_match(ruling.marker))


def _is_last(ruling: Ruling, hand: HandRuling) -> bool:
    return hand.number == len(ruling.record.hands)
