"""The expert of another install, run by that install's Python. It answers a hand on each line."""

import json
import sys

from cuatrola_cli import Hand
from cuatrola_cli.analysis.hidden.house_player import expert

if __name__ == "__main__":
    for line in sys.stdin:
        deals, dealer, marker, moves, seed = json.loads(line)
        hand = Hand.deal(deals, dealer=dealer, marker=tuple(marker))
        for move in moves:
            hand.push(move)
        print(expert(hand.view(hand.turn or 0), seed), flush=True)
