"""The table's file: whatever else is in it stays whole."""

import errno
import os
import subprocess
import sys

import pytest

from cuatrola_cli.session import file_lock
from cuatrola_cli.session.file_lock import opened
from tests.support import COMMAND, HANDS, PLAYERS, run_json
from tests.table.sitting import NAMES, markers, of_hands, sit

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")

TYPED = {
    "block": (
        "# top\n" + PLAYERS + "hands:   # list\n- winner: Sur  # one\n  # inside\n  note: x\n# end"
    ),
    "key after": "manos:\n    - ganador: Sur  # one\n# rules\nrules: {target: 9}\n" + PLAYERS,
    "flow": PLAYERS + "hands: [{winner: Sur}]  # one\n",
    "json": (
        '{"players": ["Norte", "Oeste", "Sur", "Este"],\n "hands": [{"winner": "Sur"}]} # one\n'
    ),
    "closed": "---\n" + PLAYERS + "hands:\n  -\n    winner: Sur # one\n...\n---\n# later\n",
    "no-break spaces": (PLAYERS + "hands:\n  - winner: Sur # ñ🃏\n").replace(" ", "\u00a0"),
    "block text": (
        PLAYERS + "hands:\n  - winner: Sur\n    note: |\n      long\n      story\nname: x # one\n"
    ),
}


@pytest.mark.parametrize("layout", TYPED)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_what_a_person_typed_survives(file, layout, encoding, newline):
    text = TYPED[layout]
    file.write_text(text, encoding, newline=newline)
    assert sit(file, "este", "fix 1 oeste", "dealer sur", "sur", "new", "sur").stderr == ""
    assert markers(file) == [[1, 2], [1, 0]]
    saved = file.read_text(encoding)
    for line in text.splitlines():
        assert "".join(line.partition("#")[1:]) in saved
    assert newline == "\n" or "\n" not in file.read_bytes().decode(encoding).replace("\r\n", "")


@pytest.mark.parametrize("layout", TYPED)
def test_undo_after_a_restart_keeps_comments(file, layout):
    file.write_text(TYPED[layout], "utf-8")
    assert sit(file, "undo", "este").stderr == ""
    assert markers(file) == [[0, 1]]
    assert all(
        "".join(line.partition("#")[1:]) in file.read_text("utf-8")
        for line in TYPED[layout].splitlines()
    )


@pytest.mark.parametrize(
    "text", [PLAYERS, PLAYERS + "hands: []\n", PLAYERS + "hands:", "# soon\n", ""]
)
def test_a_file_with_no_hands_yet(file, text):
    file.write_text(text)
    sit(file, "este")
    assert markers(file) == [[0, 1]]


def test_a_fixed_hand_keeps_its_cards_as_a_comment(file):
    file.write_bytes((HANDS / "match.yaml").read_bytes())
    sit(file, "fix 1 brais", options=())
    assert "#     tricks: [SO RO 3C CO" in file.read_text("utf-8")
    assert markers(file) == [[4, 4]]


def test_a_file_with_an_error_is_left_untouched(file):
    file.write_text(PLAYERS + "hands:\n- winer: Sur\n")
    result = sit(file, "norte")
    assert (result.exit_code, file.read_text()) == (2, PLAYERS + "hands:\n- winer: Sur\n")
    assert "evening.yaml:3:" in result.stderr


def test_a_second_table_on_the_same_file_is_refused(file):
    with opened(str(file)):
        result = sit(file, "norte")
    assert (result.exit_code, "another" in result.stderr, file.exists()) == (2, True, False)


def test_a_failed_write_is_reported_leaves_the_file_whole_and_can_be_retried(file, monkeypatch):
    sit(file, "norte")
    failures, real_sync = [OSError(errno.ENOSPC, "No space left")], os.fsync

    def sync(descriptor):
        if failures:
            raise failures.pop()
        real_sync(descriptor)

    monkeypatch.setattr(os, "fsync", sync)
    result = sit(file, "este solo won", "este")
    assert "the disk is full" in result.stderr
    assert markers(file) == [[1, 1]]
    assert not list(file.parent.glob("*.tmp"))


def test_an_outside_edit_is_never_overwritten(file):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "table", file, "--players", NAMES], text=True, **pipes
    ) as table:
        next(line for line in table.stdout if "Type who won" in line)
        with file.open("a") as outside:
            outside.write("  - winner: Este  # by hand\n")
        _, errors = table.communicate("norte\nsur solo won\n")
    assert "changed outside" in errors
    assert "# by hand" in file.read_text()
    assert markers(file) == [[2, 1]]


