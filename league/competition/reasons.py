"""Why two sides meet. A reason is stored in English, and put into each reader's language when it is shown.

Stored rows are known by these very words. One that is reworded here leaves them in English.
"""

import re

from games.translation import gettext as _
from games.translation import gettext_noop
from league.competition.numbers import with_decimal_mark

AT_RANDOM = gettext_noop("Drawn at random.")
WITH_SEED = gettext_noop("Drawn at random, with the seed %(seed)s.")
BY_HAND = gettext_noop("Drawn by hand.")
SEEDED = gettext_noop("Seeded.")
BRACKET = gettext_noop("Follows the bracket.")
CHANGED = gettext_noop("Changed by the organiser.")

HALVES = gettext_noop("Seeded: top half against bottom half.")
BYE = gettext_noop("The lowest entrant yet to have a bye who can be spared without causing a rematch.")
ANOTHER_BYE = gettext_noop("Another bye: each entrant with fewer byes is needed to prevent a rematch.")
LEVEL = gettext_noop("Both are on %(score)s.")
APART = gettext_noop(
    "On %(home)s and %(away)s: no other draw has smaller gaps overall without more rematches."
)
NOT_MET = gettext_noop("They have not met.")
REMATCH = gettext_noop("A rematch: no draw has fewer.")
CLUB_MATES = gettext_noop("Club-mates: no draw as close in scores parts more of them.")

NEW_PARTNERS = gettext_noop("New partners.")
SAME_PARTNERS = gettext_noop("Partners again, as no draw has fewer repeats.")
NEW_OPPONENTS = gettext_noop("New opponents.")
SAME_OPPONENTS = gettext_noop("Opponents who have met before: %(count)s of 4.")
SITS_OUT = gettext_noop("Sits out, as nobody playing has had more games.")

_FIXED = {
    *(AT_RANDOM, BY_HAND, SEEDED, BRACKET, CHANGED),
    *(HALVES, BYE, ANOTHER_BYE, NOT_MET, REMATCH, CLUB_MATES),
    *(NEW_PARTNERS, SAME_PARTNERS, NEW_OPPONENTS, SITS_OUT),
}
_WITH_FIGURES = {
    words: re.compile(re.sub(r"%\\\((\w+)\\\)s", r"(?P<\1>[−0-9.½]+)", re.escape(words)))
    for words in (WITH_SEED, LEVEL, APART, SAME_OPPONENTS)
}


def translated(stored: str) -> str:
    """One that Matador did not write, as a spreadsheet's may be, is left as it is."""
    sentences = list(map(_sentence, re.split(r"(?<=\.) ", stored)))
    return " ".join(sentences) if all(sentences) else stored


def _sentence(english: str) -> str:
    if english in _FIXED:
        return _(english)
    for words, pattern in _WITH_FIGURES.items():
        if found := pattern.fullmatch(english):
            return _(words) % {name: with_decimal_mark(figure) for name, figure in found.groupdict().items()}
    return ""
