"""What a club's own site reads."""

import re
from datetime import UTC, date, datetime

import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.competition.matches import Outcome, Side
from league.models import Fixture
from league.services import cups, fixtures, results
from league.services.results import Card, CardGame
from tests import build
from tests import cups as events
from tests.everything import Everything
from tests.processes import ROOT

pytestmark = pytest.mark.usefixtures("in_week_one")

API = "/api/v1/leagues/vale/"


def get(path):
    reply = build.api().get(API + path)
    assert reply.status_code == 200, reply.text
    return reply.json()


def names(matches):
    return [f"{match['home']['name']} v {match['away']['name']}" for match in matches]


def with_players(fixture, by):
    home, away = (tuple(build.squad(e, f"{e} one", f"{e} two")) for e in fixture.entries)
    first = CardGame(line=1, home_players=home, away_players=away, record=build.HOME_WIN)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, by=by)
    build.settle()


@pytest.fixture
def cup_tie(division, secretary):
    """A v B, to be played by 3 October."""
    cup = events.event(secretary, "knockout", "AB", "squad")
    cups.draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.rounds.get()
    final.play_by = date(2026, 10, 3)
    cups.arrange_round(changed=final, by=secretary)
    return cup.competition.fixtures.get()


def test_a_summary_has_the_whole_page_by_name(fixture, cup_tie, division, secretary):
    with_players(fixture, secretary)
    build.team(secretary, "A Reserves", "A Arms")
    given = Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)
    results.record_result(fixture=build.match(division, "C", "A"), card=given, revision=0, by=secretary)
    build.settle()
    summary = get(f"clubs/{fixture.venue_id}/summary/")
    ours, reserves = summary["teams"]
    assert (ours["competition"]["name"], ours["position"], sorted(ours["form"])) == (
        "Division 1",
        1,
        ["lost", "won"],
    )
    assert (reserves["name"], reserves["position"], reserves["form"]) == ("A Reserves", None, [])
    whole = get(f"competitions/{division.pk}/standings/")["rows"]
    assert [
        row.items() <= its.items() for row, its in zip(summary["tables"][0]["rows"], whole, strict=True)
    ] == [True] * 4
    [tie] = [match for match in summary["next_matches"] if match["id"] == cup_tie.pk]
    assert (tie["round"], tie["day"], tie["venue"]["name"], len(summary["next_matches"])) == (
        "Final",
        "2026-10-03",
        "A Arms",
        5,
    )
    played = {match["home"]["name"]: (match["score"], match["note"]) for match in summary["latest_results"]}
    assert (played["A"], played["C"][1]) == (("9–0", ""), "Walkover: C win")
    assert [row["players"][0]["name"] for row in summary["leading_players"]] == ["A one", "A two"]
    assert summary["feed_after"] == get("feed/")["latest"]


def test_a_club_with_no_season_has_an_empty_one(secretary):
    summary = get(f"clubs/{build.team(secretary, 'A').club_id}/summary/")
    assert (summary["season"], summary["tables"], len(summary["teams"])) == (None, [], 1)


def test_a_large_clubs_is_under_30_kb_and_takes_no_more_queries(fixture, secretary):
    def read():
        build.settle()
        with CaptureQueriesContext(connection) as queries:
            reply = build.api().get(f"{API}clubs/{fixture.venue_id}/summary/")
        return reply, len(queries)

    with_players(fixture, secretary)
    few = read()[1]
    for tier in range(6):
        long_names = [f"The Royal Oak and Railway Social Club {tier}.{n}" for n in range(24)]
        teams = [
            build.team(secretary, name, "A Arms" if n > 19 else "Elsewhere")
            for n, name in enumerate(long_names)
        ]
        division = build.division(
            secretary, *teams, name=f"The Premier Division, Section {tier}", fixtures=False
        )
        for n, day in enumerate((1, 1, 9, 9)):
            start = datetime(2026, 10, day, 19, tzinfo=UTC)
            added = fixtures.add_fixture(
                competition=division, home=teams[20 + n], away=teams[n], starts_at=start, by=secretary
            )
            if day == 1:
                with_players(build.fresh(added), secretary)
    reply, many = read()
    summary = reply.json()
    assert (len(reply.content) < 30_000, many, len(summary["teams"])) == (True, few, 20)
    shown = {row["team"]["id"] for table in summary["tables"] for row in table["rows"]}
    assert {team["id"] for team in summary["teams"]} <= shown
    assert [(table["size"], table["rows"][0]["position"]) for table in summary["tables"][1:]] == [(24, 1)] * 5


