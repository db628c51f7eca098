"""The lines of a draw: who plays whom, in which round and at which table."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import count
from typing import NamedTuple

from ..problems import LeagueKind, refuse
from .entrants import Entrant
from .pairings import Pairing, has_bye
from .sides import Side
from .tournament import Tournament

_ROUND_NAMES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class DrawLine(NamedTuple):
    """A meeting that is drawn, or a bye."""

    group: str
    round: str  # in English, which every reader of rounds knows
    table: int | None  # a bye has none
    pairs: tuple[Entrant, ...]
    best_of: int = 1


def round_for(places: int) -> str:
    return _ROUND_NAMES.get(places, f"Round of {places}")


def check_enough(drawn: Sized, needed: int) -> None:
    if len(drawn) < needed:
        raise refuse(LeagueKind.draw_too_few, n=len(drawn), needed=needed)


def draw_line(
    tournament: Tournament, group: str, round_name: str, table: int | None, sides: Iterable[Side]
) -> DrawLine:
    return DrawLine(
        group=group,
        round=round_name,
        table=table,
        pairs=tuple(tournament.entrants.pair(side) for side in sides if side),
        best_of=tournament.terms.best_of_in(group, round_name) or 1,
    )


def at_tables(
    tournament: Tournament, pairings: Sequence[tuple[str, Pairing]], already_seated: int = 0
) -> list[DrawLine]:
    """Lines for pairings, each with its round's name. With too few tables, a round has turns."""
    meetings_in = Counter(name for name, pairing in pairings if not has_bye(pairing))
    tables = tournament.terms.tables or already_seated + meetings_in.total()
    seats = count(already_seated)
    lines = []
    for name, pairing in pairings:
        if has_bye(pairing):
            lines.append(draw_line(tournament, "", name, None, pairing))
            continue
        turn, table = divmod(next(seats), tables)
        if already_seated + meetings_in[name] > tables:
            name = f"{name}, turn {turn + 1}"
        lines.append(draw_line(tournament, "", name, table + 1, pairing))
    return lines
