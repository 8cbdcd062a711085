"""A day in one room may be several events: groups or a Swiss, and then knockouts for those who go through."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from league.models import Competition, Entry, Event, Fixture


def finals_after(event: Event) -> QuerySet[Event]:
    """The knockouts that took entrants from its tables, to be played in the same room."""
    if not event.in_one_room:
        return Event.objects.none()
    from_here = Q(came_from=event.pk) | Q(came_from__event__group_of=event.pk)
    took = Entry.objects.filter(from_here).exclude(competition=event.pk).values("competition")
    on_a_day = Event.objects.filter(pk__in=took, day__isnull=False)
    return on_a_day.filter(day=event.day) if event.day else on_a_day


def run_with(event: Event) -> list[int]:
    """The competitions that its TV and its scorer cover: itself, its groups and its finals."""
    return [
        event.pk,
        *(pk for more in (event.groups, finals_after(event)) for pk in more.values_list("pk", flat=True)),
    ]


def is_run_with(event_id: int | None, competition_id: int) -> bool:
    others = Event.objects.filter(pk=event_id or 0)
    return event_id == competition_id or any(competition_id in run_with(event) for event in others)


def tables_of_others(event: Event) -> set[int]:
    """Those at which the day's other events have matches to play."""
    sources = Event.objects.filter(pk__in=event.competition.entries.values("came_from"))
    firsts = {event, *(source.group_of or source for source in sources)}
    days = [day for day in map(run_with, firsts) if event.pk in day]
    others = {pk for day in days for pk in day} - {event.pk}
    playing = Fixture.objects.filter(competition__in=others).to_play().only("table", "last_table")
    return {table for match in playing for table in match.tables}


def taken_already(event: Event, sources: Collection[Competition], first: int, last: int) -> list[Event]:
    """The other knockouts on its day that have some of those places."""
    taken = Entry.objects.filter(came_from__in=sources, came_in__range=(first, last)).values("competition")
    return list(Event.objects.filter(pk__in=taken, day=event.day).exclude(pk=event.pk)) if event.day else []
