"""One report on the choices in many hands, in words and as JSON."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...analysis.review.habits import CHOICE_KINDS, Average, ChoiceKind, average_of, kind_of
from ...analysis.review.hand import Judged, Review
from ...analysis.review.match import cost_of, costliest, own_choices
from ...league.dates import week_of
from ...session.study import Studied
from ..as_json import Json
from ..description import Description, Grid, Located, Passage, said
from ..language import _, later, ngettext
from ..words import number_text
from .wording import blame_sentence

_WORST_SHOWN = 5
_KIND_NAMES: dict[ChoiceKind, str] = {
    "calls": later("Calls"),
    "leads": later("Leads"),
    "following": later("Following a lead"),
    "defence": later("Defence against a bid"),
    "cantes": later("Cantes"),
}


class _Made(NamedTuple):
    where: Studied
    judged: Judged

    @property
    def player(self) -> str:
        return self.where.hand.players[self.judged.seat]


class Overview:
    def __init__(self, reviews: Sequence[tuple[Studied, Review]]) -> None:
        self.hands = len(reviews)
        self._made = [
            _Made(s, j) for s, review in reviews for j in own_choices(review) if j.judgement
        ]
        self.helped = sum(review.was_helped(j) for _s, review in reviews for j in review.judged)
        poor = (
            _Made(studied, judged) for studied, review in reviews for judged in costliest(review)
        )
        self.worst = sorted(poor, key=lambda made: -cost_of(made.judged))
        self.all = average_of([cost_of(made.judged) for made in self._made])
        by_kind = self._by(lambda made: kind_of(made.judged))
        self.kinds = {kind: by_kind[kind] for kind in CHOICE_KINDS if kind in by_kind}
        self.players = self._by(lambda made: made.player)
        self.weeks = dict(sorted(self._by(lambda made: week_of(made.where.date)).items()))

    def _by(self, key: Callable[[_Made], str]) -> dict[str, Average]:
        costs = defaultdict(list)
        for made in self._made:
            costs[key(made)].append(cost_of(made.judged))
        return {name: average_of(own) for name, own in costs.items()}


def _grid(averages: Iterable[tuple[str, Average]]) -> Grid:
    rows = [
        [
            name,
            str(choices),
            number_text(100 * cost, 1),
            "-".join(number_text(100 * end, 1) for end in interval),
        ]
        for name, (choices, cost, interval) in averages
    ]
    return Grid(["", _("choices"), _("Cost a choice"), _("95% interval")], rows, "lRRR")


def describe_overview(found: Overview) -> Description:
    judged = ngettext("{choices} choices were judged, in {n} hand.", "{choices} choices were judged, in {n} hands.", found.hands)  # fmt: skip
    yield said("verdict", judged.format(choices=found.all.choices, n=found.hands), "strong")
    if found.helped:
        yield said("remarks", ngettext("{n} more was hinted or taken back, and is not counted.", "{n} more were hinted or taken back, and are not counted.", found.helped).format(n=found.helped))  # fmt: skip
    if not found.all.choices:
        return
    kinds = [(_(_KIND_NAMES[kind]), average) for kind, average in found.kinds.items()]
    yield Passage("values", [_grid([*kinds, (_("All"), found.all)])], _("By kind"))
    if len(found.players) > 1:
        yield Passage("values", [_grid(found.players.items())], _("By player"))
    if any(found.weeks):
        weeks = ((monday or _("No date"), average) for monday, average in found.weeks.items())
        yield Passage("values", [_grid(weeks)], _("By week, from its Monday"))
    yield said("legend", _("The cost is in matches lost out of 100, for each choice made. Where two intervals overlap, the difference may be chance."), "quiet", apart=True)  # fmt: skip
    worst = [
        Located(f"{made.where.file}, " + _("Hand {number}").format(number=made.where.hand.number), blame_sentence(made.judged, made.where.hand.players))
        for made in found.worst[:_WORST_SHOWN]
    ]  # fmt: skip
    if worst:
        yield Passage("blame", worst, _("The costliest choices"))


def overview_json(found: Overview) -> Json:
    groups: dict[str, Mapping[Any, Average]] = {
        "kinds": found.kinds,
        "players": found.players,
        "weeks": found.weeks,
    }
    return {
        "hands": found.hands,
        **found.all._asdict(),
        "helped": found.helped,
        **{
            key: {name: own._asdict() for name, own in group.items()}
            for key, group in groups.items()
        },
        "worst": [
            {
                "file": made.where.file,
                "hand": made.where.hand.number,
                "player": made.player,
                "move": str(judgement.move),
                "advised": str(judgement.advice.best),
                "cost": round(judgement.cost, 6),
            }
            for made in found.worst
            if (judgement := made.judged.judgement)
        ],
    }
