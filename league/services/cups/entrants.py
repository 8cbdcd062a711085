"""Who is in a cup or a tournament day."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from league.competition.mixer import MAX_PLAYERS
from league.competition.ratings import NEWCOMER
from league.competition.swiss import MAX_ENTRANTS
from league.competition.withdrawals import Withdrawal
from league.errors import InputProblem, Refused
from league.models import Club, Entry, Event, Lineup, Player, Rating, Registration, Team
from league.models.changes import Kind
from league.models.competitions import Format
from league.queries.cups.events import MOST_NAMED
from league.services import changes
from league.services.competitions import enter_teams, withdraw
from league.services.cups import events
from league.services.cups.names import Directory, without_heading
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def add_entrants(
    *,
    event: Event,
    by: Actor,
    teams: Sequence[Team] = (),
    players: Sequence[Sequence[Player]] = (),
    pasted: str = "",
) -> list[Entry]:
    """Each of `players` is one entrant's. Returns the new entries: whoever is in already is left alone."""
    if not event.is_paired and event.competition.fixtures.exists():
        raise Refused(_("The draw has been made. Undo it to let somebody else in."), code="drawn")
    lines = without_heading(pasted.splitlines())
    _check_room(event, sum(bool(line.strip()) for line in lines))
    directory = Directory(by.league)
    clubs = _read(lines, event, directory)
    newcomers = [*teams, *map(directory.team_of, players), *clubs]
    entries = enter_teams(competition=event.competition, teams=newcomers, by=by)
    _check_room(event, event.competition.entries.count())
    _check_nobody_is_in_twice(event)

    usual, is_late = _usual_clubs(event), event.competition.fixtures.exists()
    for entry in entries:
        club = clubs.get(entry.team)
        entry.club_id = club.pk if club else entry.club_id or usual.get(entry.team_id)
        entry.is_checked_in = is_late
    Entry.objects.bulk_update(entries, ["club", "is_checked_in"], batch_size=500)
    return entries


@write()
def change_entrant(*, entry: Entry, by: Actor, has_left: bool | None = None, **fields: Any) -> None:
    """Only the fields given are changed, as someone else may be changing the others."""
    check_open(entry.competition.season)
    entry.refresh_from_db()
    if fields.get("sits_out") and not entry.competition.event.is_paired:
        raise Refused(_("Only a round of a Swiss or a mixer can be sat out."), field="sits_out")
    table = fields.get("fixed_table")
    if table and (holder := entry.competition.entries.exclude(pk=entry.pk).filter(fixed_table=table).first()):
        about = {"table": table, "name": holder}
        raise Refused(_("Table %(table)d is kept for %(name)s.") % about, field="fixed_table")
    for name, value in fields.items():
        setattr(entry, name, value)
    save(entry, by=by)
    if has_left is not None and has_left != bool(entry.withdrawal):
        withdraw(entry=entry, treatment=Withdrawal.AWARD if has_left else None, by=by)


@write()
def check_in(*, event: Event, entries: Collection[Entry], by: Actor, is_here: bool = True) -> None:
    check_open(event.competition.season)
    chosen = event.competition.entries.filter(pk__in=[entry.pk for entry in entries])
    if changed := chosen.exclude(is_checked_in=is_here).update(is_checked_in=is_here):
        kind = Kind.CHECKED_IN if is_here else Kind.CHECKED_OUT
        changes.record(kind, event, event=event, count=changed, by=by)


@write()
def remove_entrant(*, entry: Entry, by: Actor) -> None:
    check_open(entry.competition.season)
    if entry.competition.fixtures.involving(entry.team_id).exists() or entry.adjustments.exists():
        raise Refused(_("%(name)s has been drawn already, so can only be withdrawn.") % {"name": entry})
    Entry.objects.filter(pk=entry.pk).delete()
    changes.record(Kind.ENTRY_DELETED, entry, team=entry, competition=entry.competition, by=by)


