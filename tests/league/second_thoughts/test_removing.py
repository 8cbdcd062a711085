"""Adding and removing by hand, and undoing it."""

from datetime import timedelta

import pytest
from django.core.management.color import no_style
from django.db import connection
from django.utils import timezone

from league.competition.matches import Side
from league.competition.withdrawals import Withdrawal
from league.models import Competition, Fixture, Rating, Result, Season
from league.services import competitions, cups, fixtures, people, results, seasons
from league.services.results import Card, CardGame
from league.services.undoable import TRACKED
from tests import build, public
from tests import cups as build_cups
from tests.desk import address, send, words
from tests.league.second_thoughts.helpers import API, codes, undo_last


@pytest.fixture
def played(fixture, secretary):
    """With a card that names players, and a photo."""
    home, away = (tuple(build.squad(entry, f"{entry}1", f"{entry}2")) for entry in fixture.entries)
    first = CardGame(line=1, home_players=home, away_players=away, winner=Side.HOME)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, photo=build.photo(), by=secretary)
    build.settle()
    assert Rating.objects.count() == 4
    return build.fresh(fixture)


@pytest.mark.parametrize("door", ["desk", "api"])
@pytest.mark.parametrize("what", ["match", "division", "season"])
def test_a_removed_result_shows_nowhere_in_public_but_is_kept_and_can_come_back(
    door, what, played, desk, api, league
):
    before, game, phone = public.everything(league), played.result.games.first(), build.phone(played.home)
    resource, row = {
        "match": ("fixtures", played),
        "division": ("competitions", played.competition),
        "season": ("seasons", played.competition.season),
    }[what]
    if door == "desk":
        assert "history is kept" in send(desk, f"desk-remove-{what}", row).questions
    else:
        assert api.delete(f"{API}/{resource}/{row.pk}/?preview=true").data["effects"]
        assert api.delete(f"{API}/{resource}/{row.pk}/").status_code == 204

    assert "9–0" not in "".join(public.everything(league).values())
    assert (Rating.objects.count(), "A1" in public.page("averages").text) == (0, False)
    revisions, photo = f"{API}/fixtures/{played.pk}/revisions/", address("photo", played.result)
    hidden = [
        public.page("match", played),
        public.page("game", game),
        build.api().get(revisions),
        phone.get(photo),
    ]
    assert {page.status_code for page in hidden} == {404}
    assert "1. Entered: 9–0" in words(desk.get(address("desk-match", played), follow=True))
    assert (desk.get(photo).status_code, len(api.get(revisions).data["revisions"])) == (200, 1)
    assert api.get(f"{API}/removed-matches/").data["results"][0]["fixture"] == played.pk

    assert undo_last(api).status_code == 200
    assert public.everything(league) == before
    assert (Rating.objects.count(), league.removed_matches.count()) == (4, 0)
    connection.check_constraints()


def test_a_season_goes_with_its_cups_and_its_scorers_results_and_comes_back(api, division, secretary):
    cup = build_cups.event(secretary, "knockout", "PQRS")
    cups.make_groups(event=cup, count=2, by=secretary)
    day = build_cups.event(secretary, "swiss", "TUV")
    build_cups.change(day, "V", sits_out=True)
    build_cups.pair(day)
    scorer = build.api()
    scorer.credentials(
        HTTP_AUTHORIZATION="Bearer "
        + people.issue_key(role="scorer", competition=day.competition, by=secretary)[1]
    )
    result = f"{API}/fixtures/{day.competition.fixtures.get().pk}/result/"
    assert scorer.put(result, {"revision": 0, "home_score": 200, "away_score": 10}).status_code == 200
    before = [list(model.objects.order_by("pk").values()) for model in (Competition, Fixture, Result)]

    seasons.remove_season(season=division.season, by=secretary)
    assert (Season.objects.count(), Result.objects.count(), scorer.get(f"{API}/").status_code) == (0, 1, 401)

    undo_last(api)
    assert [list(model.objects.order_by("pk").values()) for model in (Competition, Fixture, Result)] == before
    assert (cup.groups.count(), day.competition.rounds.get().sat_out.count()) == (2, 1)
    connection.check_constraints()


def test_a_match_is_added_by_hand_in_its_week_and_only_once(desk, api, fixture, division, secretary):
    fixtures.remove_fixture(fixture=fixture, by=secretary)
    assert codes() == ["missing_meeting"]
    sides = {"home": fixture.home_id, "away": fixture.away_id}
    assert send(desk, "desk-new-match", division, day=fixture.day, time="20:30", **sides).is_done
    added = build.match(division, "A", "B")
    assert (added.round, added.venue, codes()) == (fixture.round, fixture.venue, [])

    again = {"competition": division.pk, "home": added.home.team_id, "away": added.away.team_id}
    outsider = build.team(secretary, "X").pk
    for body, why in [
        ({"starts_at": added.starts_at}, "listed for then already"),
        ({"away": added.home.team_id}, "cannot play itself"),
        ({"away": outsider}, "X are not in Division 1"),
    ]:
        assert why in str(api.post(f"{API}/fixtures/", again | body).data)
    assert api.post(f"{API}/fixtures/", again).data["state"] == "postponed"
    assert api.get(f"{API}/changes/").data["results"][0]["kind"] == "fixture.added"


