import json
import re
import signal
import subprocess
import sys

import pytest
from rich.cells import cell_len

from cuatrola_cli.views.help import COMMANDS
from tests.support import COMMAND, HANDS, TABLE, TRICKS, run, run_json, run_process, words

SAMPLES = sorted(HANDS.glob("*.yaml"))
AWKWARD = ("[/bold]", "山田🃏", "\\e[31mRed", "María de los Ángeles Fernández-Castro")


def with_names(names):
    players = ", ".join(f'"{name}"' for name in names)
    return f'players: [{players}]\ndealer: "{names[0]}"\ntrump: RB\n{TRICKS}'


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("command", ["score", "check", "solve"])
def test_every_sample_runs_and_fits_80_columns(command, sample):
    result = run(command, "-", input=sample.read_bytes())
    if command == "solve":
        assert result.exit_code == (2 if sample.stem == "disputed-count" else 0)
    else:
        assert result.exit_code == sample.stem.startswith("disputed")
    assert max(map(cell_len, result.stdout.splitlines()), default=0) <= 80
    assert "\x1b" not in result.stdout


def test_a_renuncio_says_who_when_why_and_what_it_costs():
    said = words(run("check", HANDS / "disputed-renuncio.yaml").stdout)
    assert (
        "Renuncio in trick 1: Carme played the caballo de bastos, but had no oros and had to play a"
        " trump." in said
    )
    assert "Carme held the tres de copas, and could not play any other card." in said
    assert "1 marker point to Brais and Diego" in said


@pytest.mark.parametrize("sample", ["ordinary", "disputed-count", "solo", "endgame"])
def test_the_count_shown_adds_up_to_the_points_ruled(sample):
    [result] = run_json("check", HANDS / f"{sample}.yaml")
    first, second = result["hands"][0]["points"]
    assert re.search(
        rf"(Total|So far) +{first} +{second}\n", run("check", HANDS / f"{sample}.yaml").stdout
    )


def test_the_score_sheet():
    lines = [words(line) for line in run("score", HANDS / "match.yaml").stdout.splitlines()]
    assert lines[0] == "Ana and Carme against Brais and Diego"
    assert "5 Carme Diego Solo Ana and Carme +2 3-2" in lines
    assert lines[-1] == "Ana and Carme win the match, 5 to 3."


@pytest.mark.parametrize("command", ["score", "check", "solve"])
def test_names_are_harmless_text(command):
    shown = run(command, "-", input=with_names(AWKWARD)).stdout
    assert "[/bold]" in shown
    assert "\\x1b[31mRed" in shown
    assert "\x1b" not in shown
    assert max(map(cell_len, shown.splitlines())) <= 80


def test_wide_names_keep_tables_aligned():
    shown = run("check", "-", input=with_names(["山田", "🃏", "Ana", "Jose\u0301"])).stdout
    rows = [line for line in shown.splitlines() if re.match(r"  \d  ", line)]
    assert len(rows) == 5
    assert len({cell_len(line[: line.rindex("  ")]) for line in rows}) == 1


def test_suits_have_four_colours_on_a_terminal_and_none_with_no_color():
    forced = {"FORCE_COLOR": "1", "TERM": "xterm"}
    shown = run("check", "-", input=TABLE + TRICKS, env=forced).stdout
    colours = {suit: colour for colour, suit in re.findall(r"\x1b\[1;(\d+)m[A3RCS]([OCEB])", shown)}
    assert len(set(colours.values())) == 4
    plain = run("check", "-", input=TABLE + TRICKS, env={**forced, "NO_COLOR": "1"}).stdout
    assert not re.search(r"\x1b\[[\d;]*[39]\dm", plain)


def test_an_ascii_terminal_loses_only_the_accents():
    done = run_process("check", HANDS / "partida-es.yaml", env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert "Ines and Lucia against Ramon and Andres" in done.stdout.decode("ascii")


def test_an_ascii_terminal_keeps_the_width_of_an_emoji():
    family = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
    record = with_names([family, "B", "C", "D"]).encode()
    done = run_process("score", "-", env={"PYTHONIOENCODING": "ascii"}, input=record)
    assert done.stdout.decode("ascii").startswith("?" * cell_len(family) + " and C")


def test_an_error_names_file_and_line_and_does_not_stop_other_files(tmp_path):
    bad = tmp_path / "bad.yaml"
    bad.write_text("players: [A, B, C, D]\nwinner: Z\n")
    result = run("check", bad, tmp_path / "none.yaml", tmp_path, HANDS / "ordinary.yaml", "--json")
    assert result.exit_code == 2
    first, second, third = result.stderr.splitlines()
    assert first.startswith(f"{bad}:2: 'Z' is not at the table")
    assert "no such file" in second
    assert "folder" in third
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (lines[0]["error"]["line"], lines[3]["marker"]) == (2, [1, 0])


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)], ids=str)
def test_every_help_has_an_example(command):
    shown = run(*command, "--help").stdout
    assert re.search(r"Examples:\n  cuatrola " + "".join(command), shown)
    assert max(map(len, shown.splitlines())) <= 80


def test_a_closed_pipe_ends_quietly():
    command = [*COMMAND, "check", *[str(HANDS / "match.yaml")] * 100]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_ends_cleanly():
    command = [*COMMAND, "check", str(HANDS / "ordinary.yaml"), "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read().strip() == b"Stopped."


def test_rules_follow_the_options_and_name_the_key():
    assert "* On equal points nobody scores" in words(run("rules").stdout)
    said = words(run("rules", "--rule", "empate=ultima_baza").stdout)
    assert "the last trick wins, in a Solo too. To change: tie=nobody" in said


def test_a_fault_in_a_later_record_does_not_hide_an_error_from_the_exit_status():
    renuncio = (HANDS / "disputed-renuncio.yaml").read_text("utf-8")
    assert run("check", "-", input="trump: nonsense\n---\n" + renuncio).exit_code == 2
