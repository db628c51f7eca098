"""Signals, pipes, links and processes, and what differs on Windows."""

import errno
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from cuatrola_cli.analysis.workers import Workers, core_count
from cuatrola_cli.commands import base
from cuatrola_cli.records import saving
from cuatrola_cli.terminal.streams import WindowsPipe
from tests.support import HANDS, run, run_json

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or links")
MATCH = HANDS / "match.yaml"


def process_id(_task):
    return os.getpid()


def test_one_pool_serves_many_calls_and_starts_when_needed():
    with Workers(2) as workers:
        assert workers.map(process_id, [0]) == [os.getpid()]
        assert multiprocessing.active_children() == []
        seen = {pid for _ in range(4) for pid in workers.map(process_id, range(4))}
        assert len(seen) <= 2
        assert os.getpid() not in seen
    assert multiprocessing.active_children() == []


def test_workers_go_on_after_a_task_fails():
    steps = []
    with Workers(2) as workers:
        with pytest.raises(ValueError, match="invalid literal"):
            workers.map(int, ["x", "1"])
        assert workers.map(int, ["1", "2"], lambda *step: steps.append(step)) == [1, 2]
    assert steps == [(1, 2), (2, 2)]


def test_only_the_cores_allowed_are_counted(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: {0, 3, 5}, raising=False)
    assert core_count() == 3


@pytest.fixture
def windows_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(base, "SHELL_EXPANDS", False)
    monkeypatch.chdir(tmp_path)
    for name in ("w[1]b.yaml", "w[1]a.yaml", "w1c.yaml"):
        (tmp_path / name).write_bytes((HANDS / "solo.yaml").read_bytes())
    return tmp_path


@pytest.mark.parametrize("command", ["score", "check", "solve", "batch"])
def test_wildcards_are_expanded_in_inputs(windows_folder, command):
    assert [line["file"] for line in run_json(command, "w[1]?.yaml")] == [
        "w[1]a.yaml",
        "w[1]b.yaml",
    ]


def test_wildcards_are_expanded_in_the_file_of_odds_and_rules(windows_folder):
    assert run("rules", "*c.yaml").exit_code == 0
    assert run("odds", "*c.yaml", "--player", "Zzz").stderr.startswith("w1c.yaml:")


@pytest.mark.parametrize(
    "command",
    [
        ("batch", MATCH, "--csv", "*.csv"),
        ("score", MATCH, "--html", "*.html"),
        ("table", "*c.yaml"),
    ],
)
def test_a_file_to_write_never_becomes_another(windows_folder, command):
    for name in ("old.csv", "old.html"):
        (windows_folder / name).write_text("last week")
    before = {path: path.read_bytes() for path in windows_folder.iterdir()}
    run(*command, input="void\n")
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.skipif(not hasattr(os, "eventfd"), reason="needs a file that answers EINVAL")
def test_einval_from_a_pipe_means_that_it_is_closed():
    with WindowsPipe(os.eventfd(0), "w") as pipe, pytest.raises(BrokenPipeError):
        pipe.write(b"x")


@pytest.mark.parametrize("denials", [2, 99])
def test_a_file_in_use_is_tried_again_and_then_its_cause_named(tmp_path, monkeypatch, denials):
    page, replace, left = tmp_path / "page.html", os.replace, iter(range(denials))
    page.write_text("old")

    def busy(*paths):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    monkeypatch.setattr(saving, "_PAUSES", (0, 0, 0))
    result = run("score", MATCH, "--html", page)
    failed = denials == 99
    assert ("another program has it open" in result.stderr) == failed
    assert (page.read_bytes() == b"old") == failed
    assert list(tmp_path.iterdir()) == [page]


@posix_only
@pytest.mark.parametrize("inside", ["", "/x.html"])
@pytest.mark.parametrize(
    "command",
    [("score",), ("batch",), ("check", MATCH, "--html"), ("batch", MATCH, "--csv")],
)
def test_a_loop_of_links_is_named(tmp_path, command, inside):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    result = run(*command, f"{loop}{inside}")
    assert (result.exit_code, "leads back to itself" in result.stderr) == (2, True)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_draft(tmp_path, name):
    number = getattr(signal, name)
    writer = f"""if True:
        import signal, sys
        from pathlib import Path
        from cuatrola_cli.commands import main
        from cuatrola_cli.records.saving import replacing

        def write_for_ever(**_options):
            with replacing(Path("out.csv")):
                print(flush=True)
                sys.stdin.read()

        signal.signal({number}, signal.SIG_DFL)
        main.cli = write_for_ever
        main.run()
    """
    (tmp_path / "out.csv").write_text("old")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", writer], cwd=tmp_path, **pipes) as process:
        process.stdout.readline()
        assert len(list(tmp_path.iterdir())) == 2
        process.send_signal(number)
        assert process.wait() == -number
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def interrupt(_done, _total):
    raise KeyboardInterrupt


def test_ctrl_c_does_not_wait_for_the_running_task():
    with pytest.raises(KeyboardInterrupt), Workers(2) as workers:
        workers.map(time.sleep, [0, 3600], interrupt)
    assert multiprocessing.active_children() == []
