"""With `?preview=true`, a sweeping request says what it would do, and stores nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter, PolymorphicProxySerializer, extend_schema
from rest_framework import serializers
from rest_framework.response import Response

from api.access import LeagueView
from league.competition.checks import Code, SeasonWarning
from league.services import checking

Handler = TypeVar("Handler", bound=Callable[..., Response])


class WarningSerializer(serializers.Serializer[Any]):
    code = serializers.ChoiceField([code.value for code in Code])
    message = serializers.CharField()
    mend = serializers.CharField(help_text="How to put it right.")
    fixtures = serializers.SerializerMethodField()
    competitions = serializers.SerializerMethodField()
    clubs = serializers.SerializerMethodField()

    def get_fixtures(self, warning: SeasonWarning) -> list[int]:
        return warning.ids("fixture")

    def get_competitions(self, warning: SeasonWarning) -> list[int]:
        return warning.ids("division", "cup")

    def get_clubs(self, warning: SeasonWarning) -> list[int]:
        return warning.ids("club")


class RehearsalSerializer(serializers.Serializer[Any]):
    effects = serializers.ListField(child=serializers.CharField())
    warnings = WarningSerializer(many=True, help_text="Those that it would add.")


PREVIEW = OpenApiParameter(
    "preview",
    bool,
    description="Store nothing, and answer 200 with its `effects` and the `warnings` that it would add.",
)


def or_rehearsal(row: type[serializers.Serializer[Any]]) -> PolymorphicProxySerializer:
    """For a request that answers 200 either way."""
    name = row.__name__.removesuffix("Serializer")
    return PolymorphicProxySerializer(f"{name}OrRehearsal", [row, RehearsalSerializer], None)


def previewable(**schema: Any) -> Callable[[Handler], Handler]:
    def decorate(handler: Handler) -> Handler:
        vars(handler)["has_preview"] = True
        return extend_schema(parameters=[PREVIEW], **schema)(handler)

    return decorate


def done_or_previewed(
    view: LeagueView, act: Callable[[], list[str]], answer: Callable[[], Response]
) -> Response:
    """`act` returns its effects in sentences. A value that is not plainly true or false is refused."""
    asked = view.request.query_params.get(PREVIEW.name, "false")
    try:
        is_preview = serializers.BooleanField().run_validation(asked or "true")
    except serializers.ValidationError as error:
        raise serializers.ValidationError({PREVIEW.name: error.detail}) from error
    if not is_preview:
        act()
        return answer()
    effects, warnings = checking.foresee(act=act, by=view.by)
    return Response(RehearsalSerializer({"effects": effects, "warnings": warnings}).data)


def no_content() -> Response:
    return Response(status=204)
