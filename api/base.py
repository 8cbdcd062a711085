"""What the resources have in common."""

from typing import Any, TypeVar

from django.db import models
from django.utils.translation import gettext
from rest_framework import mixins, serializers, viewsets
from rest_framework.response import Response

from api.access import LeagueView
from api.fields import InLeague, Number

Row = TypeVar("Row", bound=models.Model)


class RowSerializer(serializers.ModelSerializer[Row]):
    serializer_related_field = InLeague
    serializer_field_mapping = serializers.ModelSerializer.serializer_field_mapping | {
        models.DecimalField: Number
    }

    def get_validators(self) -> list[Any]:
        """The service checks the constraints, under the league's lock."""
        return []

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "season" in attrs and self.instance and attrs["season"] != getattr(self.instance, "season", None):
            raise serializers.ValidationError({"season": gettext("It cannot move to another season.")})
        return attrs


class Readable(LeagueView, viewsets.ReadOnlyModelViewSet[Row]):
    """A league's rows. `via` is the path from a row to its league."""

    via = "league"
    lookup_value_regex = r"\d{1,18}"
    http_method_names = ["get", "post", "put", "patch", "delete", "head", "options"]

    def get_queryset(self) -> models.QuerySet[Row]:
        if getattr(self, "swagger_fake_view", False):
            return super().get_queryset().none()
        return super().get_queryset().filter(**{self.via: self.league})

    def filter_queryset(self, queryset: models.QuerySet[Any]) -> models.QuerySet[Any]:
        return queryset if self.detail else super().filter_queryset(queryset)

    def shown(self, row: Row | None = None, status: int = 200) -> Response:
        """The row as it is after an action; by default, the one in the address."""
        fresh = self.get_object() if row is None else self.get_queryset().get(pk=row.pk)
        return Response(self.get_serializer(fresh).data, status=status)

    def validated(self, serializer_class: type[serializers.Serializer[Any]]) -> Any:
        """The request's body, for an action."""
        serializer = serializer_class(data=self.request.data, context=self.get_serializer_context())
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data


class Writable(mixins.CreateModelMixin, mixins.UpdateModelMixin, Readable[Row]):
    """Rows are filled in here, and stored by a service: see `save`."""

    def save(self, row: Row) -> None:
        raise NotImplementedError

    def perform_create(self, serializer: serializers.BaseSerializer[Any]) -> None:
        owner = {"league": self.league} if self.via == "league" else {}
        serializer.instance = self.get_queryset().model(**owner, **serializer.validated_data)
        self.save(serializer.instance)

    def perform_update(self, serializer: serializers.BaseSerializer[Any]) -> None:
        assert serializer.instance is not None
        for name, value in serializer.validated_data.items():
            setattr(serializer.instance, name, value)
        self.save(serializer.instance)
