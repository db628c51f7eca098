"""How a match stands, in words."""

from ..records.model import Record
from ..referee.match_ruling import Ruling
from .language import _, ngettext
from .words import (
    pair_name,
    score_text,
)


def title_of(record: Record) -> str:
    return ", ".join(filter(None, (record.name, record.date)))


def match_state(ruling: Ruling) -> str:
    marker, rules = ruling.marker, ruling.rules
    if ruling.winner is not None:
        return _("{pair} win the match, {own} to {other}.").format(
            pair=pair_name(ruling.winner, ruling.players),
            own=marker[ruling.winner],
            other=marker[1 - ruling.winner],
        )
    if ruling.over:
        return _("The match is drawn, {marker}.").format(marker=score_text(marker))
    if rules.target is not None:
        return _("The marker is {marker}; the match is played to {target}.").format(
            marker=score_text(marker), target=rules.target
        )
    left = (rules.fixed_hands or 0) - ruling.hands_played
    return ngettext(
        "The marker is {marker}, with {n} hand to play.",
        "The marker is {marker}, with {n} hands to play.",
        left,
    ).format(marker=score_text(marker), n=left)


def odd_slip_sentence(ruling: Ruling) -> str:
    sentence = _(
        "A result of {marker} cannot end a match played to {target}. It is counted as written; check it, or give the match's 'rules'."
    )
    return sentence.format(marker=score_text(ruling.marker), target=ruling.rules.target)
