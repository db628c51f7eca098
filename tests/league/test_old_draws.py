"""Folders that release 0.3.0 drew, and that were left part of the way through."""

import shutil
from pathlib import Path

import pytest

from tests.league.afternoon import between

OLD_FOLDERS = Path(__file__).parent / "drawn_by_0_3_0"


def play_what_is_drawn(cup, matches=1):
    """As in the old sheets, the pair that is first in the alphabet wins."""
    slips = []
    for meeting in cup.standings()["fixtures"]:
        pairs = sorted(pair["players"] for pair in meeting["pairs"])
        stage = f"group: '{meeting['group'] or ''}', round: '{meeting['round']}'"
        slips.append(f"{{{stage}, pairs: {pairs}, results: {['5-2'] * matches}}}")
    cup.write(f"slips {len(list(cup.folder.iterdir()))}.yaml", *slips)


@pytest.mark.parametrize(
    ("name", "matches", "stages_to_draw"),
    [
        ("knock-out", 1, 1),
        ("groups-in-spanish", 1, 2),
        ("series-in-galician", 2, 2),
        ("late-pair", 1, 1),
    ],
)
def test_a_tournament_goes_on_to_its_final(cup, name, matches, stages_to_draw):
    shutil.copytree(OLD_FOLDERS / name, cup.folder, dirs_exist_ok=True)
    play_what_is_drawn(cup, matches)
    for _stage in range(stages_to_draw):
        assert cup.champion() is None
        cup.draw()
        play_what_is_drawn(cup, matches)
    line = cup.standings()
    assert (cup.champion(), line["doubts"], line["notes"], line["friendlies"]) == ("A", [], [], 0)


def test_changing_partners_go_on_to_their_next_match_day(cup):
    shutil.copytree(OLD_FOLDERS / "changing-partners", cup.folder, dirs_exist_ok=True)
    play_what_is_drawn(cup)
    drawn = cup.draw()
    assert Path(drawn["file"]).name == "03-match-day-3.csv"
    assert (cup.standings()["matches"], cup.standings()["notes"]) == (2, [])


@pytest.mark.parametrize("step", ["walkover: none", "as_drawn: [final]"])
def test_a_final_that_was_drawn_on_an_uncredited_walkover_stands_after_one_step(cup, step):
    terms = "groups: 1, qualify: 2"
    cup.enter("ACE", terms)
    cup.sheet("1.csv", "A/1 AC 5-3", "A/2 AE wo:E", "A/3 CE 5-3", "final AC")
    assert cup.doubts() == ["wrong_pairs"]
    cup.enter("ACE", f"{terms}, {step}")
    assert (cup.doubts(), between(cup.standings()["fixtures"])) == ([], ["AC"])
