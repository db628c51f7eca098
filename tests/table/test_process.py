import random
import sys

import pytest

from tests.table.kills import kill_once
from tests.support import COMMAND, run_json


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_no_acknowledged_hand(tmp_path, seed):
    acknowledged, saved = kill_once(tmp_path / "evening.yaml", random.Random(seed))
    assert acknowledged <= saved <= acknowledged + 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")
def test_a_real_terminal_has_completion_and_history(tmp_path, monkeypatch):
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    file = tmp_path / "evening.yaml"
    args = [*COMMAND[1:], "table", str(file), "--players", "Norte,Oeste,Sur,Este"]
    table = pexpect.spawn(COMMAND[0], args, encoding="utf-8", timeout=30)
    ready = "\x1b\\[\\?2004h"  # the editor turns on bracketed paste as it starts to read
    table.expect(ready)
    table.send("oeste cuatr\t")
    table.expect("ola")
    table.send(" lost\r")
    table.expect("Hand 1 recorded")
    table.expect(ready)
    table.send("\x1b[A")
    table.expect("lost")
    table.send("\r")
    table.expect("win the match")
    table.expect(ready)
    table.sendeof()
    table.expect(pexpect.EOF)
    assert table.wait() == 0
    assert run_json("score", file)[0]["marker"] == [8, 0]
