"""One report on the choices in many hands, in words and as JSON."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ...analysis.review.habits import (
    CHOICE_KINDS,
    FEWEST_TO_COMPARE,
    Average,
    ChoiceKind,
    average_of,
    kind_of,
)
from ...analysis.review.hand import Review
from ...league.dates import week_of
from ...session.study import ChoiceMade, Studied, choices_made, mistakes_among
from ..as_json import Json
from ..description import Description, Grid, Located, Passage, said
from ..language import _, later, ngettext
from ..ruling.sheets import hand_title
from ..words import number_text
from .wording import blame_sentence, helped_sentence

Key = TypeVar("Key", bound=str)

_WORST_SHOWN = 5
_KIND_NAMES: dict[ChoiceKind, str] = {
    "calls": later("Calls"),
    "leads": later("Leads"),
    "following": later("Following a lead"),
    "defence": later("Defence against a bid"),
    "cantes": later("Cantes"),
}


class Overview:
    """The mean cost of the players' own choices: over all, by kind, by player and by week."""

    def __init__(self, reviews: Sequence[tuple[Studied, Review]]) -> None:
        made = choices_made(reviews)
        own = [choice for choice in made if choice.judged.judgement and not choice.judged.helped]
        self.hands = len(reviews)
        self.helped = sum(choice.judged.helped for choice in made)
        self.worst = mistakes_among(own)
        self.all = average_of([choice.judged.cost for choice in own])
        by_kind = _averages(own, lambda choice: kind_of(choice.judged.decision))
        self.kinds = {kind: by_kind[kind] for kind in CHOICE_KINDS if kind in by_kind}
        self.players = _averages(own, lambda choice: choice.player)
        by_week = _averages(own, lambda choice: week_of(choice.where.date))
        self.weeks = dict(sorted(by_week.items()))


def _averages(
    choices: Sequence[ChoiceMade], key_of: Callable[[ChoiceMade], Key]
) -> dict[Key, Average]:
    costs = defaultdict(list)
    for choice in choices:
        costs[key_of(choice)].append(choice.judged.cost)
    return {key: average_of(own) for key, own in costs.items()}


def describe_overview(found: Overview) -> Description:
    judged = ngettext(
        "{choices} choices were judged, in {n} hand.",
        "{choices} choices were judged, in {n} hands.",
        found.hands,
    )
    yield said("verdict", judged.format(choices=found.all.choices, n=found.hands), "strong")
    if found.helped:
        yield said("remarks", helped_sentence(found.helped))
    if not found.all.choices:
        return

    kinds = {_(_KIND_NAMES[kind]): average for kind, average in found.kinds.items()}
    yield Passage("values", [_grid({**kinds, _("All"): found.all})], _("By kind"))
    if len(found.players) > 1:
        yield Passage("values", [_grid(found.players)], _("By player"))
    weeks = {
        monday: average
        for monday, average in found.weeks.items()
        if monday and average.is_comparable
    }
    if len(weeks) > 1:
        yield Passage("values", [_grid(weeks)], _("By week, from its Monday"))
    yield said("legend", _legend(found), "quiet", apart=True)

    if found.worst:
        worst = [_located(choice) for choice in found.worst[:_WORST_SHOWN]]
        yield Passage("blame", worst, _("The costliest choices"))


def _legend(found: Overview) -> str:
    sentences = [_("The cost is in matches lost out of 100, for each choice made.")]
    if found.all.is_comparable:
        sentences.append(_("Where two intervals overlap, the difference may be chance."))
    averages = [*found.kinds.values(), *found.players.values(), *found.weeks.values()]
    if not all(average.is_comparable for average in averages):
        too_few = _("Fewer than {fewest} choices are too few to compare, by kind or by week.")
        sentences.append(too_few.format(fewest=FEWEST_TO_COMPARE))
    return " ".join(sentences)


def _grid(averages: Mapping[str, Average]) -> Grid:
    """A table of averages, with a column of intervals only if some row has enough choices."""
    has_intervals = any(average.is_comparable for average in averages.values())
    header = ["", _("choices"), _("Cost a choice")]
    if has_intervals:
        header.append(_("95% interval"))
    rows = []
    for name, average in averages.items():
        row = [name, str(average.choices), number_text(100 * average.cost, 1)]
        if average.is_comparable:
            row.append("-".join(number_text(100 * end, 1) for end in average.interval))
        elif has_intervals:
            row.append("")
        rows.append(row)
    return Grid(header, rows, "lRRR" if has_intervals else "lRR")


def _located(choice: ChoiceMade) -> Located:
    hand = choice.where.hand
    place = f"{choice.where.file}, {hand_title(hand)}"
    return Located(place, blame_sentence(choice.judged, hand.players))


def overview_json(found: Overview) -> Json:
    return {
        "hands": found.hands,
        **found.all._asdict(),
        "helped": found.helped,
        "kinds": {kind: average._asdict() for kind, average in found.kinds.items()},
        "players": {name: average._asdict() for name, average in found.players.items()},
        "weeks": {monday: average._asdict() for monday, average in found.weeks.items()},
        "worst": [
            {
                "file": choice.where.file,
                "hand": choice.where.hand.number,
                "player": choice.player,
                "move": str(choice.judged.move),
                "advised": str(choice.judged.advised),
                "cost": round(choice.judged.cost, 6),
            }
            for choice in found.worst
        ],
    }