@pytest.mark.parametrize("layout", TYPED)
def test_hands_are_inserted_and_deleted_in_any_layout(file, layout):
    file.write_text(TYPED[layout], "utf-8")
    lines = ("insert 1 este", "oeste solo won", "insert 3 tie", "delete 1", "delete 1")
    assert sit(file, *lines).stderr == ""
    assert of_hands(file, "marker") == [[0, 0], [0, 2]]
    saved = file.read_text("utf-8")
    assert all("".join(line.partition("#")[1:]) in saved for line in TYPED[layout].splitlines())


def test_a_match_against_the_house_is_left_whole(file):
    text = PLAYERS + "house: {seed: 1, level: club}\ndealer: Este\nhands:\n- winner: Sur\n"
    file.write_text(text)
    for options in ((), ("--players", "A,B,C,D"), ("--rule", "target=3")):
        result = sit(file, "norte", "undo", "new", options=options)
        assert (result.exit_code, "cuatrola play" in result.stderr) == (2, True)
    assert file.read_text() == text


PAIRS = "pairs: [Norte y Sur, Oeste y Este]\n"
SLIPS = [
    PAIRS + "result: 5-3\n",
    PAIRS + "results: [5-4, 0-5]\nbest_of: 3\n",
    PAIRS + "walkover: Sur\n",
    PAIRS + "hands:\n- winner: Sur\n",
    "pairs: [Los Ases, Las Sotas]\nresult: 5-3\n",
    PLAYERS + "results: [5-4, 0-5]\nbest_of: 3\n",
    PLAYERS + "walkover: nobody\n",
]


@pytest.mark.parametrize("slip", SLIPS)
def test_no_line_changes_a_slip(file, slip):
    file.write_text(slip)
    lines = ("us", "undo", "fix 1 them", "delete 1", "insert 1 us", "dealer n", "swap n Eva")
    result = sit(file, "show", "help", *lines, "partners n o", "us solo", options=())
    assert (result.exit_code, result.stderr.count("!"), file.read_text()) == (0, 9, slip)


@pytest.mark.parametrize("text", [*SLIPS, "competition: {best_of: 3}\n", "competition: {name: x}"])
def test_a_match_starts_below_a_slip_or_a_competition(file, text):
    file.write_text(text)
    assert sit(file, "este").stderr == ""
    assert file.read_text().startswith(text)
    assert markers(file)[-1] == [0, 1]


def test_a_competition_after_the_match_stays_after_it(file):
    after = "---\ncompetition: {best_of: 3}\n"
    file.write_text(PLAYERS + "hands:\n- winner: Sur\n" + after)
    sit(file, "este", "delete 1")
    assert (file.read_text().endswith(after), markers(file)) == (True, [[0, 1]])


def test_new_after_a_slip_of_pairs_asks_for_the_turn_order(file):
    file.write_text("group: A\n" + SLIPS[0])
    sit(file, "new", "", "no", "", "este", options=())
    assert run_json("score", file)[1]["players"] == ["Norte", "Este", "Sur", "Oeste"]
    assert file.read_text().count("group: A") == 2


@posix_only
def test_a_loop_of_links_or_a_fifo_is_refused(file):
    file.symlink_to(file)
    result = sit(file, "norte")
    assert (result.exit_code, "leads back to itself" in result.stderr) == (2, True)
    os.mkfifo(fifo := file.with_name("fifo.yaml"))
    assert sit(fifo, "norte").exit_code == 2


@posix_only
def test_any_user_can_take_the_lock_that_the_table_leaves(file):
    sit(file, "norte")
    assert file.with_name(".evening.yaml.lock").stat().st_mode & 0o666 == 0o666


@posix_only
def test_a_lock_file_that_only_its_owner_may_write_still_locks(file, monkeypatch):
    def denied(*_args, **_options):
        raise PermissionError(errno.EACCES, "Permission denied")

    with opened(str(file)):
        monkeypatch.setattr(file_lock, "FileLock", denied)
        assert "another" in sit(file, "norte").stderr
    sit(file, "este")
    assert markers(file) == [[0, 1]]


@posix_only
def test_a_private_file_stays_private_when_a_hand_is_added(file):
    sit(file, "norte")
    file.chmod(0o600)
    sit(file, "oeste", options=())
    assert markers(file) == [[1, 1]]
    assert file.stat().st_mode & 0o777 == 0o600
