import pytest
from django.test import Client

from tests.league.entering.helpers import of_event, opened


@pytest.fixture
def pairs(secretary):
    """The form of a knockout with two places."""
    return of_event(secretary, limit=2)


@pytest.fixture
def teams(secretary, division):
    """The season's form, with room for two more than the four in its division."""
    return opened(secretary, division.season, limit=6)


@pytest.fixture
def visitor():
    return Client()
