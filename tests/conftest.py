import pytest
from hypothesis import HealthCheck, settings

from cuatrola_cli.views.language import use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_english(monkeypatch):
    monkeypatch.setenv("CUATROLA_LANG", "en")
    monkeypatch.setenv("LANGUAGE", "en")
    for name in ("FORCE_COLOR", "NO_COLOR", "COLUMNS", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    use_language("en")
