"""The cap on squads, the last date for signings and the limits by kind of game, through every door."""

from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league.competition.matches import Side
from league.models import Fixture, Player, Registration, Role, Season
from league.queries import eligibility
from league.queries.divisions import proposed_moves
from league.services import people, results, seasons
from league.services.results import Card, CardGame, Newcomer
from tests import build
from tests.league.imports.helpers import load

DESK, API = "/leagues/vale/desk/", "/api/v1/leagues/vale/"
CLOSE = date(2026, 11, 30)
LATE = "Zed signed for A on 5 December; the last date was 30 November."
THIRD = "Zed is number 3 in the squad of A; the most allowed is 2."


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def today(month, day):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2026, month, day, 12, tzinfo=UTC))

    today(12, 5)
    return today


@pytest.fixture
def season(division):
    return division.season


@pytest.fixture
def limit(season):
    def limit(**limits):
        Season.objects.update(**limits)
        season.refresh_from_db()

    return limit


@pytest.fixture
def sign(fixture, season, secretary):
    def sign(name, team=fixture.home.team, by=secretary, **dates):
        return people.sign_player(name=name, team=team, season=season, by=by, **dates)

    return sign


@pytest.fixture
def play(secretary):
    def play(fixture, lines, by=secretary, on=None):
        """`lines` has the home players of some of the card's games."""
        if on:
            Fixture.objects.filter(pk=fixture.pk).update(starts_at=fixture.competition.season.start_on(on))
        fixture = build.fresh(fixture)
        numbers = range(1, len(fixture.card.lines) + 1)
        games = tuple(CardGame(line=n, winner=Side.HOME, home_players=lines.get(n, ())) for n in numbers)
        results.record_result(
            fixture=fixture, card=Card(games=games), revision=fixture.revision, reason="Checked", by=by
        )
        return on_card(fixture)

    return play


def on_card(fixture):
    return eligibility.flags([build.fresh(fixture)]).get(fixture.pk, [])


def in_squads(season):
    return [flag.sentence for flags in eligibility.flags_in(season).values() for flag in flags]


def said(page):
    return " ".join(map(str, page.context["messages"]))


# The last date


@pytest.mark.parametrize(("day", "flags"), [((11, 30), 0), ((12, 1), 1)])
def test_the_last_date_is_itself_in_time(season, limit, sign, today, day, flags):
    limit(signings_close_on=CLOSE)
    today(*day)
    assert sign("Zed").signed_on == date(2026, *day)
    assert len(in_squads(season)) == flags


def test_a_spell_dated_back_is_still_late_and_one_dated_forward_is_not(season, limit, sign, today):
    limit(signings_close_on=CLOSE)
    today(11, 1)
    sign("Ann", starts_on=date(2027, 1, 1))
    today(12, 5)
    sign("Zed", starts_on=date(2026, 10, 1))
    assert in_squads(season) == [LATE]


def test_a_transfer_is_a_signing_but_new_dates_with_the_same_team_are_not(
    fixture, season, limit, sign, today, secretary
):
    limit(signings_close_on=CLOSE)
    today(11, 1)
    ann, zed = sign("Ann", starts_on=date(2026, 11, 1)).player, sign("Zed", fixture.away.team).player
    today(12, 5)
    for player, starts_on in ((ann, None), (zed, date(2026, 11, 20))):
        people.register(
            player=player, team=fixture.home.team, season=season, starts_on=starts_on, by=secretary
        )
    assert in_squads(season) == [LATE]


def test_an_imported_list_is_in_good_time_but_for_a_player_whom_it_transfers(
    fixture, season, limit, play, secretary
):
    limit(signings_close_on=CLOSE)
    play(build.match(fixture.competition, "B", "A"), {1: tuple(build.squad(fixture.away, "Zed"))})
    load(secretary, "name,team\nAnn,A\nZed,A", kind="players", same_as={"Zed (A)": "Zed (B)"})
    assert (fixture.home.team.registrations.count(), in_squads(season)) == (2, [LATE])


