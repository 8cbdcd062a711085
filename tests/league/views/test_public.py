import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from league.competition.matches import Side
from league.models import Fixture, League
from league.services import results
from league.services.results import Card, CardGame, Submission
from tests import build


def queries(client, url):
    with CaptureQueriesContext(connection) as made:
        assert client.get(url).status_code == 200
    return len(made)


def test_pages_take_as_many_queries_for_sixty_teams_as_for_six(client, db, in_week_one):
    counts = []
    for size in (6, 60):
        by = build.league(f"of-{size}")
        division = build.division(by, *(f"Team {number}" for number in range(size)))
        played = division.fixtures.filter(round__number__lte=4)
        results.record_results(submissions=[Submission(f.pk, 0, build.score("5-4")) for f in played], by=by)
        build.settle()
        pages = [reverse(page, args=[by.league.slug, division.pk]) for page in ("table", "fixtures")]
        counts.append([queries(client, url) for url in (*pages, by.league.get_absolute_url())])
    assert counts[0] == counts[1]


def test_readers_are_told_while_the_table_is_stale(client, division):
    build.play(division, "A 5-4 B")
    assert "being brought up to date" in client.get(division.get_absolute_url()).text
    build.settle()
    assert "being brought up to date" not in client.get(division.get_absolute_url()).text


def test_the_table_says_why_one_level_team_is_above_another(client, division):
    build.play(division, "A 5-4 B", "C 7.5-1.5 D")
    build.settle()
    page = client.get(division.get_absolute_url()).text
    assert "C placed above A on score difference, 6 to 1." in page
    assert "7½" in page


def test_a_start_is_shown_in_the_leagues_own_time(client, fixture):
    page = client.get(reverse("fixtures", args=["vale", fixture.competition_id])).text
    assert "20:30" in page
    assert "19:30" not in page


def test_a_match_shows_its_card_and_a_game_its_hands(client, fixture, secretary):
    pair = tuple(build.squad(fixture.home, "Ann <b>", "Cy"))
    games = [CardGame(line=1, home_players=pair, record=build.HOME_WIN)]
    games += [CardGame(line=line, winner=Side.AWAY) for line in range(2, 10)]
    results.record_result(fixture=fixture, card=Card(games=tuple(games)), revision=0, by=secretary)

    card = strip_tags(client.get(fixture.get_absolute_url()).text)
    game = client.get(reverse("game", args=["vale", build.fresh(fixture).result.games.first().pk])).text

    assert all(words in card for words in ("1–8", "205–31", "Ann &lt;b&gt; &amp; Cy"))
    assert all(words in game for words in ("+110", "+95", "C: Cy"))


@pytest.mark.parametrize(("visitor", "status"), [("nobody", 404), ("outsider", 404), ("secretary", 200)])
def test_a_private_league_is_seen_only_by_its_own(client, fixture, secretary, visitor, status):
    League.objects.update(is_public=False)
    if user := {"outsider": build.league("other").user, "secretary": secretary.user}.get(visitor):
        client.force_login(user)
    for row in (secretary.league, fixture.competition, fixture):
        assert client.get(row.get_absolute_url()).status_code == status
    assert "Vale" not in client.get("/").text


def test_a_match_is_not_found_under_another_league(client, fixture):
    build.league("other")
    assert Fixture.objects.exists()
    assert client.get(reverse("match", args=["other", fixture.pk])).status_code == 404


def test_an_empty_league_says_what_is_to_come(client, league):
    assert "has not been set up yet" in client.get(league.get_absolute_url()).text


def test_the_averages_can_be_downloaded(client, fixture, secretary):
    pair = tuple(build.squad(fixture.home, "=Ann", "Cy"))
    winners = [Side.HOME] * 2 + [Side.AWAY] * 7
    games = (CardGame(line=n, winner=w, home_players=pair * (n <= 3)) for n, w in enumerate(winners, 1))
    results.record_result(fixture=fixture, card=Card(games=tuple(games)), revision=0, by=secretary)
    season = f"/leagues/vale/seasons/{fixture.competition.season_id}"
    assert client.get(f"{season}/averages.csv").text.splitlines()[1] == "1,'=Ann,A,3,2,0,1"
    assert client.get(f"{season}/pairs.csv").text.splitlines()[1] == "1,'=Ann & Cy,A,3,2,0,1"
