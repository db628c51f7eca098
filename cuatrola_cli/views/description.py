"""What is said, as data. The terminal prints it, and a page lays it out."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..game.cantes import Cante
from ..game.cards import CardId, Cards
from ..game.position import Trick
from ..game.seats import Seat

if TYPE_CHECKING:  # `check` and `solve` start sooner without it
    from ..game.view import View

Tone = Literal["plain", "good", "bad", "quiet", "strong"]
BAR_FULL = "█"
BAR_EMPTY = "░"
Topic = Literal[
    "pairs",
    "hand",
    "about",
    "sheet",
    "verdict",
    "setting",
    "position",
    "play",
    "count",
    "remarks",
    "faults",
    "values",
    "makeable",
    "bidding",
    "choices",
    "blame",
    "example",
    "face_up",
    "legend",
    "talking_points",
    "players",
    "totals",
    "standings",
]


class Sentence(NamedTuple):
    words: str
    tone: Tone = "plain"
    indent: int = 0


class Bullet(NamedTuple):
    words: str
    tone: Tone = "plain"
    mark: str = "-"
    link: str = ""  # on a page, the anchor that it leads to


class Located(NamedTuple):
    """A note on a place in a file."""

    place: str
    words: str


class Grid(NamedTuple):
    header: list[str]  # may be empty
    rows: list[list[str]]
    align: str  # l or r for each column, in capitals if it must not wrap
    footer: list[str] | None = None
    best: int | None = None  # the row that is recommended


class Listing(NamedTuple):
    """A grid that may have thousands of rows, and has no cards."""

    grid: Grid


class Crosstable(NamedTuple):
    """Everyone against everyone. The layout cuts it into as many parts as its width needs."""

    names: list[str]
    cells: list[list[str]]


class Holdings(NamedTuple):
    players: Sequence[str]
    held: Sequence[Cards]
    sits_out: Seat | None
    size: int = 0  # of a whole hand, where some of its cards may be unknown


class Tricks(NamedTuple):
    players: Sequence[str]
    tricks: Sequence[Trick]
    cantes: Sequence[Cante] = ()
    illegal: Collection[CardId] = ()


class LargeMarker(NamedTuple):
    marker: tuple[int, int]
    pairs: Sequence[str]


class Cloth(NamedTuple):
    """The card table as one player sees it, with what lies before each seat."""

    view: "View"
    players: Sequence[str]
    laid: Mapping[Seat, str]
    notes: Sequence[str]  # on each seat: who it is, and whether it deals or is mano


class Choices(NamedTuple):
    names: Sequence[str]


Block = (
    LargeMarker
    | Cloth
    | Choices
    | Sentence
    | Bullet
    | Located
    | Grid
    | Listing
    | Crosstable
    | Holdings
    | Tricks
)


class Passage(NamedTuple):
    """Some blocks on one topic. A page places them by topic; the terminal keeps their order."""

    topic: Topic
    blocks: Sequence[Block]
    title: str = ""
    apart: bool = False  # whether a blank line comes first, as it always does before a title


Description = Iterable[Passage]


def listed(topic: Topic, title: str, items: Iterable[str], tone: Tone = "plain") -> Description:
    """A list under its title, or nothing if it is empty."""
    bullets = [Bullet(words, tone) for words in items]
    return [Passage(topic, bullets, title)] if bullets else []


def tabled(topic: Topic, title: str, grid: Grid | None) -> Description:
    """A grid under its title, or nothing if there is no grid."""
    return [Passage(topic, [grid], title)] if grid else []


def lines_of(*texts: str) -> Iterator[Sentence]:
    """What users wrote, with its own line breaks and no blank lines."""
    return (Sentence(line) for text in texts for line in text.splitlines() if line)


def said(topic: Topic, words: str, tone: Tone = "plain", apart: bool = False) -> Passage:
    """A passage of one sentence."""
    return Passage(topic, [Sentence(words, tone)], apart=apart)


def column_blocks(count: int, room: int) -> list[range]:
    """Split `count` columns into even parts, each of at most `room` columns."""
    blocks = math.ceil(count / max(room, 1))
    size = math.ceil(count / blocks)
    return [range(start, min(start + size, count)) for start in range(0, count, size)]
