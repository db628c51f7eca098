"""Which way of choosing a card gives up least, judged by playing fresh layouts out.

python -m tools.bench.choosing [POSITIONS]
"""

import sys
from statistics import mean, stdev

from cuatrola_cli.analysis.budgets import ADVICE, CLUB, EXPERT, Effort
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from tools.bench.positions import card_choices, shortfalls

JUDGED_ON = 2000
LEVELS = {
    "32 solved, calls unheard (club)": CLUB,
    "1,000 solved": ADVICE._replace(card=Effort(looks=1000)),
    "100 played out": ADVICE._replace(card=Effort(least=100, most=100)),
    "expert": EXPERT,
    "advice": ADVICE,
}

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    lost = {name: list[float]() for name in LEVELS}
    for view in card_choices("choosing", count):
        chosen = {name: evaluate(view, level).best for name, level in LEVELS.items()}
        behind = shortfalls(view, chosen["1,000 solved"], set(chosen.values()), JUDGED_ON)
        for name, move in chosen.items():
            lost[name].append(behind[move])
    print(f"points of the hand gained on solving 1,000 layouts, in {count} choices")
    for name, points in lost.items():
        print(f"{name}: {-mean(points):+.2f} +-{1.96 * stdev(points) / count**0.5:.2f}")
