"""Steps that change files, and changes to a competition's own text."""

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.pairs_reader import parse_named_pair
from cuatrola_cli.records.reader import read_every_document
from cuatrola_cli.session.desk.steps import FileChange, Step, Steps
from cuatrola_cli.session.desk.terms_text import terms_as_yaml, with_terms


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def step(*changes, tap=""):
    return Step("result", "", [FileChange(*change) for change in changes], tap)


def test_steps_are_undone_from_the_last_also_after_a_restart(tmp_path):
    Steps(tmp_path).take(step(("a", None, b"\xff1"), tap="first"))
    Steps(tmp_path).take(step(("b", None, b"\xff1"), ("a", b"\xff1", None), tap="second"))
    assert (files(tmp_path), Steps(tmp_path).was_taken("first")) == ({"b": b"\xff1"}, True)
    Steps(tmp_path).undo()
    assert (files(tmp_path), Steps(tmp_path).last().tap) == ({"a": b"\xff1"}, "first")
    Steps(tmp_path).undo()
    assert (files(tmp_path), Steps(tmp_path).last()) == ({}, None)


def test_a_step_changes_nothing_if_one_of_its_files_was_edited(tmp_path):
    (tmp_path / "b").write_bytes(b"edited")
    with pytest.raises(RecordError, match="desk_edited_outside"):
        Steps(tmp_path).take(step(("a", None, b"1"), ("b", b"old", b"new")))
    assert (files(tmp_path), Steps(tmp_path).last()) == ({"b": b"edited"}, None)


def test_undo_spares_a_file_that_was_edited_since(tmp_path):
    steps = Steps(tmp_path)
    steps.take(step(("a", None, b"1"), ("b", None, b"2")))
    (tmp_path / "a").write_bytes(b"edited")
    with pytest.raises(RecordError, match="desk_undo_edited"):
        steps.undo()
    assert files(tmp_path) == {"a": b"edited", "b": b"2"}


def test_a_step_that_fails_half_way_leaves_nothing(tmp_path):
    (tmp_path / "gone").symlink_to(tmp_path / "nowhere")
    with pytest.raises(RecordError, match="desk_not_saved"):
        Steps(tmp_path).take(step(("a", None, b"1"), ("gone/b", None, b"2")))
    assert (files(tmp_path), Steps(tmp_path).last()) == ({}, None)


def test_a_step_that_a_crash_cut_short_is_undone(tmp_path):
    steps = Steps(tmp_path)
    steps.take(step(("a", None, b"1"), ("b", None, b"2")))
    (tmp_path / "b").unlink()
    steps.undo()
    assert files(tmp_path) == {}


@pytest.mark.parametrize("note", ["{", '{"files": [{"name": "../a", "before": "", "after": "1"}]}'])
def test_a_damaged_note_is_passed_over(tmp_path, note):
    steps = Steps(tmp_path)
    steps.take(step(("a", None, b"1"), tap="first"))
    (tmp_path / ".desk" / "0002.json").write_text(note)
    assert steps.last().tap == "first"


def terms_in(data):
    [terms] = [found.competition for found in read_every_document(data) if found.competition]
    return terms


def with_a_late_pair(data):
    old = terms_in(data)
    late = parse_named_pair("Eva y Hugo")
    new = old._replace(entries=(*old.entries, late), withdrawn=old.entries[:1], qualify=None)
    return with_terms(data, old, new)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_competition_is_changed_and_the_rest_stays_as_typed(encoding, newline):
    typed = (
        "# Reyes\ntorneo:\n    pasan: 2\n    inscritos:\n    - Ana y Bea  # pagado\n"
        "    - Os Bravos\n    grupos: 1\n# Fin\n---\n{pairs: [A y B, C y D], result: 5-3}\n"
    )
    changed = (
        "# Reyes\ntorneo:\n    inscritos:\n    - Ana y Bea  # pagado\n"
        "    - Os Bravos\n    - Eva y Hugo\n    grupos: 1\n    withdrawn:\n      - Ana y Bea\n"
        "# Fin\n---\n{pairs: [A y B, C y D], result: 5-3}\n"
    )
    data = typed.replace("\n", newline).encode(encoding)
    assert with_a_late_pair(data) == changed.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "typed",
    [
        "competition: {entries: [Ana y Bea, Os Bravos], best_of: {final: 3, groups: 1}} # nota",
        "--- {competition: {entries: {Os Bravos: Ana y Bea}, walkover: 5-0}} # nota",
        "competition:\n  entries: [Ana y Bea, # nota\n    Os Bravos]\n  tie_break: none",
        "competition:\n  entries: | # nota\n    Ana y Bea\n    Os Bravos\n  qualify: 2\n",
        "competition:\n  entries: Ana y Bea, Os Bravos # nota\n  teams: {Os Bravos: Brais y Uxía}",
    ],
)
def test_any_layout_of_a_competition_takes_a_change_and_keeps_its_comments(typed):
    changed = with_a_late_pair(typed.encode())
    assert terms_in(changed).entries[:-1] == terms_in(typed.encode()).entries
    assert terms_in(changed).entries[-1].players == ("Eva", "Hugo")
    assert b"# nota" in changed


def test_names_stay_text_in_a_new_competition():
    entries = tuple(map(parse_named_pair, ["No", "007", "#1: *Ana y [Bea]", "A'b (C y D)"]))
    terms = terms_in(b"competition: x")._replace(name="Sí: {no}", entries=entries)
    assert terms_in(terms_as_yaml(terms).encode()) == terms