def test_our_next_matches_are_one_filter(secretary, cup_tie):
    odd = build.division(secretary, "X", "Y", "Z", name="Odd")
    ours = list(odd.fixtures.involving(odd.entries.get(name="X").team_id).exclude(away=None).in_full())
    build.play(odd, f"{ours[0].home} 5-4 {ours[0].away}")
    fixtures.postpone(fixture=ours[1], by=secretary)
    team = odd.entries.get(name="X").team_id
    assert names(get(f"fixtures/?team={team}&upcoming=true")["results"]) == list(map(str, ours[2:]))
    assert get(f"fixtures/?team={team}&upcoming=false")["count"] == 4
    club = get(f"fixtures/?club={cup_tie.venue_id}&upcoming=true")["results"]
    assert [match["day"] for match in club][:3] == ["2026-10-01", "2026-10-03", "2026-10-08"]
    [tie] = get("fixtures/?day_from=2026-10-02&day_to=2026-10-03")["results"]
    assert (tie["id"], tie["starts_at"], tie["play_by"]) == (cup_tie.pk, None, "2026-10-03")


def test_a_day_is_the_leagues_own(fixture, league):
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=datetime(2026, 10, 4, 23, 30, tzinfo=UTC))
    assert get(f"fixtures/{fixture.pk}/")["day"] == "2026-10-05"


def test_a_card_comes_with_names_and_without_its_records_if_asked(fixture, secretary):
    with_players(fixture, secretary)
    whole = get(f"fixtures/{fixture.pk}/")
    first = whole["result"]["games"][0]
    assert (whole["competition_name"], whole["venue_name"]) == ("Division 1", "A Arms")
    assert (first["home_names"], first["away_names"]) == (["A one", "A two"], ["B one", "B two"])
    for game in whole["result"]["games"]:
        del game["record"]
    assert get(f"fixtures/{fixture.pk}/?records=false") == whole
    assert get("fixtures/?played=true&games=true")["results"] == [whole]
    assert "games" not in get("fixtures/?played=true")["results"][0]["result"]


def test_averages_are_filtered_by_club(fixture, secretary):
    with_players(fixture, secretary)
    for kind, count in (("players", 2), ("pairs", 1)):
        rows = get(f"averages/{kind}/?club={fixture.away.club_id}")["results"]
        assert [row["teams"][0]["name"] for row in rows] == ["B"] * count


def test_the_root_leads_to_the_public_leagues(league):
    build.league("hidden", is_public=False)
    build.league("dale")
    api = build.api()
    leagues = api.get("/api/v1/").json()["leagues"]
    assert [each["slug"] for each in api.get(leagues).json()["results"]] == ["dale", "vale"]
    [found] = api.get(leagues + "?name=VALE").json()["results"]
    assert api.get(found["url"]).json()["name"] == "Vale"


def test_the_reference_is_in_order_and_has_padlocks_only_where_a_token_is_needed(secretary):
    schema = yaml.load((ROOT / "docs/openapi.yaml").read_text(), yaml.CSafeLoader)
    operations = [(path, *each) for path, its in schema["paths"].items() for each in its.items()]
    tags = [tag["name"] for tag in schema["tags"]]
    assert (tags[:3], set(tags)) == (
        ["league", "clubs", "feed"],
        {each["tags"][0] for *_, each in operations},
    )
    assert len({each["summary"] for *_, each in operations}) == len(operations)
    assert all(
        "security" in each for path, method, each in operations if method != "get" and "{slug}" in path
    )
    everything, api = Everything(secretary), build.api()
    for path, method, operation in operations:
        if method == "get" and "{what}" not in path:
            values = {name: everything.value(path, name) for name in re.findall(r"{(\w+)}", path)}
            assert (api.get(path.format(**values)).status_code == 401) == ("security" in operation), path


def test_members_games_on_a_tournament_day_are_left_out(fixture, secretary):
    events.pair(events.event(secretary, "swiss", ["Ann (A Arms)", "Bob (A Arms)"], day=date(2026, 10, 1)))
    summary = get(f"clubs/{fixture.venue_id}/summary/")
    assert {match["competition"]["name"] for match in summary["next_matches"]} == {"Division 1"}
