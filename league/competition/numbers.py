"""Scores and points are exact decimals. These are their limits, and their spellings for output."""

from decimal import Decimal

from games.translation import pgettext

ZERO = Decimal(0)
HALF = Decimal("0.5")
MAX_SCORE = Decimal(9999)
DECIMAL_PLACES = 2


def plain(number: Decimal) -> int | float:
    """As CSV and JSON give it: 57 or 8.5, never 57.00."""
    return int(number) if number == int(number) else float(number)


def written(number: Decimal | int) -> str:
    """As a secretary writes it: 57, 8½, −3."""
    if number >= 0 and number == (digits := int(number)):  # as most are
        return str(digits)
    whole, part = divmod(magnitude := abs(Decimal(number)), 1)
    size = f"{int(whole) or ''}½" if part == HALF else with_decimal_mark(str(plain(magnitude)))
    return f"−{size}" if number < 0 else size


def with_decimal_mark(figures: str) -> str:
    return figures.replace(".", pgettext("before decimals", "."))


def written_score(figures: tuple[Decimal, Decimal]) -> str:
    return "–".join(map(written, figures))
