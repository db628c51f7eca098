"""The referee's report on a hand that was given by question and answer."""

from dataclasses import replace

from ...referee.ruling import HandRuling
from ..description import Passage, Sentence
from ..language import _
from ..ruling.sheets import describe_hand
from ..words import all_of, suit_name

# These remarks tell the writer of a record which key to add. A dialogue has already asked.
_ABOUT_KEYS = ("hands_partly_known", "cante_open")


def describe_verdict(ruling: HandRuling) -> list[Passage]:
    """The verdict, the faults behind it, and what could not be checked."""
    report = _report(ruling)
    passages = [passage for passage in report if passage.topic == "verdict"]
    passages += [passage for passage in report if passage.topic == "faults"]
    if limits := _limits(ruling):
        passages.append(Passage("remarks", [Sentence(words) for words in limits]))
    return passages


def describe_workings(ruling: HandRuling) -> list[Passage]:
    """The rest of the report: the cards, the count and the remarks."""
    return [passage for passage in _report(ruling) if passage.topic not in ("verdict", "faults")]


def _report(ruling: HandRuling) -> list[Passage]:
    remarks = tuple(remark for remark in ruling.remarks if remark.kind not in _ABOUT_KEYS)
    return list(describe_hand(replace(ruling, remarks=remarks)))


def _limits(ruling: HandRuling) -> list[str]:
    sentences = []
    for remark in ruling.remarks:
        if remark.kind == "hands_partly_known":
            names = all_of(ruling.players[seat] for seat in ruling.partly_known())
            sentence = _(
                "Not all the cards of {names} are known, so only those played, shown or sung were"
                " checked."
            )
            sentences.append(sentence.format(names=names))
        elif remark.kind == "cante_open":
            sentence = _("Nobody knows who sang in {suit}, so that cante is not in the count.")
            sentences.append(sentence.format(suit=suit_name(remark.details["suit"])))
    return sentences
