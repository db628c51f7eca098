import os

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from cuatrola_cli.views.html.render import environment
from cuatrola_cli.views.language import use_language
from tests.browser import ENGINES, started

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


@pytest.fixture(autouse=True, scope="session")
def templates_compiled_once(tmp_path_factory):
    """Otherwise each new web application spends most of its test compiling the same templates."""
    environment().bytecode_cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("compiled")))


@pytest.fixture(scope="session", params=ENGINES)
def tab(request, tmp_path_factory):
    if request.param not in os.environ.get("CUATROLA_TEST_BROWSER", ""):
        pytest.skip(f"set CUATROLA_TEST_BROWSER={request.param} to run this")
    with started(request.param, tmp_path_factory.mktemp("browser")) as opened:
        yield opened


@pytest.fixture
def chromium(tab):
    if tab.engine != "chromium":
        pytest.skip("only Chromium can emulate this")
    return tab


def pytest_collection_modifyitems(items):
    for item in (item for item in items if "tab" in item.fixturenames):
        item.add_marker(pytest.mark.browser)
