import pytest

from cuatrola_cli.analysis.budgets import chosen_level
from cuatrola_cli.commands import play
from cuatrola_cli.session.house import tutor


@pytest.fixture
def file(tmp_path):
    return tmp_path / "practice.yaml"


@pytest.fixture(autouse=True)
def hasty_tutor(monkeypatch):
    monkeypatch.setattr(play, "core_count", lambda: 1)
    monkeypatch.setattr(tutor, "ADVICE", chosen_level(False, 20))
