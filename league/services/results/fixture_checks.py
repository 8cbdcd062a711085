"""Whether a match can take a result now, and from whom."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.errors import Forbidden, Refused, Stale
from league.models import Fixture, Role
from league.queries.cups.days import is_run_with
from league.services.results import revisions
from league.services.transaction import Actor, check_open


def load_fixtures(ids: Sequence[int], by: Actor) -> dict[int, Fixture]:
    """By id, as they are now."""
    if len(set(ids)) < len(ids):
        raise Refused(_("The same match is given twice."))
    fixtures: dict[int, Fixture] = {}
    for chunk in revisions.chunks(ids):
        found = Fixture.objects.of(by.league).filter(pk__in=chunk).order_by()
        found = found.select_related(
            "competition__season", "round", "home", "away", "latest"
        ).prefetch_related("latest__games__appearances")
        fixtures |= {fixture.pk: fixture for fixture in found}
    if missing := set(ids) - fixtures.keys():
        raise Refused(_("There is no match %(id)d in this league.") % {"id": min(missing)}, code="not_found")
    for season in {fixture.competition.season for fixture in fixtures.values()}:
        check_open(season)
    return fixtures


def side_of(by: Actor, fixture: Fixture) -> Side | None:
    """A captain's side. None for those whose word counts at once."""
    if not fixture.home_id or not fixture.away_id:
        raise Refused(_("A bye has no result.") if fixture.is_bye else _("The two sides are not known yet."))
    if by.role == Role.SCORER and not is_run_with(
        by.key.competition_id if by.key else None, fixture.competition_id
    ):
        raise Forbidden(_("This link is for another competition."))
    if by.role != Role.CAPTAIN:
        return None
    if side := fixture.side_of(by.team_id):
        return side
    raise Forbidden(_("Your team is not playing in this match."))


def check_current(fixture: Fixture, seen: int) -> None:
    if seen != fixture.revision:
        latest = fixture.latest
        now = f"{latest} ({latest.reason})" if latest and latest.reason else latest or _("no result")
        message = _("This result has changed since you looked, and is now: %(now)s. Check it and try again.")
        raise Stale(message % {"now": now}, revision=fixture.revision)
