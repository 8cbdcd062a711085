"""Who is in a cup or a tournament day."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import Any

from django.utils.translation import gettext as _

from league.competition.mixer import MAX_PLAYERS
from league.competition.ratings import NEWCOMER
from league.competition.swiss import MAX_ENTRANTS
from league.competition.withdrawals import Withdrawal
from league.errors import InputProblem, Refused
from league.models import Club, Entry, Event, Player, Rating, Registration, Team
from league.models.changes import Kind
from league.models.competitions import Format
from league.queries.cups.events import MOST_NAMED, is_open_to_entrants, rivals_of
from league.services import changes
from league.services.competitions import enter_teams, withdraw
from league.services.cups import events, groups
from league.services.cups.names import Directory, without_heading
from league.services.cups.removing import remove_fixtures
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
    """Each of `players` is one entrant's. Returns the new entries: whoever is in already is left alone.

    While groups are being played, each joins one.
    """
    if not is_open_to_entrants(event):
        message = _("The draw has been made. Undo it to let somebody else in, or replace an entrant.")
        raise Refused(message, code="drawn")
    lines = without_heading(pasted.splitlines())
    _check_room(event, sum(bool(line.strip()) for line in lines))
    directory = Directory(by.league)
    clubs = _read(lines, event, directory)
    entered = set(rivals_of(event).values_list("team", flat=True))
    newcomers = [
        team for team in (*teams, *map(directory.team_of, players), *clubs) if team.pk not in entered
    ]
    entries = enter(event, newcomers, by, clubs)
    if event.group_of:
        for entry in entries:
            groups.join(event, entry, by)
    groups.take_in_latecomers(event, by)
    return entries


def enter(
    event: Event, teams: Sequence[Team], by: Actor, clubs: Mapping[Team, Club | None] | None = None
) -> list[Entry]:
    """Into the event itself, whatever groups it has."""
    entries = enter_teams(competition=event.competition, teams=teams, by=by)
    _check_room(event, event.competition.entries.count())
    usual, is_late = _usual_clubs(event), event.competition.fixtures.exists() or event.groups.exists()
    for entry in entries:
        club = (clubs or {}).get(entry.team)
        entry.club_id = club.pk if club else entry.club_id or usual.get(entry.team_id)
        entry.is_checked_in = is_late
    Entry.objects.bulk_update(entries, ["club", "is_checked_in"], batch_size=500)
    check_nobody_is_in_twice(event)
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
    groups.take_in_latecomers(entry.competition.event, by)


@write()
def check_in(*, event: Event, entries: Collection[Entry], by: Actor, is_here: bool = True) -> None:
    check_open(event.competition.season)
    chosen = event.competition.entries.filter(pk__in=[entry.pk for entry in entries])
    if changed := chosen.exclude(is_checked_in=is_here).update(is_checked_in=is_here):
        kind = Kind.CHECKED_IN if is_here else Kind.CHECKED_OUT
        changes.record(kind, event, event=event, count=changed, by=by)
    groups.take_in_latecomers(event, by)


@write()
def remove_entrant(*, entry: Entry, by: Actor) -> None:
    check_open(entry.competition.season)
    theirs = entry.competition.fixtures.involving(entry.team_id)
    if entry.competition.event.group_of_id:
        remove_fixtures(theirs, by)
    if theirs.exists() or entry.adjustments.exists():
        message = _("%(name)s has been drawn already, so can only be withdrawn or replaced.")
        raise Refused(message % {"name": entry})
    Entry.objects.filter(pk=entry.pk).delete()
    changes.record(Kind.ENTRY_DELETED, entry, team=entry, competition=entry.competition, by=by)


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


def check_nobody_is_in_twice(event: Event) -> None:
    entered: dict[int, str] = {}
    for _team, name, player in dict.fromkeys(rivals_of(event).values_list("team", "name", "team__members")):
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
