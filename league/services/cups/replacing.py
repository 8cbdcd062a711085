"""Somebody else in an entrant's place, or in one of a pair's."""

from django.db.models import Q
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Entry, EntryRequest, Lineup, Player, Team
from league.models.changes import Kind
from league.queries.cups.events import named, rivals_of
from league.queries.cups.places import venue_for
from league.queries.cups.slips import is_begun
from league.services import changes, new_sides
from league.services.competitions import check_kinds, has_been_left_behind
from league.services.cups.entrants import check_nobody_is_in_twice
from league.services.cups.names import Directory
from league.services.transaction import Actor, check_open, write


@write()
def replace_partner(*, entry: Entry, leaving: Player, joining: Player | str, by: Actor) -> None:
    """The pair keeps its place and its points. Games already played stay with those who played them."""
    check_open(entry.competition.season)
    members, directory = list(entry.team.members.all()), Directory(by.league)
    if len(members) != 2 or leaving not in members:
        raise Refused(_("%(name)s is not one of this pair.") % {"name": leaving}, field="leaving")
    newcomer = directory.player(joining) if isinstance(joining, str) else joining
    if rivals_of(entry.competition.event).filter(team__members=newcomer).exists():
        raise Refused(_("%(name)s is playing in this event already.") % {"name": newcomer}, field="joining")
    played = entry.competition.fixtures.filter(Q(home=entry) | Q(away=entry)).select_related("latest")
    Lineup.objects.bulk_create(
        [Lineup(fixture=fixture, entry=entry, team=entry.team) for fixture in played if fixture.has_card],
        ignore_conflicts=True,
    )
    pair = directory.team_of([newcomer if member == leaving else member for member in members])
    event = entry.competition.event
    EntryRequest.objects.filter(form__event=event.group_of or event, team=entry.team).update(team=pair)
    _hand_over(entry, pair)
    was, entry.name, entry.has_changed_partner = entry.name, pair.name, True
    entry.save()
    changes.record(Kind.PARTNER_REPLACED, entry, event=entry.competition, was=was, now=entry.name, by=by)


@write()
def replace_entrant(*, entry: Entry, team: Team | str, by: Actor) -> None:
    """For one that has not played. The newcomer is a team, or a line as it would be pasted."""
    event = entry.competition.event
    check_open(event.competition.season)
    newcomer, club = (
        Directory(by.league).read(team, event.entrants) if isinstance(team, str) else (team, None)
    )
    if newcomer == entry.team:
        return
    check_kinds(event.competition, [newcomer])
    if rivals_of(event).filter(team=newcomer).exists():
        raise Refused(_("%(name)s is playing in this event already.") % {"name": newcomer}, field="team")
    theirs = list(event.competition.fixtures.involving(entry.team_id).in_full())
    if played := list(filter(is_begun, theirs)):
        message = _(
            "There is a result for %(name)s: %(matches)s. Take it away first, or withdraw them instead."
        )
        raise Refused(message % {"name": entry, "matches": named(played)}, code="has_results")
    if has_been_left_behind(entry):
        message = _(
            "Play has gone on since %(name)s withdrew, so it is too late for anybody to take their place."
        )
        raise Refused(message % {"name": entry}, code="has_results")
    at_home = [match for match in theirs if match.home == entry and match.venue_id == venue_for(match, event)]
    _hand_over(entry, newcomer)
    was, entry.name, entry.club, entry.withdrawal = entry.name, newcomer.name, club or newcomer.club, ""
    entry.save()
    Lineup.objects.filter(entry=entry).delete()
    check_nobody_is_in_twice(event)
    for match in at_home:
        match.home = entry
        match.venue_id = venue_for(match, event)
        match.save()
    new_sides.record_new_sides(
        [match for match in theirs if match.home and match.away], _("A side was replaced"), by
    )
    changes.record(Kind.ENTRANT_REPLACED, entry, event=event, was=was, now=entry.name, by=by)


def _hand_over(entry: Entry, team: Team) -> None:
    """A qualifier's place is still the one that was earned, so that the qualifiers can be taken again."""
    earned = Entry.objects.filter(competition=entry.came_from_id or 0, team=entry.team)
    entry.stands_in_for, entry.team = entry.stands_in_for or earned.first(), team
