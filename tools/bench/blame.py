"""Whether a card that `review` blames narrowly is still behind in a large fresh sample.

python -m tools.bench.blame [CARDS]

Every legal card of each position is judged, as if it had been played.
"""

import sys
from contextlib import closing

from cuatrola_cli.analysis.hidden.weighing.evaluator import POOR_CARD, evaluate
from cuatrola_cli.analysis.review.judgement import judge
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.view import View
from tools.bench.positions import card_choices, share_text, shortfalls

NARROW_POINTS = 15
STILL_BEHIND_POINTS = 4
LAYOUTS = 5000


def narrow_blames(view: View) -> list[float]:
    """How many points behind each narrowly blamed card is in the fresh sample."""
    advice = evaluate(view)
    narrow = NARROW_POINTS * advice.poor / POOR_CARD / 100
    # Twins share one prospect, and count once.
    cards = {prospect: card for card, prospect in advice.moves.items()}.values()
    blamed = set()
    for card in cards:
        if advice.cost(card) < 2 * narrow:  # a card further behind will not be blamed narrowly
            judgement = judge(advice, card)
            if judgement.poor and judgement.cost < narrow:
                blamed.add(card)
    if not blamed:
        return []
    return list(shortfalls(view, advice.best, blamed, LAYOUTS).values())


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    behind: list[float] = []
    with closing(ordered_map(narrow_blames, card_choices("blame", None), core_count())) as parts:
        for part in filter(None, parts):
            behind += part
            still = share_text(sum(gap >= STILL_BEHIND_POINTS for gap in behind), len(behind))
            print(f"still behind: {still}; the least by {min(behind):.1f} points", flush=True)
            if len(behind) >= wanted:
                break


if __name__ == "__main__":
    main()
