"""The reviews of a match, summed up."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.seats import SEATS
from .hand_review import LABELS, Call, Choice, Review


class PlayerSummary(NamedTuple):
    choices: int
    labels: dict[str, int]


def _counted(reviews: Sequence[Review]) -> list[Review]:
    return [review for review in reviews if review.ruling.status != "ignored"]


def summarise(reviews: Sequence[Review]) -> dict[str, PlayerSummary]:
    """For each player, how many choices were judged, and how."""
    labels: dict[str, list[str]] = {}
    for review in _counted(reviews):
        players = review.ruling.players
        for seat in SEATS:
            judged: list[Call | Choice] = [*review.calls, *review.choices]
            labels.setdefault(players[seat], []).extend(j.label for j in judged if j.seat == seat)
    return {
        name: PlayerSummary(len(found), {label: found.count(label) for label in LABELS})
        for name, found in labels.items()
    }


def worth_talking_about(reviews: Sequence[Review], most: int = 3) -> list[Review]:
    """The hands where most marker points went astray, mistakes before bad luck."""

    def weight(review: Review) -> int:
        lost = [(c.label, c.marker_cost) for c in review.choices if c.changes_sides]
        lost += [
            (c.label, 2 * c.contract.value)
            for c in review.calls
            if c.label in ("mistake", "bad_luck")
        ]
        if review.ruling.offender is not None:
            lost.append(("mistake", 2 * review.ruling.outcome.worth))
        return sum(cost * (2 if label == "mistake" else 1) for label, cost in lost) + len(
            review.cante_slips
        )

    return sorted(filter(weight, _counted(reviews)), key=weight, reverse=True)[:most]
