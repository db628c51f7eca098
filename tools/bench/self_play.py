"""The time to play one hand with the cards hidden, at 32 layouts a card."""

import time

from cuatrola_cli import Hand
from cuatrola_cli.analysis.hidden.house_player import club
from cuatrola_cli.analysis.hidden.layouts.beliefs import scattered
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay

if __name__ == "__main__":
    seconds = {kind: list[float]() for kind in ("no bid", "a bid")}
    for seed in range(3000):
        hand = Hand.deal(seed)
        while (position := hand.position()) is None:
            hand.push(club(hand.view(hand.turn or 0), seed))
        view = hand.view(0)
        table = SelfPlay(
            position, 0, beliefs_after(view, hand.calls), worth_by_grade(view, position)
        )
        start = time.process_time()
        table.play_out(list(hand.dealt), scattered(seed))
        seconds["a bid" if hand.bid else "no bid"].append(time.process_time() - start)
    for kind, times in seconds.items():
        print(f"with {kind}: {1000 * sum(times) / len(times):.2f} ms a hand, over {len(times)}")
