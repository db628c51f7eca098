"""Shared by the tests: running commands, and making hands."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from cuatrola_cli.commands.main import cli
from cuatrola_cli.game.bidding import Bid, biddable
from cuatrola_cli.game.cards import cards_in, mask_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import CHOICES, Rules
from cuatrola_cli.records.notation import parse_cards
from cuatrola_cli.records.reader import read_records
from cuatrola_cli.referee.match_referee import rule_on_document

ROOT = Path(__file__).parent.parent
HANDS = ROOT / "hands"
COMMAND = [sys.executable, "-m", "cuatrola_cli"]

PLAYERS = "players: [Norte, Oeste, Sur, Este]\n"
TABLE = PLAYERS + "dealer: Norte\ntrump: RB\n"
DEAL = """deal:
  Norte: 3C CE RB CB SB
  Oeste: 3O SO AE 3E SE
  Sur: AO CC SC RE AB
  Este: RO CO AC RC 3B
"""
# Worth 69 to 61 on the cards; Este can sing oros after the first trick.
TRICKS = "tricks: [3E RE 3B CE, RO RB 3O AO, SB SO AB RC, SC AC 3C AE, CO CB SE CC]\n"


def run(*args, input=None, env=None):
    return CliRunner().invoke(cli, list(map(str, args)), input, env, catch_exceptions=False)


def run_json(*args, input=None):
    return [json.loads(line) for line in run(*args, "--json", input=input).stdout.splitlines()]


def run_process(*args, env=None, **options):
    environment = {**os.environ, **(env or {})}
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(command, capture_output=True, env=environment, check=False, **options)


def words(text):
    """Text with its line wrapping undone."""
    return " ".join(text.split())


def ruled(text):
    data = text.encode() if isinstance(text, str) else text
    return [rule_on_document("-", document, {}) for document in read_records(data)]


def ruling(text):
    [result] = ruled(text)
    assert result.problems == []
    return result.ruling


def checked(text):
    """The JSON of the only hand of a record."""
    [result] = run_json("check", "-", input=text)
    assert "error" not in result, result
    [hand] = result["hands"]
    return hand


def faults(hand):
    return [(fault["rule"], fault["trick"], fault["player"]) for fault in hand["faults"]]


def errors(text):
    return [(found.kind.name, found.line) for result in ruled(text) for found in result.problems]


def mask(text):
    return mask_of(parse_cards(text))


def random_rules(rng):
    return Rules(**{key: rng.choice(values) for key, values in CHOICES.items()})


def random_hand(rng, rules):
    deck = rng.sample(range(20), 20)
    held = [mask_of(deck[at : at + 5]) for at in range(0, 20, 5)]
    bid = rng.choice([None, None, *(Bid(rng.randrange(4), c) for c in biddable(rules))])
    return Position.dealt(held, deck[19] // 5, 3, bid, rules)


def play_randomly(rng, hand, count):
    for _ in range(count):
        if (options := hand.cante_options()) and rng.random() < 0.8:
            hand.sing(rng.choice(options)[1])
        hand.play(rng.choice(cards_in(hand.legal())))
    return hand
