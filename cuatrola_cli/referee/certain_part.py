"""The part of a hand with forgotten cards that is the same in every deal that fits."""

from dataclasses import replace

from ..game.fitting.plays import certain_cards, certain_start, may_fit
from ..problems import AnalysisKind, refuse
from ..records.model import TrickRecord
from .hand_referee import rule_on_hand
from .memories import draft_of, memory_of, with_any_play
from .ruling import HandRuling


def certain_part(hand: HandRuling) -> HandRuling:
    """The ruling on the certain cards, up to the first card played that is not certain.

    It keeps the whole hand's result, and its place in the match.
    """
    record = hand.record
    memory = memory_of(draft_of(hand))
    if memory.is_endgame:
        raise refuse(AnalysisKind.cards_forgotten, record.line, number=hand.number)
    if record.renuncio is not None or not may_fit(memory):
        memory = with_any_play(memory)
    cards = certain_start(memory)
    size = memory.trick_size
    certain = replace(
        record,
        deal=dict(enumerate(certain_cards(memory))),
        dealt_in_part={},
        lacked={},
        order="played",
        tricks=[TrickRecord(tuple(cards[at : at + size])) for at in range(0, len(cards), size)],
        left={},
        winner=None,
        points=None,
        made=None,
        sweep=None,
        last=None,
        renuncio=None,
    )
    part = rule_on_hand(certain, hand.rules, hand.number, hand.dealer)
    return replace(part, status=hand.status, outcome=hand.outcome, running=hand.running)
