"""Fields and checks that several models share."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from enum import StrEnum
from math import ceil
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.core.validators import EMPTY_VALUES, MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.forms import TextInput
from django.utils.translation import gettext, ngettext

from league.competition.numbers import DECIMAL_PLACES, MAX_SCORE, written
from league.sheets.names import name_key

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words

NAME_LENGTH = 120
REASON_LENGTH = 500

# A slip in the year is caught, and no sum with a date can overflow.
PLAUSIBLE_DATE = [MinValueValidator(date(1800, 1, 1)), MaxValueValidator(date(2999, 12, 31))]
# SQLite would store a number that PostgreSQL refuses, and the backup could then not move.
FOUR_DIGITS = [MaxValueValidator(9999)]


def points(label: "Words", *, lowest: Decimal | int = 0) -> dict[str, Any]:
    """The arguments of a DecimalField that holds points or a score."""
    limits = [MinValueValidator(lowest), MaxValueValidator(int(MAX_SCORE))]
    return {"verbose_name": label, "max_digits": 6, "decimal_places": DECIMAL_PLACES, "validators": limits}


def guessed() -> "models.BooleanField[bool, bool]":
    """Such a row goes again if a corrected copy of that file no longer names it."""
    return models.BooleanField(
        default=False, editable=False, help_text="Only a file of results has named it."
    )


def in_points(number: Decimal, *, signed: bool = False) -> str:
    """Such as "−1 point", "½ point" or "+2 points"."""
    words = ngettext("%s point", "%s points", ceil(abs(number)))
    return words % f"{'+' * (signed and number > 0)}{written(number)}"


def labelled(labels: Mapping[Any, "Words"]) -> list[tuple[str, "Words"]]:
    """Choices for a Django-free enum, as plain strings, so that migrations do not import it."""
    return [(str(member), label) for member, label in labels.items()]


def one_of(field: str, kinds: type[StrEnum] | type[models.TextChoices], *also: str) -> models.Q:
    return models.Q(**{f"{field}__in": [*(kind.value for kind in kinds), *also]})


def check_name_is_free(row: Any, siblings: models.QuerySet[Any]) -> None:
    """Tidy the name, and refuse one that differs from a sibling's only in case, spaces or apostrophes."""
    row.name = " ".join(row.name.split())
    key = name_key(row.name)
    for taken in siblings.exclude(pk=row.pk).values_list("name", flat=True):
        if name_key(taken) == key:
            message = gettext("There is already one called “%(name)s”. Choose another name.")
            raise ValidationError({"name": ValidationError(message % {"name": taken}, code="unique")})


def check_same_league(league_id: int | None, **related: Any) -> None:
    for field, row in related.items():
        if row is not None and row.league_id != league_id:
            raise ValidationError({field: gettext("“%(name)s” belongs to another league.") % {"name": row}})


class _NeverEmpty(DeferredAttribute):
    field: "RulesField"

    def __set__(self, row: models.Model, value: Any) -> None:
        vars(row)[self.field.attname] = type(self.field.get_default())() if value in EMPTY_VALUES else value


class RulesField(models.JSONField):
    """Django validates no empty value, so null, "", [] and {} all become the default's own empty kind."""

    descriptor_class = _NeverEmpty

    def deconstruct(self) -> Any:
        name, _path, arguments, options = super().deconstruct()
        return name, "django.db.models.JSONField", arguments, options  # as the column is no different


class WebAddress(models.URLField[str, str]):
    """One that is safe to link to."""

    default_validators = [URLValidator(schemes=["http", "https"])]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options["max_length"] = 1000
        super().__init__(*arguments, **options)

    def deconstruct(self) -> Any:
        name, _path, arguments, options = super().deconstruct()
        return name, "django.db.models.URLField", arguments, options

    def formfield(self, *arguments: Any, **options: Any) -> Any:
        """As text, since a browser would refuse an address typed without its https://."""
        options |= {"assume_scheme": "https", "widget": TextInput}
        return super().formfield(*arguments, **options)