def test_nothing_is_removed_from_a_draw_or_a_closed_season(api, fixture, division, secretary):
    cup = build_cups.event(secretary, "knockout", "PQ")
    cups.draw_round(event=cup, number=1, by=secretary)
    paths = [f"fixtures/{cup.competition.fixtures.get().pk}", f"competitions/{cup.pk}"]
    assert {api.delete(f"{API}/{path}/").status_code for path in paths} == {400}
    seasons.set_closed(season=division.season, closed=True, by=secretary)
    paths = [f"fixtures/{fixture.pk}", f"competitions/{division.pk}", f"seasons/{division.season_id}"]
    assert {api.delete(f"{API}/{path}/").data["errors"][0]["code"] for path in paths} == {"season_closed"}


def listing(division):
    return sorted((f.round.number, str(f), str(f.starts_at), f.venue_id) for f in division.fixtures.in_full())


@pytest.mark.parametrize("weeks_late", [0, 3])
@pytest.mark.parametrize("treatment", [None, *Withdrawal])
def test_taking_out_a_late_team_gives_back_the_byes_or_the_place(
    secretary, monkeypatch, treatment, weeks_late
):
    division = build.division(secretary, "A", "B", "C")
    build.play(division, "C 5-4 A")
    gone = treatment and division.entries.get(name="C")
    if gone:
        competitions.withdraw(entry=gone, treatment=treatment, by=secretary)
    before, later = (listing(division), build.rows(division)), timezone.now() + timedelta(weeks=weeks_late)
    monkeypatch.setattr(timezone, "now", lambda: later)
    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=gone, by=secretary)
    competitions.remove_entry(entry=division.entries.get(name="N"), by=secretary)
    assert (listing(division), build.rows(division)) == before


class TestAnUndo:
    def refusal(self, api):
        (error,) = undo_last(api).data["errors"]
        return f"{error['code']}: {error['detail']}"

    def test_never_overwrites_a_card_that_came_since(self, api, fixture, division, secretary):
        fixtures.swap_home_and_away(fixture=fixture, by=secretary)
        build_cups.send(fixture, "5-4")
        assert self.refusal(api).startswith(
            "overtaken: This can no longer be undone. B v A has been changed since."
        )

    def test_outdates_a_form_opened_with_the_other_sides(self, api, fixture, secretary):
        fixtures.swap_home_and_away(fixture=fixture, by=secretary)
        undo_last(api)
        stale = api.put(
            f"{API}/fixtures/{fixture.pk}/result/", {"revision": 1, "home_score": 5, "away_score": 4}
        )
        assert (stale.status_code, str(build.fresh(fixture))) == (409, "A v B")

    def test_needs_the_name_to_be_free(self, api, division, secretary):
        competitions.remove_competition(competition=division, by=secretary)
        build.division(secretary, fixtures=False)
        assert "has been taken" in self.refusal(api)
        assert Fixture.objects.count() == 0

    def test_needs_its_teams(self, api, division, secretary):
        competitions.remove_competition(competition=division, by=secretary)
        secretary.league.teams.get(name="A").delete()
        assert "A team has been removed since" in self.refusal(api)

    def test_brings_a_team_back_as_it_is_now(self, api, fixture, division, secretary):
        competitions.remove_competition(competition=division, by=secretary)
        api.patch(f"{API}/teams/{fixture.home.team_id}/", {"name": "Anchor", "club": fixture.away.club_id})
        undo_last(api)
        assert (str(build.fresh(fixture)), build.fresh(fixture).venue) == ("Anchor v B", fixture.away.club)

    def test_leaves_a_closed_season_alone(self, api, fixture, division, secretary):
        fixtures.remove_fixture(fixture=fixture, by=secretary)
        seasons.set_closed(season=division.season, closed=True, by=secretary)
        assert self.refusal(api).startswith("season_closed")

    def test_goes_back_step_by_step_and_each_only_once(self, api, desk, fixture, league, secretary):
        before = public.everything(league)
        fixtures.put_back(monday=fixture.day - timedelta(days=3), by=secretary)
        put_back = league.changes.first()
        fixtures.swap_home_and_away(fixture=fixture, by=secretary)
        fixtures.remove_fixture(fixture=fixture, by=secretary)
        assert [undo_last(api).status_code for _ in range(3)] == [200] * 3
        assert (public.everything(league), Season.objects.get().blocked_dates.count()) == (before, 0)
        assert "undone already" in send(desk, "desk-undo", put_back).page.text

    def test_is_offered_for_thirty_days(self, desk, fixture, secretary):
        fixtures.remove_fixture(fixture=fixture, by=secretary)
        assert "Undo…" in desk.get(address("desk-log")).text
        secretary.league.changes.update(created_at=timezone.now() - timedelta(days=31))
        assert "Undo…" not in desk.get(address("desk-log")).text

    def test_leaves_ids_for_new_rows_after_a_restore(self, api, division, secretary):
        last = division.fixtures.in_full().latest("pk")
        fixtures.remove_fixture(fixture=last, by=secretary)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [Fixture]):
                cursor.execute(statement)
        undo_last(api)
        sides = {"home": last.home.team, "away": last.away.team}
        assert fixtures.add_fixture(competition=division, by=secretary, **sides).pk > last.pk


def test_every_kind_of_row_that_goes_with_a_season_is_noted_for_its_undo():
    """But for what is derived from them, or is only on its way, or has contact details that must go."""
    owned = {
        relation.related_model
        for model in TRACKED
        for relation in model._meta.get_fields(include_hidden=True)
        if relation.auto_created and not relation.concrete
    }
    untracked = {model.__name__ for model in owned - TRACKED.keys()}
    assert untracked == {"Standings", "Email", "Game", "Change", "Job", "Team_members", "EntryRequest"}
