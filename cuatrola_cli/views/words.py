"""Names of things, and filling them into sentences."""

import errno
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..game.bidding import Bid, Contract
from ..game.cards import CODE, RANK_WORDS, SUIT_OF, SUITS, CardId, Cards, Suit, cards_in, codes
from ..game.seats import Pair
from ..records.values import team_of
from ..records.vocabulary import fold, spanish_for, usual_spelling
from .language import _, current_language, later, ngettext

Template = str | tuple[str, str]
_LONGEST_QUOTE = 60
# Control codes, line separators, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SYSTEM_ERRORS = {
    errno.EACCES: later("permission denied"),
    errno.EPERM: later("permission denied"),
    errno.EROFS: later("the disk is read-only"),
    errno.ENOSPC: later("the disk is full"),
    errno.EFBIG: later("the file would be too large"),
    errno.ENOENT: later("the folder does not exist"),
    errno.EISDIR: later("it is a folder"),
    errno.ENOTDIR: later("part of its path is a file, not a folder"),
    errno.ENAMETOOLONG: later("its name is too long"),
    errno.ELOOP: later("it is a link that leads back to itself"),
    errno.EBUSY: later("another program has it open; close it there and try again"),
}


def harmless(text: str) -> str:
    """Text that cannot drive a terminal or break a line."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def keyword(word: str) -> str:
    """A key or value of a record, as it is written in the current language."""
    return usual_spelling(word, current_language())


def yes_or_no(answer: bool) -> str:
    return _("yes") if answer else _("no")


def suit_name(suit: Suit) -> str:
    return keyword(SUITS[suit])


def starred_suit(suit: Suit, trump: Suit) -> str:
    """The suit's name, with a * if it is trumps."""
    return suit_name(suit) + ("*" if suit == trump else "")


def contract_name(contract: Contract) -> str:
    return _("Pass") if contract is Contract.NONE else contract.key.capitalize()


def bid_name(bid: Bid | None, players: Sequence[str]) -> str:
    return f"{players[bid.seat]} {contract_name(bid.contract)}" if bid else ""


def all_of(parts: Iterable[str]) -> str:
    """The parts as a list in a sentence: Ana, Brais and Carme."""
    return _listed(parts, _("{first} and {last}"), same_sound="h?i(?![aeo])", instead="e")


def one_of(parts: Iterable[str]) -> str:
    """The parts as alternatives in a sentence: Ana, Brais or Carme."""
    return _listed(parts, _("{first} or {last}"), same_sound="h?o", instead="u")


def none_of(parts: Iterable[str]) -> str:
    """The parts after a negative, where Spanish and Galician need "ni" and "nin" for "or"."""
    items = list(parts)
    if len(items) < 2:
        return "".join(items)
    return _("{others} or {last}").format(others=", ".join(items[:-1]), last=items[-1])


def _listed(parts: Iterable[str], template: str, same_sound: str, instead: str) -> str:
    items = [part for part in parts if part]
    if len(items) < 2:
        return "".join(items)
    *first, last = items
    # Spanish changes "y" and "o" before their own sound: Ana e Inés, Norte u Oeste.
    if current_language() == "es" and re.match(same_sound, fold(last)):
        return f"{', '.join(first)} {instead} {last}"
    return template.format(first=", ".join(first), last=last)


def pair_name(pair: Pair, players: Sequence[str]) -> str:
    partners = players[pair::2]
    return team_of(*partners) or all_of(partners)


def pairs_heading(players: Sequence[str]) -> str:
    return _("{first} against {second}").format(
        first=pair_name(0, players), second=pair_name(1, players)
    )


def card_name(card: CardId) -> str:
    """A card in words, since 3O is read out as thirty. English keeps the Spanish names."""
    return f"{rank_name(card)} de {suit_name(SUIT_OF[card])}"


def rank_name(card: CardId) -> str:
    language = "es" if current_language() == "en" else current_language()
    return usual_spelling(RANK_WORDS[card % len(RANK_WORDS)], language)


def the_card(card: CardId) -> str:
    """A card's name with its article, which is feminine for a Sota."""
    is_sota = CODE[card].startswith("S")
    template = _("the sota de {suit}") if is_sota else _("the {rank} de {suit}")
    return template.format(rank=rank_name(card), suit=suit_name(SUIT_OF[card]))


def the_cards(cards: Cards) -> list[str]:
    return list(map(the_card, cards_in(cards)))


def card_list(cards: Cards) -> str:
    return " ".join(codes(cards))


def score_text(numbers: Sequence[int] | None) -> str:
    return f"{numbers[0]}-{numbers[1]}" if numbers else ""


def marker_points(count: int) -> str:
    return ngettext("{n} marker point", "{n} marker points", count).format(n=count)


def trick_count(count: int) -> str:
    return ngettext("{n} trick", "{n} tricks", count).format(n=count)


def number_text(value: float, decimals: int = 0, sign: bool = False) -> str:
    """A number as the language writes it: 1,234.5 or 1.234,5. `sign` shows a + too."""
    text = f"{value:+,.{decimals}f}" if sign else f"{value:,.{decimals}f}"
    if current_language() == "en":
        return text
    return text.translate(str.maketrans(",.", ".,"))


def percent(share: float, decimals: int = 1) -> str:
    """A share as a percentage. It is never rounded to 0% or 100%, which would promise too much."""
    figure = 100 * share
    if share not in (0, 1):
        step = 10.0**-decimals
        figure = min(max(figure, step), 100 - step)
    return number_text(figure, decimals) + "%"


def system_error(error: OSError) -> str:
    if error.errno == errno.EINVAL and any(mark in str(error.filename) for mark in "*?"):
        return _("no file matches that name, and no name may have * or ? in it")
    known = _SYSTEM_ERRORS.get(error.errno or 0)
    if known:
        return _(known)
    return error.strerror or str(error)


def _without_galician(suggestion: str) -> str:
    """The nearest spelling may be Galician, which is no help in a Spanish message."""
    if current_language() != "es":
        return suggestion
    return " ".join(spanish_for(word) for word in suggestion.split(" "))


def _quote(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


# How a detail of an error is put into words, by its name. Any other goes through `str`.
_WORDERS: dict[str, Callable[[Any], str]] = {
    "card": CODE.__getitem__,
    "cards": card_list,
    "choices": lambda words: one_of(map(keyword, words)),
    "error": system_error,
    "key": keyword,
    "limit": number_text,
    "names": all_of,
    "options": one_of,
    "other_key": keyword,
    "suggestion": _without_galician,
    "suit": suit_name,
    "suits": lambda suits: all_of(map(suit_name, suits)),
    "text": _quote,
}


def fill(template: Template, details: Mapping[str, Any]) -> str:
    """Translate a stored sentence, whose plural follows the detail `n`, and fill it in."""
    text = _(template) if isinstance(template, str) else ngettext(*template, details["n"])
    worded = {name: _WORDERS.get(name, str)(value) for name, value in details.items()}
    return text.format(**worded)