@write()
def replace_partner(*, entry: Entry, leaving: Player, joining: Player | str, by: Actor) -> None:
    """The pair keeps its place and its points. Games already played stay with those who played them."""
    check_open(entry.competition.season)
    members, directory = list(entry.team.members.all()), Directory(by.league)
    if len(members) != 2 or leaving not in members:
        raise Refused(_("%(name)s is not one of this pair.") % {"name": leaving}, field="leaving")
    newcomer = directory.player(joining) if isinstance(joining, str) else joining
    if entry.competition.entries.filter(team__members=newcomer).exists():
        raise Refused(_("%(name)s is playing in this event already.") % {"name": newcomer}, field="joining")
    played = entry.competition.fixtures.filter(Q(home=entry) | Q(away=entry)).select_related("latest")
    Lineup.objects.bulk_create(
        [Lineup(fixture=fixture, entry=entry, team=entry.team) for fixture in played if fixture.has_card],
        ignore_conflicts=True,
    )
    entry.team = directory.team_of([newcomer if member == leaving else member for member in members])
    was, entry.name = entry.name, entry.team.name
    entry.save()
    changes.record(Kind.PARTNER_REPLACED, entry, event=entry.competition, was=was, now=entry.name, by=by)


@write()
def seed_by_rating(*, event: Event, by: Actor) -> None:
    """A pair or a team is as strong as its players' average. Anyone unrated counts as a newcomer."""
    check_open(event.competition.season)
    rated = dict(Rating.objects.filter(player__league=by.league).values_list("pk", "rating"))
    entries = event.competition.entries.order_by("id")
    squads = Registration.objects.filter(season=event.competition.season).on(by.league.today())
    ratings = defaultdict(list)
    for team, player in [
        *entries.values_list("team", "team__members"),
        *squads.values_list("team", "player"),
    ]:
        if player:
            ratings[team].append(rated.get(player, NEWCOMER))
    ranked = sorted(entries, key=lambda entry: -fmean(ratings[entry.team_id] or [NEWCOMER]))
    for seed, entry in enumerate(ranked, 1):
        entry.seed = seed
    Entry.objects.bulk_update(ranked, ["seed"], batch_size=500)
    if not event.competition.fixtures.exists():
        event.is_seeded = True
        events.save_event(event=event, by=by)
    changes.record(Kind.EVENT_SEEDED, event, event=event, by=by)


def _read(lines: Sequence[str], event: Event, directory: Directory) -> dict[Team, Club | None]:
    clubs, problems = {}, []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                team, club = directory.read(line, event.entrants)
                if team in clubs:
                    raise Refused(_("%(name)s is listed twice.") % {"name": team})
                clubs[team] = club
        except Refused as refusal:
            about = {"number": number, "message": refusal}
            problems.append(InputProblem(_("Line %(number)d: %(message)s") % about, "pasted"))
    if problems:
        raise Refused.for_all(problems[:MOST_NAMED])
    return clubs


def _check_room(event: Event, entrants: int) -> None:
    most = MAX_PLAYERS if event.competition.format == Format.MIXER else MAX_ENTRANTS
    if entrants > most:
        raise Refused(_("There is room for %(most)d entrants at most.") % {"most": most})


def _check_nobody_is_in_twice(event: Event) -> None:
    entered: dict[int, str] = {}
    for name, player in event.competition.entries.values_list("name", "team__members"):
        if player in entered:
            about = {"one": entered[player], "other": name}
            raise Refused(_("Somebody would be in twice: in %(one)s, and in %(other)s.") % about)
        if player:
            entered[player] = name


def _usual_clubs(event: Event) -> dict[int, int]:
    """For a single or a pair, the club that one of them plays for this season."""
    spells = Registration.objects.filter(
        season=event.competition.season, player__member_of__entries__competition=event.competition
    )
    return dict(spells.exclude(team__club=None).values_list("player__member_of", "team__club"))