def test_the_secretary_can_give_or_correct_the_day_of_signing(desk, fixture, season, limit, sign):
    address = f"{DESK}teams/{fixture.home.team_id}/"
    assert "Signed on" not in desk.get(address).text
    limit(signings_close_on=CLOSE)
    assert LATE in said(desk.post(address, {"names": "Zed"}, follow=True))
    assert (
        "That day has not come yet." in desk.post(address, {"names": "Zed", "signed_on": "2026-12-06"}).text
    )
    assert said(desk.post(address, {"names": "Zed\nAnn", "signed_on": "2026-11-30"}, follow=True)) == "Saved."
    assert list(Registration.objects.values_list("signed_on", flat=True)) == [CLOSE, CLOSE]


@pytest.mark.parametrize(("night", "late"), [(date(2026, 11, 26), []), (date(2026, 12, 3), ["3 December"])])
def test_somebody_new_on_a_card_that_is_sent_late_signed_on_the_night(fixture, limit, play, night, late):
    limit(signings_close_on=CLOSE)
    flags = play(fixture, {1: (Newcomer("Zed"),)}, by=build.captain(fixture.home), on=night)
    assert flags == [
        "Zed's signing for A is waiting for approval.",
        *(f"Zed signed for A on {day}; the last date was 30 November." for day in late),
    ]
    page = build.phone(fixture.home).get(f"/leagues/vale/captain/matches/{fixture.pk}/")
    assert ("the last date was 30 November" in page.text) == bool(late)


@pytest.mark.parametrize("keeps_the_first", [True, False])
def test_two_entries_for_one_player_keep_the_earlier_signing(
    fixture, season, limit, sign, secretary, keeps_the_first
):
    limit(signings_close_on=CLOSE, max_squad=1)
    both = [sign("Zedekiah", signed_on=CLOSE).player, sign("Zed").player]
    assert len(in_squads(season)) == 2
    keep, duplicate = both if keeps_the_first else reversed(both)
    people.merge_players(keep=keep, duplicate=duplicate, by=secretary)
    assert (Registration.objects.get().signed_on, in_squads(season)) == (CLOSE, [])


@pytest.mark.parametrize(
    ("last", "start", "expected"),
    [
        (CLOSE, date(2027, 9, 30), date(2027, 11, 30)),
        (date(2028, 2, 29), date(2027, 9, 30), date(2029, 2, 28)),
        (CLOSE, date(2027, 4, 1), date(2027, 5, 31)),  # a summer season: 60 days in, as before
        (None, date(2027, 9, 30), None),
    ],
)
def test_rolling_over_carries_the_limits_and_everyone_is_then_in_good_time(
    season, limit, sign, secretary, last, start, expected
):
    limit(signings_close_on=last, max_squad=12)
    people.set_exceptions(registrations=[sign("Zed")], allowed=True, by=secretary)
    placed = {move.entry: move.to for move in proposed_moves(season)}
    seasons.roll_over(season=season, name="Next", starts_on=start, placed=placed, by=secretary)
    following = Season.objects.get(name="Next")
    assert (following.max_squad, following.signings_close_on) == (12, expected)
    assert list(following.registrations.values_list("signed_on", "is_exception")) == [(None, False)]


# The cap


def test_the_last_to_sign_is_beyond_the_cap_until_somebody_leaves(
    fixture, season, limit, sign, play, secretary
):
    limit(max_squad=2)
    ann, bo = sign("Ann"), sign("Bo")
    assert in_squads(season) == []
    zed = sign("Zed")
    assert in_squads(season) == [THIRD]
    people.release(registration=ann, ends_on=date(2026, 11, 19), by=secretary)
    assert in_squads(season) == []
    lines = {1: (bo.player_id, zed.player_id)}
    assert play(fixture, lines, on=date(2026, 11, 19)) == [THIRD]
    assert play(fixture, lines, on=date(2026, 11, 20)) == []


