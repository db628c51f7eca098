"""The small words of speech: articles, prepositions, auxiliaries and pronouns."""

import re
import unicodedata

from ...records.vocabulary import fold

# The name that a form uses, and the words of the three languages that it stands for, unaccented.
_SMALL = {
    "the": "the el la los las o a os as su seu sua his her their",
    "an": "a an un una unha",
    "of": "of de del do da",
    "by": "by por polo pola",
    "for": "for to para pra a_favor_de in_favour_of",
    "to": "to a at contra against",
    "against": "against over vs contra ante a al ao aos",
    "in": "in on en nel na",
    "as": "as como",
    "with": "with con co coa",
    "and": "and but y e pero mais &",
    "own": "'s",
    "ten": "diez_de dez_de",
    "has": "has have is was ha han hay hubo hai houbo es fue foi lo la se",
    "have": "has have ha han",
    "be": "is was es fue foi",
    "made": "made hecho feito",
    "it": "it",
    "to_us": "nos",
    "to_them": "le les lle lles",
    "to_either": "me te che vos",  # in no form, since it is not known who is typing
}
SMALL = {name: frozenset(words.split()) for name, words in _SMALL.items()}
SMALL_WORDS = frozenset[str]().union(*SMALL.values())
# Only the accent tells `gañou ó Pepe`, who was beaten, from `gañou o Pepe`.
_TO_THE = ("á", "ó", "ás", "ós")
# Women's names that do not end in `a`, and men's that do.
_WOMEN = (
    "carmen carme ines pilar isabel raquel beatriz mercedes dolores lourdes nieves neves rocio"
    " rosario consuelo charo amparo montse maite luz mar paz esther ester belen irene mari loli"
    " conchi puri merche"
)
_MEN = "borja chema josema juanma xoanma luca gorka koldobika joseba bautista mustafa jonata"
_GALICIAN_SINGULAR = re.compile(r"\w+[oei]u|gaña|perde|fai|fixo|vai")


def accented(word: str) -> str:
    """The word in lower case, with its accents kept."""
    return unicodedata.normalize("NFC", word).casefold()


def is_small(kind: str, typed: str) -> bool:
    """Whether the typed word is one of the small words of this kind."""
    if accented(typed) in _TO_THE:
        return kind == "against"
    if kind == "to_us" and accented(typed) == "nós":
        return False
    return fold(typed).replace(" ", "_") in SMALL[kind]


def is_galician_singular(verb: str) -> bool:
    return bool(_GALICIAN_SINGULAR.fullmatch(accented(verb)))


def is_womans_name(name: str) -> bool:
    """Whether the name is as good as surely a woman's."""
    first = fold(name).partition(" ")[0]
    return first in _WOMEN.split() or (first.endswith("a") and first not in _MEN.split())
