"""The totals of all the hands of a season."""

from collections import Counter

from ...game.bidding import Contract
from ...league.findings import FINDINGS
from ..as_json import Json
from ..description import Grid
from ..language import _
from ..words import contract_name
from .notes import FINDING_TITLES

_BIDS = (Contract.SOLO, Contract.CUATROLA, Contract.QUINTOLA)


def statistics_title() -> str:
    return _("Statistics of every hand read")


def statistics_grid(totals: Counter[str]) -> Grid | None:
    """A competition kept on slips has no hands to count, and gets no grid."""
    if not any(totals.values()):
        return None
    rows = [[_("Hands scored"), str(totals["hands"]), ""]]
    for bid in _BIDS:
        if totals[bid.key] or bid is not Contract.QUINTOLA:
            rows.append([contract_name(bid), str(totals[bid.key]), str(totals[bid.key + "_made"])])
    if totals["with_cards"] or totals["cantes_20"] or totals["cantes_40"]:
        for points in (20, 40):
            title = _("Cantes of {points}").format(points=points)
            rows.append([title, str(totals[f"cantes_{points}"]), ""])
    rows.append([_("Renuncios"), str(totals["renuncios"]), ""])
    if totals["analysed"]:
        rows.append([_("Hands solved"), str(totals["analysed"]), ""])
        rows += [[_(title), str(totals[kind]), ""] for kind, title in FINDING_TITLES.items()]
    return Grid(["", _("Total"), _("Made")], rows, "lRR")


def statistics_json(totals: Counter[str]) -> Json:
    statistics: Json = {
        "hands": totals["hands"],
        "bids": {
            bid.key: {"called": totals[bid.key], "made": totals[bid.key + "_made"]} for bid in _BIDS
        },
        "cantes": {"20": totals["cantes_20"], "40": totals["cantes_40"]},
        "renuncios": totals["renuncios"],
    }
    if totals["analysed"]:
        statistics |= {key: totals[key] for key in ("analysed", *FINDINGS)}
    return statistics