def test_a_signing_takes_its_place_when_approved_and_the_secretary_hears_who_is_left_out(
    desk, fixture, season, limit, sign, today
):
    limit(max_squad=2)
    build.squad(fixture.home, "Ann")
    today(12, 1)
    bo = sign("Bo", by=build.captain(fixture.home))
    today(12, 5)
    sign("Zed")
    assert in_squads(season) == [THIRD.replace("Zed", "Bo")]
    assert desk.get(DESK).text.count("Bo is number 3") == 1
    assert THIRD in said(desk.post(f"{DESK}registrations/{bo.pk}/approve/", follow=True))


@pytest.mark.parametrize("door", ["team", "transfer", "captain"])
def test_each_way_to_sign_on_the_desk_tells_of_a_breach(desk, league, fixture, limit, door):
    limit(max_squad=2, signings_close_on=CLOSE)
    build.squad(fixture.home, "Ann", "Bo")
    team = fixture.home.team_id
    if door == "transfer":
        zed = Player.objects.create(league=league, name="Zed")
        page = desk.post(f"{DESK}players/{zed.pk}/transfer/", {"team": team}, follow=True)
    else:
        address = f"{DESK}teams/{team}/" + "captain/" * (door == "captain")
        page = desk.post(address, {"names": "Zed", "name": "Zed"}, follow=True)
    assert f"{LATE} {THIRD}" in said(page)


def test_an_exception_ends_every_flag_and_can_be_taken_back(desk, league, fixture, limit, sign, play):
    limit(max_squad=2, signings_close_on=CLOSE)
    build.squad(fixture.home, "Ann", "Bo")
    zed, team, api = sign("Zed"), f"{DESK}teams/{fixture.home.team_id}/", build.api(league)
    play(fixture, {1: (zed.player_id,)})

    def mentions():
        pages = [desk.get(at) for at in (DESK, team, f"{DESK}matches/{fixture.pk}/")]
        flags = api.get(f"{API}fixtures/{fixture.pk}/revisions/").json()["flags"]
        return [page.text.count(LATE) for page in pages], flags

    assert mentions() == ([2, 1, 1], [LATE, THIRD])
    for _twice in range(2):
        desk.post(f"{team}exceptions/", {"allow": zed.pk})
    assert mentions() == ([0, 0, 0], [])
    assert league.changes.filter(kind="registration.exception_allowed").count() == 1
    assert "Yan is number 4" in said(desk.post(team, {"names": "Yan"}, follow=True))
    desk.post(f"{team}exceptions/", {"take_back": zed.pk})
    assert mentions() == ([2, 1, 1], [LATE, THIRD])


def test_another_teams_player_is_not_allowed_by_this_teams_button(desk, fixture, sign):
    zed = sign("Zed", fixture.away.team)
    page = desk.post(f"{DESK}teams/{fixture.home.team_id}/exceptions/", {"allow": f"{zed.pk} x"}, follow=True)
    assert said(page).startswith("Nothing has changed")
    assert not Registration.objects.get().is_exception


def test_the_api_sets_the_limits_and_tells_whoever_signs_or_approves(league, fixture, season):
    api, captain = build.api(league), build.api(league, Role.CAPTAIN, team=fixture.home.team)
    assert api.patch(f"{API}seasons/{season.pk}/", {"max_squad": 0}).status_code == 400
    api.patch(f"{API}seasons/{season.pk}/", {"max_squad": 2, "signings_close_on": CLOSE})
    build.squad(fixture.home, "Ann", "Bo")
    zed = {"name": "Zed", "team": fixture.home.team_id, "season": season.pk}
    assert captain.post(f"{API}registrations/", zed | {"signed_on": CLOSE}).status_code == 403
    signed = captain.post(f"{API}registrations/", zed).json()
    assert (signed["signed_on"], signed["flags"]) == ("2026-12-05", [LATE, THIRD])
    spell = f"{API}registrations/{signed['id']}/"
    assert api.post(f"{spell}approve/").json()["flags"] == [LATE, THIRD]
    assert api.post(f"{spell}exception/").json()["flags"] == []
    assert api.post(f"{spell}exception/", {"allowed": False}).json()["flags"] == [LATE, THIRD]


