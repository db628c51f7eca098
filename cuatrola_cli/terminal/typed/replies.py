"""A typed reply to a dialogue's question, as the answer that the dialogue expects."""

from typing import Any

from ...game.bidding import Bid
from ...problems import DialogueKind, ReadingKind, TableKind, refuse
from ...records.cante_notation import SaidCante
from ...records.notation import parse_trump
from ...records.values import parse_truth, require_biddable
from ...records.vocabulary import Words, bare, fold
from ...session.disputed_hands import DisputedHand
from ...views.dialogue.questions import (
    STOP,
    CanteAfterTrick,
    Question,
    WhatElse,
    WhereToRecord,
    WhichBid,
    WhichCantes,
    WhichCards,
    WhichHand,
    WhichPair,
    WhichPlayer,
    WhichSuit,
    YesOrNo,
)
from .answers import (
    TRUTH,
    parse_dealer,
    parse_said_cantes,
    parse_short_bid,
    parse_side,
    parse_suit_sung,
)
from .forms import is_number

_NOT_KNOWN = Words("dont_know")
_DONE = Words("done")
_NOTHING = Words("false", "none", "nobody")


def read_reply(question: Question, text: str) -> Any:
    if question.may_be_unknown and _means_unknown(text):
        return None
    match question:
        case WhichCards():
            return _cards(question, text)
        case WhatElse():
            return _another_memory(question, text)
        case WhichCantes():
            return _cantes(text, question.players)
        case CanteAfterTrick():
            return _one_cante(text, question.players)
        case WhichHand():
            return _hand_numbered(question, text)
        case WhereToRecord():
            return _hand_to_record(question, text)
    return _short_reply(question, text)


def _short_reply(question: Question, text: str) -> Any:
    match question:
        case YesOrNo():
            return parse_truth(text)
        case WhichPlayer():
            return parse_dealer(text, question.players)
        case WhichPair():
            return parse_side(text, question.players)
        case WhichBid():
            return _bid(text, question)
        case WhichSuit(is_of_a_cante=True):
            return parse_suit_sung(text)
        case WhichSuit():
            trump, _shown = parse_trump(text)
            return trump
    return _listed_option(question, text)


def _means_unknown(text: str) -> bool:
    without_apostrophe = text.replace("'", "").replace("\u2019", "")
    return fold(text) in ("", "?", "x") or _NOT_KNOWN.find(without_apostrophe) is not None


def _cards(question: WhichCards, text: str) -> str:
    if _DONE.find(text) and any(option.key == STOP for option in question.options):
        return STOP
    if _NOTHING.find(text) and question.several:
        return ""
    return text


def _another_memory(question: WhatElse, text: str) -> Any:
    if not text or _DONE.find(text):
        return STOP
    truth = TRUTH.find(text)
    if question.follow_up is None:
        return STOP if truth == "false" else _listed_option(question, text)
    yes, no, unknown = question.follow_up.options
    if _means_unknown(text):
        return unknown.value
    if truth:
        return yes.value if truth == "true" else no.value
    return _listed_option(question, text)


def _bid(text: str, question: WhichBid) -> Bid | None:
    bid = parse_short_bid(text, question.players)
    if bid:
        require_biddable(bid.contract, question.rules)
    return bid


def _cantes(text: str, players: tuple[str, ...]) -> list[SaidCante]:
    if _NOTHING.find(text):
        return []
    sung = parse_said_cantes(text, players)
    if not sung:
        raise refuse(ReadingKind.cante_form, text=text, player=players[0])
    return sung


def _one_cante(text: str, players: tuple[str, ...]) -> SaidCante | None:
    if not text or _NOTHING.find(text):
        return None
    sung = parse_said_cantes(text, players)
    if len(sung) > 1:
        raise refuse(TableKind.one_cante, text=text)
    if not sung:  # a plain yes
        return SaidCante(text=text, suit=None, worths=frozenset(), seat=None)
    return sung[0]


def _hand_numbered(question: Question, text: str) -> DisputedHand:
    hands: dict[str, DisputedHand] = {
        str(option.value.number): option.value for option in question.options
    }
    _before, _space, number = bare(text).rpartition(" ")  # also `la 2`, or `mano 2`
    if number not in hands:
        raise refuse(DialogueKind.answer_unknown, text=text, options=sorted(hands, key=int))
    return hands[number]


def _hand_to_record(question: WhereToRecord, text: str) -> DisputedHand | None:
    """A yes is for the first hand on offer, and a number for the hand that has it."""
    if is_number(bare(text)):
        return _hand_numbered(question, text)
    first: DisputedHand = question.options[0].value
    return first if parse_truth(text) else None


def _listed_option(question: Question, text: str) -> Any:
    """The option with this number in the list, or the only one with a word that starts so."""
    options = question.options
    numbers = [str(number) for number in range(1, len(options) + 1)]
    if bare(text) in numbers:
        return options[int(bare(text)) - 1].value
    # A memory is taken back only by its number, since its words may be meant as a new one.
    by_word = [option for option in options if not option.group]
    fitting = [option for option in by_word if f" {bare(text)}" in f" {fold(option.label)}"]
    if len(fitting) != 1:
        raise refuse(DialogueKind.answer_unknown, text=text, options=numbers)
    return fitting[0].value
