"""What is said of a hand or a match, as data. The terminal prints it, and a page lays it out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from ..game.cantes import Cante
from ..game.cards import CardId, Cards
from ..game.position import Trick
from ..game.seats import Seat
from .grids import Grid

Tone = Literal["plain", "good", "bad", "quiet", "strong"]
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
    "legend",
    "talking_points",
    "players",
    "totals",
]


class Sentence(NamedTuple):
    words: str
    tone: Tone = "plain"
    indented: bool = False


class Bullet(NamedTuple):
    words: str
    tone: Tone = "plain"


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


Block = Sentence | Bullet | Grid | Holdings | Tricks


class Passage(NamedTuple):
    """The topic tells a page where it goes. The terminal keeps the order given."""

    topic: Topic
    blocks: Sequence[Block]
    title: str = ""
    apart: bool = False  # from the passage before, as one with a title always is


Description = Iterable[Passage]


def listed(topic: Topic, title: str, items: Iterable[str], tone: Tone = "plain") -> Description:
    """A list under its title, or nothing if it is empty."""
    bullets = [Bullet(words, tone) for words in items]
    return [Passage(topic, bullets, title)] if bullets else []


def tabled(topic: Topic, title: str, grid: Grid | None) -> Description:
    return [Passage(topic, [grid], title)] if grid else []


def lines_of(*texts: str) -> Iterator[Sentence]:
    """What users wrote, with its own line breaks and no blank lines."""
    return (Sentence(line) for text in texts for line in text.splitlines() if line)
