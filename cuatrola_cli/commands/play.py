import os
from contextlib import suppress

import click

from ..analysis.workers import Workers, core_count
from ..problems import PlayKind, RecordError, refuse
from ..records.house_reader import parse_level
from ..session.file_lock import opened
from ..session.house.file import HouseFile
from ..session.house.real_deal import RealHand, real_deal_of
from ..session.house.table import HouseTable
from ..session.house.terms import Terms
from ..terminal.play import PlayLoop
from ..terminal.streams import report_problems
from ..terminal.typed.answers import parse_seats
from ..views.live.play_wording import real_hand_note
from .base import (
    CLEAN,
    ERROR,
    Command,
    Number,
    Overrides,
    hand_option,
    refuse_together,
    rule_option,
)


def _real_hand(
    file: str, source: str | None, match: int | None, hand: int | None, player: str | None
) -> RealHand | None:
    """The hand that --from and its options name, if they were given."""
    if source is None:
        if (match, hand, player) != (None, None, None):
            raise refuse(PlayKind.from_missing)
        return None
    if player is None:
        raise refuse(PlayKind.from_player_missing)
    with suppress(OSError):
        if os.path.samefile(file, source):
            raise refuse(PlayKind.from_same_file)
    return RealHand(source, match, hand, player)


@click.command(cls=Command)
@click.argument("file", metavar="FILE")
@click.option("--level", metavar="LEVEL")
@click.option("--seed", type=Number(0))
@click.option("--players", metavar="A,B,C,D")
@rule_option
@click.option("--from", "source", metavar="RECORD")
@click.option("--match", type=Number(1))
@hand_option
@click.option("--player", metavar="NAME")
def play(
    file: str,
    level: str | None,
    seed: int | None,
    players: str | None,
    overrides: Overrides,
    source: str | None,
    match: int | None,
    number: int | None,
    player: str | None,
) -> int:
    refuse_together(**{"from": source, "players": players})
    terms = Terms(
        seed=seed,
        level=None if level is None else parse_level(level),
        players=None if players is None else parse_seats(players),
        rules=overrides,
    )
    real_deal = None
    if real_hand := _real_hand(file, source, match, number, player):
        try:
            real_deal = real_deal_of(real_hand, real_hand_note)
        except RecordError as error:
            report_problems(real_hand.file, error.problems)
            return ERROR
    try:
        with opened(file) as on_disk, Workers(core_count()) as workers:
            loop = PlayLoop(HouseTable(HouseFile(on_disk)), file, terms, workers)
            loop.begin(real_deal)
            return CLEAN if loop.run() else ERROR
    except RecordError as error:
        report_problems(file, error.problems)
        return ERROR
