"""Derives a bidding chart, measures it on other deals, and writes it into the package.

python -m tools.chart default|quintola [--derive-from MATCHES] [--measure MATCHES]

With `--derive-from 0` the chart keeps its lines, and is only measured again.
"""

import argparse
import json
from functools import cache, partial
from statistics import mean, stdev

from cuatrola_cli import duel, house
from cuatrola_cli.analysis.hidden.model.chart import (
    CHART_TARGET,
    Chart,
    ChartStrength,
    chart_file,
    load_chart,
)
from cuatrola_cli.analysis.intervals import Z_95
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.moves import Move
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View

from .derive import decisions_in_match, derive
from .player import chart_call


def derived_chart(rules: Rules, matches: int) -> Chart:
    by_match = ordered_map(partial(decisions_in_match, rules), range(matches), core_count())
    derived = derive([decision for decisions in by_match for decision in decisions])
    print(*derived.chart.lines, sep="\n")
    print(f"bold: {derived.chart.bold}; gives up {derived.cost:.4f} a call", flush=True)
    return derived.chart


def share_both_ways(chart: Chart, rules: Rules, deals: int) -> float:
    """The chart's share of two matches with the same deals, and the pairs swapped."""
    expert = cache(house("expert"))  # the two matches are the same until a call differs

    def by_chart(view: View) -> Move | str:
        return chart_call(chart, view) if view.bidding else expert(view)

    return duel(by_chart, expert, 2, f"chart measured {deals}", rules).share


def measured(chart: Chart, rules: Rules, matches: int) -> ChartStrength:
    shares = []
    play = partial(share_both_ways, chart, rules)
    for share in ordered_map(play, range(matches // 2), core_count()):
        shares.append(share)
        if len(shares) % 100 == 0:
            print(f"{mean(shares):.1%} of {2 * len(shares)} matches", flush=True)
    doubt = Z_95 * stdev(shares) / len(shares) ** 0.5
    return ChartStrength(round(mean(shares), 4), round(doubt, 4), matches=2 * len(shares))


def save(chart: Chart, quintola: bool) -> None:
    stored = {
        "lines": [line._asdict() for line in chart.lines],
        "bold": chart.bold,
        "strength": chart.strength and chart.strength._asdict(),
    }
    chart_file(quintola).write_text(json.dumps(stored, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=["default", "quintola"])
    parser.add_argument("--derive-from", type=int, default=1500)
    parser.add_argument("--measure", type=int, default=4000)
    options = parser.parse_args()
    rules = Rules(quintola=options.variant == "quintola", target=CHART_TARGET)
    if options.derive_from:
        save(derived_chart(rules, options.derive_from), rules.quintola)
    chart = load_chart(rules.quintola)
    save(chart._replace(strength=measured(chart, rules, options.measure)), rules.quintola)


if __name__ == "__main__":
    main()
