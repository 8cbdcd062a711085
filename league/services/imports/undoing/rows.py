"""Putting back the rows that an import altered or deleted, and removing those that it added."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction
from django.db.models import Model, Q

from league import models
from league.models import Appearance, Entry, Fixture, Player
from league.models.fixtures import played_by
from league.models.results import Step
from league.queries.uses import in_use
from league.services.imports.undoing.journal import WAYS
from league.services.imports.undoing.kept import KeptJournal, Note
from league.services.imports.undoing.left_alone import LeftAlone
from league.services.results import chunks
from league.services.undoable import Values, reserve_ids

STRAYS = (models.Club, models.Team, models.Competition, Entry, models.Round)
MEMBERSHIPS: tuple[type[Model], ...] = (models.Registration, models.Team.members.through)
NO_LONGER_COUNTS = Q(
    game__result__step=Step.IMPORTED, game__result__counts_for=None, game__result__latest_for=None
)


class Rows:
    """`overtaken` are the matches that are left whole. It may grow."""

    def __init__(self, journal: KeptJournal, left: LeftAlone, overtaken: set[int]) -> None:
        self._journal, self._left, self._overtaken = journal, left, overtaken
        self._spare: dict[type[Model], set[int]] = {}  # the rows that go, unless something rests on them
        for model in (model for model in WAYS if model not in (Fixture, models.RemovedMatch)):
            self._spare[model], changed = journal.added_and_still_there(model)
            left.changed(model, changed)

    def put_back(self, notes: Iterable[Note]) -> list[Note]:
        """Returns those that something is in the way of."""
        of_a_match = (Fixture, models.ImportedStart)
        wanted = (note for note in notes if not (note.model in of_a_match and note.pk in self._overtaken))
        return [note for note in wanted if not self._put_back(note)]

    def remove_added(self) -> None:
        self._spare_strays_again()
        self._keep_cups_whole()
        self._free_players()
        for model, spare in reversed(self._spare.items()):
            # One may rest on another of its kind.
            while unused := spare - in_use(model, spare, {models.Spelling: Q(pk__gt=0)}):
                for ids in chunks(list(unused)):
                    model._default_manager.filter(pk__in=ids).delete()
                spare.difference_update(unused)
            self._left.needed(model, spare)

    def _put_back(self, note: Note) -> bool:
        rows, values = note.model._default_manager, self._unchanged_since(note) if note.after else note.before
        if not _all_exist(note.model, values):
            return False
        try:
            with transaction.atomic():
                if not note.after:
                    reserve_ids(note.model, rows.bulk_create([note.model(**values)]))
                elif values:
                    rows.filter(pk=note.pk).update(**values)
        except IntegrityError:
            return False
        return True

    def _unchanged_since(self, note: Note) -> Values:
        """The earlier values of those columns that nobody has changed since."""
        now = note.model._default_manager.filter(pk=note.pk).values(*note.after).first()
        if now is None:
            return {}
        same = {name: was for name, was in note.before.items() if now[name] == note.after[name]}
        if (
            note.model is Entry
            and "competition_id" in same
            and Fixture.objects.filter(played_by([note.pk])).exists()
        ):
            del same["competition_id"]  # It has matches in the division that it was moved to.
        if any(name not in same and now[name] != was for name, was in note.before.items()):
            self._left.changed(note.model, [note.pk])
        return same

    def _spare_strays_again(self) -> None:
        """A slip's team came back with the rest. It goes again if none of its matches did."""
        if not self._overtaken.isdisjoint(self._journal.replaced):
            for note in (note for note in self._journal.deleted if note.model in STRAYS):
                self._spare[note.model].add(note.pk)

    def _keep_cups_whole(self) -> None:
        """One whose matches stay needs its settings, its undrawn rounds, its entrants and their players."""
        cups = set(
            Fixture.objects.filter(competition__in=self._spare[models.Event]).values_list(
                "competition", flat=True
            )
        )
        ways: dict[type[Model], str] = {
            models.Event: "pk",
            models.Round: "competition",
            Entry: "competition",
            models.Team.members.through: "team__entries__competition",
        }
        for model, way in ways.items():
            self._spare[model] -= set(
                model._default_manager.filter(**{f"{way}__in": cups}).values_list("pk", flat=True)
            )

    def _free_players(self) -> None:
        """One who is on a card that stays keeps their team. Any other leaves the import's old cards."""
        players = self._spare[Player]
        but_for = {model: Q(pk__in=self._spare[model]) for model in MEMBERSHIPS}
        staying = in_use(Player, players, but_for | {Appearance: NO_LONGER_COUNTS})
        for ids in chunks(list(players - staying)):
            Appearance.objects.filter(player__in=ids).delete()
        playing = Appearance.objects.filter(game__result__counts_for__in=self._overtaken).values("player")
        for model in MEMBERSHIPS:
            needed = model._default_manager.filter(Q(player__in=playing) | Q(player__in=staying))
            self._spare[model] -= set(needed.values_list("pk", flat=True))


def _all_exist(model: type[Model], values: Values) -> bool:
    """The databases would find a missing row only at the commit."""
    return all(
        field.related_model._default_manager.filter(pk=values[field.attname]).exists()
        for field in model._meta.concrete_fields
        if isinstance(field.related_model, type) and values.get(field.attname) is not None
    )
