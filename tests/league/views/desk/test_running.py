from datetime import timedelta
from decimal import Decimal

import pytest
from django.db.models import F
from django.urls import reverse

from league.competition.matches import Side
from league.models import Competition, Fee, Game, Result
from league.services import results
from league.services.results import Card, CardGame
from tests import build
from tests.build import fresh, points

DESK = "/leagues/vale/desk"


def typed_into(page, **typed):
    """What a browser would send from the page's form, with some boxes changed."""
    form = page.context["form"]
    fields = [*form, *(field for run in getattr(form, "runs", ()) for field in run)]
    shown = {f.html_name: "" if f.value() is None else f.value() for f in fields if f.value() is not False}
    return shown | {f"initial-{name}": value for name, value in shown.items()} | typed


def scores(fixture, home, away):
    return {f"{fixture.pk}.home_score": home, f"{fixture.pk}.away_score": away}


@pytest.fixture
def week(division):
    """The first week's page, and its two matches."""
    return f"{DESK}/results/2026-10-01/", *division.fixtures.in_full()[:2]


def test_a_weeks_results_are_typed_together(desk, week):
    url, first, second = week
    desk.post(url, typed_into(desk.get(url), **scores(first, "4½", "4,5")))
    assert (fresh(first).result.score, fresh(second).result) == ("4½–4½", None)


def test_one_bad_row_saves_nothing_and_is_marked(desk, week):
    url, first, second = week
    page = desk.post(url, typed_into(desk.get(url), **scores(first, "5", "4"), **scores(second, "5", "")))
    assert list(page.context["form"].errors) == [f"{second.pk}.away_score"]
    assert not Result.objects.exists()


def test_a_card_that_arrives_meanwhile_stops_only_its_own_row(desk, week):
    url, first, second = week
    opened = desk.get(url)
    results.record_result(fixture=first, card=build.score("9-0"), revision=0, by=build.captain(first.home))
    assert desk.post(url, typed_into(opened, **scores(second, "5", "4"))).status_code == 302

    refused = desk.post(url, typed_into(opened, **scores(first, "5", "4")))

    assert "is now: 9–0" in refused.text
    assert desk.post(url, refused.context["form"].data.dict()).status_code == 302
    assert fresh(first).result.score == "5–4"


def test_a_correction_needs_a_reason(desk, fixture, division):
    build.play(division, "A 5-4 B")
    url = f"{DESK}/matches/{fixture.pk}/"
    assert "Say why" in desk.post(url, typed_into(desk.get(url), outcome="walkover away")).text
    desk.post(url, typed_into(desk.get(url), outcome="walkover away", reason="A did not come"))
    assert points(division)["B"] == 2


def test_a_new_scheme_shows_its_table_first_and_only_what_was_shown_is_saved(desk, division):
    build.play(division, "A 5-4 B")
    url = f"{DESK}/divisions/{division.pk}/points/"
    typed = typed_into(desk.get(url), per_game="1", tiebreak_0="h2h_points")

    preview = desk.post(url, typed).context
    assert (preview["preview"][0].rows[0]["points"], points(division)["A"]) == (7, 2)
    desk.post(url, typed | {"win": "9", "confirm": preview["confirm"]})
    assert points(division)["A"] == 2
    desk.post(url, typed | {"confirm": preview["confirm"]})
    assert (points(division)["A"], Competition.objects.get().tiebreaks) == (7, ["h2h_points", "scored"])


def test_a_card_format_is_built_without_code(desk, division):
    url = f"{DESK}/divisions/{division.pk}/card/"
    darts = {"run1-count": 2, "run1-players": 1, "run1-rules": "", "run1-name": "Darts", "run1-best_of": 3}
    typed = typed_into(
        desk.get(url), **{"run0-count": 1, "run0-target": 100, "run0-options": "Round up: yes"}, **darts
    )
    assert "no option “Rounded”" in desk.post(url, typed | {"run0-options": "Rounded: yes"}).text
    desk.post(url, typed)
    first, second, third = Competition.objects.get().card.lines
    assert (first.refereed.target, first.refereed.round_up) == (100, True)
    assert (second == third, second.title, second.best_of) == (True, "Darts", 3)


def test_level_teams_are_ordered_after_a_playoff_with_a_public_reason(desk, division):
    build.play(division, "A 9-0 C", "B 5-4 D")
    a, b = division.entries.all()[:2]
    desk.post(f"{DESK}/entries/{a.pk}/play-off/", {a.pk: 2, b.pk: 1, "reason": "B won the play-off"})
    assert list(points(division))[:2] == ["B", "A"]
    assert "B won the play-off" in desk.get(division.get_absolute_url()).text


def test_a_clash_is_shown_before_a_match_is_moved(desk, fixture, division):
    url, busy = f"{DESK}/matches/{fixture.pk}/rearrange/", build.match(division, "A", "C").day
    warned = desk.post(url, typed := typed_into(desk.get(url), day=busy))
    assert ("A have 2 matches" in warned.text, fresh(fixture).day) == (True, fixture.day)
    desk.post(url, typed | {"confirm": warned.context["confirm"]})
    assert fresh(fixture).day == busy


