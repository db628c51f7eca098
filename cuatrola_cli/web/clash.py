"""A tap made on a page that was out of date: what each phone did, and what may still be done."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Response

from ..problems import RecordError
from ..referee.match_ruling import Ruling
from ..session.actions import Action
from ..session.history import Change
from ..session.kept import KeptMatch
from ..views.language import _
from .forms import Fields
from .news import news_of, wish_of
from .rendering import screen


class Offer(NamedTuple):
    """A button that sends the tap again, for the match as it is now."""

    words: str
    fields: Fields


class ClashButtons(NamedTuple):
    leave: str  # the words of the button that records nothing
    offers: list[Offer]
    is_offer_likelier: bool = False


def clash_screen(
    id: str,
    match: KeptMatch,
    fields: Fields,
    action_of: Callable[[KeptMatch], Action] | None = None,
    may_offer_again: bool = False,
) -> Response:
    past = match.history.since(fields.get("seen", ""))
    choices = ClashButtons(_("Back to the marker"), offers=[])
    mine = None
    if past and action_of:
        then = match.as_it_was(past.history)
        mine = _meant(then, action_of)
        if mine and may_offer_again and _same_table(then.ruling, match.ruling):
            again = {name: value for name, value in fields.items() if name not in ("seen", "tap")}
            choices = _choices(mine, past.changes, match.ruling, again) or choices
    return screen(
        "match/clash.html",
        409,
        id=id,
        seen=match.history.version,
        ruling=match.ruling,
        theirs=[news_of(change) for change in past.changes] if past else [],
        mine=wish_of(mine) if mine else "",
        was_undo=fields.get("action") == "undo",
        choices=choices,
    )


def _meant(then: KeptMatch, action_of: Callable[[KeptMatch], Action]) -> Change | None:
    """Return what the tap would have done to the match that its page showed."""
    try:
        action = action_of(then)
        return None if action in ("undo", "redo") else then.plan(action).change
    except RecordError:
        return None


def _same_table(then: Ruling, now: Ruling) -> bool:
    """A form names players by their seats, so it means the same only with the same seats."""
    same_players = then.players == now.players and then.record.players == now.record.players
    return same_players and then.rules == now.rules and not now.record.is_slip


def _choices(mine: Change, theirs: list[Change], now: Ruling, again: Fields) -> ClashButtons | None:
    if mine.step == "hand":
        return _choices_for_a_new_hand(mine, theirs, now, again)
    is_a_mend = mine.step in ("fix", "deletion")
    if is_a_mend and all(_leaves_alone(change, mine.number) for change in theirs):
        return ClashButtons(
            _("Leave it so"), [Offer(_("Do it now"), again)], is_offer_likelier=True
        )
    return None


def _leaves_alone(change: Change, number: int) -> bool:
    """Return whether a change keeps a hand as it was, and under the same number."""
    return change.step == "dealer" or change.number > number


def _choices_for_a_new_hand(
    mine: Change, theirs: list[Change], now: Ruling, again: Fields
) -> ClashButtons | None:
    offers = []
    if _hands_added(theirs, mine.number) <= 0:
        if now.over:
            return None
        words = _("Record it as hand {number}").format(number=len(now.hands) + 1)
        return ClashButtons(_("Leave it so"), [Offer(words, again)], is_offer_likelier=True)
    if not now.over:
        offers.append(Offer(_("Mine is another hand: record it too"), again))
    if mine.came and len(theirs) == 1 and theirs[0].number == mine.number:
        recorded = now.hands[mine.number - 1]
        if (recorded.outcome, recorded.bid) != (mine.came.outcome, mine.came.bid):
            words = _("It is the same hand, and mine is right")
            offers.append(Offer(words, {**again, "number": str(mine.number)}))
            return ClashButtons(_("It is the same hand, and theirs is right"), offers)
    return ClashButtons(_("That is the same hand"), offers)


def _hands_added(changes: list[Change], next_number: int) -> int:
    """Count the hands gained at the end of the sheet. Mends to earlier hands count for nothing."""
    added = 0
    for change in changes:
        if change.step != "hand" and change.number < next_number:
            continue
        if change.came:
            added += 1
        if change.went:
            added -= 1
    return added
