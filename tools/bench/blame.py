"""Whether a card that `review` blames narrowly is still behind in a large fresh sample.

python -m tools.bench.blame [CARDS]

Every legal card of each position is judged, as if it had been played.
"""

import sys
from contextlib import closing

from cuatrola_cli.analysis.hidden.weighing.evaluator import POOR_CARD, evaluate
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.analysis.review.judgement import judge
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.view import View
from tools.bench.measure import verdict
from tools.bench.positions import card_choices, shortfalls

NARROW, STILL, LAYOUTS = 15, 4, 5000


def narrow_blames(view: View) -> list[float]:
    """How many points behind each such card is in the fresh sample. Twins count once."""
    advice = evaluate(view)
    point = advice.poor / POOR_CARD / 100
    cards = {id(found): card for card, found in advice.moves.items()}.values()
    # A card that is twice as far behind as that will not be blamed narrowly.
    judged = [judge(advice, card) for card in cards if advice.cost(card) < 2 * NARROW * point]
    blamed = {found.move for found in judged if found.poor and found.cost < NARROW * point}
    return list(shortfalls(view, advice.best, blamed, LAYOUTS).values()) if blamed else []


if __name__ == "__main__":
    wanted, behind = int(sys.argv[1]) if len(sys.argv) > 1 else 300, []
    with closing(ordered_map(narrow_blames, card_choices("blame", None), core_count())) as parts:
        for part in filter(None, parts):
            behind += part
            held = sum(points >= STILL for points in behind)
            print(f"{held} of {len(behind)}; least {min(behind):.1f}", flush=True)
            if len(behind) >= wanted:
                break
    low, high = share_interval(held, len(behind))
    print(f"95% interval: {100 * low:.1f} to {100 * high:.1f}")
    verdict(f"still {STILL} points behind, %", 100 * held / len(behind), 98, at_least=True)
