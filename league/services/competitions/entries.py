"""Who is in a competition."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import Competition, Entry, Team
from league.models.changes import Kind
from league.queries.history import last_week_played
from league.services import changes
from league.services.competitions.returning import keep_walkovers
from league.services.transaction import Actor, check_open, write


@write()
def enter_teams(*, competition: Competition, teams: Sequence[Team], by: Actor) -> list[Entry]:
    """Returns the new entries: a team that is in already is left alone."""
    check_open(competition.season)
    entered = set(competition.entries.values_list("team", flat=True))
    newcomers = [team for team in dict.fromkeys(teams) if team.pk not in entered]
    check_kinds(competition, newcomers)
    elsewhere = Entry.objects.filter(
        competition__season=competition.season_id, competition__tier__isnull=False
    )
    if competition.tier is not None and (
        other := elsewhere.filter(team__in=newcomers, withdrawal="").first()
    ):
        about = {"team": other, "division": other.competition}
        raise Refused(_("%(team)s are in %(division)s already.") % about, field="team")
    late = last_week_played(competition) if newcomers else None
    entries = Entry.objects.bulk_create(
        Entry(competition=competition, team=team, name=team.name, club_id=team.club_id, joined_after=late)
        for team in newcomers
    )
    if entries:
        names = ", ".join(entry.name for entry in entries)
        changes.record(Kind.ENTRY_ADDED, *entries, competition=competition, teams=names, by=by)
    return entries


def check_kinds(competition: Competition, newcomers: Sequence[Team]) -> None:
    """Like plays like: an event says who enters, and a division goes by those who are in it."""
    if hasattr(competition, "event"):
        kinds = {competition.event.entrants}
    else:
        kinds = set(competition.entries.values_list("team__kind", flat=True)) or {
            t.kind for t in newcomers[:1]
        }
    if odd := next((team for team in newcomers if team.kind not in kinds), None):
        about = {"name": odd, "competition": competition, "kind": Team.Kind(min(kinds)).label}
        raise Refused(
            _("%(name)s cannot enter %(competition)s. Each entrant must be: %(kind)s.") % about, field="team"
        )


@write()
def withdraw(*, entry: Entry, treatment: Withdrawal | None, by: Actor) -> None:
    """No result is touched, so a treatment of None brings the team back just as it was.

    In an event that has gone on meanwhile, the walkovers that it gave stand.
    """
    check_open(entry.competition.season)
    if treatment not in (None, Withdrawal.AWARD) and hasattr(entry.competition, "event"):
        raise Refused(_("In a cup or a tournament, what has been played always stands."), field="treatment")
    if not treatment and Entry.objects.filter(pk=entry.pk).exclude(withdrawal="").exists():
        keep_walkovers(entry, by)
    entry.withdrawal = treatment or ""
    if (
        not Entry.objects.filter(pk=entry.pk)
        .exclude(withdrawal=entry.withdrawal)
        .update(withdrawal=entry.withdrawal)
    ):
        return
    kind = Kind.ENTRY_WITHDRAWN if treatment else Kind.ENTRY_REINSTATED
    changes.record(kind, entry, team=entry, competition=entry.competition, treatment=entry.withdrawal, by=by)
