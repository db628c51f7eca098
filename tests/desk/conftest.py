import pytest

from tests.desk.organiser import Organiser
from tests.web.conftest import folder, laptop, links

__all__ = ["folder", "laptop", "links"]


@pytest.fixture
def desk(laptop):
    return Organiser(laptop)
