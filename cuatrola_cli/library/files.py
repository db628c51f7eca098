"""Records in and out."""

import os
from dataclasses import replace
from typing import IO

from ..game.bidding import bidding_over
from ..game.hand import WholeHand
from ..game.seats import PAIRS, Seat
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
        self.kind = problems[0].kind.name
        self.line = problems[0].line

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
        name = str(getattr(source, "name", "record"))
        text = source.read()
        documents = read_every_document(text.encode() if isinstance(text, str) else text)
    matches = []
    for ruled in rule_on_documents(name, documents, {}):
        if ruled.problems:
            raise BadRecord(name, list(ruled.problems))
        if ruled.ruling:
            matches.append(_match_of(ruled.ruling))
    return matches


def _match_of(ruling: Ruling) -> Match:
    match = Match(
        rules=ruling.rules,
        dealer=ruling.next_dealer,
        marker=ruling.marker,
        hands_played=ruling.hands_played,
    )
    match.players = ruling.players
    # A competition in the same file may have given some of the rules.
    match.record = replace(ruling.record, rules=ruling.rules.settings() | ruling.record.rules)
    if ruling.series:
        match.record.best_of = ruling.series.best_of
    match.slip = ruling if ruling.record.is_slip else None
    match.hands = [_hand_of(hand, ruling) for hand in ruling.hands]
    match.broken_off = bool(ruling.hands) and ruling.hands[-1].status == "unfinished"
    return match


def _hand_of(hand: HandRuling, ruling: Ruling) -> Hand | None:
    """The hand as the library offers it, or None if its whole deal is not known."""
    if hand.start is None:
        return None
    transcript = transcript_of(hand, ruling)
    if not transcript.whole_deal_known:
        return None
    was_bid = bool(hand.tricks) or "bid" in hand.record.lines or "bids" in hand.record.lines
    return transcript.as_played(Hand) if was_bid else transcript.as_dealt(Hand)


def dumps(played: WholeHand | Match) -> str:
    """A hand or a match as the text of a record."""
    require(played, WholeHand | Match, "dumps takes a Hand or a Match")
    if isinstance(played, Match):
        return write_record(_as_it_stands(played))
    if played.calls and not bidding_over(played.calls):
        raise ValueError("a record cannot hold part of the bidding; finish it first")
    record = Record(rules=played.rules.settings(), hands=[record_of(played, DEFAULT_PLAYERS)])
    if played.rules.fixed_hands:
        # The record lacks the earlier hands, so its match is as long as what is left.
        record.rules["fixed_hands"] = played.rules.fixed_hands - played.hands_played
    record.start = played.marker if any(played.marker) else None
    record.is_match = record.start is not None
    return write_record(record)


def _as_it_stands(match: Match) -> Record:
    """The match's record, with any `marker` or `dealer` that a program has assigned."""
    record = replace(match.record, hands=list(match.record.hands))
    if match.slip is None:
        ruling = rule_on(record)
        _write_marker(record, ruling, match.marker)
        if match.dealer is not None and not record.paired:
            _write_dealer(record, ruling, match.dealer)
    if _reads_back_as(record, match):
        return record
    raise ValueError(
        "a record cannot hold this match: its hands do not lead to the `marker`, `hands_played`,"
        " `players` or `rules` that it was given"
    )


def _write_marker(record: Record, ruling: Ruling, marker: tuple[int, int]) -> None:
    """Move the record's `start` so that its hands lead to this marker."""
    if tuple(marker) == ruling.marker:
        return
    start = record.start or (0, 0)
    first, second = (start[pair] + marker[pair] - ruling.marker[pair] for pair in PAIRS)
    record.start = (first, second)
    record.is_match = True


def _write_dealer(record: Record, ruling: Ruling, dealer: Seat) -> None:
    """Make the record say that this seat deals next."""
    if dealer == ruling.next_dealer:
        return
    if not record.hands:
        record.dealer = dealer
        return
    # An item after the hands that were ruled on is a note on the seating of the next hand.
    played = len(ruling.hands)
    note = record.hands[played] if len(record.hands) > played else HandRecord(ruling.players)
    record.hands[played:] = [replace(note, dealer=dealer)]
    record.is_match = True


def _reads_back_as(record: Record, match: Match) -> bool:
    if record.start and min(record.start) < 0:
        return False
    try:
        ruling = match.slip or rule_on(record)
    except RecordError:
        return False
    return (
        ruling.marker == tuple(match.marker)
        and ruling.hands_played == match.hands_played
        and ruling.players == tuple(match.players)
        and ruling.rules == match.rules
    )
