"""A draw as a sheet to fill in, in words and as JSON."""

from collections.abc import Iterator

from ...league.draw import Draw, Line
from ...league.entrants import Entrant
from ...league.entries import side_key
from ...league.sections import Pending
from ...problems import LeagueKind, RecordError, refuse
from ...records.pairs_reader import parse_named_pair
from ...records.vocabulary import fold
from ..as_csv import Row
from ..as_json import Json
from ..description import Description, listed, said
from ..language import _
from ..ruling.match_wording import round_name
from ..words import all_of, keyword
from .as_json import entrant_json, fixture_json
from .bracket import round_of
from .notice import meeting_line
from .wording import short_name


def _round(draw: Draw, line: Line) -> str:
    if draw.stage == "knock_out":
        return round_of(line.round)
    return _("Match day {n}").format(n=line.round) if draw.stage == "match_day" else str(line.round)


def file_stem(draw: Draw, number: int) -> str:
    """Numbered, so that a folder lists the stages in order."""
    name = keyword("groups") if draw.stage == "groups" else _round(draw, draw.lines[0])
    return "-".join([f"{number:02}", *fold(name).split()])


def _meetings(draw: Draw) -> list[Pending]:
    return [
        Pending(line.group, _round(draw, line), str(line.table), (line.pairs[0], line.pairs[1]))
        for line in draw.lines
        if line.table
    ]


def _pair_cell(pair: Entrant) -> str:
    """The first way to write it that reads back as the same pair."""
    for players in (all_of(pair.shown), " / ".join(pair.players)):
        text = f"{pair.team} ({players})" if pair.team and pair.players[1:] else players
        try:
            named = parse_named_pair(text)
        except RecordError:
            continue
        if side_key(named.players or [named.team]) == side_key(pair.players):
            return text
    raise refuse(LeagueKind.draw_name, text=short_name(pair))


def sheet_rows(draw: Draw, best_of: int) -> Iterator[Row]:
    grouped, series = draw.stage == "groups", best_of > 1
    titles = [*["group"] * grouped, "round", "table", *["match"] * series]
    scores = (_("Score {n}").format(n=number) for number in (1, 2))
    titles = [
        *map(keyword, titles),
        f"{_('Pair')} 1",
        *scores,
        f"{_('Pair')} 2",
        keyword("walkover"),
    ]
    yield [title.replace("_", " ").capitalize() for title in titles]
    for line in draw.lines:
        stage = [line.group, line.round] if grouped else [_round(draw, line)]
        first, second = [*map(_pair_cell, line.pairs), keyword("bye")][:2]
        for match in range(1, best_of + 1) if line.table else [None]:
            yield [*stage, line.table, *[match] * series, first, None, None, second, None]


def draw_json(draw: Draw, file: str, seed: int) -> Json:
    byes = [entrant_json(line.pairs[0]) for line in draw.lines if not line.table]
    return {
        "file": file,
        "seed": seed,
        "fixtures": list(map(fixture_json, _meetings(draw))),
        "byes": byes,
    }


def describe_draw(draw: Draw, file: str, seed: int) -> Description:
    yield said("standings", _("Drawn with seed {seed}.").format(seed=seed), "strong")
    meetings = _meetings(draw)
    for name in dict.fromkeys(meeting.round for meeting in meetings):
        lines = [meeting_line(meeting) for meeting in meetings if meeting.round == name]
        resting = [short_name(x.pairs[0]) for x in draw.lines if not x.table and _round(draw, x) == name]  # fmt: skip
        lines += [_("Resting: {pairs}").format(pairs="; ".join(resting))] * bool(resting)
        yield from listed("standings", round_name(name), lines)
    sentence = _("Fill in the scores in {file}. Then run 'cuatrola batch' for the standings, and 'cuatrola draw' again for the next stage.")  # fmt: skip
    yield said("standings", sentence.format(file=file), apart=True)
