"""The notes under the standings, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ...league.findings import Finding
from ...league.notes import Note, Place, Reason
from ...league.summary import Summary
from ...problems import LeagueKind
from ...referee.match_ruling import Result, Ruling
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
_REASONS_OF_KIND: dict[NoteKind, tuple[Reason, ...]] = {
    "not_read": ("not_read", "hidden", "no_columns"),
    "left_out": (
        "practice",
        "copy",
        "copied_file",
        "series_score",
        "single_hand",
        "unfinished",
        "unnamed",
        "not_played",
        "series_unfinished",
        "series_level",
        "after_series",
        "after_meetings",
        "competition_unsound",
        "no_marker",
    ),
    "odd_result": ("odd_result", "date_unread"),
    "odd_entry": (
        "substitute",
        "knocked_out",
        "not_entered",
        "team_twice",
        "two_groups",
        "two_pairs",
        "extra_meeting",
        "no_meeting",
    ),
    "duplicate": ("duplicate", "same_match"),
    "similar_name": ("similar_name", "team_unknown"),
}
_KINDS = {reason: kind for kind, reasons in _REASONS_OF_KIND.items() for reason in reasons}
_SENTENCES: dict[Reason, str] = {
    "not_read": later(
        "this file was not read; if it is a record, save it as plain text with a name that ends"
        " in .yaml"
    ),
    "hidden": later(
        "this file was not read; if it is a record, take the dot off the start of its name"
    ),
    "no_columns": LeagueKind.sheet_columns.value,
    "practice": later("a match against the house"),
    "copy": later("the same match as {place}; it counts once"),
    "copied_file": later("its results are a copy of those in {place}; they count once"),
    "series_score": later(
        "{score} looks like the score of a series; write the marker of each match, like"
        " 'results: [5-3, 2-5, 5-4]'"
    ),
    "odd_result": ODD_RESULT,
    "date_unread": later(
        "the date '{first}' cannot be read for sure, so it sets no order; write it like"
        " 2026-03-04 21:30"
    ),
    "substitute": later("{second} plays in place of {first}; the match counts for their pair"),
    "knocked_out": later("{pair} play here, but were knocked out at {place}; check that result"),
    "not_entered": later("not among the 'entries': {pair}; their results are counted"),
    "single_hand": later("a single hand, not a match"),
    "unfinished": later("the match is unfinished"),
    "unnamed": later("the players are not named"),
    "not_played": later("a match at 0-0 was not played"),
    "series_unfinished": later("the series is unfinished: {score} in a best of {n}"),
    "series_level": later(
        "the series is unfinished at {score}; if it may end level, give its 'best_of'"
    ),
    "after_series": later("{result} comes after its series was decided ({place})"),
    "after_meetings": later(
        "{result} comes after its series was decided ({place}); if these pairs meet again,"
        " raise the competition's 'meetings'"
    ),
    "competition_unsound": later(
        "the records of this competition ({n}) are left out until its error is mended"
    ),
    "duplicate": later("the same pairs and results as {place}; both are counted"),
    "same_match": later("{result} may be a match that {place} has too; both are counted"),
    "similar_name": later(
        "'{second}' differs by one letter from '{first}' ({place}); they count as two players"
    ),
    "team_unknown": later(
        "'{pair}' counts as a team of its own; if it is one of the pairs, write both players"
    ),
    "team_twice": later("another pair is called '{pair}' too ({place}); they count as two pairs"),
    "two_groups": later("{pair} are in another group too ({place}); they are counted in both"),
    "two_pairs": later(
        "{player} plays with {second} here, and with {first} at {place}; both pairs are counted"
    ),
    "extra_meeting": later(
        "these pairs have met already ({place}), and 'meetings' is {n}; this meeting is counted too"
    ),
    "no_meeting": later(
        "no meeting has been drawn for {pair}; 'cuatrola draw' gives them one if there is room"
    ),
}


class Worded(NamedTuple):
    kind: NoteKind
    place: Place
    words: str
    reason: Reason | None = None


def place_text(place: Place) -> str:
    return f"{place.file}:{place.line}" if place.line else place.file


def notes_on_faults(file: str, ruling: Ruling) -> Iterator[Worded]:
    """Faults are worded at once, since a run cannot keep every ruling."""
    for hand in ruling.hands:
        for fault in hand.faults:
            yield Worded("fault", Place(file, fault.line), fault_sentence(fault, hand))
        for remark in hand.remarks:
            if remark.kind == "legal_in_seat_order":
                place = Place(file, hand.faults[0].line)
                yield Worded("fault", place, remark_sentence(remark, hand))


def note_on_finding(file: str, hand: HandRuling, finding: Finding) -> Worded:
    words = _("hand {number}, {contract} for {player}").format(
        number=hand.number,
        contract=contract_name(finding.bid.contract),
        player=hand.players[finding.bid.seat],
    )
    kind = next(kind for kind in FINDING_TITLES if kind == finding.kind)
    return Worded(kind, Place(file, hand.record.line), words)


def worded(note: Note) -> Worded:
    return Worded(
        kind=_KINDS[note.reason], place=note.place, words=_sentence(note), reason=note.reason
    )


def _sentence(note: Note) -> str:
    if note.reason == "no_marker" and note.score and note.rules:
        return impossible_sentence(Result(note.score, note.place.line or 0), note.rules)
    details: dict[str, object] = {"n": note.number}
    if note.earlier:
        details["place"] = place_text(note.earlier)
    if note.score:
        marker = score_text(note.score)
        details.update(score=marker, marker=marker, result=_("the {marker}").format(marker=marker))
    else:
        details["result"] = _("this walkover")
    if note.rules:
        details["target"] = note.rules.target
    if note.names:
        details["pair"] = all_of(note.names)
        # A note lists its names from the new one to the one that was there first.
        details.update(zip(("first", "second", "player"), reversed(note.names), strict=False))
    return fill(_SENTENCES[note.reason], details)


def all_notes(summary: Summary, on_hands: Sequence[Worded] = ()) -> Iterator[Worded]:
    for place, found in summary.errors:
        yield Worded("error", place, problem_message(found))
    yield from on_hands
    yield from map(worded, summary.notes)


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
