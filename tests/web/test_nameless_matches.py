import json

import pytest

from cuatrola_cli.views.language import use_language
from cuatrola_cli.web.forms import players_in
from tests.support import run


def last_line_for(players, more=""):
    record = f"{{players: [{', '.join(players)}], result: 5-2{more}}}"
    return json.loads(run("batch", "-", "--standings", input=record).stdout.splitlines()[-1])


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize("typed", [{}, {"player0": "Ana"}])
def test_a_match_with_a_name_left_out_enters_no_standings(language, typed):
    use_language(language)
    line = last_line_for(players_in(typed))
    assert line["standings"] == []
    assert [note["reason"] for note in line["notes"]] == ["unnamed"]


def test_a_team_that_is_called_nosotros_still_counts_in_its_group():
    line = last_line_for(["Nosotros 1", "Bravos 1", "Nosotros 2", "Bravos 2"], ", group: A")
    assert [row["won"] for row in line["standings"]] == [1, 0]
