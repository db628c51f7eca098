import pytest

from cuatrola_cli.analysis.hidden import adviser
from cuatrola_cli.analysis.hidden.advice import Effort
from cuatrola_cli.analysis.review import hand as hand_review
from cuatrola_cli.commands import play
from cuatrola_cli.session.house import tutor


@pytest.fixture
def file(tmp_path):
    return tmp_path / "practice.yaml"


@pytest.fixture(autouse=True)
def hasty_tutor(monkeypatch):
    """Small samples, and of two sizes, as in earnest."""
    monkeypatch.setattr(play, "core_count", lambda: 1)
    monkeypatch.setattr(
        tutor, "recommend", lambda view, *_, **__: adviser.recommend(view, 0, effort=Effort(5))
    )
    monkeypatch.setattr(
        tutor,
        "review_hand",
        lambda hand, _, *rest: hand_review.review_hand(hand, Effort(20), *rest),
    )
