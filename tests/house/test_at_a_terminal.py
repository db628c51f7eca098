import os
import re
import sys

import pytest

from tests.house.games import BEGINNER, SINGER, last_match
from tests.support import COMMAND

READY = "\x1b\\[\\?2004h"  # the editor turns on bracketed paste as it starts to read
ESCAPE_CODE = r"\x1b\[[0-9;?]*[a-zA-Z]"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")
def test_a_hand_is_played_at_a_real_terminal_of_40_columns(file, monkeypatch):
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    file.write_text(SINGER + "    tricks: [SE RE AE CE, SB CB]\n    cantes: []\n")
    args = [*COMMAND[1:], "play", str(file), *map(str, BEGINNER)]
    # Importing readline sets COLUMNS=80 without telling `os.environ`. A child that inherited it
    # would not use the terminal's real width.
    environment = dict(os.environ)
    with pexpect.spawn(
        COMMAND[0], args, env=environment, encoding="utf-8", timeout=60, dimensions=(24, 40)
    ) as game:

        def enter(keys, answer):
            game.expect(READY)
            game.send(keys + "\r")
            game.expect(answer)

        game.expect(READY)
        game.send("hi\t")
        game.expect("nt")
        game.send("\r")
        game.expect("Play ")
        game.expect(READY)
        hint = re.sub(ESCAPE_CODE, "", game.before)
        assert 20 < max(len(line) for line in hint.splitlines()) <= 40
        game.send("AB\r")
        game.expect("you do not hold")
        enter("AO", "Do you sing")
        enter("yes", "You sing 40")
        for _ in range(2):
            enter("1", "You play")
        enter("", "Press Enter for the next hand")
        assert [hand["status"] for hand in last_match(file)["hands"]] == ["played"]
        enter("", "Hand 2, the bidding")
        game.expect(READY)
        game.sendeof()
        game.read()
        assert game.wait() == 0
