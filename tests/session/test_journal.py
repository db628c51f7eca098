"""Undo after a restart."""

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.model import HandRecord, Record
from cuatrola_cli.session.actions import Mended, Scored
from cuatrola_cli.session.kept import KeptMatch
from cuatrola_cli.session.match_file import TableFile
from tests.support import run, run_json

FOUR = ("Ana", "Luis", "Carmen", "Pepe")


@pytest.fixture
def file(tmp_path):
    """A match at 0-2, whose last change was to give hand 1 to Luis."""
    path = tmp_path / "a.yaml"
    match = KeptMatch(TableFile(path))
    match.start(Record(FOUR))
    match.act(Scored(HandRecord(FOUR, winner=0)))
    match.act(Scored(HandRecord(FOUR, winner=1)))
    match.act(Mended(1, HandRecord(FOUR, winner=1)))
    return path


def marker_after_undo(file):
    match = KeptMatch(TableFile(file))
    match.act("undo")
    return match.ruling.marker


def test_the_table_undoes_the_correction_and_not_the_last_hand(file):
    assert "the correction of hand 1" in run("table", file, input="undo\n").stdout
    assert run_json("score", file)[0]["marker"] == [1, 1]


def test_a_change_that_reached_the_journal_but_not_the_file_is_forgotten(file, monkeypatch):
    def killed(*_args):
        raise SystemExit

    with monkeypatch.context() as patched:
        patched.setattr(TableFile, "save", killed)
        with pytest.raises(SystemExit):
            KeptMatch(TableFile(file)).act(Scored(HandRecord(FOUR, winner=0)))
    assert marker_after_undo(file) == (1, 1)


def test_after_an_outside_edit_undo_takes_the_last_hand_and_keeps_the_edit(file):
    file.write_text("# by hand\n" + file.read_text())
    assert marker_after_undo(file) == (0, 1)
    assert file.read_text().startswith("# by hand")


@pytest.mark.parametrize("damage", ["", "[]", '{"entries": [{"serial": 1}], "taken_up": {}}'])
def test_a_damaged_journal_does_not_stop_the_match(file, damage):
    (file.parent / ".undo" / "a.yaml.json").write_text(damage)
    match = KeptMatch(TableFile(file))
    with pytest.raises(RecordError):
        match.act("redo")
    match.act(Scored(HandRecord(FOUR, winner=0)))
    assert marker_after_undo(file) == (0, 2)


def test_a_new_hand_leaves_nothing_to_redo(file):
    match = KeptMatch(TableFile(file))
    match.act("undo")
    match.act(Scored(HandRecord(FOUR, winner=0)))
    assert "nothing to redo" in run("table", file, input="redo\n").output
    assert run_json("score", file)[0]["marker"] == [2, 1]


def test_the_journal_is_no_input_of_a_batch(file):
    assert ".undo" not in run("batch", file.parent).output
