import pytest

from league.competition.matches import Side
from league.models import Role
from league.services import results, seasons
from league.services.results import Card, CardGame
from tests import build

VALE = "/api/v1/leagues/vale/"


def get(path, **query):
    return build.api().get(VALE + path, query)


@pytest.fixture
def players(fixture, secretary):
    """Ann and Cy, for A, win six games of nine against Bo and Di."""
    home, away = tuple(build.squad(fixture.home, "Ann", "Cy")), tuple(build.squad(fixture.away, "Bo", "Di"))
    games = [
        CardGame(line=n, home_players=home, away_players=away, winner=Side.HOME if n % 3 else Side.AWAY)
        for n in range(1, 10)
    ]
    results.record_result(fixture=fixture, card=Card(games=tuple(games)), revision=0, by=secretary)
    build.settle()
    return *home, *away


def test_averages_are_a_list_with_its_minimum(players, fixture):
    answer = get("averages/pairs/", competition=fixture.competition_id, page_size=1).json()
    assert (answer["count"], answer["minimum"]) == (2, 3)
    assert answer["results"] == [
        {
            "position": 1,
            "players": [{"id": players[0], "name": "Ann"}, {"id": players[1], "name": "Cy"}],
            "teams": [{"id": fixture.home.team_id, "name": "A"}],
            "games": {"played": 9, "won": 6, "drawn": 0, "lost": 3, "percentage": 66.7},
        }
    ]
    counts = [
        get("averages/players/", **query).json()["count"]
        for query in ({}, {"minimum": 10}, {"friendlies": 1})
    ]
    assert counts == [4, 0, 0]


def test_a_bad_question_names_its_field(division):
    theirs = build.season(build.league("other"))
    for query in ({"minimum": "lots"}, {"season": theirs.pk}, {"team": 10**30}):
        answer = get("averages/players/", **query)
        assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, *query)


def test_players_and_teams_have_records(players, fixture):
    ann, cy, bo, _ = players
    assert get(f"players/{ann}/figures/").json()["partners"][0]["player"] == {"id": cy, "name": "Cy"}
    assert get(f"players/{bo}/head-to-head/{ann}/").json()["against"]["won"] == 3
    record = get(f"teams/{fixture.away.team_id}/head-to-head/{fixture.home.team_id}/").json()
    assert (record["scored"], record["against"], record["meetings"][0]["verdict"]) == (3, 6, "lost")
    assert get(f"players/{ann}/head-to-head/{ann}/").status_code == 404


def test_past_tables_honours_and_search(players, fixture, secretary):
    division, week = f"competitions/{fixture.competition_id}/", fixture.round.number
    seasons.set_closed(season=fixture.competition.season, closed=True, by=secretary)

    assert get(f"{division}standings/{week}/").json()["rows"] == get(f"{division}standings/").json()["rows"]
    assert get(f"{division}standings/{week + 1}/").status_code == 404
    assert get(f"{division}positions/").json()["teams"][0]["positions"] == [1]
    assert get("honours/").json()["results"][0]["honours"][0]["winners"][0]["name"] == "A"
    assert get("search/", q="ann").json()["hits"] == [
        {"kind": "player", "id": players[0], "name": "Ann", "detail": "A"}
    ]


def test_only_a_secretary_writes_notices(league):
    secretary, sent = build.api(league), {"title": "AGM", "text": "**Come** <b>"}
    assert build.api(league, Role.READER).post(VALE + "notices/", sent).status_code == 403

    notice = secretary.post(VALE + "notices/", sent).json()

    assert notice["html"] == "<p><strong>Come</strong> &lt;b&gt;</p>\n"
    assert secretary.patch(f"{VALE}notices/{notice['id']}/", {"is_pinned": True}).status_code == 200
    assert get("notices/", is_pinned=True).json()["count"] == 1
    assert secretary.delete(f"{VALE}notices/{notice['id']}/").status_code == 204
    assert get("notices/").json()["count"] == 0


def test_a_stale_rule_book_is_refused_and_a_repeat_changes_nothing(league):
    secretary = build.api(league)
    first, repeat, stale = (
        secretary.put(VALE + "rule-book/", {"revision": 0, "text": text}) for text in ("One", "One", "Two")
    )
    assert (first.status_code, repeat.status_code, stale.status_code) == (200, 200, 409)
    assert first.json() == repeat.json() == stale.json()["current"] == get("rule-book/").json()
    assert stale.json()["errors"][0]["code"] == "stale"
