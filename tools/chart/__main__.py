"""Derives a bidding chart, measures it on other deals, and writes it into the package.

python -m tools.chart default|quintola [MATCHES_TO_DERIVE_FROM] [MATCHES_TO_MEASURE]
"""

import json
import sys
from functools import cache, partial
from pathlib import Path
from statistics import mean, stdev

from cuatrola_cli import duel, house
from cuatrola_cli.analysis.hidden.model.bid_model import MODELS
from cuatrola_cli.analysis.hidden.model.chart import CHART_TARGET, Chart, Strength, chart_file
from cuatrola_cli.analysis.intervals import Z_95
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.moves import Move
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View

from .derive import decisions_in_match, derive
from .player import chart_call


def share_both_ways(chart: Chart, rules: Rules, deals: int) -> float:
    expert = cache(house("expert"))  # the two matches are the same until a call differs

    def by_chart(view: View) -> Move | str:
        return chart_call(chart, view) if view.bidding else expert(view)

    return duel(by_chart, expert, 2, f"chart measured {deals}", rules).share


def make_chart(quintola: bool, derived_from: int, measured: int, file: Path) -> None:
    rules, jobs = Rules(quintola, CHART_TARGET), core_count()
    matches = ordered_map(partial(decisions_in_match, rules), range(derived_from), jobs)
    cost, chart = derive([decision for match in matches for decision in match])
    print(
        *chart.rules,
        f"bold: {chart.bold}; gives up {cost:.4f} a call",
        sep="\n",
        flush=True,
    )
    file.write_text(json.dumps(chart) + "\n")
    shares = []
    for share in ordered_map(partial(share_both_ways, chart, rules), range(measured // 2), jobs):
        shares.append(share)
        if len(shares) % 100 == 0:
            print(f"{mean(shares):.1%} of {2 * len(shares)} matches", flush=True)
    doubt = Z_95 * stdev(shares) / len(shares) ** 0.5
    strength = Strength(round(mean(shares), 4), round(doubt, 4), 2 * len(shares))
    file.write_text(json.dumps(chart._replace(strength=strength)) + "\n")


if __name__ == "__main__":
    with_quintola = {"default": False, "quintola": True}[sys.argv[1]]
    sizes = [*map(int, sys.argv[2:]), *(1500, 4000)[len(sys.argv) - 2 :]]
    make_chart(with_quintola, sizes[0], sizes[1], MODELS / chart_file(with_quintola))
