"""Records in and out."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import IO

from ..game.bidding import bidding_over
from ..game.hand import Hand as AnyHand
from ..game.seats import PAIRS
from ..problems import Problem, RecordError
from ..records.from_hand import record_of
from ..records.model import HandRecord, Record
from ..records.reader import read_every_document, read_file
from ..records.values import DEFAULT_PLAYERS
from ..records.writer import write_record
from ..referee.match_referee import rule_on, rule_on_documents
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import transcript_of
from ..views.errors import problem_line
from .playing import Hand, Match, require


class BadRecord(ValueError):  # noqa: N818
    """A file that cannot be read, or a record of what cannot have happened."""

    def __init__(self, file: str, problems: list[Problem]) -> None:
        super().__init__(file, problems)
        self.kind, self.line = problems[0].kind.name, problems[0].line

    def __str__(self) -> str:
        file, problems = self.args
        return "\n".join(problem_line(file, found) for found in problems)


def load(source: str | os.PathLike[str] | IO[str] | IO[bytes]) -> list[Match]:
    """Each record of a file, or of an open one. A single hand is a match of one hand."""
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        documents = read_file(name)
    elif not hasattr(source, "read"):
        raise TypeError(f"load takes a path or an open file, not {type(source).__name__}")
    else:
        name, text = str(getattr(source, "name", "record")), source.read()
        documents = read_every_document(text.encode() if isinstance(text, str) else text)
    matches = []
    for ruled in rule_on_documents(name, documents, {}):
        if ruled.problems:
            raise BadRecord(name, list(ruled.problems))
        if ruled.ruling:
            matches.append(_match_of(ruled.ruling))
    return matches


def _match_of(ruling: Ruling) -> Match:
    match = Match(ruling.rules, ruling.next_dealer, ruling.marker, ruling.hands_played)
    # A competition in the same file may have given some of the rules.
    match.players, match.record = (
        ruling.players,
        replace(ruling.record, rules=ruling.rules.settings() | ruling.record.rules),
    )
    if ruling.series:
        match.record.best_of = ruling.series.best_of
    match.slip = ruling if ruling.record.is_slip else None
    match.hands = [_hand_of(hand, ruling) for hand in ruling.hands]
    match.broken_off = bool(ruling.hands) and ruling.hands[-1].status == "unfinished"
    return match


def _hand_of(hand: HandRuling, ruling: Ruling) -> Hand | None:
    if hand.start is None or not (transcript := transcript_of(hand, ruling)).whole_deal_known:
        return None
    was_bid = hand.tricks or {"bid", "bids"} & hand.record.lines.keys()
    return transcript.as_played(Hand) if was_bid else transcript.as_dealt(Hand)


def dumps(played: AnyHand | Match) -> str:
    """A hand or a match as the text of a record."""
    require(played, AnyHand | Match, "dumps takes a Hand or a Match")
    if isinstance(played, Match):
        return write_record(_as_it_stands(played))
    if played.calls and not bidding_over(played.calls):
        raise ValueError("a record cannot hold part of the bidding; finish it first")
    record = Record(rules=played.rules.settings(), hands=[record_of(played, DEFAULT_PLAYERS)])
    if length := played.rules.fixed_hands:  # what counts is how many are left
        record.rules["fixed_hands"] = length - played.hands_played
    record.start = played.marker if any(played.marker) else None
    record.is_match = record.start is not None
    return write_record(record)


def _as_it_stands(match: Match) -> Record:
    """With any marker or dealer that was assigned, provided that it then reads back the same."""
    record = replace(match.record, hands=list(match.record.hands))
    ruling = rule_on(record) if match.slip is None else match.slip
    if (marker := tuple(match.marker)) != ruling.marker and not match.slip:
        before = record.start or (0, 0)
        first, second = (before[p] + marker[p] - ruling.marker[p] for p in PAIRS)
        record.start, record.is_match = (first, second), True
    if match.dealer not in (None, ruling.next_dealer) and not (match.slip or record.paired):
        if record.hands:
            closing = record.hands[len(ruling.hands) :] or [HandRecord(ruling.players)]
            record.hands[len(ruling.hands) :] = [replace(closing[0], dealer=match.dealer)]
            record.is_match = True
        else:
            record.dealer = match.dealer
    with suppress(RecordError):
        read = match.slip or rule_on(record)
        wanted = marker, match.hands_played, tuple(match.players), match.rules
        same = wanted == (read.marker, read.hands_played, read.players, read.rules)
        if same and min(record.start or (0,)) >= 0:
            return record
    raise ValueError(
        "a record cannot hold this match: its hands do not lead to the `marker`, `hands_played`,"
        " `players` or `rules` that it was given"
    )
