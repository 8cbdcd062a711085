"""Amounts in a league's currency. Babel is loaded only when one is wanted."""

from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from league import languages


def check_currency(code: str) -> None:
    from babel.numbers import is_currency

    if not is_currency(code):
        raise ValidationError(_("Give a currency's three capital letters, such as GBP or EUR."), "invalid")


def currencies(also: str = "") -> list[tuple[str, str]]:
    """Each code that some country uses today, with its name, in the order of the names."""
    from babel.core import get_global
    from babel.numbers import get_currency_name, get_territory_currencies

    codes = {code for land in get_global("territory_currencies") for code in get_territory_currencies(land)}
    named = {code: capfirst(get_currency_name(code, locale=_locale())) for code in {*codes, also} - {""}}
    return [(code, f"{named[code]} ({code})") for code in sorted(named, key=lambda c: str(named[c]).lower())]


def in_money(amount: Decimal | int, currency: str) -> str:
    """Just the figures, if there is no currency. Nothing is rounded away, even in one that has no pence."""
    from babel.numbers import format_currency, format_decimal

    if not currency:
        return format_decimal(amount, "#,##0.00", _locale())
    return format_currency(amount, currency, locale=_locale(), decimal_quantization=False)


def _locale() -> str:
    return "en_GB" if languages.spoken() == languages.ENGLISH else languages.spoken()
