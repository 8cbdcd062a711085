"""Finding a person in a text, whatever its case or accents."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from league.models import Club, Player, Team
from league.sheets.names import plain_name

# O'Brien is one word, and so is the Ann of "Ann's".
WORD = re.compile(r"[\w\u0300-\u036f]+(?:['’](?!s\b)[\w\u0300-\u036f]+)*")
SHORTEST_WORD = 3


class Found(NamedTuple):
    start: int
    end: int
    is_whole: bool  # or only one word of the name


class Name:
    def __init__(self, player: Player) -> None:
        league, self._words = player.league, _words(player.name)
        others = league.players.exclude(pk=player.pk).values_list("name", flat=True)
        sharing = [words for words in map(_words, set(others)) if set(self._words) & set(words)]
        places: list[Team | Club] = [*league.teams.filter(kind=Team.Kind.SQUAD), *league.clubs.all()]
        self.has_namesake = self._words in sharing
        self.is_in_a_teams_name = any(_starts_of(self._words, _words(place.name)) for place in places)
        # Pat Smith is not Pat, nor Pat Jones.
        self._others = [words for words in sharing if not _starts_of(words, self._words)]

    def found_in(self, text: str) -> list[Found]:
        """One word alone is a name only with its capital, unless the text has none at all."""
        written, words = list(WORD.finditer(text)), _words(text)
        taken = {
            at + n for other in self._others for at in _starts_of(other, words) for n in range(len(other))
        }
        runs = [range(at, at + len(self._words)) for at in _starts_of(self._words, words)]
        parts = {word for word in self._words if len(word) >= SHORTEST_WORD}
        runs += [
            range(at, at + 1)
            for at, word in enumerate(words)
            if word in parts and (text.islower() or not written[at][0].islower())
        ]
        found = []
        for run in runs:
            if not taken.issuperset(run):
                taken.update(run)
                found.append(
                    Found(written[run[0]].start(), written[run[-1]].end(), len(run) == len(self._words))
                )
        return sorted(found)


def replaced(text: str, found: Iterable[Found], stand_in: str) -> str:
    for start, end, _is_whole in sorted(found, reverse=True):
        text = text[:start] + stand_in + text[end:]
    return text


def _words(text: str) -> list[str]:
    return list(map(plain_name, WORD.findall(text)))


def _starts_of(part: list[str], words: list[str]) -> list[int]:
    return [at for at, word in enumerate(words) if part[:1] == [word] and words[at : at + len(part)] == part]
