"""An import's journal, read back."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from django.db.models import Model

from league.models import Undo
from league.models.changes import Kind
from league.services.imports.undoing.journal import WAYS, Entries, digest
from league.services.results import chunks
from league.services.undoable import Values, typed

MODELS = {model._meta.db_table: model for model in WAYS}


class Note(NamedTuple):
    """A deleted row has nothing `after`."""

    model: type[Model]
    pk: int
    before: Values
    after: Values


class Latest(NamedTuple):
    """The id of a fixture's latest revision."""

    before: int | None
    after: int | None


class KeptJournal:
    def __init__(self, kept: Undo) -> None:
        self.change, self._entries = kept.change, cast(Entries, kept.rows)
        notes = [
            Note(MODELS[table], pk, *(typed(MODELS[table], values) or {} for values in both))
            for table, pk, *both in self._entries["noted"]
        ]
        self.altered = [note for note in notes if note.after]
        self.deleted = [note for note in notes if not note.after]
        self.cards = {int(pk): Latest(*ids) for pk, ids in self._entries["cards"].items()}
        self.replaced = {int(old): new for old, new in self._entries["replaced"].items()}

    def added(self, model: type[Model]) -> dict[int, int]:
        """Each row's digest, by its id."""
        return dict(self._entries["added"].get(model._meta.db_table, ()))

    def added_and_still_there(self, model: type[Model]) -> tuple[set[int], set[int]]:
        """The rows that are as the import left them, and those that have changed since."""
        digests, have = self.added(model), {field.attname for field in model._meta.concrete_fields}
        columns = [name for name in self._entries["columns"].get(model._meta.db_table, ()) if name in have]
        same: set[int] = set()
        changed: set[int] = set()
        for ids in chunks(list(digests)):
            for row in model._default_manager.filter(pk__in=ids).values_list(*columns):
                (same if digest(row) == digests[row[0]] else changed).add(row[0])
        return same, changed

    def hand_back_to_earlier_ones(self, revisions: Mapping[int, int]) -> None:
        """A card that is back as one of these new revisions, by fixture, is still theirs to undo."""
        for kept in self._others(pk__lt=self.change.pk) if revisions else ():
            cards = kept.rows["cards"]
            theirs = [
                pk for pk in revisions if str(pk) in cards and cards[str(pk)][1] == self.cards[pk].before
            ]
            for pk in theirs:
                cards[str(pk)][1] = revisions[pk]
            if theirs:
                kept.save(update_fields=["rows"])

    def withdraw_from_later_ones(self) -> None:
        """What this import added, and a later one deleted, is not for that one to bring back."""
        added = {table: self.added(model) for table, model in MODELS.items()}
        for kept in self._others(pk__gt=self.change.pk):
            notes = kept.rows["noted"]
            kept.rows["noted"] = [
                [table, pk, was, now] for table, pk, was, now in notes if now or pk not in added[table]
            ]
            if kept.rows["noted"] != notes:
                kept.save(update_fields=["rows"])

    def _others(self, **which: int) -> Iterator[Undo]:
        ours = Undo.objects.filter(change__league=self.change.league_id, change__kind=Kind.IMPORT_STORED)
        return ours.filter(**which).iterator(1)
