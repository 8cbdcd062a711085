import pytest

from league.services import results
from tests import build
from tests.build import fresh, score
from tests.league.services.captains.helpers import state


@pytest.fixture
def home(fixture):
    return build.captain(fixture.home)


@pytest.fixture
def away(fixture):
    return build.captain(fixture.away)


@pytest.fixture
def send(fixture):
    def send(by, card, revision=0, **more):
        card = score(card) if isinstance(card, str) else card
        results.record_result(fixture=fixture, card=card, revision=revision, by=by, **more)
        return state(fixture)

    return send


@pytest.fixture
def answer(fixture):
    """Disputes or withdraws, having seen the latest revision."""

    def answer(by, service):
        service(fixture=fixture, revision=fresh(fixture).revision, reason="Game 9", by=by)
        return state(fixture)[1:]

    return answer
