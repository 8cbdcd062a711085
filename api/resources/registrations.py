from typing import Any

from django.utils.translation import gettext
from django_filters.rest_framework import BooleanFilter, FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import IdFilter, InLeague
from league.errors import Refused
from league.models import Player, Registration, Role, Season, Team
from league.models.fields import NAME_LENGTH, PLAUSIBLE_DATE
from league.queries import eligibility
from league.services import people


class RegistrationSerializer(RowSerializer[Registration]):
    name = serializers.CharField(source="player.name", read_only=True)

    class Meta:
        model = Registration
        fields = [
            "id",
            "player",
            "name",
            "team",
            "season",
            "starts_on",
            "ends_on",
            "is_approved",
            "signed_on",
            "is_exception",
        ]
        read_only_fields = fields


class SignedSerializer(RegistrationSerializer):
    flags = serializers.SerializerMethodField(help_text="How it breaks the season's limits on squads.")

    class Meta(RegistrationSerializer.Meta):
        fields = [*RegistrationSerializer.Meta.fields, "flags"]

    def get_flags(self, spell: Registration) -> list[str]:
        return eligibility.flags_on_signing([spell])


class SigningSerializer(serializers.Serializer[Any]):
    """Give a `player` to register or transfer, or the `name` of someone new."""

    player = InLeague(queryset=Player.objects.all(), required=False)
    name = serializers.CharField(max_length=NAME_LENGTH, required=False)
    team = InLeague(queryset=Team.objects.all())
    season = InLeague(queryset=Season.objects.all())
    starts_on = serializers.DateField(required=False, allow_null=True, validators=PLAUSIBLE_DATE)
    signed_on = serializers.DateField(
        required=False, validators=PLAUSIBLE_DATE, help_text="For secretaries. By default, today."
    )


class LeavingSerializer(serializers.Serializer[Any]):
    ends_on = serializers.DateField(validators=PLAUSIBLE_DATE)


class ExceptionSerializer(serializers.Serializer[Any]):
    allowed = serializers.BooleanField(default=True, help_text="False takes the exception back.")


class RegistrationFilters(FilterSet):  # type: ignore[misc]
    player = IdFilter()
    team = IdFilter()
    season = IdFilter()
    is_approved = BooleanFilter()


class Registrations(DestroyModelMixin, Readable[Registration]):
    """Players' spells with teams."""

    queryset = Registration.objects.select_related("player")
    filterset_class = RegistrationFilters
    ordering_fields = ["id", "starts_on"]
    via = "season__league"
    writers = (Role.SECRETARY, Role.CAPTAIN)  # the services let a captain do no more than sign someone new

    def get_serializer_class(self) -> type[RegistrationSerializer]:
        """Whoever signs or approves a player is told of any limit that it breaks."""
        return (
            SignedSerializer if self.action in ("create", "approve", "exception") else RegistrationSerializer
        )

    @extend_schema(request=SigningSerializer, responses={201: SignedSerializer})
    def create(self, request: Request, **_: Any) -> Response:
        """A spell with another team ends the day before. A captain's signing waits for approval."""
        sent = self.validated(SigningSerializer)
        if ("player" in sent) == ("name" in sent):
            raise Refused(gettext("Give either a player or a name."), field="player")
        spell = (
            people.register(by=self.by, **sent)
            if "player" in sent
            else people.sign_player(by=self.by, **sent)
        )
        return self.shown(spell, status.HTTP_201_CREATED)

    def perform_destroy(self, instance: Registration) -> None:
        people.release(registration=instance, by=self.by)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], writers=(Role.SECRETARY,))
    def approve(self, request: Request, **_: Any) -> Response:
        """Approve a player who was signed on the night."""
        people.approve(registration=self.get_object(), by=self.by)
        return self.shown()

    @extend_schema(request=ExceptionSerializer)
    @action(detail=True, methods=["post"], writers=(Role.SECRETARY,))
    def exception(self, request: Request, **_: Any) -> Response:
        """Allow a player who signed late or is beyond the cap on squads, and stop flagging them for it."""
        people.set_exceptions(
            registrations=[self.get_object()], by=self.by, **self.validated(ExceptionSerializer)
        )
        return self.shown()

    @extend_schema(request=LeavingSerializer)
    @action(detail=True, methods=["post"], writers=(Role.SECRETARY,))
    def end(self, request: Request, **_: Any) -> Response:
        """The player leaves the team after this day."""
        people.release(registration=self.get_object(), by=self.by, **self.validated(LeavingSerializer))
        return self.shown()
