"""A draw as a sheet to fill in, in words and as JSON."""

from collections.abc import Iterator

from ...league.draw import Draw
from ...league.draw_files import SavedDraw
from ...league.draw_lines import DrawLine
from ...league.entrants import Entrant
from ...league.sides import side_key
from ...problems import LeagueKind, RecordError, refuse
from ...records.pairs_reader import parse_named_pair
from ..as_csv import Row
from ..as_json import Json
from ..description import Description, listed, said
from ..language import _
from ..words import all_of, keyword
from .as_json import entrant_json, fixture_json
from .notes import place_text
from .notice import meeting_line
from .wording import pair_list, round_title, short_name


def file_stem(draw: Draw) -> str:
    return draw.stem_for(round_title(draw.round) or keyword("groups"))


def _round_cell(line: DrawLine) -> str | int:
    return int(line.round) if line.round.isdecimal() else round_title(line.round)


def pair_cell(pair: Entrant) -> str:
    """The first way to write a pair that reads back as the same pair."""
    for players in (all_of(pair.shown), " / ".join(pair.players)):
        text = f"{pair.team} ({players})" if pair.team and len(pair.players) == 2 else players
        try:
            named = parse_named_pair(text)
        except RecordError:
            continue
        if side_key(named.players or [named.team]) == pair.side:
            return text
    raise refuse(LeagueKind.draw_name, text=short_name(pair))


def _title(word: str) -> str:
    return keyword(word).replace("_", " ").capitalize()


def column_titles() -> dict[str, str]:
    return {
        "group": _title("group"),
        "round": _title("round"),
        "table": _title("table"),
        "match": _title("match"),
        "pair 1": f"{_('Pair')} 1",
        "score 1": _("Score {n}").format(n=1),
        "score 2": _("Score {n}").format(n=2),
        "pair 2": f"{_('Pair')} 2",
        "walkover": _title("walkover"),
    }


def sheet_rows(draw: Draw) -> Iterator[Row]:
    """A header, and a row for each bye and for each match that a meeting may need."""
    titles = column_titles()
    if draw.stage != "groups":
        del titles["group"]
    if all(line.best_of == 1 for line in draw.lines):
        del titles["match"]
    yield list(titles.values())
    for line in draw.lines:
        for cells in _cells_of(line):
            yield [cells.get(column) for column in titles]


def _cells_of(line: DrawLine) -> list[dict[str, str | int | None]]:
    cells: dict[str, str | int | None] = {
        "group": line.group,
        "round": _round_cell(line),
        "table": line.table,
        "pair 1": pair_cell(line.pairs[0]),
    }
    if line.table is None:
        return [cells | {"pair 2": keyword("bye")}]
    cells["pair 2"] = pair_cell(line.pairs[1])
    return [cells | {"match": number} for number in range(1, line.best_of + 1)]


def draw_json(draw: Draw, saved: SavedDraw, seed: int) -> Json:
    meetings = [line for line in draw.lines if line.table]
    return {
        "file": str(saved.path),
        "seed": seed,
        "fixtures": [
            fixture_json(line._replace(round=str(_round_cell(line)))) for line in meetings
        ],
        "byes": [entrant_json(line.pairs[0]) for line in draw.lines if not line.table],
        "set_aside": [str(path) for path in saved.set_aside.values()],
    }


def describe_draw(draw: Draw, saved: SavedDraw, seed: int) -> Description:
    yield said("standings", _("Drawn with seed {seed}.").format(seed=seed), "strong")
    by_round: dict[str, list[DrawLine]] = {}
    for line in draw.lines:
        by_round.setdefault(line.round, []).append(line)
    for name, own in by_round.items():
        sentences = [meeting_line(line) for line in own if line.table]
        if resting := [line.pairs[0] for line in own if not line.table]:
            sentences.append(_("Resting: {pairs}").format(pairs=pair_list(resting)))
        yield from listed("standings", round_title(name), sentences)
    for sentence in _closing_sentences(draw, saved):
        yield said("standings", sentence, apart=True)


def _closing_sentences(draw: Draw, saved: SavedDraw) -> Iterator[str]:
    for path in saved.set_aside.values():
        yield _("The old draw is kept as {file}, where it is not read.").format(file=path)
    if saved.friendlies:
        places = all_of(place_text(report.place) for report in draw.friendlies)
        yield _(
            "Some of these pairs have played each other before this draw ({places}). {file} marks"
            " those results as friendlies; delete it if they are to count."
        ).format(places=places, file=saved.friendlies)
    yield _(
        "Fill in the scores in {file}. Then run 'cuatrola batch' for the standings, and"
        " 'cuatrola draw' again for the next stage."
    ).format(file=saved.path)
