"""Cantes as people say them: `espadas`, `Carme 20 en espadas`, `Carme las cuarenta`."""

import re
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from ..game.cantes import cante_points
from ..game.cards import Suit
from ..game.seats import Seat
from ..problems import ReadingKind, refuse
from . import limits
from .notation import find_suit
from .values import find_player, parse_player, two_players
from .vocabulary import Words, fold, unquoted

_WORDS = Words("twenty", "forty", "sings", "trump", "trumps", "points")
_IN_TRUMPS = 40
_WORTHS = {"twenty": 20, "forty": _IN_TRUMPS, "trump": _IN_TRUMPS, "trumps": _IN_TRUMPS}
_SMALL_WORDS = ("the", "la", "las", "los", "as", "os", "in", "en", "nas", "nos", "of", "de", "by")
_PIECE = re.compile(r"[0-9]+|[^\W\d_]+")
_AROUND_NAME = ",:()"
_MOST_WORDS = 60


class SaidCante(NamedTuple):
    """What the words give of a cante, before they are held against the trump suit."""

    text: str
    suit: Suit | None
    worths: frozenset[int]
    seat: Seat | None

    def suit_under(self, trump: Suit | None) -> Suit:
        """The suit sung, provided that it is worth what was said."""
        if len(self.worths) > 1 or not self.worths <= {*_WORTHS.values()}:
            raise refuse(ReadingKind.cante_points, text=self.text)
        if self.suit is None:
            if _IN_TRUMPS not in self.worths:
                raise refuse(ReadingKind.cante_which_suit, text=self.text)
            if trump is None:
                raise refuse(ReadingKind.cante_which_trump, text=self.text)
            return trump
        if trump is not None and not self.worths <= {cante_points(self.suit, trump)}:
            if self.suit == trump:
                raise refuse(ReadingKind.cante_is_forty, text=self.text, suit=trump)
            raise refuse(ReadingKind.cante_is_twenty, text=self.text, suit=trump)
        return self.suit

    @property
    def trump(self) -> Suit | None:
        """The trump suit, where this cante names it."""
        return self.suit if self.worths == {_IN_TRUMPS} else None


def _said(words: str, whole: str, seat: Seat | None = None) -> SaidCante | None:
    """Read `words` as a cante's suit, its points or both. Returns None if they are no cante."""
    suits: list[Suit] = []
    worths: set[int] = set()
    for piece in _PIECE.findall(fold(words)):
        word = _WORDS.find(piece)
        suit = find_suit(piece)
        if suit is not None:
            suits.append(suit)
        elif piece.isascii() and piece.isdigit() and len(piece) <= limits.DIGITS_IN_NUMBER:
            worths.add(int(piece))
        elif word in _WORTHS:
            worths.add(_WORTHS[word])
        elif word is None and piece not in _SMALL_WORDS:
            return None
    if len(suits) > 1 or not (suits or worths):
        return None
    return SaidCante(whole, suits[0] if suits else None, frozenset(worths), seat)


def read_cante(text: str, players: Sequence[str]) -> SaidCante:
    """A cante, with its singer before it, left out or after it."""
    words = unquoted(text).split(maxsplit=_MOST_WORDS)
    # The longest name first, since one may end in a number or a suit: `Socio 20 copas`.
    cuts = range(len(words) - 1, 0, -1)
    name_first = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in cuts]
    name_last = [(" ".join(words[-cut:]), " ".join(words[:-cut])) for cut in cuts]
    for name, rest in (*name_first, ("", text), *name_last):
        seat = find_player(name, players)
        if seat is None:
            seat = find_player(name.strip(_AROUND_NAME), players)
        if name and seat is None:
            continue
        said = _said(rest, text, seat)
        if said:
            return said
    names = [name for name, rest in name_first if _said(rest, text)]
    if names and (find_player(words[0], players) is None or two_players(names[-1], players)):
        parse_player(names[-1].strip(_AROUND_NAME), players)  # says what is wrong with the name
    raise refuse(ReadingKind.cante_form, text=text, player=players[0])


def read_unsigned_cante(text: str) -> SaidCante:
    """Read a cante in a place where its singer is not written."""
    said = _said(text, text)
    if said is None:
        raise refuse(ReadingKind.not_a_suit, text=text)
    return said


def parse_cante_worths(pairs: Sequence[Sequence[str]], trump: Suit | None) -> list[list[int]]:
    """The points of each pair's cantes, each given by its points, its suit or both."""
    said = [[_said(text, text) or _no_worth(text) for text in typed] for typed in pairs]
    suits = [cante.suit for cantes in said for cante in cantes if cante.suit is not None]
    if len(set(suits)) < len(suits):
        raise refuse(ReadingKind.sung_twice)
    return [[worth_of(cante, trump) for cante in cantes] for cantes in said]


def worth_of(said: SaidCante, trump: Suit | None) -> int:
    if said.suit is not None and trump is not None:
        return cante_points(said.suit_under(trump), trump)
    if len(said.worths) != 1 or min(said.worths) not in _WORTHS.values():
        _no_worth(said.text)
    return min(said.worths)


def _no_worth(text: str) -> NoReturn:
    raise refuse(ReadingKind.cante_worth, text=text)
