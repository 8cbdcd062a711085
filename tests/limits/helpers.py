from league.models import Entry, Player, Team
from tests import build, cups

ROOT = "/api/v1/leagues/vale/"


class Caller:
    """A secretary's program."""

    def __init__(self, league):
        self.client = build.api(league)

    def __call__(self, method, path, status=200, **body):
        response = getattr(self.client, method)(ROOT + path, body, format="json")
        assert response.status_code == status, response.content[:500]
        return response.json() if response.content else None

    def refusal(self, method, path, **body):
        return " ".join(error["detail"] for error in self(method, path, 400, **body)["errors"])


def players(league, count):
    return Player.objects.bulk_create(Player(league=league, name=f"Player {n}") for n in range(count))


def crowded(by, kind, count, **settings):
    """An event of singles. They are stored in bulk, which is quicker than entering them."""
    event, people = cups.event(by, kind, [], **settings), players(by.league, count)
    teams = Team.objects.bulk_create(Team(league=by.league, kind="single", name=p.name) for p in people)
    member = Team.members.through
    member.objects.bulk_create(member(team=t, player=p) for t, p in zip(teams, people, strict=True))
    Entry.objects.bulk_create(Entry(competition=event.competition, team=t, name=t.name) for t in teams)
    return event
