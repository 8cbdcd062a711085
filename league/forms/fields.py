from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from league.competition.numbers import DECIMAL_PLACES, MAX_SCORE, plain, with_decimal_mark
from league.models.fields import PLAUSIBLE_DATE


class PointsField(forms.DecimalField):
    """A score, points or an amount, read as people type them: 5, 4.5, 4,5 or 4½."""

    default_error_messages = {"invalid": _("Enter a number, such as 5 or 4.5.")}

    def __init__(self, **options: Any) -> None:
        limits = {
            "min_value": 0,
            "max_value": MAX_SCORE,
            "decimal_places": DECIMAL_PLACES,
            "max_digits": None,
        }
        signed = (options.get("min_value") or 0) < 0  # a phone's number pad has no minus
        widget = forms.TextInput(
            {"inputmode": "text" if signed else "decimal", "class": "number", "autocomplete": "off"}
        )
        super().__init__(**{"widget": widget, **limits, **options, "max_digits": None})

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = value.replace("½", ".5").replace(",", ".").replace("−", "-").replace(" .", ".")
        return super().to_python(value)

    def prepare_value(self, value: Any) -> Any:
        shown = plain(value) if isinstance(value, Decimal) else value
        return with_decimal_mark(str(shown)) if isinstance(shown, float) else shown


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__({"min": "1800-01-01", "max": "2999-12-31"}, format="%Y-%m-%d")


class TimeInput(forms.TimeInput):
    input_type = "time"

    def __init__(self) -> None:
        super().__init__(format="%H:%M")


class DayField(forms.DateField):
    widget = DateInput
    default_validators = [*PLAUSIBLE_DATE]


class ClockField(forms.TimeField):
    widget = TimeInput


class RevisionField(forms.IntegerField):
    """The revision that the form's author was looking at."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=10**6)


def whole_numbers(texts: Iterable[str]) -> list[int]:
    """Those that are numbers, and fit a database's column."""
    return [int(text) for text in map(str.strip, texts) if text.isdecimal() and len(text) < 19]


def whole_number(fields: QueryDict, name: str) -> int | None:
    return next(iter(whole_numbers(fields.getlist(name))), None)
