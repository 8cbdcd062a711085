"""Putting back the rows that were noted. It is all or nothing, and overwrites nobody's later work."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db import IntegrityError
from django.db.models import F, Model, ProtectedError, Q, RestrictedError
from django.utils.translation import gettext as _

from league import languages
from league.errors import Refused
from league.models import Change, Competition, Entry, Fixture, Season, Undo
from league.models.changes import Kind
from league.models.fixtures import FixtureQuerySet
from league.models.results import Step
from league.services import changes, discarding, imports, new_sides, people
from league.services.things import thing
from league.services.transaction import Actor, check_open, write
from league.services.undoable import TRACKED, Noted, Values, reserve_ids, typed

MODELS = {model._meta.db_table: model for model in TRACKED}

Notes = dict[type[Model], list[Noted]]


@write()
def undo(*, change: Change, by: Actor) -> list[str]:
    if change.kind == Kind.IMPORT_STORED:
        return imports.undo_import(change=change, by=by)
    if (kept := Undo.objects.in_time().filter(pk=change.pk).first()) is None:
        raise Refused(_("This cannot be undone here, or has been undone already."), code="no_undo")
    notes = _read(kept)
    seasons = list(map(int, kept.seasons))
    for season in Season.objects.filter(pk__in=seasons):
        if not kept.seasons[str(season.pk)]:  # teams are merged, and so parted, in closed seasons too
            check_open(season)
    for model, noted in notes.items():
        _check_unchanged(model, noted)
    try:
        _put_back(notes, by)
    except (ProtectedError, RestrictedError) as error:
        raise _overtaken(_("%(name)s now rests on it.") % {"name": min(map(str, error.args[1]))}) from error
    except IntegrityError as error:
        raise _overtaken(_("A name or a place that it needs has been taken.")) from error
    _check_nothing_is_missing(notes, seasons)
    _catch_up_with_teams(notes, change, by)
    kept.delete()
    competitions = Competition.objects.filter(season__in=seasons)
    with languages.speaking_as(by.league):  # it is stored as words, which any secretary may read
        what = change.sentence
    changes.record(Kind.UNDONE, *competitions, change, *_moved_back(notes[Fixture]), what=what, by=by)
    return [_("Everything that this changed is put back as it was: %(what)s.") % {"what": change.sentence}]


def _moved_back(noted: Sequence[Noted]) -> FixtureQuerySet:
    """Or brought back. Their captains may have been told otherwise."""
    plans = {"starts_at", "state", "venue_id", "home_id"}
    return Fixture.objects.filter(
        pk__in=[note.pk for note in noted if note.before and note.before.keys() & plans]
    )


def _read(kept: Undo) -> Notes:
    notes: Notes = {model: [] for model in TRACKED}
    for table, pk, before, after in kept.rows:
        model = MODELS[table]
        notes[model].append(Noted(table, pk, typed(model, before), typed(model, after)))
    return notes


def _overtaken(why: str) -> Refused:
    message = _("This can no longer be undone. %(why)s Undo any later changes first.") % {"why": why}
    return Refused(message, code="overtaken")


def _check_unchanged(model: type[Model], noted: Sequence[Noted]) -> None:
    stored = model._default_manager.in_bulk([note.pk for note in noted])
    for note in noted:
        row = stored.get(note.pk)
        if note.after is not None and row is None:
            raise _overtaken(_("A %(thing)s has been removed since.") % {"thing": thing(model)})
        if row is not None and (note.after is None or not _is_as_left(row, note.after)):
            raise _overtaken(_("%(name)s has been changed since.") % {"name": row})


def _is_as_left(row: Model, after: Values) -> bool:
    differing = {name for name, value in after.items() if getattr(row, name) != value}
    if isinstance(row, Fixture) and "latest_id" in differing:  # a swap and its undoing leave no card
        since = row.revisions.filter(pk__gt=after["latest_id"] or 0)
        return len(differing) == 1 and not since.exclude(step=Step.NEW_SIDES).exists()
    return not differing


def _put_back(notes: Notes, by: Actor) -> None:
    """Rows may point to ones that are not back yet: both databases check that only at the commit."""
    for model, noted in notes.items():
        for note in noted:
            if note.before and note.after:
                model._default_manager.filter(pk=note.pk).update(**note.before)
    for model, noted in reversed(notes.items()):
        added = model._default_manager.filter(pk__in=[note.pk for note in noted if note.before is None])
        if isinstance(added, FixtureQuerySet):
            discarding.discard_fixtures(added)
        else:
            added.delete()
    for model, noted in notes.items():
        if deleted := [model(**note.before) for note in noted if note.before and note.after is None]:
            model._default_manager.bulk_create(deleted, batch_size=500)
            reserve_ids(model, deleted)
    _mark_new_sides(notes[Fixture], by)


def _mark_new_sides(noted: Sequence[Noted], by: Actor) -> None:
    turned = [n.pk for n in noted if n.before and n.after and n.before.keys() & {"home_id", "away_id"}]
    unplayed = Fixture.objects.filter(pk__in=turned, latest__step=Step.NEW_SIDES).select_related("latest")
    new_sides.record_new_sides(list(unplayed), _("The last change of sides was undone"), by)


def _catch_up_with_teams(notes: Notes, change: Change, by: Actor) -> None:
    """An entry that is back has missed any new name or pub that its team was given meanwhile."""
    back = Entry.objects.filter(pk__in=[note.pk for note in notes[Entry] if note.after is None])
    edited: dict[int, set[str]] = defaultdict(set)
    for later in by.league.changes.filter(kind=Kind.TEAM_CHANGED, pk__gt=change.pk):
        edited[later.about["team"][0]].update(later.data["fields"])
    for entry in back.filter(team__in=edited).select_related("team"):
        people.update_entries(
            entry.team, entry.club_id if "club" in edited[entry.team_id] else entry.team.club_id
        )


def _check_nothing_is_missing(notes: Notes, seasons: list[int]) -> None:
    wanted: dict[type[Model], set[Any]] = defaultdict(set)
    for model, pk in _references(notes):
        wanted[model].add(pk)
    for model, ids in wanted.items():
        if model._default_manager.filter(pk__in=ids).count() < len(ids):
            raise _overtaken(_("A %(thing)s has been removed since.") % {"thing": thing(model)})
    elsewhere = Q()
    for part in ("home", "away", "round"):
        elsewhere |= Q(**{f"{part}__isnull": False}) & ~Q(**{f"{part}__competition": F("competition")})
    if stray := Fixture.objects.filter(elsewhere, competition__season__in=seasons).first():
        raise _overtaken(_("%(match)s would be between two divisions.") % {"match": stray})


def _references(notes: Notes) -> Iterator[tuple[type[Model], Any]]:
    for model, noted in notes.items():
        for field in model._meta.concrete_fields:
            if isinstance(field.related_model, type):
                ids = (note.before.get(field.attname) for note in noted if note.before)
                yield from ((field.related_model, pk) for pk in ids if pk is not None)
