"""The referee's report on a hand that was given by question and answer."""

from dataclasses import replace

from ...game.cantes import cante_points
from ...game.cards import LAST_TRICK_POINTS
from ...game.seats import PAIRS, pair_of
from ...referee.ruling import HandRuling
from ..description import Passage, Sentence
from ..language import _
from ..ruling.sheets import describe_hand
from ..words import all_of, pair_name, suit_name

# These remarks are for the writer of a record. A dialogue says them in its own words.
_ABOUT_KEYS = ("hands_partly_known", "cante_open", "cantes_without_cards")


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


def describe_sums(ruling: HandRuling) -> list[Passage]:
    """How each pair's count is made up, where it was worked out from a total and has no cards."""
    record = ruling.record
    if record.points is None or record.last is None:
        return []
    sums = []
    for pair in PAIRS:
        sung = sum(
            cante_points(cante.suit, record.trump or 0)
            for cante in record.cantes or ()
            if cante.seat is not None and pair_of(cante.seat) == pair
        )
        last_ten = LAST_TRICK_POINTS if pair_of(record.last) == pair else 0
        parts = [_("{n} in cards").format(n=record.points[pair] - sung - last_ten)]
        if sung:
            parts.append(_("{n} in cantes").format(n=sung))
        if last_ten:
            parts.append(_("{n} for the last trick").format(n=last_ten))
        words = _("{pair}: {total}, which is {parts}.").format(
            pair=pair_name(pair, ruling.players), total=record.points[pair], parts=all_of(parts)
        )
        sums.append(Sentence(words))
    return [Passage("count", sums)]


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
        elif remark.kind == "cantes_without_cards":
            sentences.append(_("The cantes are counted as told, with no cards to check them by."))
    return sentences
