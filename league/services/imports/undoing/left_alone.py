"""What undoing an import did not touch, in words."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Model
from django.utils.translation import gettext as _

from league.models import Club, Competition, Fixture, Player, RemovedMatch, Season, Team
from league.models.uploads import TOPICS
from league.services.imports.plan import TOPIC_OF
from league.services.imports.undoing.kept import Note

MOST_NAMED = 50
# Weeks, places and registrations that stay do so with one of these, and need no line of their own.
WORTH_NAMING = (Season, Competition, Club, Team, Player)


class LeftAlone:
    def __init__(self) -> None:
        self._changed: dict[type[Model], set[int]] = defaultdict(set)
        self._needed: dict[type[Model], set[int]] = defaultdict(set)
        self._blocked: dict[type[Model], list[str]] = defaultdict(list)

    def changed(self, model: type[Model], ids: Iterable[int]) -> None:
        self._changed[model].update(ids)

    def needed(self, model: type[Model], ids: Iterable[int]) -> None:
        if model in WORTH_NAMING:
            self._needed[model].update(ids)

    def not_put_back(self, note: Note) -> None:
        model = note.model
        row = model._default_manager.filter(pk=note.pk).first()
        removed = RemovedMatch.objects.filter(number=note.pk).first() if model is Fixture else None
        if name := row or removed or note.before.get("name"):
            self._blocked[model].append(str(name))

    def sentences(self) -> list[str]:
        changed = _("%(what)s changed since, and left: %(names)s.")
        needed = _("%(what)s kept, as something that stays needs them: %(names)s.")
        blocked = _("%(what)s not put back, as a name or a place has been taken or removed since: %(names)s.")
        lists = [
            *((changed, model, *_names(model, ids)) for model, ids in self._changed.items()),
            *((blocked, model, names[:MOST_NAMED], len(names)) for model, names in self._blocked.items()),
            *((needed, model, *_names(model, ids)) for model, ids in self._needed.items()),
        ]
        return [
            words % {"what": TOPICS[TOPIC_OF[model]], "names": _listed(names, count)}
            for words, model, names, count in lists
            if names and model in TOPIC_OF
        ]


def _names(model: type[Model], ids: set[int]) -> tuple[list[str], int]:
    return list(map(str, model._default_manager.filter(pk__in=sorted(ids)[:MOST_NAMED]))), len(ids)


def _listed(names: list[str], count: int) -> str:
    more = [_("and %d more") % (count - MOST_NAMED)] if count > MOST_NAMED else []
    return "; ".join([*names, *more])
