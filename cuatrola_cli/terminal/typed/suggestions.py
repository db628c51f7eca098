"""The nearest good line to one that is not understood."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, product

from ...game.bidding import Contract
from ...problems import RecordError, TableKind, refuse
from ...records.table_words import TABLE_WORDS
from ...records.vocabulary import LANGUAGES, WORDS, Words, fold, nearest, one_slip
from ...session.actions import Swap
from ...views.language import current_language
from ...views.live.table_phrases import name_placeholder
from ...views.words import keyword
from .forms import bid_word, is_number, split_words
from .grammar import distinct_lines, meanings_of, spelled
from .lines import Fix, HandLine, Insert, Line
from .short_names import is_yes_or_no, players_starting
from .small_words import SMALL_WORDS
from .speech import without_punctuation
from .spoken_clauses import LOSING, WINNING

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
            spellings = WORDS[word][LANGUAGES.index(language)]
            if language == "en":
                spellings = f"{word} {spellings}"
            for part in spellings.replace("_", " ").split():
                found.setdefault(fold(part), part)
    return found


def nearest_line(text: str, players: Sequence[str], hand_only: bool = False) -> str | None:
    """The line after the smallest change that makes it good, in the user's language."""
    words = split_words(without_punctuation(text.replace("?", " ").replace("¿", " ")))
    if len(words) > _LONGEST_MENDED:
        return None
    if any(is_yes_or_no(word) or fold(word) in _NEGATIONS for word in words):
        return None  # to leave out a `no` would suggest the opposite of what was said
    respelled = _respelled_lines(words, players)
    for attempts in (respelled, [_numbers_reversed(attempt) for attempt in respelled]):
        good = [attempt for attempt in attempts if meanings_of(" ".join(attempt), players)]
        meanings = distinct_lines(
            line for attempt in good for line in meanings_of(" ".join(attempt), players)
        )
        # A slip that could be mended into two different lines gets no suggestion.
        if len(meanings) != 1 or (hand_only and not isinstance(meanings[0], HandLine)):
            continue
        if suggestion := _suggestion(good[0], meanings[0], players):
            return suggestion
    return None


def _suggestion(words: list[str], line: Line, players: Sequence[str]) -> str | None:
    """How to put a mended line to the user, whose words and meaning these are."""
    if isinstance(line, Fix | Insert):
        hand = nearest_line(line.text, players, hand_only=True)
        return spelled(replace(line, text=hand), players) if hand else None
    if isinstance(line, Swap):
        return None  # the new name would have been respelled too
    own = _vocabulary(current_language())
    foreign = _vocabulary(*LANGUAGES).keys() - own.keys() - SMALL_WORDS
    if any(fold(word) in foreign for word in words):
        return spelled(line, players)
    return " ".join(words).replace(" 's", "'s")


def _respelled_lines(words: list[str], players: Sequence[str]) -> list[list[str]]:
    choices = [_respellings(word, players) for word in words]
    lines = islice(product(*choices), _MOST_RESPELLINGS)
    return [[word for word in line if word] for line in lines]


def _numbers_reversed(words: list[str]) -> list[str]:
    numbers = filter(is_number, reversed(words))
    return [next(numbers) if is_number(word) else word for word in words]


def _respellings(word: str, players: Sequence[str]) -> list[str]:
    """What a word may have been meant as. An empty word is one to leave out."""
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
    """A refusal that shows the form of the line that the words point to. It picks no result."""
    words = split_words(without_punctuation(text))
    phrases = (*words, *map(" ".join, pairwise(words)))
    keywords = set(map(_KEYWORDS.find, phrases))
    fillings = {"NAME": name_placeholder()}
    if contract := _contract_meant(words, players):
        keywords.add(contract.key)
        fillings["CONTRACT"] = keyword(contract.key)
    for clues, (kind, form) in _EXAMPLES.items():
        if keywords.isdisjoint(clues):
            continue
        line = before + " ".join(fillings.get(part) or keyword(part) for part in form.split())
        if kind == TableKind.line_needs_ending:
            won, lost = f"{line} {keyword('wins')}", f"{line} {keyword('loses')}"
            return refuse(kind, text=text, won=won, lost=lost)
        return refuse(kind, text=text, suggestion=line)
    if any(map(is_number, words)):
        count = f"{before}{name_placeholder()} 72 58"
        return refuse(TableKind.line_incomplete, text=text, suggestion=count)
    return None


def _contract_meant(words: list[str], players: Sequence[str]) -> Contract | None:
    """Even a badly spelled bid counts, so that it is never shown the line for a plain win."""
    for word in words:
        if contract := bid_word(word):
            return contract
    for word in words:
        if _KEYWORDS.find(word) or fold(word) in SMALL_WORDS or players_starting(word, players):
            continue
        if guess := nearest(word, _BID_WORDS):
            return bid_word(guess)
    return None
