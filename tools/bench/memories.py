"""How long `solve` takes on hands from memory, in processor time, and how much memory."""

import json
import os
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cuatrola_cli.game.bidding import Bid, Contract
from cuatrola_cli.game.cards import HAND_SIZE, SUIT_CARDS, SUIT_OF, cards_in, mask_of, points_in
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import DEFAULT_RULES, Rules
from cuatrola_cli.game.seats import SEATS
from cuatrola_cli.records.model import HandRecord, Record, TrickRecord
from cuatrola_cli.records.writer import write_record
from tests.memory.blur import blurred, vaguely
from tests.referee.gaps import true_hand
from tests.support import random_rules

from .measure import measure

_MEMORIES = 100


class Solved(NamedTuple):
    seconds: float
    megabytes: float
    exact: bool


def _bidders_memory(rng: random.Random) -> Record:
    """The five cards of whoever has most trumps, the card shown, and the first trick."""
    deck = rng.sample(range(20), 20)
    held = [mask_of(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS]
    dealer = 3
    shown = deck[-1]
    trump = SUIT_OF[shown]
    bidder = max(
        SEATS,
        key=lambda seat: ((held[seat] & SUIT_CARDS[trump]).bit_count(), points_in(held[seat])),
    )
    bid = Bid(bidder, Contract.CUATROLA)
    position = Position.dealt(held, trump, dealer, bid, DEFAULT_RULES)
    options = []
    for _ in position.order:
        card = rng.choice(cards_in(position.legal()))
        position.play(card)
        options.append(vaguely(rng, card) if rng.random() < 0.4 else 1 << card)
    hand = HandRecord(dealer=dealer, trump=trump, shown=shown, bid=bid, deal={bidder: held[bidder]})
    hand.tricks = [TrickRecord.remembered(options)]
    return _document(hand, DEFAULT_RULES)


def _any_memory(rng: random.Random) -> Record:
    """Any contract under any house rules, with up to twelve cards of the deal."""
    whole = true_hand(rng, random_rules(rng))
    return _document(blurred(rng, whole, cards_dealt=rng.randint(0, 12)), whole.rules)


def _document(hand: HandRecord, rules: Rules) -> Record:
    return Record(rules=rules.settings(), hands=[hand], is_match=False)


def _solve(record: Record, folder: Path) -> Solved:
    path = folder / "memory.yaml"
    path.write_text(write_record(record), "utf-8")
    answer = folder / "answer.json"
    before = os.times()
    with answer.open("wb") as output:
        cost = measure([sys.executable, "-m", "cuatrola_cli", "solve", path, "--json"], output)
    after = os.times()
    if cost.status:
        raise SystemExit(f"refused:\n{path.read_text('utf-8')}{answer.read_text('utf-8')}")
    seconds = (after.children_user - before.children_user) + (
        after.children_system - before.children_system
    )
    memory = json.loads(answer.read_bytes()).get("memory", {"exact": True})
    return Solved(seconds, cost.megabytes, memory["exact"])


def _report(title: str, make: Callable[[random.Random], Record]) -> None:
    rng = random.Random(title)
    with tempfile.TemporaryDirectory() as folder:
        runs = [_solve(make(rng), Path(folder)) for _ in range(_MEMORIES)]
    seconds = sorted(run.seconds for run in runs)
    print(
        f"{title}: {sum(run.exact for run in runs)} of {len(runs)} exact;"
        f" median {seconds[len(runs) // 2]:.2f} s,"
        f" 95th percentile {seconds[len(runs) * 95 // 100 - 1]:.2f} s, slowest {seconds[-1]:.2f} s;"
        f" at most {max(run.megabytes for run in runs):.0f} MB"
    )


if __name__ == "__main__":
    _report("a Cuatrola, from five cards and one trick", _bidders_memory)
    _report("any memory", _any_memory)
