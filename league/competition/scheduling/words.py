"""Small pieces of the scheduler's messages."""

from collections.abc import Iterable

from games.translation import gettext as _
from games.translation import gettext_noop, ngettext
from games.words import listed

MOST_NAMED = 6
# Files and commands have them as they stand here, in every language.
WEEKDAYS = (
    gettext_noop("Monday"),
    gettext_noop("Tuesday"),
    gettext_noop("Wednesday"),
    gettext_noop("Thursday"),
    gettext_noop("Friday"),
    gettext_noop("Saturday"),
    gettext_noop("Sunday"),
)
EVERY_WEEKDAY = (
    gettext_noop("Mondays"),
    gettext_noop("Tuesdays"),
    gettext_noop("Wednesdays"),
    gettext_noop("Thursdays"),
    gettext_noop("Fridays"),
    gettext_noop("Saturdays"),
    gettext_noop("Sundays"),
)


def in_weeks(weeks: Iterable[int]) -> str:
    ordered = sorted(weeks)
    words = ngettext("in week %(numbers)s", "in weeks %(numbers)s", len(ordered))
    return words % {"numbers": listed(ordered, MOST_NAMED)}


def versus(home: str, away: str) -> str:
    return _("%(home)s v %(away)s") % {"home": home, "away": away}
