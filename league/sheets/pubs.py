"""Guessing where a team plays from what it is called."""

import re
from collections.abc import Iterable

from league.sheets.names import loose_key, name_key
from league.sheets.team_headings import WHO

# "Red Lion A" and "Red Lion 'B'" play at the Red Lion.
LETTERED = re.compile(r"""(.+?)[ -]+[("'‘“]?[A-H][)"'’”]?""", re.IGNORECASE)
# So do "Red Lion Ladies", but "Merry Men" is a name.
FOR_WHOM = re.compile(rf"(.+?)[ -]+\(?(?!(?:wo)?m[ae]n\b){WHO}\)?", re.IGNORECASE)


def pub_in(team: str) -> str:
    for ending in (LETTERED, FOR_WHOM):
        team = found[1] if (found := ending.fullmatch(team)) else team
    return team


class KnownPubs:
    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[object, str] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self._names.setdefault(loose_key(name), name)
        self._names[name_key(name)] = name

    def guess(self, team: str) -> str:
        """The name of a known one if there is one, so that "Swan B" plays at The Swan."""
        name = pub_in(team)
        return self._names.get(name_key(name)) or self._names.get(loose_key(name), name)
