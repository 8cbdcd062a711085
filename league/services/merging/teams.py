"""Merging a team that is really another, such as a misspelling that a file brought in."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.errors import Refused
from league.models import BlockedDate, Club, Entry, Fixture, Round, Season, Team
from league.models.changes import Kind
from league.queries.losses import counted
from league.services import changes, people
from league.services.merging.entries import drop_twins, fold
from league.services.transaction import Actor, check_open, write
from league.services.undoable import undoable
from league.sheets.names import name_key
from league.sheets.pubs import pub_in


@write()
def merge_teams(*, keep: Team, duplicate: Team, by: Actor) -> list[str]:
    """Returns what that did, in sentences. A closed season keeps the name that the team had in it."""
    if keep == duplicate:
        raise Refused(_("Choose two different teams."), field="duplicate")
    if {keep.kind, duplicate.kind} != {Team.Kind.SQUAD}:
        raise Refused(_("A pair or a single goes by its players. Merge those instead."), field="duplicate")
    said, entries = _in_words(keep, duplicate), list(duplicate.entries.select_related("competition__season"))
    with undoable(*_seasons_of(keep, duplicate), by=by):
        keep.club, keep.captain = keep.club or duplicate.club, keep.captain or duplicate.captain
        keep.badge_id = keep.badge_id or duplicate.badge_id
        keep.is_archived = keep.is_archived and duplicate.is_archived
        keep.save()
        stray_pub = _pub_named_after(duplicate, keep)
        said += [line for entry in entries for line in _hand_over(entry, keep, stray_pub, by)]
        said += _drop_double_fees(keep, duplicate)
        for rows in (duplicate.registrations, duplicate.fees, duplicate.keys, duplicate.spellings):
            rows.update(team=keep)
        BlockedDate.objects.filter(team=duplicate).update(team=keep)
        duplicate.entry_requests.update(team=keep)
        keep.spellings.create(league=by.league, name=duplicate.name)
        Team.objects.filter(pk=duplicate.pk).delete()
        if stray_pub and not stray_pub.entries.exists() and not stray_pub.fixtures.exists():
            Club.objects.filter(pk=stray_pub.pk).delete()
        competitions = (entry.competition for entry in entries)
        changes.record(Kind.TEAM_MERGED, keep, *competitions, name=keep, other=duplicate, by=by)
    return said


def _in_words(keep: Team, duplicate: Team) -> list[str]:
    about = {"keep": keep, "other": duplicate}
    matches = Fixture.objects.involving(duplicate.pk).exclude(away=None)
    results, to_play = matches.exclude(result=None).count(), matches.filter(result=None).count()
    players, links = (
        duplicate.registrations.values("player").distinct().count(),
        duplicate.keys.live().count(),
    )
    return [
        _("%(other)s becomes part of %(keep)s. Spreadsheets that say “%(other)s” will be read as %(keep)s.")
        % about,
        *counted(
            (results, ngettext("%d result follows.", "%d results follow.", results)),
            (
                to_play,
                ngettext("%d match still to play follows.", "%d matches still to play follow.", to_play),
            ),
            (players, ngettext("%d player follows.", "%d players follow.", players)),
            (
                links,
                ngettext(
                    "%d captain's link will work for the merged team.",
                    "%d captains' links will work for the merged team.",
                    links,
                ),
            ),
        ),
    ]


def _seasons_of(*teams: Team) -> set[int]:
    ways = ("competitions__entries__team", "registrations__team", "fees__team", "blocked_dates__team")
    found = (Season.objects.filter(**{f"{way}__in": teams}).values_list("pk", flat=True) for way in ways)
    return {pk for seasons in found for pk in seasons}


def _pub_named_after(duplicate: Team, keep: Team) -> Club | None:
    """A set-up or an import guesses a pub from a team's name, slip and all."""
    pub, guesses = duplicate.club, {name_key(duplicate.name), name_key(pub_in(duplicate.name))}
    if pub is None or pub == keep.club or pub.has_details or name_key(pub.name) not in guesses:
        return None
    in_use = (
        pub.teams.exclude(pk=duplicate.pk),
        BlockedDate.objects.filter(club=pub),
        Round.objects.filter(venue=pub),
    )
    return None if any(rows.exists() for rows in in_use) else pub


def _hand_over(entry: Entry, keep: Team, stray_pub: Club | None, by: Actor) -> list[str]:
    competition, old_pub = entry.competition, entry.club_id
    own = competition.entries.filter(team=keep).first()
    if own and hasattr(competition, "event") and competition.fixtures.exists():
        message = _("Both are in the draw of %(cup)s. Undo it first.") % {"cup": competition}
        raise Refused(message, field="duplicate", code="drawn")
    if not competition.season.is_closed:
        entry.name, entry.club = keep.name, own.club if own else keep.club
        people.move_home_matches(entry, old_pub)
        if stray_pub:
            entry.home_fixtures.filter(venue=stray_pub).update(venue=entry.club)
    if own is None:
        entry.team = keep
        entry.save()
        return []
    check_open(competition.season)
    incoming = set(competition.fixtures.involving(entry.team_id).values_list("pk", flat=True))
    return fold(entry, own, by) + drop_twins(competition, incoming, by)


def _drop_double_fees(keep: Team, duplicate: Team) -> list[str]:
    """A fee for every team was put on both. One that has been paid is never dropped."""
    ours, said = {(fee.season_id, fee.description, fee.amount): fee for fee in keep.fees.all()}, []
    for fee in duplicate.fees.all():
        twin = ours.pop((fee.season_id, fee.description, fee.amount), None)
        if twin and (unpaid := next((each for each in (fee, twin) if not each.paid_on), None)):
            said.append(_("Both were charged for “%(fee)s”. It is charged once.") % {"fee": fee.description})
            unpaid.delete()
        else:
            said.append(_("The fee or fine “%(fee)s” follows.") % {"fee": fee.description})
    return said
