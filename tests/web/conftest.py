import pytest

from tests.web.handset import Laptop
from tests.web.phones import app_for
from tests.web.serving import serving


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "club").mkdir()
    return (tmp_path / "club").resolve()


@pytest.fixture
def app(folder):
    return app_for(folder)


@pytest.fixture
def club(app):
    return app.extensions["club"]


@pytest.fixture
def phone(app):
    return app.test_client()


@pytest.fixture
def links(folder, tmp_path):
    """The links of a real server."""
    with serving(folder, tmp_path) as (found, _server):
        yield found


@pytest.fixture
def laptop(folder):
    return Laptop(folder)
