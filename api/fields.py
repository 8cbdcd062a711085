from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.forms import IntegerField
from django_filters import CharFilter, NumberFilter
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.competition.numbers import DECIMAL_PLACES, plain
from league.models.leagues import time_zones
from league.models.naming import name_has

PLAUSIBLE_TIME = [
    MinValueValidator(datetime(1800, 1, 1, tzinfo=UTC)),
    MaxValueValidator(datetime(2999, 1, 1, tzinfo=UTC)),
]


@extend_schema_field(OpenApiTypes.NUMBER)
class Number(serializers.DecimalField):
    """Exact on the way in, and a plain number on the way out: 57 or 8.5."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_digits": 12, "decimal_places": DECIMAL_PLACES, **options})

    def to_representation(self, value: Decimal) -> Any:
        return plain(value)


@extend_schema_field(OpenApiTypes.STR)
class TimeZone(serializers.ChoiceField):
    """Text in the schema: the zones vary by machine, and code generators take GMT+0 and GMT-0 for one."""

    def __init__(self, **options: Any) -> None:
        super().__init__(time_zones(), help_text="Such as Europe/London.", **options)


@extend_schema_field(OpenApiTypes.INT)
class InLeague(serializers.PrimaryKeyRelatedField[Any]):
    """The id of a row of the league in the address. `via` is the path from the row to its league."""

    def __init__(self, via: str = "league", **options: Any) -> None:
        self.via = via
        super().__init__(pk_field=serializers.IntegerField(), **options)

    def get_queryset(self) -> QuerySet[Any]:
        assert self.queryset is not None
        return self.queryset.filter(**{self.via: self.context["view"].league})


@extend_schema_field(OpenApiTypes.INT)
class IdFilter(NumberFilter):  # type: ignore[misc]
    """Unlike a choice of model, it says nothing of whether another league has such a row."""

    field_class = IntegerField

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, min_value=0, max_value=2**63 - 1, **options)


class NameFilter(CharFilter):  # type: ignore[misc]
    """Any part of a name, whatever its case, accents or apostrophes."""

    def filter(self, rows: QuerySet[Any], text: str | None) -> QuerySet[Any]:
        return rows.filter(name_has(text)) if text else rows


class SideSerializer(serializers.Serializer[Any]):
    """A team, under the name that it has in the competition."""

    id = serializers.IntegerField(source="team_id")
    name = serializers.CharField()


class ByName(serializers.DictField):
    """Its keys are checked as any text is: PostgreSQL stores no null character, even in JSON."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        name = serializers.CharField(allow_blank=True, trim_whitespace=False)
        return {name.run_validation(key): value for key, value in super().to_internal_value(data).items()}
