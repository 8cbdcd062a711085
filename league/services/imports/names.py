"""From the names in a file to rows of one kind. A near miss is offered, and never merged unasked."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple

from django.utils.translation import gettext as _

from league.services.imports.plan import Plan, Row
from league.services.imports.preview import NearMiss
from league.sheets.names import KnownNames, name_key
from league.sheets.problems import WHOLE_FILE
from league.sheets.records import MOST_NAMES_COMPARED


class Likely(NamedTuple):
    """What a new name seems to mean, from something other than its spelling."""

    name: str
    is_plain: bool


class Names(Generic[Row]):
    def __init__(self, plan: Plan, known: Mapping[str, Row], make: Callable[..., Row]) -> None:
        self._plan, self._make = plan, make
        self._spelled = dict(known)
        self._keyed = {name_key(name): row for name, row in known.items()}

    def find(self, name: str) -> Row | None:
        return self._spelled.get(name) or self._keyed.get(name_key(name))

    def get(self, label: str, **fields: Any) -> Row:
        """The row of this name, which is made with `fields` if it is new."""
        row = self.find(label) or self._plan.add(self._make(**{"name": label, **fields}))
        self._spelled[label] = self._keyed[name_key(label)] = row
        return row

    def meet(
        self,
        names: Iterable[str | None],
        apart: Callable[[str, str], bool] = lambda a, b: False,
        likely: Mapping[str, Likely] | None = None,
        **fields: Any,
    ) -> list[Row]:
        """Take in a file's names, commonest first, and return the new rows. Two may be known `apart`."""
        same_as = {name_key(name): meant for name, meant in self._plan.choices.same_as.items()}
        by_use = [name for name, _count in Counter(filter(None, names)).most_common()]
        similar, new = KnownNames(self._spelled), []
        for name in sorted(by_use, key=lambda name: name_key(name) in same_as):
            if (known := self.find(name)) and not self._is_renamed(
                known, name, same_as.get(name_key(name), "")
            ):
                self.get(name)
                continue
            near = similar.near_misses(name) if len(by_use) <= MOST_NAMES_COMPARED else []
            candidates = [other for other in near if not apart(name, other)]
            meant = ""
            if guess := (likely or {}).get(name):
                candidates, meant = (
                    list(dict.fromkeys([guess.name, *candidates])),
                    guess.name * guess.is_plain,
                )
            meant = same_as.get(name_key(name), meant)
            if row := self.find(meant):
                self._spelled[name] = row
                self._plan.preview.near_misses.append(NearMiss(name, sorted({meant, *candidates}), meant))
                continue
            if candidates:
                self._plan.preview.near_misses.append(NearMiss(name, candidates, ""))
            similar.add(name)
            new.append(self.get(name, **fields))
        return new

    def _is_renamed(self, known: Row, name: str, meant: str) -> bool:
        """What only an earlier file named may yet be said to be another. Anything else must be merged."""
        if self.find(meant) in (None, known):
            return False
        if not getattr(known, "is_guessed", False):
            message = _(
                "“%(name)s” is in the league already, so it was not read as “%(meant)s”. Merge the two."
            )
            self._plan.preview.warn(WHOLE_FILE, message % {"name": name, "meant": meant})
        return getattr(known, "is_guessed", False)
