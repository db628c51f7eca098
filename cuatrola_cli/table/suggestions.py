"""The nearest good line to one that is not understood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import islice, pairwise, product

from ..records.table_words import TABLE_WORDS
from ..records.vocabulary import LANGUAGES, WORDS, Words, fold
from ..views.language import current_language
from ..views.table_phrases import name_placeholder
from ..views.words import keyword
from .forms import bid_word, is_number, split_words
from .grammar import meanings_of, spelled
from .lines import Fix, HandLine, Insert, Swap
from .short_names import is_yes_or_no, players_starting
from .spoken_lines import IDLE_WORDS, SMALL_WORDS, without_punctuation
from .spoken_results import LOSING

_FROM_RECORDS = ("solo", "cuatrola", "quintola", "tie", "void", "renuncio", "sweep", "last")
_KEYWORDS = Words(*TABLE_WORDS, *_FROM_RECORDS, "nobody", "dealer", "swap")
_NEGATIONS = ("not", "never", "nunca", "ni", "nin", "sin", "sen")
_LONGEST_MENDED = 14
_LIKENESS = 0.74  # one wrong letter in four
_MOST_RESPELLINGS = 9
# For a line with one of these words that no small change mends: the form that it could take.
_EXAMPLES = {
    ("delete",): "delete 2",
    ("insert",): "insert 2 NAME",
    ("fix", "correct"): "fix 2 NAME",
    ("swap", "enter"): "swap NAME NAME",
    ("renuncio", "revokes"): "renuncio NAME",
    ("solo", "cuatrola", "quintola"): "NAME CONTRACT ENDING",
    ("sweep", "clean_sweep"): "NAME sweep",
    ("last",): "65 65 last NAME",
    ("dealer", "deals"): "NAME deals",
    ("partners", "pair"): "partners NAME NAME",
    ("wins", "has_won", *LOSING): "NAME ENDING",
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
    for changed in _changes(words, players):
        match meanings_of(" ".join(changed), players):
            case [line] if hand_only and not isinstance(line, HandLine):
                pass
            case [Fix() | Insert() as line]:
                if hand := nearest_line(line.text, players, hand_only=True):
                    return spelled(replace(line, text=hand), players)
            case [Swap()]:
                pass  # the new name would have been respelled too
            case [line]:
                foreign = _vocabulary(*LANGUAGES).keys() - own.keys() - SMALL_WORDS
                is_own = foreign.isdisjoint(map(fold, changed)) and len(changed) + 1 >= len(words)
                return " ".join(changed).replace(" 's", "'s") if is_own else spelled(line, players)
    return None


def _changes(words: list[str], players: Sequence[str]) -> Iterator[list[str]]:
    vocabulary = _vocabulary(current_language(), *LANGUAGES)

    def known(word: str) -> bool:
        listed = fold(word) in vocabulary or fold(word) in SMALL_WORDS
        return listed or is_number(word) or bool(players_starting(word, players))

    by_key = {**vocabulary, **{fold(name): name for name in players}}

    def respellings(word: str) -> list[str]:
        if word[-1].isdigit() and (stem := word.rstrip("0123456789")):
            return [f"{stem} {word[len(stem) :]}"]  # borrar2
        typed = fold(word)[:50]
        whole = [key for key in vocabulary if len(typed) > 2 and key.startswith(typed)]
        close = get_close_matches(typed, by_key, cutoff=_LIKENESS)
        return [by_key[key] for key in (*whole[:1], *close)] or [word]

    choices = [[word] if known(word) else respellings(word) for word in words]
    yield from map(list, islice(product(*choices), _MOST_RESPELLINGS))
    spelt = [choice[0] for choice in choices]
    for at in (at for at, word in enumerate(words) if not known(word)):
        yield spelt[:at] + spelt[at + 1 :]
    yield [word for word in words if known(word)]
    yield [word for word in spelt if known(word) and fold(word) not in IDLE_WORDS]
    numbers = (word for word in reversed(spelt) if is_number(word))
    yield [next(numbers) if is_number(word) else word for word in spelt]


def example_line(text: str) -> str | None:
    """The form of the kind of line that the words point to."""
    words = split_words(without_punctuation(text))
    phrases = (*words, *map(" ".join, pairwise(words)))
    keywords = set(map(_KEYWORDS.find, phrases))
    contract = next(filter(None, map(bid_word, words)), None)
    fillings = {
        "NAME": name_placeholder(),
        "CONTRACT": keyword(contract.key) if contract else "",
        "ENDING": keyword("loses" if keywords & {*LOSING} else "wins"),
    }
    for clues, form in _EXAMPLES.items():
        if keywords & {*clues}:
            return " ".join(fillings.get(part) or keyword(part) for part in form.split())
    return "72 58" if any(map(is_number, words)) else None
