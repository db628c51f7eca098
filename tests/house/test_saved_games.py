import codecs
import re

import pytest

from cuatrola_cli.problems import RecordError
from cuatrola_cli.session.house import turns
from tests.house.games import A_HAND, BEGINNER, SINGER, finish_hand, last_match, play, sitting
from tests.support import HANDS, PLAYERS, run, run_json, words


@pytest.mark.parametrize(
    "text",
    [
        PLAYERS,
        (HANDS / "match.yaml").read_text("utf-8"),
        f"{PLAYERS}result: 5-3\n---\n{SINGER}",
        f"{SINGER}---\n{PLAYERS}",
        "competition: {name: Cup}\n",
    ],
    ids=["no hands yet", "a match", "before ours", "after ours", "a competition"],
)
def test_what_people_kept_is_never_taken_over(file, text):
    file.write_bytes(text.encode())
    result = play(file, "1", "new", "1")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "what people played" in result.stderr
    assert file.read_bytes() == text.encode()


def test_a_file_with_an_error_or_in_use_is_refused(file):
    with sitting(file):
        assert "has this file open" in play(file, "1").stderr
    file.write_text(SINGER + "    tricks: [XX]\n")
    assert f"{file}:8:" in play(file, "1").stderr


@pytest.mark.parametrize(
    "option",
    [("--seed", 2), ("--level", "club"), ("--players", "A,B,C,D"), ("--rule", "quintola=true")],
)
def test_an_option_replaces_a_match_not_begun_and_else_waits_for_the_next(file, tmp_path, option):
    def terms(path):
        return re.findall(r"^(?:players|rules|house): .*", path.read_text().split("---")[-1], re.M)

    wanted, options = tmp_path / "wanted.yaml", (*BEGINNER, *option)
    play(wanted, options=options)
    play(file)
    play(file, options=options)
    assert file.read_bytes() == wanted.read_bytes()
    file.write_text(SINGER)
    assert f"{option[0]} applies only from the next" in words(play(file, options=options).stdout)
    assert file.read_text() == SINGER
    play(file, "new", options=options)
    assert file.read_text().startswith(SINGER)
    assert terms(file) == terms(wanted)


def test_comments_notes_and_line_ends_stay(file):
    text = (
        "# mine\n" + SINGER.replace("trump: SO", "trump: SO  # low\n    note: tricky") + "# end\n"
    )
    file.write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode())
    assert play(file, *A_HAND, *["undo"] * 6, *A_HAND).stderr == ""
    saved = file.read_bytes().decode()
    assert saved.startswith("\ufeff# mine\r\n")
    assert [saved.count(part) for part in ("# low", "# end")] == [1, 1]
    assert "\r\n  - note: tricky" in saved
    assert "\n" not in saved.replace("\r\n", "")


NOTES = {
    "a comment at the end": lambda text: text + "# mine\n",
    "a comment beside a key": lambda text: text.removesuffix("\n") + "  # mine\n",
    "a note on the match": lambda text: text + "note: mine\n",
    "a note on the hand": lambda text: text + "    note: mine\n",
}


@pytest.mark.parametrize("add_note", NOTES.values(), ids=NOTES)
@pytest.mark.parametrize("line", ["new", "undo"])
def test_a_note_is_not_dropped_with_a_match_not_begun(file, add_note, line):
    play(file, "1", "new")
    file.write_text(add_note(file.read_text()))
    play(file, line)
    play(file, line, options=("--level", "club"))
    assert "mine\n" in file.read_text()


def test_a_name_with_a_hash_does_not_keep_a_match_that_was_only_dealt(file):
    named = ("--players", "Ana #2,B,C,D")
    play(file, options=(*BEGINNER, *named))
    play(file, options=("--level", "club", *named))
    assert len(run_json("score", file)) == 1
    assert "level: club" in file.read_text()


def test_a_rematch_is_undone_after_a_restart_too(file):
    play(file, "1")
    before = file.read_bytes()
    play(file, "new")
    assert "Undone: the start of a new match." in play(file, "undo").stdout
    assert file.read_bytes() == before


@pytest.mark.parametrize("name", ["Ana #2", "no", "[red]x", "a: b", 'Pepe "el" #1'])
def test_any_name_stays_text(file, name):
    play(file, *A_HAND, options=(*BEGINNER, "--players", f"{name},B,C,D"))
    assert last_match(file)["players"][0] == name
    assert "\n#" not in file.read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"^  ", "", SINGER, flags=re.M),
        "{house: {seed: 1, level: beginner}, hands: []}\n",
        "casa: {semilla: 1, nivel: principiante}\norden: asientos\nmanos:\n- ganador: P2\n",
        SINGER.partition("  - ")[0] + "  - winner: Sur\n  - swap: {Este: Eva}\n",
    ],
    ids=["no indent", "one line", "a bare result", "a new player"],
)
def test_a_match_edited_by_hand_goes_on(file, text):
    file.write_text(text)
    assert play(file, "1", "1", "undo", "1").stderr == ""
    assert last_match(file)["hands"][-1]["faults"] == []
    assert "paso" in file.read_text()


def test_a_hand_that_lacks_cards_is_not_played_on(file):
    text = SINGER.partition(", Este: 3O")[0] + "}\n"
    file.write_text(text)
    result = play(file, "1")
    assert (result.exit_code, file.read_text()) == (2, text)
    assert "hand 1 cannot be played on" in result.stderr


def kinds(session, line):
    with pytest.raises(RecordError) as raised:
        session.answer(line)
    return [found.kind.name for found in raised.value.problems]


def test_an_edit_while_it_is_open_is_read_and_never_written_over(file):
    with sitting(file) as session:
        file.write_text(SINGER + "  - [")
        assert kinds(session, "1") == ["table_broken"]
        file.write_text(PLAYERS)
        assert (kinds(session, "1"), file.read_text()) == (["table_broken"], PLAYERS)
        file.write_text(SINGER)
        assert (kinds(session, "1"), file.read_text()) == (["play_edited"], SINGER)
        session.answer("AO")
    assert "[AO 3O" in file.read_text()


def test_an_edit_while_the_house_thinks_is_not_written_over_either(file, monkeypatch):
    edited, beginner = SINGER.replace("AC SE", "3C SE").replace("3C RE", "AC RE"), turns.beginner
    file.write_text(SINGER)
    with sitting(file) as session, monkeypatch.context() as patch:
        patch.setitem(
            turns.PLAYERS, "beginner", lambda *a: file.write_text(edited) and beginner(*a)
        )
        assert kinds(session, "AO") == ["table_edited"]
        patch.undo()
        assert (kinds(session, "AO"), file.read_text()) == (["play_edited"], edited)


def test_a_move_that_cannot_be_saved_is_not_made(file, monkeypatch):
    def full(*_):
        raise OSError(28, "full")

    file.write_text(SINGER)
    with monkeypatch.context() as patch:
        patch.setattr("os.replace", full)
        result = play(file, "AO", "show")
    assert (result.exit_code, file.read_text()) == (2, SINGER)
    assert "disk is full" in result.stderr
    assert "trick 2" not in result.stdout


def test_the_table_does_not_take_over_a_match_against_the_house(file):
    with sitting(file) as session:
        finish_hand(session)
    assert run("table", file, input="sur\n").exit_code == 2
    assert len(run_json("score", file)) == 1
