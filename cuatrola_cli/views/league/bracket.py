"""A knock-out laid out as a tree, with room for the rounds still to be drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from ...league.entries import Side
from ...league.knock_out import Round, Tie
from ...league.sections import Section
from ..language import _
from ..words import score_text
from . import wording as words

_COLUMNS_ON_A_PHONE = 3


class Slot(NamedTuple):
    name: str = ""
    score: str = ""
    through: bool = False


class Box(NamedTuple):
    slots: list[Slot]
    detail: str = ""


class Column(NamedTuple):
    title: str
    boxes: list[Box]
    feeds_next: bool  # whether each two boxes lead to one of the next column


def round_of(places: int) -> str:
    """Names that `round_key` reads back, in every language."""
    known = {2: _("Final"), 4: _("Semi-finals"), 8: _("Quarter-finals"), 16: _("Round of 16"), 32: _("Round of 32"), 64: _("Round of 64")}  # fmt: skip
    return known.get(places) or _("Round of {n}").format(n=places)


def bracket_parts(section: Section) -> list[list[Column]]:
    """Cut into parts that fit a phone, the one with the final being full."""
    rounds = _lined_up(section.bracket)
    columns = [
        Column(words.round_title(found), list(map(_box, found.ties)), _feeds(found, after))
        for found, after in zip(rounds, [*rounds[1:], None], strict=False)
    ]
    ties = rounds[-1].ties if rounds else []
    if len(ties).bit_count() == 1 and all(t.fixture.drawn for t in ties) and not section.champion:
        slots = [Slot(words.short_name(section.entrants.pair(t.through))) if t.through else Slot() for t in ties]  # fmt: skip
        while len(slots) > 1:
            boxes = [Box(slots[at : at + 2]) for at in range(0, len(slots), 2)]
            columns[-1] = columns[-1]._replace(feeds_next=True)
            columns.append(Column(round_of(len(slots)), boxes, False))
            slots = [Slot()] * len(boxes)
    ends = range(len(columns), 0, -_COLUMNS_ON_A_PHONE)
    return [columns[max(0, end - _COLUMNS_ON_A_PHONE) : end] for end in reversed(ends)]


def _lined_up(rounds: Sequence[Round]) -> list[Round]:
    """Slips come in any order, so each round is sorted by where its winners play next."""
    lined = list(rounds[-1:])
    for found in reversed(rounds[:-1]):
        sides = [side for tie in lined[0].ties for side in tie.fixture.sides]
        places: dict[Side | None, int] = {side: at for at, side in enumerate(sides)}
        if all(tie.through in places for tie in found.ties):
            found = found._replace(ties=sorted(found.ties, key=lambda tie: places[tie.through]))
        lined.insert(0, found)
    return lined


def _feeds(found: Round, after: Round | None) -> bool:
    if after is None or len(found.ties) != 2 * len(after.ties):
        return False
    return all(
        side in (found.ties[2 * at].through, found.ties[2 * at + 1].through)
        for at, tie in enumerate(after.ties)
        for side in filter(None, tie.fixture.sides)
    )


def _box(tie: Tie) -> Box:
    sides = list(filter(None, tie.fixture.sides))
    scores, details = [""] * len(sides), [_("bye")] * (len(sides) == 1)
    for _pairs, meeting, provisional in tie.series:
        series, step = meeting.series, 1 if meeting.sides[0] == sides[0] else -1
        several = len(series.markers) > 1 or len(tie.series) > 1
        if len(tie.series) == 1 and not series.walkover:
            scores = list(map(str, (series.wins if several else series.markers[0])[::step]))
        details += [score_text(marker[::step]) for marker in series.markers] * several
        details += [_("walkover")] * series.walkover + [_("provisional")] * provisional
    slots = zip(tie.pairs, scores, sides, strict=True)
    return Box(
        [Slot(words.short_name(p), s, side == tie.through) for p, s, side in slots],
        ", ".join(details),
    )
