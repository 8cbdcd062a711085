"""A league's cups and tournament days, and who is in them."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from league.models import Adjustment, Competition, Entry, Event, Fixture, League, Round

MOST_NAMED = 12


def events_of(league: League) -> QuerySet[Event]:
    return Event.objects.filter(competition__season__league=league).select_related(
        "competition__season__league", "competition__standings"
    )


def named(fixtures: Sequence[Fixture]) -> str:
    by_table = len({fixture.round_id for fixture in fixtures}) == 1
    names = [
        _("table %(table)d (%(match)s)") % {"table": f.table, "match": f} if f.table and by_table else str(f)
        for f in fixtures[:MOST_NAMED]
    ]
    if len(fixtures) > MOST_NAMED:
        names.append(_("%(count)s more") % {"count": len(fixtures) - MOST_NAMED})
    return ", ".join(names)


def rivals_of(event: Event) -> QuerySet[Entry]:
    """Its entrants. While groups are being played, that is everybody in the cup and in any of them."""
    cup = event.group_of or event
    groups = [each.pk for each in groups_in_play(cup)]
    return Entry.objects.filter(competition__in=[cup.pk, *groups] if groups else [event.pk])


def is_open_to_entrants(event: Event) -> bool:
    if event.group_of:
        return bool(groups_in_play(event.group_of))
    return event.is_paired or not event.competition.fixtures.exists()


def groups_in_play(event: Event) -> list[Event]:
    """Empty once anybody has come through from them."""
    groups = list(event.groups.select_related("competition__season__league")) if event.is_knockout else []
    is_over = groups and event.competition.entries.filter(came_from__in=[each.pk for each in groups]).exists()
    return [] if is_over or (groups and event.competition.fixtures.exists()) else groups


def present(event: Event) -> list[Entry]:
    """Those who are in the next draw, best seed first and then in order of entry."""
    entries = event.competition.entries.filter(withdrawal="", sits_out=False)
    if event.needs_check_in:
        entries = entries.filter(is_checked_in=True)
    return list(entries.order_by(F("seed").asc(nulls_last=True), "id"))


def basis_of_pairing(event_id: int) -> str:
    """A digest of all that the next round rests on. A result is never altered, so its id stands for it."""
    seats = ("home", "home_partner", "away", "away_partner")
    tables: list[QuerySet[Any, Any]] = [
        Event.objects.filter(pk=event_id).values_list(),
        Competition.objects.filter(pk=event_id).values_list(),
        Entry.objects.filter(competition=event_id).values_list(),
        Round.objects.filter(competition=event_id).values_list("pk", "draw_seed"),
        Fixture.objects.filter(competition=event_id).values_list("pk", *seats, "state", "result"),
        Adjustment.objects.filter(entry__competition=event_id).values_list(),
    ]
    return sha256(repr([list(rows.order_by("pk")) for rows in tables]).encode()).hexdigest()
