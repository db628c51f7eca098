"""Advice in the site's second worker, against the native build on one core."""

import re
import time
from functools import partial
from pathlib import Path

from cuatrola_cli import Hand
from cuatrola_cli.analysis.budgets import ADVICE, COMPILED
from cuatrola_cli.analysis.hidden.adviser import Recommendation, recommend
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.game.view import View
from cuatrola_cli.views.advice.as_json import prospects_json
from tests.pocket.visiting import hosting
from tools.bench.measure import verdict
from tools.bench.positions import card_choices

from .speed import Phone

_ONE_CALL_IN = 5


def _positions(count: int) -> list[View]:
    hands = [Hand.deal(f"pocket {number}") for number in range(count // _ONE_CALL_IN)]
    calls = [hand.view(hand.turn or 0) for hand in hands]
    return [*calls, *card_choices("pocket", count - len(calls))]


def _figures(found: Recommendation) -> str:
    """Return the moves, figures and reasons. Two releases of Python differ in a sum's last bit."""
    text = repr((prospects_json(found.advice), found.advice.best, found.against, found.reasons))
    return re.sub(r"\d+\.\d+(e-\d+)?", lambda number: f"{float(number[0]):.12f}", text)


def report(site: Path, scratch: Path, engine: str, count: int) -> None:
    assert COMPILED, "the native build is interpreted, and so looks at fewer layouts"
    jobs = [partial(recommend, view, ADVICE, Workers(1)) for view in _positions(count + 1)]
    native_seconds, site_seconds, differing = 0.0, 0.0, 0
    with Phone(engine, scratch).opened() as pocket, hosting(site) as address:
        pocket.visit(address)
        warm_up = jobs.pop()
        pocket.think(warm_up)
        warm_up()
        for job in jobs:
            start = time.perf_counter()
            native = job()
            native_seconds += time.perf_counter() - start
            thought = pocket.think(job)
            site_seconds += thought.seconds
            if _figures(thought.result) != _figures(native):
                differing += 1
                print(_figures(native), _figures(thought.result), sep="\n")
    verdict(f"positions of {count} with different advice", differing, 0)
    print(f"{site_seconds:.1f} s in the site, and {native_seconds:.1f} s natively")
    verdict("times as long", site_seconds / native_seconds, 1.6)
