"""Ratings go on from a checkpoint, and always come to what rating every game afresh would."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import chain
from random import Random

import pytest

from league.competition import ratings
from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import Fixture, League, Player, Rating
from league.queries.ratings import games_by_day
from league.services import competitions, fixtures, leagues, people, results, standings
from league.services.results import Card, CardGame
from tests import build, cups

FIRST_NIGHT = date(2026, 10, 1)


class Season:
    """Four squads with dated matches, and singles with undated ones."""

    def __init__(self, by, rng):
        self.by, self.rng = by, rng
        self.division = build.division(by, *"ABCD")
        entries = self.division.entries.all()
        self.squads = {e.pk: build.squad(e, *(f"{e.name}{n}" for n in range(6))) for e in entries}
        self.swiss = cups.event(by, "swiss", "WXYZ")
        cups.pair(self.swiss)

    def any(self, rows):
        return self.rng.choice(list(rows))

    def match(self):
        return self.any(self.division.fixtures.in_full())

    def day(self):
        return FIRST_NIGHT + timedelta(days=self.rng.randrange(-3, 45))

    def card_for(self, fixture):
        home, away = (self.rng.sample(self.squads[pk], 6) for pk in (fixture.home_id, fixture.away_id))
        games = (
            CardGame(
                line=n + 1,
                home_players=tuple(home[n % 3 * 2 :][:2]),
                away_players=tuple(away[n // 3 * 2 :][:2]),
                winner=self.any(Side),
            )
            for n in range(9)
        )
        return Card(games=tuple(games))

    def play(self, fixture=None):
        fixture = fixture or self.match()
        cups.send(fixture, self.card_for(fixture))

    def take_away(self):
        cups.send(self.match(), Card(outcome=self.any([Outcome.UNPLAYED, Outcome.VOID])))

    def play_singles(self):
        undated = self.any(self.swiss.competition.fixtures.all())
        cups.send(undated, self.any(["200-100", "100-200"]))

    def move(self):
        fixture = self.match()
        service = fixtures.date_played if fixture.has_card else fixtures.rearrange
        service(fixture=fixture, starts_at=self.division.season.start_on(self.day()), venue=None, by=self.by)

    def postpone(self):
        fixtures.postpone(fixture=self.match(), by=self.by)

    def play_a_friendly(self):
        players = self.rng.sample(list(Player.objects.order_by("id")), 2)
        results.record_friendly(players=players, played_on=self.day(), rules="draw", winner=0, by=self.by)

    def withdraw(self):
        entry, how = self.any(self.division.entries.all()), self.any([None, None, *Withdrawal])
        competitions.withdraw(entry=entry, treatment=how, by=self.by)

    def move_abroad(self):
        league = League.objects.get()
        league.time_zone = self.any(["Europe/London", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
        leagues.save_league(league=league, by=self.by)
        self.by.league.refresh_from_db()

    def merge_newcomer(self):
        again = Player.objects.create(league=self.by.league, name=f"Again {self.rng.random()}")
        players = [again, Player.objects.get(name="W")]
        results.record_friendly(players=players, played_on=self.day(), rules="draw", winner=0, by=self.by)
        build.settle()
        people.merge_players(keep=Player.objects.get(name="A0"), duplicate=again, by=self.by)


def afresh():
    skills = ratings.rate(chain(*games_by_day(League.objects.get()).values()))
    return {pk: (skill.rating, skill.uncertainty, skill.games) for pk, skill in skills.items()}


def stored():
    build.settle()
    return {row[0]: row[1:] for row in Rating.objects.values_list("pk", "rating", "uncertainty", "games")}


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_the_ratings_equal_a_rebuild(secretary, in_week_one, seed):
    season = Season(secretary, rng := Random(seed))
    steps = [
        *[season.play] * 9,
        *[season.move, season.play_a_friendly, season.take_away, season.play_singles] * 2,
        *[season.postpone, season.withdraw, season.move_abroad, season.merge_newcomer],
    ]
    for step in rng.sample(steps * 2, 2 * len(steps)):
        with suppress(Refused):
            step()
        if rng.random() < 0.7:  # or the next change finds the job still waiting
            assert stored() == afresh(), step
    assert len(afresh()) > 20


@pytest.fixture
def played(secretary, in_week_one):
    """All but the last match."""
    season = Season(secretary, Random(1))
    *earlier, season.last = season.division.fixtures.in_full()
    for fixture in earlier:
        season.play(fixture)
    build.settle()
    return season


def test_a_card_rates_only_the_games_from_its_night_on(played, monkeypatch):
    rated = []
    monkeypatch.setattr(
        standings.ratings, "rate", lambda games, before: rated.extend(games) or ratings.rate(games, before)
    )
    played.play(played.last)
    assert (stored(), len(rated)) == (afresh(), 2 * 9)


def test_a_correction_that_comes_while_rating_leaves_no_wrong_checkpoint(played, monkeypatch):
    first = played.division.fixtures.in_full().first()

    def overtaken(league, since):
        games = games_by_day(league, since)
        monkeypatch.setattr(standings.ratings, "games_by_day", games_by_day)
        played.play(first)
        return games

    played.play(first)
    monkeypatch.setattr(standings.ratings, "games_by_day", overtaken)
    assert stored() == afresh()


def test_moving_a_match_rates_again_if_a_withdrawal_keeps_only_first_meetings(secretary, in_week_one):
    season = Season(secretary, Random(1))
    played = build.match(season.division, "A", "B")
    unplayed = build.match(season.division, "B", "A")
    Fixture.objects.update(round=None)
    Fixture.objects.filter(pk=unplayed.pk).update(starts_at=played.starts_at + timedelta(days=200))
    season.play(played)
    competitions.withdraw(entry=played.away, treatment=Withdrawal.FIRST_HALF, by=secretary)
    fixtures.postpone(fixture=unplayed, by=secretary)
    assert len(stored()) == 12  # a match with no date is not the first, on either database
    fixtures.rearrange(
        fixture=unplayed, starts_at=played.starts_at - timedelta(days=1), venue=None, by=secretary
    )
    assert stored() == afresh() == {}


def test_checkpoints_thin_out_with_age():
    weekly = [date(2016, 1, 4) + timedelta(weeks=week) for week in range(520)]
    kept = ratings.worth_keeping(weekly)
    assert set(weekly[-5:]) < kept
    assert {day.year for day in kept} == set(range(2016, 2026))
    assert len(kept) < 30
