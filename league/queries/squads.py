"""Questions about who is with which team."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from league.models import Appearance, Change, Fixture, Player, Registration, Season, Team
from league.models.changes import Kind
from league.queries import eligibility
from league.queries.divisions import teams_in_divisions


class Books(NamedTuple):
    """A team's spells in a season."""

    spells: list[tuple[Registration, list[eligibility.Flag]]]
    flagged: list[int]
    size: int  # leaving out those who have left


def books_of(team: Team, season: Season) -> Books:
    spells = team.registrations.filter(season=season).select_related("player").order_by("player")
    flags, today = eligibility.flags_in(season, team), season.league.today()
    staying = {spell.player_id for spell in spells if (spell.ends_on or today) >= today}
    return Books([(spell, flags.get(spell.pk, [])) for spell in spells], list(flags), len(staying))


def rival_spells(one: Player, other: Player) -> list[tuple[Registration, Registration]]:
    """For each season in which the two are registered to its end with different teams, their spells."""
    ours, theirs = (
        {
            spell.season_id: spell
            for spell in player.registrations.filter(ends_on=None).select_related("team", "season")
        }
        for player in (one, other)
    )
    return [(ours[pk], theirs[pk]) for pk in ours if pk in theirs and ours[pk].team != theirs[pk].team]


def likeliest(*spells: Registration) -> Registration:
    """To be the one that goes on: approved, the later to start, the later played in, and else the first."""
    return max(spells, key=lambda s: (s.is_approved, s.starts_on or date.min, last_card_for(s) or date.min))


def last_card_for(spell: Registration) -> date | None:
    """A match with no date is judged as if it were today's."""
    seats = Appearance.objects.filter(player=spell.player_id, game__result=OuterRef("latest"))
    played = Fixture.objects.filter(competition__season=spell.season_id).filter(
        Q(Exists(seats.filter(side=0)), home__team=spell.team_id)
        | Q(Exists(seats.filter(side=1)), away__team=spell.team_id)
    )
    return max((fixture.day or fixture.league.today() for fixture in played.in_full()), default=None)


def captains_who_left(season: Season) -> list[Team]:
    """Teams whose captain has been in a squad, is not in theirs, and has not been kept on all the same."""
    spells = Registration.objects.filter(player=OuterRef("captain"))
    theirs = spells.filter(team=OuterRef("pk"), season=season).exclude(ends_on__lt=season.league.today())
    teams = teams_in_divisions(season).filter(Exists(spells), ~Exists(theirs)).select_related("captain")
    kept = Change.objects.filter(league=season.league_id, kind=Kind.CAPTAIN_KEPT)
    return [team for team in teams if not kept.filter(player=team.captain, about__team__0=team.pk).exists()]
