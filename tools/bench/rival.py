"""The expert of another install, run by that install's Python. It answers a hand on each line."""

import json
import sys

from cuatrola_cli import Hand
from cuatrola_cli.analysis.hidden.house_player import expert

if __name__ == "__main__":
    for line in sys.stdin:
        asked = json.loads(line)
        hand = Hand.deal(asked["deal"], dealer=asked["dealer"], marker=tuple(asked["marker"]))
        for move in asked["moves"]:
            hand.push(move)
        print(expert(hand.view(hand.turn or 0), asked["seed"]), flush=True)
