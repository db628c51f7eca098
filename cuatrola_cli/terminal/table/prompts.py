"""A dialogue's question as a prompt: its words, how to type the answer, and what Enter means."""

from ...game.cards import CODE
from ...views.dialogue.questions import (
    CanteAfterTrick,
    NextCard,
    Question,
    WhereToRecord,
    WhichBid,
    WhichCantes,
    WhichCards,
    WhichHand,
    WhichPair,
    YesOrNo,
)
from ...views.live.table_phrases import Prompt, prompt
from ...views.words import yes_or_no

_MOST_HANDS_LISTED = 4


def prompt_for(question: Question) -> str:
    if isinstance(question, WhereToRecord):
        return _offer_to_record(question)
    return f"{question.words} {_how_to_type(question)}".strip()


def _how_to_type(question: Question) -> str:
    match question:
        case NextCard() if question.on_table:
            cards = " ".join(CODE[card] for card in question.on_table)
            return f"({cards})"
        case WhichCards(by_total=True):
            return prompt(Prompt.HOW_PILE)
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
    if question.may_be_unknown or isinstance(question, CanteAfterTrick):
        return ""
    match question:
        case WhichBid() | WhichCantes():
            return yes_or_no(False)
        case YesOrNo() if question.usual is not None:
            return yes_or_no(question.usual)
        case WhichHand():
            return str(question.usual.value.number)
        case WhereToRecord():
            return yes_or_no(True)
    return None


def listed_options(question: Question) -> list[tuple[str, str]]:
    """The lines to print above the prompt, each as its mark and its words."""
    if isinstance(question, WhichHand):
        return [("-", option.label) for option in question.options[:_MOST_HANDS_LISTED]]
    if type(question) is Question:
        return [(f"[{n}]", option.label) for n, option in enumerate(question.options, start=1)]
    return []
