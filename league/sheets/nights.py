"""Nights of the week, as people write them."""

import datetime as dt
import re
from functools import cache
from typing import NamedTuple

from games.translation import gettext as _
from league.sheets.cells import NOTHING, simplified, unaccented
from league.sheets.dates import LANGUAGES, read_time
from league.sheets.problems import Unreadable, quoted

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
IN_ENGLISH = {
    spelling: night
    for night, name in enumerate(WEEKDAYS)
    for spelling in (f"{name}s", *(name[:length] for length in range(2, len(name) + 1)))
} | {"weds": 2}
IN_SPANISH = ("lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo")
# Other languages' short forms, such as "mar" and "do", are nights only in a column of them.
PLAIN_NAMES = (
    IN_ENGLISH | {name: night for night, name in enumerate(IN_SPANISH)} | {"sabados": 5, "domingos": 6}
)
A_NIGHT = re.compile(
    r"(?:(?:on|every|el|los) )?(?P<day>[^\W\d]+(?:-feira)?)\.?(?:['’]s)?(?: (?:nights?|evenings?|eve))?"
    r"(?:[ ,-]+(?:(?:at|from|@|a las) ?)?(?P<time>\d.{0,11}))?"
)
A_TIME = r"\d\d?(?:[.:]\d\d(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\b\.?)"
TIME_FIRST = re.compile(rf"^({A_TIME}),? (\D+)$")
LAST_HOUR_OF_AN_EVENING = 9


class Night(NamedTuple):
    weekday: int  # from 0 for Monday
    time: dt.time | None = None


@cache
def _in_other_languages() -> dict[str, int]:
    from dateparser.languages.loader import default_loader  # slow to import, and seldom needed

    return {
        unaccented(name).lower(): night
        for locale in default_loader.get_locales(languages=LANGUAGES)
        for night, weekday in enumerate(WEEKDAYS)
        for name in locale.info[weekday]
    }


def night_in(text: str, *, plainly: bool = False) -> Night | None:
    """As in "Thu", "Thursdays at 8pm" or "8pm on Thursday". None for anything else."""
    if not (found := A_NIGHT.fullmatch(TIME_FIRST.sub(r"\2 \1", unaccented(simplified(text))))):
        return None
    weekday = PLAIN_NAMES.get(found["day"])
    if weekday is None and not plainly:
        weekday = _in_other_languages().get(found["day"])
    try:
        return None if weekday is None else Night(weekday, _start(found["time"] or ""))
    except Unreadable:
        return None


def _start(text: str) -> dt.time | None:
    """A plain 8 or 7.30 is in the evening."""
    time = read_time(text)
    if time and 1 <= time.hour <= LAST_HOUR_OF_AN_EVENING and not re.search(r"^0|a\.?m", text):
        return time.replace(hour=time.hour + 12)
    return time


def read_night(cell: str) -> Night | None:
    if simplified(cell) in NOTHING:
        return None
    if (night := night_in(cell)) is None:
        raise Unreadable(
            _("%(cell)s is not a night of the week. Write it like Thursday, or Thu 8pm.")
            % {"cell": quoted(cell)}
        )
    return night
