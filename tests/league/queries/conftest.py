import pytest

from league.competition.matches import Side
from league.models import Player
from league.services import results
from league.services.results import Card, CardGame
from tests import build


@pytest.fixture
def open_division(secretary):
    """Its card takes any games."""
    return build.division(secretary, "A", "B", "C", "D", card_format={})


@pytest.fixture
def person(league):
    return lambda name: Player.objects.get_or_create(league=league, name=name)[0]


@pytest.fixture
def send(open_division, secretary, person):
    """Enters a card of games written "Ann+Cy > Bo+Di", with < for an away win, = drawn, >> conceded."""

    def game(line, text):
        home, sign, away = text.split()
        home, away = (tuple(person(name).pk for name in side.split("+")) for side in (home, away))
        winner = {">": Side.HOME, "<": Side.AWAY}.get(sign[0])
        verdict = {"winner": winner, "drawn": sign == "=", "conceded": len(sign) == 2}
        return CardGame(line=line, home_players=home, away_players=away, **verdict)

    def send(teams, *games, by=secretary, **fields):
        fixture = build.match(open_division, *teams)
        card = Card(games=tuple(game(*each) for each in enumerate(games, 1)), **fields)
        results.record_result(fixture=fixture, card=card, revision=fixture.revision, reason="Checked", by=by)

    return send