def test_a_whole_week_can_push_the_season_back_over_blank_dates(desk, division):
    division.season.blocked_dates.create(date="2026-11-12")
    url = f"{DESK}/results/2026-10-08/move/"
    desk.post(url, {"how": "push", "confirm": desk.post(url, {"how": "push"}).context["confirm"]})
    assert [week.night.day for week in division.rounds.all()] == [1, 15, 22, 29, 5, 19]


def test_a_fee_for_every_team_is_marked_paid_one_by_one(desk, division):
    desk.post(f"{DESK}/fees/", {"description": "Entry", "amount": "12.50"})
    desk.post(f"{DESK}/fees/{Fee.objects.first().pk}/", {"paid": ""})
    page = desk.get(f"{DESK}/fees/").context
    assert (page["owing"], page["paid"]) == (Decimal("37.50"), Decimal("12.50"))


def test_a_friendly_is_recorded_through_the_form(desk, fixture):
    ann, ben = build.squad(fixture.home, "Ann", "Ben")
    desk.post(
        f"{DESK}/friendlies/new/",
        {"played_on": "2026-10-02", "A": ann, "B": ben, "rules": "block", "scores": "37-104"},
    )
    assert (Game.objects.get().winner, "Ann v Ben" in desk.get(f"{DESK}/friendlies/").text) == (1, True)


def test_the_to_do_list_sorts_matches_by_what_they_need(desk, division):
    division.fixtures.update(starts_at=F("starts_at") - timedelta(days=3650))
    waiting, disputed, postponed = division.fixtures.in_full()[:3]
    for fixture, entry, score in (
        (waiting, waiting.home, "5-4"),
        (disputed, disputed.home, "5-4"),
        (disputed, disputed.away, "4-5"),
    ):
        results.record_result(fixture=fixture, card=build.score(score), revision=0, by=build.captain(entry))
    desk.post(f"{DESK}/matches/{postponed.pk}/postpone/")
    todo = desk.get(f"{DESK}/").context
    lists = [todo[name].first for name in ("waiting", "disputed", "to_rearrange")]
    assert lists == [[waiting], [disputed], [postponed]]
    assert (todo["missing"].in_all, todo["unscheduled"]) == (9, False)
    assert "Postponed: " in desk.get(f"{DESK}/log/").text


def test_a_score_typed_over_a_claimed_walkover_is_not_ignored(desk, fixture):
    build.phone(fixture.home).post(
        f"/leagues/vale/captain/matches/{fixture.pk}/walkover/", {"revision": 0, "to": "us"}
    )
    url = f"{DESK}/matches/{fixture.pk}/"
    assert "This has no score" in desk.post(url, typed_into(desk.get(url), home_score=3, away_score=6)).text


def test_a_card_sent_after_being_signed_out_is_refused_not_redirected(client, fixture):
    assert (
        client.post(f"{DESK}/matches/{fixture.pk}/card/", headers={"X-Requested-With": "fetch"}).status_code
        == 403
    )


def test_a_score_with_too_few_games_is_asked_about(desk, week):
    url, first, _ = week
    asked = desk.post(url, typed := typed_into(desk.get(url), **scores(first, "3", "3")))
    assert ("only 6 of the 9 games" in asked.text, fresh(first).result) == (True, None)
    desk.post(url, typed | {"confirm": asked.context["confirm"]})
    assert fresh(first).result.score == "3–3"


def test_a_score_that_would_replace_a_cards_games_is_asked_about_and_keeps_the_photo(
    desk, fixture, secretary
):
    card = Card(games=tuple(CardGame(line=line, winner=Side.HOME) for line in range(1, 10)))
    results.record_result(fixture=fixture, card=card, revision=0, photo=build.photo(), by=secretary)
    url = f"{DESK}/matches/{fixture.pk}/"
    asked = desk.post(
        url, typed := typed_into(desk.get(url), home_score=8, away_score=1, reason="Slip", outcome="played")
    )
    assert ("replaces the card" in asked.text, fresh(fixture).result.score) == (True, "9–0")
    desk.post(url, typed | {"confirm": asked.context["confirm"]})
    assert (fresh(fixture).result.score, bool(fresh(fixture).result.photo)) == ("8–1", True)


def test_a_captain_is_named_in_one_step_and_signed_once(desk, fixture):
    team = fixture.home.team
    for details in ({"phone": "01632 960001"}, {"email": "ann@example.org"}):
        desk.post(f"{DESK}/teams/{team.pk}/captain/", {"name": "Ann Lee", **details})
    captain = team.registrations.get().player
    team.refresh_from_db()
    assert (team.captain, captain.phone, captain.email) == (captain, "01632 960001", "ann@example.org")


@pytest.mark.parametrize(
    ("name", "following"),
    [("2026/27", "2027/28"), ("Winter 1998-99", "Winter 1999-00"), ("Autumn", "2027–28")],
)
def test_the_next_seasons_name_is_proposed_in_the_same_style(desk, secretary, name, following):
    season = build.season(secretary, name)
    assert (
        desk.get(reverse("desk-roll-over", args=["vale", season.pk])).context["form"].initial["name"]
        == following
    )
