"""Undoing an import: what it added goes, and what it changed returns. Later work is listed, and left."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, cast

from django.db import IntegrityError, transaction
from django.db.models import Model, Q
from django.utils.translation import gettext as _

from league import models
from league.errors import Refused
from league.models import (
    Appearance,
    Change,
    Entry,
    Fixture,
    Player,
    RemovedMatch,
    Result,
    Season,
    Undo,
    Upload,
)
from league.models.changes import Kind
from league.models.results import Step
from league.queries.uses import in_use
from league.services import changes, discarding, results
from league.services.imports.journal import WAYS, Entries, digest
from league.services.imports.left_alone import LeftAlone
from league.services.results import chunks
from league.services.transaction import Actor, check_open, write
from league.services.undoable import Noted, reserve_ids, typed

MODELS = {model._meta.db_table: model for model in WAYS}
STRAYS = (models.Club, models.Team, models.Competition, Entry, models.Round)
MEMBERSHIPS: tuple[type[Model], ...] = (models.Registration, models.Team.members.through)
BRACKET = {"home_from": None, "away_from": None, "first_leg": None, "tie": None}


def check_undoable(change: Change | None) -> Undo:
    if change is None or (kept := Undo.objects.in_time().filter(pk=change.pk).first()) is None:
        raise Refused(_("This cannot be undone here, or has been undone already."), code="no_undo")
    for season in Season.objects.filter(pk__in=list(kept.seasons)):
        check_open(season)
    return kept


@write()
def undo_import(*, change: Change, by: Actor) -> list[str]:
    """Returns what that did, in sentences."""
    kept = check_undoable(change)
    left = _Undoing(cast(Entries, kept.rows), change, by).run()
    kept.delete()
    Upload.objects.filter(change=change).update(is_undone=True, left_alone=left)
    by.league.column_choices.filter(upload__change=change).delete()
    competitions = models.Competition.objects.filter(season__in=list(kept.seasons))
    changes.record(Kind.UNDONE, *competitions, what=change.sentence, by=by)
    said = [_("What the import added goes, and what it changed is put back.")]
    if by.league.changes.filter(kind=Kind.IMPORT_STORED, pk__gt=change.pk, undo__isnull=False).exists():
        said.append(_("Rows that a later file only repeated go too: send it again to have them back."))
    if left:
        said.append(_("These are left as they are:"))
    return [" ".join(said), *left]


class _Undoing:
    def __init__(self, entries: Entries, change: Change, by: Actor) -> None:
        self._entries, self._change, self._by = entries, change, by
        self._left = LeftAlone()
        self._cards = {int(pk): ends for pk, ends in entries["cards"].items()}
        self._noted = [
            Noted(table, pk, typed(MODELS[table], before), typed(MODELS[table], after))
            for table, pk, before, after in entries["noted"]
        ]
        self._spare: dict[type[Model], set[int]] = {}  # the rows that go, unless something rests on them
        self._overtaken: set[int] = set()  # the fixtures that are left as they are

    def run(self) -> list[str]:
        for model in WAYS:
            self._spare[model] = self._as_added(model)
        self._find_overtaken()
        blocked = [note for note in self._noted if note.after is None and not self._put_back(note)]
        self._keep_replacements(blocked)
        self._wind_back_cards()
        blocked += [note for note in self._noted if note.after and not self._put_back(note)]
        self._drop_strays_again()
        self._remove_added()
        for note in blocked:  # A name or a place that it needs may be free by now.
            if not self._put_back(note):
                self._left.not_put_back(MODELS[note.table], note)
        self._bring_back_revisions()
        self._tell_later_imports()
        return self._left.sentences()

    def _as_added(self, model: type[Model]) -> set[int]:
        """Those of the added rows that are still as the import left them."""
        table, have = model._meta.db_table, {field.attname for field in model._meta.concrete_fields}
        digests, columns = (
            dict(self._entries["added"].get(table, ())),
            self._entries["columns"].get(table, []),
        )
        same = set()
        for ids in chunks(list(digests)):
            rows = model._default_manager.filter(pk__in=ids).values_list(*(c for c in columns if c in have))
            changed = {row[0]: digest(row) != digests[row[0]] for row in rows}
            same |= {pk for pk, has_changed in changed.items() if not has_changed}
            self._left.changed(model, [pk for pk, has_changed in changed.items() if has_changed])
        return same

    def _find_overtaken(self) -> None:
        """A match with a later card stays whole. So does its cup, and what it replaced stays gone."""
        spare, added = self._spare[Fixture], self._added(Fixture)
        altered = (note.pk for note in self._noted if note.after and MODELS[note.table] is Fixture)
        cups = defaultdict(set)
        for ids in chunks(list({*added, *self._cards, *altered})):
            for fixture in Fixture.objects.filter(pk__in=ids).select_related("latest", "competition__event"):
                pk, is_blank = fixture.pk, fixture.latest is None or fixture.latest.is_blank
                as_left = (
                    fixture.latest_id == self._cards[pk][1]
                    if pk in self._cards
                    else is_blank or pk not in added
                )
                if not as_left or (pk in added and pk not in spare):
                    self._overtaken.add(pk)
                if hasattr(fixture.competition, "event"):
                    cups[fixture.competition_id].add(pk)
        for cup, ties in cups.items():
            if (ties & self._overtaken & added) or self._has_moved_on(cup):
                self._overtaken |= ties
        self._left.changed(Fixture, self._overtaken)
        replaced = self._entries["replaced"].items()
        self._overtaken |= {int(old) for old, new in replaced if new in self._overtaken}
        spare -= self._overtaken

    def _has_moved_on(self, cup: int) -> bool:
        """Whether a tie that follows from others has been played since."""
        later = Fixture.objects.filter(competition=cup, result__created_at__gt=self._change.created_at)
        return any(
            tie.pk not in self._cards or tie.pk in self._overtaken
            for tie in later.exclude(home_from=None, away_from=None)
        )

    def _added(self, model: type[Model]) -> set[int]:
        return {pk for pk, _digest in self._entries["added"].get(model._meta.db_table, ())}

    def _keep_replacements(self, blocked: list[Noted]) -> None:
        """A match that cannot come back leaves the one in its place, or the result would be lost."""
        replaced = self._entries["replaced"]
        staying = {replaced[str(note.pk)] for note in blocked if MODELS[note.table] is Fixture}
        self._overtaken |= staying
        self._spare[Fixture] -= staying

    def _wind_back_cards(self) -> None:
        added = self._added(Fixture)
        ids = [pk for pk in self._cards if pk not in added and pk not in self._overtaken]
        again: dict[int, tuple[int | None, int]] = {}
        for chunk in chunks(ids):
            earlier = Result.objects.prefetch_related("games__appearances").in_bulk(
                filter(None, (self._cards[pk][0] for pk in chunk))
            )
            fixtures = Fixture.objects.filter(pk__in=chunk).exclude(latest__step=Step.NEW_SIDES).in_full()
            states = {fixture: fixture.state for fixture in fixtures}
            matches = [(fixture, earlier.get(self._cards[fixture.pk][0])) for fixture in states]
            results.wind_back(matches, _("The import was undone"), by=self._by)
            for state in set(states.values()):  # Taking a result away may have postponed the match.
                Fixture.objects.filter(pk__in=[f.pk for f in states if states[f] == state]).update(
                    state=state
                )
            latest = Fixture.objects.filter(pk__in=[fixture.pk for fixture in states]).values_list(
                "pk", "latest"
            )
            again |= {pk: (self._cards[pk][0], now) for pk, now in latest}
        self._tell_earlier_imports(again)

    def _tell_earlier_imports(self, again: dict[int, tuple[int | None, int]]) -> None:
        """A card that is back under a new revision is still theirs to undo."""
        for kept in self._other_journals(pk__lt=self._change.pk) if again else ():
            cards = kept.rows["cards"]
            theirs = [
                pk for pk, (was, _now) in again.items() if str(pk) in cards and cards[str(pk)][1] == was
            ]
            for pk in theirs:
                cards[str(pk)][1] = again[pk][1]
            if theirs:
                kept.save(update_fields=["rows"])

    def _tell_later_imports(self) -> None:
        """What this one added is not theirs to bring back."""
        added = {table: self._added(model) for table, model in MODELS.items()}
        for kept in self._other_journals(pk__gt=self._change.pk):
            noted = [note for note in kept.rows["noted"] if note[3] or note[1] not in added[note[0]]]
            if noted != kept.rows["noted"]:
                kept.rows["noted"] = noted
                kept.save(update_fields=["rows"])

    def _other_journals(self, **which: int) -> Iterator[Undo]:
        ours = Undo.objects.filter(change__league=self._by.league, change__kind=Kind.IMPORT_STORED)
        return ours.filter(**which).iterator(1)

    def _put_back(self, note: Noted) -> bool:
        """False if something is in the way."""
        model = MODELS[note.table]
        assert note.before is not None
        if model in (Fixture, models.ImportedStart) and note.pk in self._overtaken:
            return True
        values = note.before if note.after is None else self._unchanged_since(model, note)
        if not _all_exist(model, values):
            return False
        try:
            with transaction.atomic():
                if note.after is None:
                    reserve_ids(model, model._default_manager.bulk_create([model(**values)]))
                elif values:
                    model._default_manager.filter(pk=note.pk).update(**values)
        except IntegrityError:
            return False
        return True

    def _unchanged_since(self, model: type[Model], note: Noted) -> dict[str, Any]:
        """The earlier values of those columns that nobody has changed since."""
        assert note.before
        assert note.after
        now = model._default_manager.filter(pk=note.pk).values(*note.after).first()
        if now is None:
            return {}
        if (
            model is Entry
            and "competition_id" in now
            and Fixture.objects.filter(Q(home=note.pk) | Q(away=note.pk)).exists()
        ):
            del now["competition_id"]  # It has matches in the division that it was moved to.
        same = {
            name: was for name, was in note.before.items() if name in now and now[name] == note.after[name]
        }
        if any(name not in same and now.get(name, ...) != was for name, was in note.before.items()):
            self._left.changed(model, [note.pk])
        return same

    def _drop_strays_again(self) -> None:
        """A slip's team came back with the rest. It goes again if none of its matches did."""
        if self._overtaken.isdisjoint(map(int, self._entries["replaced"])):
            return
        for note in (note for note in self._noted if note.after is None and MODELS[note.table] in STRAYS):
            self._spare[MODELS[note.table]].add(note.pk)

    def _remove_added(self) -> None:
        spare, reason = self._spare, _("The import that added it was undone")
        spare.pop(RemovedMatch)
        for ids in chunks(list(spare[Fixture])):
            Fixture.objects.filter(pk__in=ids, competition__event__isnull=False).update(**BRACKET)
        for ids in chunks(
            list(spare[Fixture] - in_use(Fixture, spare.pop(Fixture), {models.Lineup: Q(pk__gt=0)}))
        ):
            discarding.remove_with_history(Fixture.objects.filter(pk__in=ids), reason, self._by)
        self._free_players()
        for model in reversed(spare):
            while spare[model] and (
                unused := spare[model] - in_use(model, spare[model], {models.Spelling: Q(pk__gt=0)})
            ):
                for ids in chunks(list(unused)):
                    model._default_manager.filter(pk__in=ids).delete()
                spare[model] -= unused
            self._left.needed(model, spare[model])

    def _free_players(self) -> None:
        """One who is on a card that stays keeps their team. Any other leaves the import's old cards."""
        players = self._spare[Player]
        is_past = Q(
            game__result__step=Step.IMPORTED, game__result__counts_for=None, game__result__latest_for=None
        )
        but_for = {model: Q(pk__in=self._spare[model]) for model in MEMBERSHIPS} | {Appearance: is_past}
        staying = in_use(Player, players, but_for)
        for ids in chunks(list(players - staying)):
            Appearance.objects.filter(player__in=ids).delete()
        playing = Appearance.objects.filter(game__result__counts_for__in=self._overtaken).values("player")
        for model in MEMBERSHIPS:
            needed = model._default_manager.filter(Q(player__in=playing) | Q(player__in=staying))
            self._spare[model] -= set(needed.values_list("pk", flat=True))

    def _bring_back_revisions(self) -> None:
        """To the matches that the import removed, and that are back."""
        added = self._added(RemovedMatch)
        for removed in RemovedMatch.objects.filter(pk__in=added, number__in=Fixture.objects.values("pk")):
            removed.revisions.update(fixture=removed.number, removed_match=None)
            removed.delete()


def _all_exist(model: type[Model], values: dict[str, Any]) -> bool:
    """The databases would find a missing row only at the commit."""
    return all(
        field.related_model._default_manager.filter(pk=values[field.attname]).exists()
        for field in model._meta.concrete_fields
        if isinstance(field.related_model, type) and values.get(field.attname) is not None
    )
