"""The nearest good line to one that is not understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, product

from ...problems import RecordError, TableKind, refuse
from ...records.table_words import TABLE_WORDS
from ...records.vocabulary import LANGUAGES, WORDS, Words, fold, nearest, one_slip
from ...session.actions import Swap
from ...views.language import current_language
from ...views.live.table_phrases import name_placeholder
from ...views.words import keyword
from .forms import bid_word, is_number, split_words
from .grammar import distinct_lines, meanings_of, spelled
from .lines import Fix, HandLine, Insert
from .short_names import is_yes_or_no, players_starting
from .small_words import SMALL_WORDS
from .spoken_lines import without_punctuation
from .spoken_results import LOSING, WINNING

_FROM_RECORDS = ("solo", "cuatrola", "quintola", "tie", "void", "renuncio", "sweep", "last")
_KEYWORDS = Words(*TABLE_WORDS, *_FROM_RECORDS, "nobody", "dealer", "swap")
_BID_WORDS = ("solo", "cuatrola", "quintola")
_NEGATIONS = ("not", "never", "nunca", "ni", "nin", "sin", "sen")
_LONGEST_MENDED = 14
# The only words that a suggestion may leave out. Any other could be what turns the line around.
_IDLE = re.compile("vale|bueno|pues|pois|venga|entonces|enton|ahora|agora|ya|xa|well|now|please")
# Words one letter from a keyword that says something else: `vencido`, `gáñanos`.
_NOT_SLIPS = re.compile(r"vencid[oa]s?|perdon|wont|\w+(?:nos|l?les?|me|che)")
_MOST_RESPELLINGS = 9
# For a line with one of these words that no small change mends: the form that it could take.
_EXAMPLES: dict[tuple[str, ...], tuple[TableKind, str]] = {
    ("delete",): (TableKind.line_incomplete, "delete 2"),
    ("insert",): (TableKind.line_incomplete, "insert 2 NAME"),
    ("fix", "correct"): (TableKind.line_incomplete, "fix 2 NAME"),
    ("swap", "enter"): (TableKind.line_incomplete, "swap NAME NAME"),
    ("renuncio", "revokes"): (TableKind.line_needs_offender, "renuncio NAME"),
    ("solo", "cuatrola", "quintola"): (TableKind.line_needs_ending, "NAME CONTRACT"),
    ("sweep", "clean_sweep"): (TableKind.line_needs_winner, "NAME sweep"),
    ("last",): (TableKind.line_incomplete, "65 65 last NAME"),
    ("dealer", "deals"): (TableKind.line_incomplete, "NAME deals"),
    ("partners", "pair"): (TableKind.line_incomplete, "partners NAME NAME"),
    (*WINNING, *LOSING): (TableKind.line_needs_ending, "NAME"),
}


@cache
def _vocabulary(*languages: str) -> dict[str, str]:
    """The words of these languages, by their folded form. The first language's spelling wins."""
    found: dict[str, str] = {}
    for language in languages:
        for word in _KEYWORDS.words:
            spelt = f"{word if language == 'en' else ''} {WORDS[word][LANGUAGES.index(language)]}"
            for part in spelt.replace("_", " ").split():
                found.setdefault(fold(part), part)
    return found


def nearest_line(text: str, players: Sequence[str], hand_only: bool = False) -> str | None:
    """The line after the smallest change that makes it good, in the user's language."""
    words = split_words(without_punctuation(text.replace("?", " ").replace("¿", " ")))
    # To leave out a `no` would suggest the opposite of what was said.
    if len(words) > _LONGEST_MENDED or any(is_yes_or_no(w) or fold(w) in _NEGATIONS for w in words):
        return None
    own = _vocabulary(current_language())
    for changes in _changes(words, players):
        readings = [(changed, meanings_of(" ".join(changed), players)) for changed in changes]
        changed = next((changed for changed, lines in readings if lines), words)
        # A slip that could be mended into two different lines gets no suggestion.
        match distinct_lines(line for _, lines in readings for line in lines):
            case [line] if hand_only and not isinstance(line, HandLine):
                pass
            case [Fix() | Insert() as line]:
                if hand := nearest_line(line.text, players, hand_only=True):
                    return spelled(replace(line, text=hand), players)
            case [Swap()]:
                pass  # the new name would have been respelled too
            case [line]:
                foreign = _vocabulary(*LANGUAGES).keys() - own.keys() - SMALL_WORDS
                is_own = foreign.isdisjoint(map(fold, changed))
                return " ".join(changed).replace(" 's", "'s") if is_own else spelled(line, players)
    return None


def _changes(words: list[str], players: Sequence[str]) -> Iterator[list[list[str]]]:
    """The ways to mend the spelling; then those with the numbers turned round too."""
    choices = [_respellings(word, players) for word in words]
    spelt = [list(filter(None, way)) for way in islice(product(*choices), _MOST_RESPELLINGS)]
    yield spelt
    yield list(map(_numbers_reversed, spelt))


def _numbers_reversed(words: list[str]) -> list[str]:
    numbers = filter(is_number, reversed(words))
    return [next(numbers) if is_number(word) else word for word in words]


def _respellings(word: str, players: Sequence[str]) -> list[str]:
    vocabulary, typed = _vocabulary(current_language(), *LANGUAGES), fold(word)
    if typed in vocabulary or typed in SMALL_WORDS or players_starting(word, players):
        return [word]
    if _IDLE.fullmatch(typed):
        return [""]
    if word[-1].isdigit() and (stem := word.rstrip("0123456789")):
        return [f"{stem} {word[len(stem) :]}"]  # borrar2
    if len(typed) < 3 or _NOT_SLIPS.fullmatch(typed):
        return [word]
    whole = [key for key in vocabulary if key.startswith(typed)]
    # The first letter must stay: `vosotros` is no slip for `nosotros`.
    close = [
        key for key in vocabulary if (key[0] == typed[0] or bid_word(key)) and one_slip(typed, key)
    ]
    names = [name for name in players if one_slip(typed, fold(name))]
    return [*(vocabulary[key] for key in (*whole[:1], *close)), *names] or [word]


def refusal_by_example(text: str, players: Sequence[str], before: str) -> RecordError | None:
    """The form of the kind of line that the words point to. It never picks a result."""
    words = split_words(without_punctuation(text))
    phrases = (*words, *map(" ".join, pairwise(words)))
    keywords = set(map(_KEYWORDS.find, phrases))
    # A bid that is badly spelled must not be shown the line for a plain win.
    like_bids = (
        nearest(word, _BID_WORDS)
        for word in words
        if not (
            _KEYWORDS.find(word) or fold(word) in SMALL_WORDS or players_starting(word, players)
        )
    )
    contract = next(filter(None, map(bid_word, (*words, *filter(None, like_bids)))), None)
    keywords |= {contract.key} if contract else set()
    fillings = {"NAME": name_placeholder(), "CONTRACT": keyword(contract.key) if contract else ""}
    for clues, (kind, form) in _EXAMPLES.items():
        if keywords & {*clues}:
            line = before + " ".join(fillings.get(part) or keyword(part) for part in form.split())
            if kind == TableKind.line_needs_ending:
                won, lost = (f"{line} {keyword(end)}" for end in ("wins", "loses"))
                return refuse(kind, text=text, won=won, lost=lost)
            return refuse(kind, text=text, suggestion=line)
    if any(map(is_number, words)):
        return refuse(
            TableKind.line_incomplete, text=text, suggestion=f"{before}{name_placeholder()} 72 58"
        )
    return None
