"""A match against the house, one request at a time."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..analysis.hidden.adviser import compared
from ..analysis.workers import Workers
from ..game.hand import Hand
from ..game.view import View
from ..referee.ruling import HandRuling
from ..session.house.file import HouseFile
from ..session.house.match import HouseMatch
from ..session.house.terms import Terms
from ..session.house.turns import USER
from ..session.house.tutor import Tutor
from ..session.match_file import TableFile
from ..views.advice.moves import describe_comparison
from ..views.description import Passage, said
from ..views.live import play_wording as words
from ..views.live.card_table import describe_cards_gone, describe_hand_in_play
from ..views.ruling.match_wording import match_state
from .folder import digest

_MOST_OPEN = 30
_TUTOR = Tutor(Workers(1))


class Scene(NamedTuple):
    version: str
    players: tuple[str, ...]
    description: list[Passage]
    view: View | None  # the player's, while they have a move to make
    may_hint: bool  # once the record says that this choice had help
    finished: tuple[Hand, HandRuling] | None  # otherwise, the hand that has just ended
    over: bool
    begun: bool


@lru_cache(maxsize=_MOST_OPEN)
def _match(path: Path) -> HouseMatch:
    """Kept, since no record shows a cante that was declined until the next card is played."""
    match = HouseMatch(HouseFile(TableFile(path)))
    match.take_up()
    return match


def begin(path: Path, terms: Terms) -> None:
    match = HouseMatch(HouseFile(TableFile(path)))
    if match.begin(terms) is None and not match.ruling.hands:
        match.deal()


def scene_after(path: Path, seen: str = "", do: str = "") -> Scene:
    """A tap on a page that is out of date, such as the second of a double tap, does nothing."""
    match = _match(path)
    if match.refresh():
        match.take_up()
    if do and seen == _version(match):
        _act(match, do)
    return _scene(match)


def _version(match: HouseMatch) -> str:
    return digest(match.file.state.text, len(match.hand.moves) if match.hand else 0)


def _act(match: HouseMatch, do: str) -> None:
    if do == "undo":
        match.undo()
    elif do == "new":
        match.again(Terms())
        match.deal()
    elif match.hand and do == "hint":
        match.note_hint()
    elif match.hand:
        for move in (move for move in match.hand.legal_moves if str(move) == do):
            match.play(move)
    elif not match.over:
        match.deal()


def _scene(match: HouseMatch) -> Scene:
    ruling, view, finished = match.ruling, None, None
    if match.hand:
        description = list(describe_hand_in_play(view := match.hand.view(USER), ruling))
    else:
        finished = match.rebuilt(ruling.hands[-1]) if ruling.hands else None
        description = list(words.describe_ending(finished, ruling.hands[-1])) if finished else []
        description += [said("verdict", match_state(ruling), "strong")] * (not match.is_replay)
    return Scene(
        _version(match),
        ruling.players,
        description,
        view,
        view is not None
        and (len(view.legal_moves) == 1 or view.stage in ruling.hands[-1].record.hinted),
        (finished, ruling.hands[-1]) if finished else None,
        match.over,
        match.begun,
    )


def hint(view: View, players: tuple[str, ...], why: str) -> list[Passage]:
    """`why` may name a move to compare with the best."""
    found = _TUTOR.hint(view)
    for move in (move for move in view.legal_moves if str(move) == why):
        return list(describe_comparison(compared(found.advice, move), players))
    return list(words.describe_hint(found, players))


def cards_gone(view: View, players: tuple[str, ...]) -> list[Passage]:
    return list(describe_cards_gone(view, players))


def tutors_word(hand: Hand, ruled: HandRuling) -> list[Passage]:
    return list(words.describe_mistakes(_TUTOR.review(hand), ruled))
