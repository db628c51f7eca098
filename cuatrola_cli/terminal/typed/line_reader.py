"""A typed line's one meaning, or the reason why it has none."""

from collections.abc import Sequence
from itertools import product

from ...game.seats import pair_of
from ...problems import RecordError, TableKind, refuse
from ...records.vocabulary import fold
from .forms import TypedLine
from .grammar import meanings_of, spelled
from .lines import HandLine, Line
from .short_names import is_yes_or_no
from .speech import without_punctuation
from .suggestions import nearest_line, refusal_by_example

_AND = ("y", "e", "and", "&")


def parse_line(text: str, players: Sequence[str], before: str = "") -> Line:
    """`before` is the command that the text follows, with which any suggestion must start."""
    text = text.strip()
    meanings = meanings_of(text, players)
    if not meanings:
        raise _not_understood(text, players, before)
    return only_meaning(meanings, text, players, before)


def parse_hand_line(text: str, players: Sequence[str], before: str) -> HandLine:
    line = parse_line(text, players, before)
    if isinstance(line, HandLine):
        return line
    raise refuse(TableKind.line_unknown, text=text, suggestion=before + players[0])


def only_meaning(meanings: list[Line], text: str, players: Sequence[str], before: str = "") -> Line:
    if len(meanings) > 1:
        options = [f"'{before}{spelled(line, players)}'" for line in meanings]
        raise refuse(TableKind.line_ambiguous, text=text, options=options)
    return meanings[0]


def _not_understood(text: str, players: Sequence[str], before: str) -> RecordError:
    if is_yes_or_no(text):
        like_it = [name for name in players if fold(name).startswith(fold(text))]
        meant = like_it[0] if like_it else players[0]
        return refuse(TableKind.line_stray_answer, text=text, suggestion=before + meant)
    if error := _opponents_as_pair(text, players, before):
        return error
    if suggestion := nearest_line(text, players, hand_only=bool(before)):
        return refuse(TableKind.line_misspelled, text=text, suggestion=before + suggestion)
    if error := refusal_by_example(text, players, before):
        return error
    return refuse(TableKind.line_unknown, text=text, suggestion=before + players[0])


def _opponents_as_pair(text: str, players: Sequence[str], before: str) -> RecordError | None:
    """The refusal of a line that joins two opponents with an `and`."""
    typed_line = TypedLine(without_punctuation(text), players)
    for place in range(1, len(typed_line.words) - 1):
        if fold(typed_line.words[place]) not in _AND:
            continue
        names_before = (fit for start in range(place) for fit in typed_line.fits("<player>", start))
        firsts = [fit.slots["player"] for fit in names_before if fit.end == place]
        seconds = [fit.slots["player"] for fit in typed_line.fits("<player>", place + 1)]
        for first, second in product(firsts, seconds):
            if pair_of(first) != pair_of(second):
                names = [players[first], players[second]]
                return refuse(TableKind.line_opponents, names=names, suggestion=before + names[0])
    return None
