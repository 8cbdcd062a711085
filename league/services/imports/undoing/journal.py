"""Noting what an import adds, alters and deletes, so that it can be undone row by row.

It may add a great many rows, so of those it keeps only a digest: enough to tell if they have changed since.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from django.db.models import Max, Model, QuerySet

from league import models
from league.models import Appearance, Change, Fixture, ImportedStart, Player, Result, Team
from league.services import undoable
from league.services.imports.plan import Plan
from league.services.undoable import Noted

# As in `undoable`. Revisions are never put back, but appended again, so they are noted apart.
WAYS: dict[type[Model], str] = {
    Player: "league",
    **{model: way for model, way in undoable.TRACKED.items() if model not in (Result, models.AccessKey)},
    Team.members.through: "team__league",
    Appearance: "player__league",
}
# No digest has these of a fixture. Its sides and its venue follow a bracket, a merge or a team's move.
FOLLOWING = ("home_id", "away_id", "venue_id", "result_id", "latest_id")


class Entries(TypedDict):
    columns: dict[str, list[str]]  # By table, those in a digest.
    added: dict[str, list[tuple[int, int]]]  # By table, each row's id and digest.
    noted: list[Any]  # The rows that were altered or deleted.
    cards: dict[str, tuple[int | None, int | None]]  # By fixture, its latest revision before and after.
    replaced: dict[str, int]  # By an earlier row's fixture, the one that took its place.


def digest(values: Sequence[object]) -> int:
    """The same on every database."""
    return zlib.crc32(
        "|".join(json.dumps(v, sort_keys=True) if type(v) is dict else str(v) for v in values).encode()
    )


def _columns(model: type[Model]) -> list[str]:
    """The key first, and those that a fixture's digest leaves out last."""
    names = [field.attname for field in model._meta.concrete_fields]
    last = FOLLOWING if model is Fixture else ()
    return [
        *sorted((n for n in names if n not in last), key=lambda name: name != model._meta.pk.attname),
        *last,
    ]


class Journal:
    """Made before the plan is stored, and kept afterwards."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._last_old_fixture = Fixture.objects.aggregate(last=Max("pk"))["last"] or 0
        self._before = {model: {row[0]: row for row in self._rows(model)} for model in WAYS}

    def keep(self, change: Change) -> None:
        entries = Entries(columns={}, added={}, noted=[], cards={}, replaced={})
        entries["replaced"] = {str(old): new.pk for old, new in self._plan.replaced.items()}
        for model in WAYS:
            self._compare(model, entries)
        entries["noted"] = undoable.as_json(entries["noted"])
        undoable.keep(change, entries, {self._plan.season.pk: False})

    def _rows(self, model: type[Model]) -> Iterator[tuple[Any, ...]]:
        plan = self._plan
        rows: QuerySet[Any] = undoable.within(model, WAYS[model], plan.league, [plan.season.pk or 0])
        if model is Appearance:
            rows = rows.filter(player__in=[player.pk for player in plan.removed[Player]])
        elif model is ImportedStart:  # A new fixture's goes with it.
            rows = rows.filter(pk__lte=self._last_old_fixture)
        return rows.values_list(*_columns(model)).iterator()

    def _compare(self, model: type[Model], entries: Entries) -> None:
        table, names, before = model._meta.db_table, _columns(model), self._before.pop(model)
        width = len(names) - len(FOLLOWING) * (model is Fixture)
        entries["columns"][table], added = names[:width], entries["added"].setdefault(table, [])
        put_back = [i for i, name in enumerate(names) if i < width or name == "venue_id"]
        for row in self._rows(model):
            was = before.pop(row[0], None)
            if model is Fixture and (was and was[-1]) != row[-1]:
                entries["cards"][str(row[0])] = was[-1] if was else None, row[-1]
            if was is None:
                added.append((row[0], digest(row[:width])))
            elif altered := [i for i in put_back if was[i] != row[i]]:
                entries["noted"].append(
                    Noted(table, row[0], *({names[i]: r[i] for i in altered} for r in (was, row)))
                )
        entries["noted"] += [
            Noted(table, pk, dict(zip(names, was, strict=True)), None) for pk, was in before.items()
        ]
