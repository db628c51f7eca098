"""Who rests and who meets whom in the first knock-out round after the groups."""

import random
from collections import Counter

import pytest

from cuatrola_cli.league.seeding import Origin, bracket_from_groups
from tests.league.afternoon import between, letter


def seeded(groups, qualify, rng):
    """The qualifiers with the best first, and where each comes from."""
    origins = {}
    for position in range(1, qualify + 1):
        for group in rng.sample(range(groups), groups):
            origins[(f"{group} {position}",)] = Origin(str(group), position)
    return list(origins), origins


@pytest.mark.parametrize("qualify", range(1, 7))
def test_the_best_rest_and_neither_a_group_nor_two_winners_meet_at_once(qualify):
    rng = random.Random(qualify)
    for groups in [*range(2, 13)] * 3:
        seeds, origins = seeded(groups, qualify, rng)
        places = bracket_from_groups(seeds, origins)
        assert sorted(filter(None, places)) == sorted(seeds)
        ties = list(zip(places[::2], places[1::2], strict=True))
        resting = {max(tie) for tie in ties if not all(tie)}
        assert resting == set(seeds[: len(places) - len(seeds)])

        meetings = [(origins[one], origins[other]) for one, other in ties if one and other]
        playing = [origin for meeting in meetings for origin in meeting]
        if max(Counter(origin.group for origin in playing).values()) <= len(meetings):
            assert all(one.group != other.group for one, other in meetings)
        if sum(origin.position == 1 for origin in playing) <= len(meetings):
            assert all((one.position, other.position) != (1, 1) for one, other in meetings)


@pytest.mark.parametrize(
    ("groups", "qualify"), [(2, 2), (3, 2), (4, 2), (5, 2), (2, 4), (4, 4), (8, 2), (160, 2)]
)
def test_the_pairs_of_a_group_meet_as_late_as_they_can(groups, qualify):
    seeds, origins = seeded(groups, qualify, random.Random(groups))
    places = bracket_from_groups(seeds, origins)
    size = len(places) // qualify
    for start in range(0, len(places), size):
        own = [origins[side].group for side in places[start : start + size] if side]
        assert len(own) == len(set(own))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("rows", "best"),
    [
        (["A/1 AC 5-4", "B/1 EG 5-0", "C/1 IK 5-2"], "E"),
        (["A/1 AC 5-0", "B/1 EG 5-4", "C/1 IK 5-2"], "A"),
    ],
)
def test_the_best_group_winner_gets_the_bye(cup, seed, rows, best):
    cup.enter("ACEGIK", "groups: 3, qualify: 1")
    cup.sheet("1.csv", *rows)
    assert [letter(pair) for pair in cup.draw(seed=seed)["byes"]] == [best]


def test_wins_count_before_the_difference_for_a_bye(cup):
    ring = ["A/1 AC 5-0", "A/2 CE 5-4", "A/3 EA 5-4"]
    cup.enter("ACEGIKM", "groups: 3, qualify: 1")
    cup.sheet("1.csv", *ring, "B/1 GI 5-4", "C/1 KM 5-3")
    assert [letter(pair) for pair in cup.draw()["byes"]] == ["K"]


def test_with_three_from_each_of_two_groups_seconds_meet_the_other_groups_thirds(cup):
    cup.enter("ACEGIK", "groups: 2, qualify: 3")
    first = ["A/1 AC 5-1", "A/2 AE 5-1", "A/3 CE 5-1"]
    cup.sheet("1.csv", *first, "B/1 GI 5-0", "B/2 GK 5-0", "B/3 IK 5-4")
    assert between(cup.draw()["fixtures"]) == ["CK", "EI"]
