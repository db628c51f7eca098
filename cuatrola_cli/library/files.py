"""Records in and out."""

import os
from typing import IO

from ..game.bidding import bidding_over
from ..game.hand import Hand as AnyHand
from ..problems import Problem
from ..records.from_hand import record_of
from ..records.model import Record
from ..records.reader import read_every_document, read_file
from ..records.values import DEFAULT_PLAYERS
from ..records.writer import write_record
from ..referee.match_referee import rule_on_documents
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import transcript_of
from ..views.errors import problem_line
from .playing import Hand, Match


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
    match.players, match.record = ruling.players, ruling.record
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
    if isinstance(played, Match):
        return write_record(played.record)
    if played.calls and not bidding_over(played.calls):
        raise ValueError("a record cannot hold part of the bidding; finish it first")
    record = Record(rules=played.rules.settings(), hands=[record_of(played, DEFAULT_PLAYERS)])
    record.start = played.marker if any(played.marker) else None
    record.is_match = record.start is not None
    return write_record(record)
