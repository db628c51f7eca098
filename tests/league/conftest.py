import pytest

from tests.league.afternoon import Afternoon


@pytest.fixture
def cup(tmp_path):
    return Afternoon(tmp_path)
