"""Typing lines against the house, and reading back what it saved."""

import re
from contextlib import contextmanager

from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.session.file_lock import opened
from cuatrola_cli.session.house.file import HouseFile
from cuatrola_cli.session.house.table import HouseTable
from cuatrola_cli.session.house.terms import Terms
from cuatrola_cli.terminal.play import PlayLoop
from tests.support import run, run_json

BEGINNER = ("--seed", 1, "--level", "beginner")
# More than any hand takes: a call, five cards and two cantes. The first choice is always legal.
A_HAND = ["1"] * 8
# Sur leads, wins the first trick with either ace, and may then sing the 40.
SINGER = """players: [Sur, Este, Norte, Oeste]
house: {seed: 1, level: beginner}
hands:
  - dealer: Oeste
    trump: SO
    bids: [paso, paso, paso, paso]
    deal: {Sur: AO RO CO AC SE, Este: 3O 3C RE AB RB, Norte: RC AE 3E 3B SB, Oeste: SO CC SC CE CB}
"""


def play(file, *lines, options=BEGINNER):
    return run("play", file, *options, input="".join(f"{line}\n" for line in lines))


def without_help(file):
    """The file, less its notes of hints and of moves taken back."""
    return re.sub(rb" *(hinted|taken_back): .*\n", b"", file.read_bytes())


def last_match(file):
    return run_json("check", file)[-1]


@contextmanager
def sitting(file, **terms):
    """A session to type at line by line, and to look into."""
    with opened(str(file)) as on_disk:
        terms = Terms(**{"seed": 1, "level": "beginner", **terms})
        session = PlayLoop(HouseTable(HouseFile(on_disk)), str(file), terms, Workers(1))
        session.begin(None)
        yield session


def finish_hand(session):
    number = len(session.table.ruling.hands)
    while not session.table.game.over and len(session.table.ruling.hands) == number:
        session.answer("1")


# Leading AO, which is ruffed, throws Sur's Cuatrola away.
BIDDER = (
    SINGER.partition("    trump")[0]
    + """    trump: SC
    bids: [cuatrola, paso, paso, paso]
    deal: {Sur: AO 3O AC 3C AB, Este: RO CO CC CE RB, Norte: SO RC RE SE SB, Oeste: SC AE 3E 3B CB}
"""
)
