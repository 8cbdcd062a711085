import pytest

from tests import build


@pytest.fixture
def phone(fixture):
    return build.phone(fixture.home)
