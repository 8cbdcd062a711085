"""A season's ladder of divisions."""

from django.utils.translation import gettext as _

from league.models import Competition, Season
from league.models.competitions import Format
from league.models.scoring import SCHEME_FIELDS

CARRIED_OVER = (
    "name",
    "tier",
    "meetings",
    "promoted",
    "relegated",
    "card_format",
    "tiebreaks",
    *SCHEME_FIELDS,
)


def divisions_of(season: Season) -> list[Competition]:
    return list(season.competitions.filter(format=Format.LEAGUE, tier__isnull=False))


def next_division(season: Season) -> Competition:
    """A new bottom division with the same rules as the one above. Not saved."""
    above = divisions_of(season)[-1:]
    rules = {field: getattr(division, field) for division in above for field in CARRIED_OVER}
    tier = rules.get("tier", 0) + 1
    own = {"name": _("Division %(number)s") % {"number": tier}, "tier": tier, "promoted": 0, "relegated": 0}
    return Competition(season=season, **rules | own)
