"""What the user types at the card table: a command, or a legal move, or else why not."""

import re
from contextlib import suppress
from typing import Literal, cast, get_args

from ...game.bidding import Contract
from ...game.cantes import cante_points
from ...game.cards import SUIT_CARDS, SUIT_OF, SUITS, CardId, Suit, cards_in, codes
from ...game.duties import Duty
from ...game.moves import CARDS, DECLINE, Call, Move, Sing
from ...game.view import View
from ...problems import PlayKind, ReadingKind, RecordError, TableKind, refuse
from ...records.cante_notation import SaidCante, read_unsigned_cante
from ...records.notation import find_suit, parse_card
from ...records.values import find_contract, require_biddable
from ...records.vocabulary import Words, bare, fold
from ...views.advice.reasons import move_name
from ...views.words import contract_name

Command = Literal["hint", "cards", "auto", "undo", "show", "new", "help", "quit"]

_COMMANDS = Words(*get_args(Command))
_MARKER = Words("score")
_COUNT = Words("count")
_WHY = Words("why")
_NOT = ("not", "no", "non")
_VERBS = Words("i_play", "calls")
_SINGING = Words("i_sing", "sings", "true")
_ARTICLES = ("the", "a", "el", "la", "o", "de")
_NUMBER = re.compile(r"\[?([0-9]{1,6})\]?")
_DUTIES: dict[Duty, PlayKind] = {
    "follow": PlayKind.must_follow,
    "beat": PlayKind.must_beat,
    "trump": PlayKind.must_trump,
    "overtrump": PlayKind.must_overtrump,
    "undertrump": PlayKind.must_undertrump,
}
_ABOUT_A_CARD = (ReadingKind.card_not_in_deck, ReadingKind.card_misspelled, ReadingKind.one_card)


def find_command(text: str) -> Command | None:
    word = text.strip().strip("¿¡!").removeprefix("/")
    if _COUNT.find(word):
        return "cards"
    if _MARKER.find(word):
        return "show"
    return cast(Command | None, _COMMANDS.find(word))


def asked_why(text: str) -> str | None:
    """The move in `why 3O` or `¿por qué no el tres de oros?`.

    It is empty after a bare `why`, and None if the line does not ask why.
    """
    words = text.strip("¿? ").split()
    for size in (2, 1):
        if _WHY.find(" ".join(words[:size])):
            rest = words[size:]
            if len(rest) > 1 and fold(rest[0]) in _NOT:
                rest = rest[1:]
            return " ".join(rest)
    return None


def read_move(text: str, view: View) -> Move:
    """A bare number is always a place in the list of legal moves, and never a rank."""
    moves, text = view.legal_moves, text.strip().strip("¡!")
    number = _NUMBER.fullmatch(bare(text))
    if number and 1 <= int(number[1]) <= len(moves):
        return moves[int(number[1]) - 1]
    words = _without_verb(text)
    if view.may_sing and (move := _cante(words, view)):
        return move
    if number:
        raise refuse(PlayKind.no_such_choice, text=text, options=_choices(view))
    if view.bidding:
        return _call(words, view)
    if view.may_sing:
        raise _misspelled(text) or refuse(PlayKind.cante_due, options=_choices(view))
    return _legal(_card(words, view), view)


def _choices(view: View) -> list[str]:
    return [f"[{n}] {move_name(move)}" for n, move in enumerate(view.legal_moves, 1)]


def _without_verb(text: str) -> str:
    """The move in `juego el as de oros` or `voy solo`. An `a` before a suit is the As."""
    words = text.split() or [""]
    if len(words) > 1 and _VERBS.find(words[0]):
        words = words[1:]
    has_article = len(words) > 1 and fold(words[0]) in _ARTICLES
    is_ace = fold(words[0]) == "a" and find_suit(words[-1]) is not None
    return " ".join(words[1:] if has_article and not is_ace else words)


def _misspelled(text: str) -> RecordError | None:
    guess = _COMMANDS.nearest(text) if len(text) > 3 else None
    return refuse(TableKind.line_misspelled, text=text, suggestion=guess) if guess else None


def _call(text: str, view: View) -> Call:
    words = text.split()
    if len(words) > 1 and _SINGING.find(words[0]):  # canto solo
        text = " ".join(words[1:])
    # SO is a card. Only with its accent is it the Galician for Solo.
    contract = None if text.lower().removesuffix(".") == "so" else find_contract(text)
    if contract is None:
        raise _misspelled(text) or refuse(PlayKind.call_due, options=_choices(view))
    require_biddable(contract, view.rules)
    if Call(contract) not in view.legal_moves:
        standing = contract_name(view.contract)
        raise refuse(PlayKind.call_too_low, contract=standing, options=_choices(view))
    return Call(contract)


def _cante(text: str, view: View) -> Move | None:
    """The cante that the text names or declines, or None if it names no single one."""
    first, *rest = text.replace(",", " ").split() or [""]
    if find_contract(first) is Contract.NONE and all(map(_SINGING.find, rest)):
        return DECLINE
    suits = list(view.may_sing)
    words = rest if _SINGING.find(first) else [first, *rest]
    if words:
        try:
            said = read_unsigned_cante(" ".join(words))
        except RecordError:
            return None
        suits = [suit for suit in suits if _fits(said, suit, view)]
    return Sing(suits[0]) if len(suits) == 1 else None


def _fits(said: SaidCante, suit: Suit, view: View) -> bool:
    return said.suit in (None, suit) and said.worths <= {cante_points(suit, view.trump)}


def _card(text: str, view: View) -> CardId:
    try:
        return parse_card(text)
    except RecordError as error:
        if named := _named_in_part(text, view):
            return _only_legal(named, text, view)
        is_other_word = find_contract(text) is not None or _is_cante(text) or _misspelled(text)
        if error.problems[0].kind in _ABOUT_A_CARD and not is_other_word:
            raise RecordError(error.problems[:1]) from None
    if _is_cante(text):
        raise refuse(PlayKind.cante_not_due)
    raise _misspelled(text) or refuse(PlayKind.card_due, options=_choices(view))


def _only_legal(cards: list[CardId], text: str, view: View) -> CardId:
    """The one legal card of these. With none it is the first, whose refusal then says why."""
    legal = [card for card in cards if CARDS[card] in view.legal_moves]
    if len(legal) > 1:
        options = [str(CARDS[card]) for card in legal]
        raise refuse(TableKind.line_ambiguous, text=text, options=options)
    return legal[0] if legal else cards[0]


def _named_in_part(text: str, view: View) -> list[CardId]:
    """The cards held of a suit, or of a rank, that is given in a word."""
    if not bare(text).isalpha() or len(bare(text)) < 2:
        return []
    suit = find_suit(text)
    if suit is not None:
        return cards_in(view.held & SUIT_CARDS[suit])
    with suppress(RecordError):
        ranked = (parse_card(f"{text} {name}") for name in SUITS)
        return [card for card in ranked if view.held >> card & 1]
    return []


def _is_cante(text: str) -> bool:
    with suppress(RecordError):
        return bool(read_unsigned_cante(text).worths)
    words = text.split()
    return bool(words) and _SINGING.find(words[0]) is not None


def _legal(card: CardId, view: View) -> Move:
    if not view.held >> card & 1:
        raise refuse(PlayKind.card_not_held, card=card, options=_choices(view))
    position = view.position()
    if duty := position.broken_duty(card):
        raise refuse(
            _DUTIES[duty],
            suit=SUIT_OF[position.top],
            card=position.top if duty == "beat" else position.best,
            options=codes(position.legal()),
        )
    return CARDS[card]
