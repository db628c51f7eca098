"""The records that `review` and `drill` are given, which may be whole folders."""

import os
from collections.abc import Iterator, Sequence

from ..league.folders import find_sources
from ..problems import AnalysisKind, RecordError, refuse
from ..records.reader import SHEET_SUFFIXES
from ..records.values import parse_player
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from ..session.study import Studied, hands_to_study, seats_of
from .base import ERROR, Overrides
from .documents import Run


def record_files(paths: Sequence[str]) -> Iterator[str]:
    """The files named, and those in the folders named. Sheets have no cards, so are left out."""
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        for source in find_sources([path]).sources:
            if source.problem:
                raise RecordError([source.problem])
            if not source.path.lower().endswith(SHEET_SUFFIXES):
                yield source.path


def hands_of(
    run: Run, overrides: Overrides, number: int | None, player: str | None
) -> Iterator[tuple[Ruled, Ruling, Sequence[HandRuling]]]:
    """Each record with the hands that the player sat in. A name that is in no record is refused."""
    if player is None:
        yield from run.rulings(overrides, number)
        return
    names_seen: set[str] = set()
    player_found = False
    for ruled, ruling, hands in run.rulings(overrides, number):
        names_seen.update(name for hand in hands for name in hand.players)
        own_hands = [hand for hand in hands if seats_of(player, hand)]
        if own_hands:
            player_found = True
            yield ruled, ruling, own_hands
    if player_found or run.status == ERROR:
        return
    if names_seen:
        parse_player(player, sorted(names_seen))  # refuses the name, and suggests the nearest
    raise refuse(AnalysisKind.nothing_to_study)


def studied_in(
    run: Run, overrides: Overrides, number: int | None, player: str | None
) -> list[Studied]:
    """The hands that can be judged. Having none is refused, unless an error was reported."""
    studied: list[Studied] = []
    for ruled, ruling, hands in hands_of(run, overrides, number, player):
        studied += hands_to_study(ruled.file, ruling, hands, player)
    if not studied and run.status != ERROR:
        raise refuse(AnalysisKind.nothing_to_study)
    return studied
