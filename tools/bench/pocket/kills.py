"""Killing all of Chromium at random moments of a match, and counting what it has afterwards."""

import random
import signal
import threading
from contextlib import suppress
from pathlib import Path

from selenium.common import WebDriverException

from tests.pocket.visiting import Pocket, hosting
from tools.bench.measure import verdict

from .processes import processes_of, send
from .scoring import start_long_match, tap_win
from .speed import Phone

_LATEST_KILL_SECONDS = 0.3


def _hands_shown(pocket: Pocket) -> int:
    return sum(map(int, pocket.marker().split("-")))


def _tap_until_killed(pocket: Pocket, rng: random.Random) -> int:
    """Return how many taps the screen acknowledged. One more was on its way."""
    delay = rng.uniform(0, _LATEST_KILL_SECONDS)
    threading.Timer(delay, send, (processes_of(pocket), signal.SIGKILL)).start()
    acknowledged = 0
    with suppress(WebDriverException):
        while True:
            tap_win(pocket, acknowledged % 2)
            acknowledged += 1
    return acknowledged


def report(site: Path, scratch: Path, count: int) -> None:
    rng = random.Random(0)
    phone = Phone("chromium", scratch)
    with phone.opened() as pocket, hosting(site) as address:
        pocket.visit(address + "#/?lang=en")
        start_long_match(pocket)
        expected = _hands_shown(pocket)
    acknowledged, lost, doubled, saved_unseen = 0, 0, 0, 0
    for kills_done in range(count + 1):
        with phone.opened() as pocket:
            # By way of the list, so that the marker comes from the file and not from its copy.
            pocket.visit(address + "#/")
            pocket.tap("Ana and Carmen")
            stored = _hands_shown(pocket)
            lost += max(expected - stored, 0)
            doubled += max(stored - expected - 1, 0)
            saved_unseen += int(stored == expected + 1)
            if kills_done < count:
                taps = _tap_until_killed(pocket, rng)
                acknowledged += taps
                expected = stored + taps
    print(f"{count} kills; {acknowledged} hands acknowledged")
    print(f"{saved_unseen} kills came after a hand was stored and before it was acknowledged")
    verdict("hands lost", lost, 0)
    verdict("hands doubled", doubled, 0)
