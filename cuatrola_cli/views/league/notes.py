"""The notes under the standings, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ...league.findings import Finding
from ...league.notes import Note, Place, Reason
from ...league.summary import Summary
from ...problems import LeagueKind
from ...referee.match_ruling import Ruled
from ...referee.ruling import HandRuling
from ..errors import problem_message
from ..language import _, later, ngettext
from ..ruling.match_wording import ODD_RESULT, impossible_sentence
from ..ruling.wording import fault_sentence, remark_sentence
from ..words import all_of, contract_name, fill, score_text

NoteKind = Literal[
    "error",
    "not_read",
    "left_out",
    "similar_name",
    "odd_entry",
    "odd_result",
    "duplicate",
    "fault",
    "thrown_away",
    "let_through",
    "uncalled",
]

FINDING_TITLES: dict[NoteKind, str] = {
    "thrown_away": later("Bids that failed though they could be made"),
    "let_through": later("Bids made that the best defence beats"),
    "uncalled": later("Cuatrolas that were there but not called"),
}
_TITLES: dict[NoteKind, str] = {
    "error": later("Left out for an error"),
    "not_read": later("Files not read"),
    "left_out": later("Left out of the standings"),
    "similar_name": later("Names to check"),
    "odd_entry": later("Pairs to check"),
    "odd_result": later("Results to check"),
    "duplicate": later("Probable duplicates"),
    "fault": later("Faults"),
    **FINDING_TITLES,
}
REASONS: dict[Reason, tuple[NoteKind, str]] = {
    "not_read": ("not_read", later("this file was not read; if it is a record, save it as plain text with a name that ends in .yaml")),
    "hidden": ("not_read", later("this file was not read; if it is a record, take the dot off the start of its name")),
    "no_columns": ("not_read", LeagueKind.sheet_columns.value),
    "practice": ("left_out", later("a match against the house")),
    "copy": ("left_out", later("the same match as {place}; it counts once")),
    "copied_file": ("left_out", later("its results are a copy of those in {place}; they count once")),
    "series_score": ("left_out", later("{score} looks like the score of a series; write the marker of each match, like 'results: [5-3, 2-5, 5-4]'")),
    "odd_result": ("odd_result", ODD_RESULT),
    "date_unread": ("odd_result", later("the date '{first}' cannot be read for sure, so it sets no order; write it like 2026-03-04 21:30")),
    "substitute": ("odd_entry", later("{second} plays in place of {first}; the match counts for their pair")),
    "knocked_out": ("odd_entry", later("{pair} play here, but were knocked out at {place}; check that result")),
    "not_entered": ("odd_entry", later("not among the 'entries': {pair}; their results are counted")),
    "single_hand": ("left_out", later("a single hand, not a match")),
    "unfinished": ("left_out", later("the match is unfinished")),
    "unnamed": ("left_out", later("the players are not named")),
    "not_played": ("left_out", later("a match at 0-0 was not played")),
    "series_unfinished": ("left_out", later("the series is unfinished: {score} in a best of {n}")),
    "series_level": ("left_out", later("the series is unfinished at {score}; if it may end level, give its 'best_of'")),
    "after_series": ("left_out", later("{result} comes after its series was decided ({place})")),
    "after_meetings": ("left_out", later("{result} comes after its series was decided ({place}); if these pairs meet again, raise the competition's 'meetings'")),
    "competition_unsound": ("left_out", later("the records of this competition ({n}) are left out until its error is mended")),
    "duplicate": ("duplicate", later("the same pairs and results as {place}; both are counted")),
    "same_match": ("duplicate", later("{result} may be a match that {place} has too; both are counted")),
    "similar_name": ("similar_name", later("'{second}' differs by one letter from '{first}' ({place}); they count as two players")),
    "team_unknown": ("similar_name", later("'{pair}' counts as a team of its own; if it is one of the pairs, write both players")),
    "team_twice": ("odd_entry", later("another pair is called '{pair}' too ({place}); they count as two pairs")),
    "two_groups": ("odd_entry", later("{pair} are in another group too ({place}); they are counted in both")),
    "two_pairs": ("odd_entry", later("{player} plays with {second} here, and with {first} at {place}; both pairs are counted")),
    "extra_meeting": ("odd_entry", later("these pairs have met already ({place}), and 'meetings' is {n}; this meeting is counted too")),
}  # fmt: skip


class Worded(NamedTuple):
    kind: NoteKind
    place: Place
    words: str
    reason: Reason | Literal["no_marker"] | None = None


def place_text(place: Place) -> str:
    return f"{place.file}:{place.line}" if place.line else place.file


def notes_on_document(ruled: Ruled) -> Iterator[Worded]:
    """Worded at once, since a run cannot keep every ruling."""
    for found in ruled.problems:
        yield Worded("error", Place(ruled.file, found.line), problem_message(found))
    if ruling := ruled.ruling:
        for result in ruling.impossible_results:
            words = impossible_sentence(result, ruling.rules)
            yield Worded("left_out", Place(ruled.file, result.line), words, "no_marker")
        for hand in ruling.hands:
            for fault in hand.faults:
                yield Worded("fault", Place(ruled.file, fault.line), fault_sentence(fault, hand))
            for remark in (r for r in hand.remarks if r.kind == "legal_in_seat_order"):
                yield Worded(
                    "fault", Place(ruled.file, hand.faults[0].line), remark_sentence(remark, hand)
                )


def note_on_finding(file: str, hand: HandRuling, finding: Finding) -> Worded:
    words = _("hand {number}, {contract} for {player}").format(
        number=hand.number,
        contract=contract_name(finding.bid.contract),
        player=hand.players[finding.bid.seat],
    )
    kind = next(kind for kind in FINDING_TITLES if kind == finding.kind)
    return Worded(kind, Place(file, hand.record.line), words)


def worded(note: Note) -> Worded:
    kind, template = REASONS[note.reason]
    details = {"n": note.number, "place": place_text(note.earlier) if note.earlier else ""}
    if note.reason in ("after_series", "after_meetings", "same_match"):
        match = _("the {marker}").format(marker=score_text(note.score))
        details["result"] = match if note.score else _("this walkover")
    elif note.reason == "odd_result":
        details |= {"marker": score_text(note.score), "target": note.number}
    elif note.score:
        details["score"] = score_text(note.score)
    if note.names:
        details["pair"] = all_of(note.names)
        details |= zip(("first", "second", "player"), reversed(note.names), strict=False)
    return Worded(kind, note.place, fill(template, details), note.reason)


def all_notes(summary: Summary, on_documents: Sequence[Worded]) -> Iterator[Worded]:
    yield from on_documents
    yield from (Worded("error", place, problem_message(found)) for place, found in summary.errors)
    yield from (worded(note) for note in summary.notes)


def note_groups(notes: Iterator[Worded]) -> list[tuple[str, list[Worded]]]:
    groups: dict[NoteKind, list[Worded]] = {kind: [] for kind in _TITLES}
    for note in notes:
        groups[note.kind].append(note)
    return [
        (f"{_(_TITLES[kind])} ({len(found)})", _merged(found))
        for kind, found in groups.items()
        if found
    ]


def _merged(notes: list[Worded]) -> list[Worded]:
    """One note for a run that says the same about one file, such as a file of single hands."""
    merged = []
    for _same, run in groupby(notes, key=lambda note: (note.place.file, note.words)):
        first, *others = run
        numbers = dict.fromkeys(note.place.line for note in others if note.place != first.place)
        if numbers:
            also = ngettext(
                "{words} (also line {lines})", "{words} (also lines {lines})", len(numbers)
            )
            lines = ", ".join(map(str, numbers))
            first = first._replace(words=also.format(words=first.words, lines=lines))
        merged.append(first)
    return merged