def test_the_limits_are_set_from_the_seasons_page_which_counts_those_already_broken(desk, sign):
    assert "max_squad" not in desk.get(f"{DESK}setup/").text
    sign("Ann"), sign("Bo"), sign("Zed")
    assert "greater than or equal to 1" in desk.post(f"{DESK}season/squads/", {"max_squad": 0}).text
    page = desk.post(f"{DESK}season/squads/", {"max_squad": 1}, follow=True)
    assert "2 signings already break these limits" in said(page)
    assert "A squad may have 1 player." in page.text


def test_a_season_with_no_limits_reads_no_squad(season, sign):
    sign("Zed")
    with CaptureQueriesContext(connection) as made:
        assert eligibility.flags_in(season) == {}
    assert len(made) == 0


# Limits by kind of game. Darts has singles on lines 1-4 and pairs on 5-7; dominoes on 8-9 and 10-12.


@pytest.fixture
def mixed(secretary):
    return build.match(build.division(secretary, "X", "Y", card="darts-and-dominoes"), "X", "Y")


def test_singles_and_pairs_are_counted_apart_in_each_section(mixed, play):
    ann = tuple(build.squad(mixed.home, "Ann"))
    assert play(mixed, dict.fromkeys([1, 5, 8, 10], ann)) == []
    assert play(mixed, dict.fromkeys([1, 2, 5, 8, 10, 11, 12], ann)) == [
        "Ann played in 2 games of singles in Darts; the most allowed is 1.",
        "Ann played in 3 games of pairs in Dominoes; the most allowed is 1.",
    ]


@pytest.mark.parametrize(
    ("then", "now", "most"), [(None, 1, None), (3, 1, None), (1, 3, None), (1, None, None), (2, 1, 2)]
)
def test_a_tightened_limit_finds_no_new_fault_with_an_old_card(division, fixture, play, then, now, most):
    def allow(pairs):
        division.card_format |= {"max_pairs": pairs}
        division.save()

    allow(then)
    play(fixture, dict.fromkeys([1, 2, 3], tuple(build.squad(fixture.home, "Ann"))))
    allow(now)
    assert on_card(fixture) == (
        [f"Ann played in 3 games of pairs; the most allowed is {most}."] if most else []
    )


def test_a_card_that_is_let_stand_leaves_the_to_do_list_until_it_has_a_new_breach(desk, league, mixed, play):
    ann, bo = ((pk,) for pk in build.squad(mixed.home, "Ann", "Bo"))

    def listed():
        return [flag for _fixture, flags in desk.get(DESK).context["flagged"] for flag in flags]

    play(mixed, {1: ann, 2: ann})
    (seen,) = listed()
    play(mixed, {1: ann, 2: ann, 3: bo, 4: bo})  # while the list is open
    for _twice in range(2):
        desk.post(f"{DESK}matches/{mixed.pk}/let-stand/", {"seen": seen.key})
    assert [flag.sentence[:2] for flag in listed()] == ["Bo"]
    assert len(on_card(mixed)) == 2
    assert league.changes.filter(kind="flags.let_stand").count() == 1
    play(mixed, {1: ann, 2: ann, 8: ann, 9: ann})
    assert [flag.sentence for flag in listed()] == [
        "Ann played in 2 games of singles in Dominoes; the most allowed is 1."
    ]


def test_a_transfer_that_is_taken_back_is_no_late_signing(fixture, season, secretary, sign, limit):
    player = sign("Zed", signed_on=date(2026, 9, 1)).player
    limit(signings_close_on=CLOSE)
    for team in (fixture.away.team, fixture.home.team):
        people.register(player=player, team=team, season=season, starts_on=date(2026, 12, 3), by=secretary)
    assert eligibility.flags_in(season) == {}
