"""A dialogue's question as a prompt: its words, how to type the answer, and what Enter means."""

from itertools import count, groupby

from ...game.cards import CODE
from ...views.description import Bullet, Description, Passage
from ...views.dialogue.questions import (
    CanteAfterTrick,
    NextCard,
    OneOf,
    Question,
    WhatElse,
    WhereToRecord,
    WhichBid,
    WhichCantes,
    WhichCards,
    WhichHand,
    WhichPair,
    YesOrNo,
)
from ...views.live.table_phrases import Prompt, prompt
from ...views.words import bid_name, yes_or_no

_MOST_HANDS_LISTED = 4


def prompt_for(question: Question) -> str:
    if isinstance(question, WhereToRecord):
        return _offer_to_record(question)
    if isinstance(question, WhatElse) and question.follow_up:
        return f"{question.follow_up.words} {prompt(Prompt.HOW_FOLLOW_UP)}"
    if isinstance(question, WhatElse):
        return f"{question.words} {prompt(Prompt.HOW_MEMORY)}"
    return f"{question.words} {_how_to_type(question)}".strip()


def _how_to_type(question: Question) -> str:
    match question:
        case NextCard() if question.on_table:
            cards = " ".join(CODE[card] for card in question.on_table)
            return f"({cards})"
        case WhichCards(by_total=True):
            return prompt(Prompt.HOW_PILE)
        case WhichCards() if any(option.value == "" for option in question.options):
            return prompt(Prompt.HOW_NONE)
        case WhichCards() if question.may_be_unknown and not question.in_part:
            return prompt(Prompt.HOW_UNKNOWN)
        case WhichHand():
            return prompt(Prompt.HOW_HAND)
        case WhichBid():
            return prompt(Prompt.HOW_BID, player=question.players[0].lower())
        case WhichPair():
            return prompt(Prompt.HOW_PAIR)
        case WhichCantes():
            return prompt(Prompt.HOW_CANTES, player=question.players[0].lower())
        case CanteAfterTrick():
            return prompt(Prompt.HOW_CANTE)
    return ""


def _offer_to_record(question: WhereToRecord) -> str:
    first, *others = (option.value for option in question.options)
    if others:
        return prompt(Prompt.RECORD_OR_CORRECT, number=first.number, last=others[0].number)
    if first.scored is not None:
        return prompt(Prompt.CORRECT, number=first.number)
    return prompt(Prompt.RECORD)


def usual_reply(question: Question) -> str | None:
    """What Enter stands for, or None where something must be typed."""
    if question.may_be_unknown or isinstance(question, CanteAfterTrick | WhatElse):
        return ""
    match question:
        case WhichBid() if question.on_sheet:
            return bid_name(question.on_sheet, question.players)
        case WhichBid() | WhichCantes():
            return yes_or_no(False)
        case YesOrNo() if question.usual is not None:
            return yes_or_no(question.usual)
        case WhichHand():
            return str(question.usual.value.number)
        case WhereToRecord():
            return yes_or_no(True)
    return None


def describe_options(question: Question) -> Description:
    """The options, for the questions whose answers cannot be guessed from their words."""
    if isinstance(question, WhichHand):
        latest = question.options[:_MOST_HANDS_LISTED]
        yield Passage("choices", [Bullet(option.label) for option in latest])
    elif isinstance(question, OneOf | WhatElse):
        numbers = count(1)
        for heading, group in groupby(question.options, key=lambda option: option.group):
            bullets = [Bullet(option.label, mark=f"[{next(numbers)}]") for option in group]
            yield Passage("choices", bullets, heading, apart=True)
