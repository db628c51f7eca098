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
    """A folder's sheets are passed over, since they have no cards."""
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
    """As `Run.rulings`, but only what the player sat in. A name that is in no record is refused."""
    names: dict[str, None] = {}
    found = False
    for ruled, ruling, hands in run.rulings(overrides, number):
        names |= dict.fromkeys(name for hand in hands for name in hand.players)
        if (own := [hand for hand in hands if seats_of(player, hand)]) or player is None:
            found = True
            yield ruled, ruling, own
    if player is not None and not found and run.status != ERROR:
        parse_player(player, list(names) or [player])
        raise refuse(AnalysisKind.nothing_to_study)


def studied_in(
    run: Run, overrides: Overrides, number: int | None, player: str | None
) -> list[Studied]:
    records = hands_of(run, overrides, number, player)
    found = [
        s for ruled, ruling, own in records for s in hands_to_study(ruled.file, ruling, own, player)
    ]
    if not found and run.status != ERROR:
        raise refuse(AnalysisKind.nothing_to_study)
    return found
