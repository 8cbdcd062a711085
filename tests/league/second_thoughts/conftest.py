import pytest

from tests import build


@pytest.fixture(autouse=True)
def _in_week_one(in_week_one):
    """Before the league is built, so that its log is of the same day."""


@pytest.fixture
def api(league):
    return build.api(league)
