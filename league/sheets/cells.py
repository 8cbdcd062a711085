"""Numbers and names in cells."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from games.translation import gettext as _
from league.sheets.limits import MAX_NAME_LENGTH
from league.sheets.names import LOOK_ALIKES, tidy
from league.sheets.problems import Unreadable, quoted

NOTHING = frozenset({"", "-", "--", "?", "??", ".", "na", "n/a", "nan", "null", "none", "tba", "tbc", "tbd"})
FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!|#{2,})|Err:\d+")
FRACTIONS = {"½": ".5", "¼": ".25", "¾": ".75"}
FRACTION = re.compile(r"(\d*) ?([½¼¾])|(\d+) 1/2(?![\d/])")
PLAIN_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?")
THOUSANDS = re.compile(r"([1-9]\d{0,2})([ ,.'])(\d{3})((?!\2)[.,]\d+)?")
LONGEST_VALUE = 200


def simplified(text: str) -> str:
    """In lower case, with plain digits, dashes and spaces, and with 4½ as 4.5."""
    if len(text) > LONGEST_VALUE:
        return text[:LONGEST_VALUE] + "…"
    text = FRACTION.sub(_as_decimal, text.translate(LOOK_ALIKES))
    return tidy(unicodedata.normalize("NFKC", text)).lower()


def _as_decimal(fraction: re.Match[str]) -> str:
    return f"{fraction[3]}.5" if fraction[3] else f" {fraction[1] or 0}{FRACTIONS[fraction[2]]}"


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def number(text: str) -> Decimal | None:
    """None if it is not one. Nothing here has three decimals, so 1,200 and 1.200 are both 1200."""
    text = simplified(text)
    grouped = THOUSANDS.fullmatch(text)
    if grouped and (grouped[2] != "." or grouped[4] or grouped[3] not in ("000", "500")):
        text = grouped[1] + grouped[3] + (grouped[4] or "")
    return Decimal(text.replace(",", ".")) if PLAIN_NUMBER.fullmatch(text) else None


@lru_cache(4096)
def whole_number(text: str) -> int | None:
    value = number(text)
    return int(value) if value is not None and value == int(value) else None


@lru_cache(4096)
def name(text: str) -> str:
    if FORMULA_ERROR.fullmatch(text):
        raise Unreadable(_("%(cell)s is a formula's error, not a name.") % {"cell": quoted(text)})
    if len(shown := tidy(text)) > MAX_NAME_LENGTH:
        raise Unreadable(
            _("%(cell)s is too long: a name has at most %(most)d characters.")
            % {"cell": quoted(text), "most": MAX_NAME_LENGTH}
        )
    return shown
