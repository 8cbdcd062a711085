"""Registrations, eligibility, merging and erasing."""

from datetime import date, timedelta

import pytest

from league.competition.matches import Side
from league.errors import Forbidden, Refused
from league.models import Change, Club, Player
from league.queries import eligibility
from league.services import people, results
from league.services.results import Card, CardGame
from tests import build


def play_with(fixture, by, *home_players):
    """A 9–0 card with these players, one tuple a line, for the home side."""
    lines = [*home_players, *[()] * (9 - len(home_players))]
    games = tuple(CardGame(line=n, winner=Side.HOME, home_players=p) for n, p in enumerate(lines, 1))
    results.record_result(
        fixture=fixture, card=Card(games=games), revision=build.fresh(fixture).revision, by=by
    )


def flags(fixture):
    return eligibility.flags([build.fresh(fixture)]).get(fixture.pk, [])


def spells(player):
    return list(player.registrations.values_list("team__name", "starts_on", "ends_on"))


@pytest.fixture
def ann(fixture):
    return Player.objects.get(pk=build.squad(fixture.home, "Ann Lumb")[0])


def test_a_transfer_ends_one_spell_as_the_next_begins_and_leaves_past_cards_in_order(fixture, ann, secretary):
    play_with(fixture, secretary, (ann.pk,))
    day = fixture.day + timedelta(days=1)
    for _ in range(2):
        people.register(
            player=ann, team=fixture.away.team, season=fixture.competition.season, starts_on=day, by=secretary
        )
    assert spells(ann) == [("A", None, fixture.day), ("B", day, None)]
    assert flags(fixture) == []


def test_a_player_who_was_not_registered_that_night_is_flagged_by_name(fixture, ann, secretary):
    people.release(
        registration=ann.registrations.get(), ends_on=fixture.day - timedelta(days=1), by=secretary
    )
    play_with(fixture, secretary, (ann.pk,))
    assert flags(fixture) == [f"Ann Lumb was not registered with A on {fixture.day:%-d %B}."]


def test_a_player_who_played_too_often_is_flagged_by_name(fixture, ann, secretary):
    play_with(fixture, secretary, *[(ann.pk,)] * 4)
    assert flags(fixture) == ["Ann Lumb played in 4 games; the most allowed is 3."]


def test_a_captains_signing_is_for_their_own_team_and_waits_for_approval(fixture, secretary):
    sign = {"name": "New Face", "season": fixture.competition.season, "by": build.captain(fixture.home)}
    with pytest.raises(Forbidden):
        people.sign_player(team=fixture.away.team, **sign)
    spell = people.sign_player(team=fixture.home.team, **sign)
    assert people.sign_player(team=fixture.home.team, **sign) == spell
    play_with(fixture, secretary, (spell.player_id,))
    assert "waiting for approval" in flags(fixture)[0]
    people.approve(registration=spell, by=secretary)
    assert flags(fixture) == []


def test_merging_moves_games_spells_and_details(fixture, ann, secretary):
    twin = Player.objects.create(league=secretary.league, name="A. Lumb", phone="01632 960000")
    moved = date(2027, 1, 1)
    people.register(
        player=twin, team=fixture.away.team, season=fixture.competition.season, starts_on=moved, by=secretary
    )
    play_with(fixture, secretary, (ann.pk,), (twin.pk,))

    people.merge_players(keep=ann, duplicate=twin, by=secretary)

    assert (Player.objects.get().phone, ann.appearances.count()) == ("01632 960000", 2)
    assert spells(ann) == [("A", None, date(2026, 12, 31)), ("B", moved, None)]


def test_two_who_sat_at_one_table_cannot_be_merged(fixture, ann, secretary):
    (cy,) = build.squad(fixture.home, "Cy")
    play_with(fixture, secretary, (ann.pk, cy))
    with pytest.raises(Refused, match="different people"):
        people.merge_players(keep=ann, duplicate=Player.objects.get(pk=cy), by=secretary)


def test_erasing_removes_the_name_everywhere_and_the_table_stands(client, fixture, division, ann, secretary):
    play_with(fixture, secretary, (ann.pk,))
    single = secretary.league.teams.create(kind="single", name="Ann Lumb")
    single.members.add(ann)
    rival = secretary.league.teams.create(kind="single", name="Z")
    ladder, before = build.division(secretary, single, rival, name="Ladder"), build.rows(division)

    people.erase_player(player=ann, by=secretary)

    assert build.rows(division) == before
    assert "Lumb" not in str([build.rows(ladder), *map(str, Change.objects.all())])
    assert "Lumb" not in client.get(fixture.get_absolute_url()).text


def test_what_has_a_history_is_archived_and_what_has_none_is_deleted(fixture, ann, secretary):
    play_with(fixture, secretary, (ann.pk,))
    unused = Club.objects.create(league=secretary.league, name="Unused")
    kept = (ann, fixture.home.team, fixture.venue)
    assert [people.remove(row=row, by=secretary) for row in (*kept, unused)] == [False, False, False, True]
    assert all(type(row).objects.get(pk=row.pk).is_archived for row in kept)


def test_erasing_pat_spares_pat_smith(secretary):
    pat, smith = (secretary.league.players.create(name=name) for name in ("Pat", "Pat Smith"))
    pair = secretary.league.teams.create(kind="pair", name="Pat Smith & Pat")
    pair.members.add(pat, smith)
    division = build.division(secretary, pair, fixtures=False)
    people.erase_player(player=pat, by=secretary)
    assert f"Pat Smith & {pat.name}" in build.points(division)
    assert any(f"Pat Smith & {pat.name}" in str(change) for change in Change.objects.all())
