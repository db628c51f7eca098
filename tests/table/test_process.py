import io
import os
import random
import subprocess
import sys

import pytest

from cuatrola_cli.terminal.asking import is_terminal
from tests.support import COMMAND, run_json, run_process
from tests.table.kills import kill_once
from tests.table.sitting import NAMES, markers, of_hands


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_no_acknowledged_hand(tmp_path, seed):
    acknowledged, saved = kill_once(tmp_path / "evening.yaml", random.Random(seed))
    assert acknowledged <= saved <= acknowledged + 1


READY = "\x1b\\[\\?2004h"  # the editor turns on bracketed paste as it starts to read


@pytest.fixture
def table(file, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("needs a POSIX pseudo-terminal")
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    args = [*COMMAND[1:], "table", str(file), "--players", NAMES]
    with pexpect.spawn(COMMAND[0], args, encoding="utf-8", timeout=30) as table:
        table.expect(READY)
        yield table


def test_a_real_terminal_has_completion_and_history(table, file):
    table.send("oeste cuatr\t")
    table.expect("ola")
    table.send(" lost\r")
    table.expect("Hand 1 recorded")
    table.expect(READY)
    table.send("\x1b[A")
    table.expect("lost")
    table.send("\r")
    table.expect("win the match")
    table.expect(READY)
    table.sendeof()
    table.read()
    assert table.wait() == 0
    assert run_json("score", file)[0]["marker"] == [8, 0]


def test_lines_pasted_at_once_act_as_several(table, file):
    table.send("\x1b[200~norte\r\noeste solo\nwon\rsur\x1b[201~")
    table.expect("Hand 2 recorded")
    table.send("\r")
    table.expect("Hand 3 recorded")
    assert of_hands(file, "marker") == [[1, 0], [0, 2], [1, 0]]


def test_a_question_comes_through_a_pipe_before_its_answer_is_awaited(file):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "table", file], **pipes) as table:
        assert os.read(table.stdout.fileno(), 100).startswith(b"Who is playing?")
        table.communicate()


def test_piped_lines_are_utf8_whatever_the_system_uses(file):
    lines = "\ufeffbegoña\r\n".encode() + "swap c Iñaki\n".encode("cp1252") + b"b\n"
    env = {"PYTHONIOENCODING": "cp1252"}
    done = run_process("table", file, "--players", "A,Begoña,C,D", input=lines, env=env)
    assert (markers(file), b"UTF-8" in done.stderr) == ([[0, 2]], True)
    assert "swap" not in file.read_text("utf-8")


def test_on_windows_a_device_that_is_no_console_is_no_terminal(monkeypatch):
    class Nul(io.BytesIO):
        def isatty(self):
            return True

    class _WindowsConsoleIO(Nul):
        pass

    monkeypatch.setattr(sys, "platform", "win32")
    assert not is_terminal(io.TextIOWrapper(io.BufferedReader(Nul())))
    assert is_terminal(io.TextIOWrapper(io.BufferedReader(_WindowsConsoleIO())))
