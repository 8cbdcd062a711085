"""The writes that a file calls for, gathered without making any. A preview therefore locks nothing."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

from django.db import IntegrityError
from django.db.models import Model
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from league import languages, models
from league.competition.cards import CardFormat
from league.competition.numbers import written
from league.errors import Refused
from league.models import Event, ImportedStart
from league.models.changes import Kind
from league.services import changes, discarding, people, results
from league.services.background import Report
from league.services.imports.choices import Choices
from league.services.imports.preview import Line, Preview
from league.services.results import Draft, Newcomer
from league.services.transaction import Actor
from league.sheets import Place
from league.sheets.names import name_key

Row = TypeVar("Row", bound=Model)
Item = TypeVar("Item")

# In the order of storing: each may point at those before it.
TOPIC_OF: dict[type[Model], str] = {
    models.Season: "seasons",
    models.Competition: "competitions",
    Event: "events",
    models.Club: "clubs",
    models.Team: "teams",
    models.Entry: "entries",
    models.Player: "players",
    models.Registration: "registrations",
    models.Round: "rounds",
    models.Fixture: "fixtures",
    models.Adjustment: "adjustments",
}
BATCH = 2000
# Those that a list can change. A workbook's others go by their headings, which are in English.
FIELD_NAMES = {
    "name": pgettext_lazy("field", "name"),
    "team": pgettext_lazy("field", "team"),
    "club": pgettext_lazy("field", "pub"),
    "capacity": pgettext_lazy("field", "capacity"),
    "email": pgettext_lazy("field", "email"),
    "phone": pgettext_lazy("field", "phone"),
    "starts_on": pgettext_lazy("field", "starts on"),
    "ends_on": pgettext_lazy("field", "ends on"),
    "match_night": pgettext_lazy("field", "match night"),
    "match_time": pgettext_lazy("field", "match time"),
    "home_night": pgettext_lazy("field", "home night"),
}


class Plan:
    """New rows have no ids until they are stored, so they are told apart by `id()` and `is`."""

    season: models.Season

    def __init__(self, choices: Choices, by: Actor) -> None:
        self.choices, self.by, self.league = choices, by, by.league
        self.preview = Preview(choices.kind)
        self._made_after = self.league.changes.last_id()
        self.competitions: dict[int, models.Competition] = {}  # those that the file is about
        self.logged: models.Change | None = None
        self.drafts: list[Draft] = []
        self.starts: dict[int, ImportedStart] = {}  # by the `id()` of the fixture
        self.places: dict[int, Place] = {}  # of each fixture's row, by its `key_of`
        # These wait until the new rows have ids.
        self.links: list[tuple[Model, dict[str, Any]]] = []  # from a new row to others of its own kind
        self.with_fixtures: list[models.Lineup | models.Slip] = []
        self.members: list[tuple[models.Team, models.Player]] = []  # of pairs and singles
        self.moved_house: list[tuple[models.Entry, int | None]] = []  # each with its old club
        self.replaced: dict[int, models.Fixture] = {}  # by the id of an earlier row's fixture
        self.removed: dict[type[Model], list[Any]] = defaultdict(list)
        self._newcomers: dict[Newcomer, models.Player] = {}
        self.start_on = cache(self._start_on)  # A night has many matches.
        self._confirmed: list[Model] = []
        self._card_formats: dict[int, CardFormat] = {}
        self._new: dict[type[Model], list[Any]] = defaultdict(list)
        self._changed: dict[type[Model], list[tuple[Model, list[str]]]] = defaultdict(list)

    def is_current(self) -> bool:
        """Whether nothing has been written to the league since planning began."""
        return self.league.changes.last_id() == self._made_after

    def add(self, row: Row, line: object = None) -> Row:
        self._new[type(row)].append(row)
        self.preview.note(self.preview.added[TOPIC_OF[type(row)]], row if line is None else line)
        return row

    def change(self, row: Model, values: Mapping[str, Any], line: object = None) -> bool:
        """Give a row these values, and say whether any differed."""
        differing = {name: value for name, value in values.items() if getattr(row, name) != value}
        if differing and not row._state.adding:
            self._changed[type(row)].append((row, list(differing)))
            line = Line(_differences, row, differing) if line is None else line
            self.preview.note(self.preview.changed[TOPIC_OF[type(row)]], line)
        for name, value in differing.items():
            setattr(row, name, value)
        return bool(differing)

    def confirm(self, row: models.Team | models.Entry | models.Player) -> None:
        """A list has named it, so no corrected file of results takes it away."""
        if row.is_guessed:
            row.is_guessed = False
            self._confirmed.append(row)

    def remove(self, row: Model, line: object = None) -> None:
        self.removed[type(row)].append(row)
        self.preview.note(self.preview.removed[TOPIC_OF[type(row)]], row if line is None else line)

    def rows(self) -> Iterator[Model]:
        """Those that it adds or changes."""
        for model in TOPIC_OF:
            yield from self._new[model]
            yield from (row for row, _fields in self._changed[model])

    def each(
        self, rows: Iterable[Item], is_new: Callable[[Item], bool] = lambda row: False
    ) -> Iterator[Item]:
        """Counts the file's rows that turn out to call for nothing."""
        for row in rows:
            before = self.preview.steps + len(self.preview.conflicts)
            yield row
            if not is_new(row) and before == self.preview.steps + len(self.preview.conflicts):
                self.preview.unchanged += 1

    def _start_on(self, day: dt.date, at: dt.time | None) -> dt.datetime:
        return self.season.start_on(day, at).astimezone(dt.UTC)

    def newcomer(self, label: str, player: models.Player) -> Newcomer:
        """What stands on a card for a player whom this plan adds."""
        self._newcomers[newcomer := Newcomer(name_key(label))] = player
        return newcomer

    def card_format_of(self, competition: models.Competition, week: models.Round | None) -> CardFormat:
        """Each is read once, which is slow beside checking a score against it."""
        owner = week if week and week.card_format else competition
        if id(owner) not in self._card_formats:
            self._card_formats[id(owner)] = CardFormat.from_json(owner.card_format)
        return self._card_formats[id(owner)]

    def store(self, report: Report) -> None:
        """Under the league's lock, and only while it is current."""
        try:
            for model in TOPIC_OF:
                for row, fields in self._changed[model]:
                    row.save(update_fields=fields)
                model._default_manager.bulk_create(self._new[model], batch_size=BATCH)
            self._join_up()
        except IntegrityError as error:
            message = _("The file does not fit what is here already, so nothing was imported: %s")
            raise Refused(message % error) from error
        self._store_starts()
        results.store_imported(list(map(self._with_ids, self.drafts)), report, by=self.by)
        self._store_removals()

    def log(self) -> models.Change:
        competitions = (c for c in self.competitions.values() if c not in self.removed[models.Competition])
        self.logged = changes.describe(
            Kind.IMPORT_STORED, *competitions, season=self.season, counts=self.preview.counts, by=self.by
        )
        changes.record_all([self.logged], by=self.by)
        return self.logged

    def _store_removals(self) -> None:
        models.Appearance.objects.filter(player__in=self.removed[models.Player]).delete()
        for model in reversed(TOPIC_OF):
            for ids in results.chunks([row.pk for row in self.removed[model]]):
                if model is models.Fixture:
                    with languages.speaking_as(self.league):  # it is stored
                        reason = _("A corrected spreadsheet replaced it")
                    discarding.remove_with_history(models.Fixture.objects.filter(pk__in=ids), reason, self.by)
                else:
                    model._default_manager.filter(pk__in=ids).delete()

    def _store_starts(self) -> None:
        ImportedStart.objects.bulk_create(
            self.starts.values(),
            batch_size=BATCH,
            update_conflicts=True,
            unique_fields=["fixture"],
            update_fields=["starts_at", "state", "earlier"],
        )

    def _join_up(self) -> None:
        for row, links in self.links:
            type(row)._default_manager.filter(pk=row.pk).update(**links)
        for part in self.with_fixtures:
            part.save()
        for row in self._confirmed:
            row.save(update_fields=["is_guessed"])
        for team, player in self.members:
            team.members.add(player)
        for entry, old_club in self.moved_house:
            people.move_home_matches(entry, old_club)

    def _with_ids(self, draft: Draft) -> Draft:
        if not self._newcomers:
            return draft
        return draft._replace(card=draft.card.with_ids(lambda newcomer, _side: self._newcomers[newcomer].pk))


def _differences(row: Model, values: Mapping[str, Any]) -> str:
    return f"{row}: " + ", ".join(_difference(row, *change) for change in values.items())


def _difference(row: Model, name: str, value: Any) -> str:
    label, old = str(FIELD_NAMES.get(name) or name.replace("_", " ")), getattr(row, name)
    if isinstance(value, dict):
        return label
    old, new = (
        pgettext("no value", "none") if v in (None, "") else written(v) if isinstance(v, Decimal) else v
        for v in (old, value)
    )
    return f"{label} {old} → {new}"
