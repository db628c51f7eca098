"""A line in the players' own words: its small words, and the ways to name a player or a pair."""

import re
from collections.abc import Iterator, Sequence

from ...game.seats import Seat, partner_of
from ...records.vocabulary import fold
from .forms import TypedLine
from .short_names import players_named
from .small_words import SMALL, SMALL_WORDS, is_galician_singular, is_small, is_womans_name

_PUNCTUATION = re.compile(r"[,;:!¡()\"]|\.+(?!\S)")
_BETWEEN_NAMES = re.compile(r"[&+]|(?<=[^\W\d])[-/](?=[^\W\d])")
_POSSESSIVE = re.compile(r"['\u2019]s\b", re.IGNORECASE)
_PAIR_OF_ONE_PLAYER = (
    "<player>",  # ana
    "[the] pair of <player>",  # la pareja de ana
    "the of <player>",  # los de ana
    "<player> own pair",  # ana's pair
)
_BOTH_PARTNERS = "<one:player> [and|with] <other:player>"  # ana y carmen


def without_punctuation(text: str) -> str:
    """`Ana/Carmen` becomes `Ana & Carmen`, and the `'s` of `Ana's` a word of its own."""
    text = _PUNCTUATION.sub(" ", text)
    text = _BETWEEN_NAMES.sub(" & ", text)
    return _POSSESSIVE.sub(" 's", text)


class Speech(TypedLine):
    words_in_a_keyword = 3  # a favor de

    def spells(self, keyword: str, typed: str) -> bool:
        if keyword in SMALL:
            return is_small(keyword, typed)
        return super().spells(keyword, typed)

    def pairs_at(self, start: int) -> Iterator[tuple[int, Seat]]:
        """A pair is given as one of its seats. `us` is the first player's."""
        for seat, form in enumerate(("us", "them")):
            for fit in self.fits(form, start):
                yield fit.end, seat
        for form in _PAIR_OF_ONE_PLAYER:
            for fit in self.fits(form, start):
                yield fit.end, fit.slots["player"]
        for fit in self.fits(_BOTH_PARTNERS, start):
            # In `gana a carmen`, the `a` is not Ana, as it is in `gana a y carmen`.
            is_a_name = bool(fit.keywords) or fold(self.words[start]) not in SMALL_WORDS
            if is_a_name and fit.slots["other"] == partner_of(fit.slots["one"]):
                yield fit.end, fit.slots["one"]

    def names_at(self, start: int) -> Iterator[tuple[int, Seat]]:
        word = fold(self.words[start])
        may_start_a_name = not self._is_grammar(start) or players_named(word, self.players)
        for end, seat in super().names_at(start):
            if may_start_a_name or end > start + 1:
                yield end, seat
        if is_small("the", self.words[start]):
            for end, seat in super().names_at(start + 1):
                is_whole = players_named(" ".join(self.words[start + 1 : end]), self.players)
                if is_whole and (word != "a" or self._is_galician_article(start, end, seat)):
                    yield end, seat

    def _is_grammar(self, place: int) -> bool:
        """`la` is not Laura, nor `mano` Manolo, and before a noun or a name `a` is not Ana."""
        word = fold(self.words[place])
        if word in SMALL_WORDS and (len(word) > 1 or self._is_noun(place + 1)):
            return True
        return bool(self.fits("hand", place))

    def _is_noun(self, place: int) -> bool:
        return bool(self.fits("<contract>|hand|us|them", place)) or any(super().names_at(place))

    def _is_galician_article(self, place: int, name_end: int, seat: Seat) -> bool:
        """Whether the `a` before a name is surely an article, and does not mark who was beaten."""
        if place == 0:  # a Carme gañou
            return name_end < len(self.words) and is_galician_singular(self.words[name_end])
        # gañou a Carme
        return is_galician_singular(self.words[place - 1]) and is_womans_name(self.players[seat])


def heard(text: str, players: Sequence[str]) -> Speech:
    """The line as speech, which has no punctuation."""
    return Speech(without_punctuation(text), [without_punctuation(name) for name in players])
