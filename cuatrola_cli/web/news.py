"""What a change did to a match, in words for a phone."""

from dataclasses import replace

from ..records.model import Record
from ..referee.match_ruling import Ruling
from ..session.history import Change
from ..views.language import _
from ..views.league.wording import round_title
from ..views.live.table_phrases import step_name
from ..views.ruling.match_wording import title_of
from ..views.ruling.wording import verdict_of


def news_of(change: Change) -> list[str]:
    step = step_name(change.step, change.number)
    news = []
    if change.direction == "undo":
        news.append(_("Undone: {step}.").format(step=step))
    elif change.direction == "redo":
        news.append(_("Redone: {step}.").format(step=step))
    elif not change.number:
        news.append(_("Recorded: {step}.").format(step=step))
    if change.went:
        verdict = verdict_of(change.went, count_by_pair=True)
        sentence = _("Hand {number} taken out. It said: {verdict}")
        news.append(sentence.format(number=change.went.number, verdict=verdict))
    if change.came:
        verdict = verdict_of(change.came, count_by_pair=True)
        sentence = _("Hand {number} recorded: {verdict}")
        news.append(sentence.format(number=change.came.number, verdict=verdict))
    return news


def wish_of(change: Change) -> str:
    """Say what a tap would have done, without suggesting that it was done."""
    step = step_name(change.step, change.number)
    if change.came:
        step += ". " + verdict_of(change.came, count_by_pair=True)
    else:
        step += "."
    return step[:1].upper() + step[1:]


def match_title(record: Record) -> str:
    """Name a match's stage and date. A drawn round is stored in English, so it is translated."""
    return title_of(replace(record, round=round_title(record.round)))


def substitutes_in(ruling: Ruling) -> list[str]:
    """Name those who have come in. The match still belongs to the pairs who began it."""
    sentence = _("{newcomer} plays for {player}.")
    return [
        sentence.format(newcomer=now, player=first)
        for first, now in zip(ruling.record.players, ruling.players, strict=True)
        if now != first
    ]
