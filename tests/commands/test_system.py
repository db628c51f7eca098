"""Signals, pipes, links and processes, and what differs on Windows."""

import multiprocessing
import os

import pytest

from cuatrola_cli.analysis.workers import Workers, core_count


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
