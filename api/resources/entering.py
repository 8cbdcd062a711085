"""Entry forms, and the requests to enter that come in by them."""

from typing import Any

from django.utils.translation import gettext
from django_filters.rest_framework import ChoiceFilter, FilterSet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague
from league.models import Competition, Entry, EntryForm, EntryRequest, Event, Player
from league.models.entering import RequestState
from league.queries.entering import places_of, why_closed
from league.services import entering
from league.views.links import absolute

OF_EVENT = "competition__season__league"


class PlacesSerializer(serializers.Serializer[Any]):
    taken = serializers.IntegerField(help_text="By whoever is in and has not withdrawn, however they came.")
    free = serializers.IntegerField(allow_null=True, help_text="Null if there is no limit.")
    asked_for = serializers.IntegerField(help_text="By the requests that wait.")


class EntryFormSerializer(RowSerializer[EntryForm]):
    event = InLeague(
        OF_EVENT,
        queryset=Event.objects.all(),
        required=False,
        allow_null=True,
        help_text="A cup's id. Null for the form by which teams enter the season.",
    )
    url = serializers.SerializerMethodField(help_text="Its public page.")
    why_closed = serializers.SerializerMethodField(help_text="Empty while it takes requests.")
    places = serializers.SerializerMethodField()

    class Meta:
        model = EntryForm
        fields = [
            "id",
            "season",
            "event",
            "is_open",
            "closes_on",
            "limit",
            "intro",
            "url",
            "why_closed",
            "places",
        ]

    def get_url(self, form: EntryForm) -> str:
        return absolute(self.context["request"], form.get_absolute_url())

    def get_why_closed(self, form: EntryForm) -> str:
        return why_closed(form)

    @extend_schema_field(PlacesSerializer)
    def get_places(self, form: EntryForm) -> Any:
        return PlacesSerializer(places_of(form)).data


class IntoDivisionSerializer(serializers.Serializer[Any]):
    division = InLeague(
        "season__league", queryset=Competition.objects.all(), required=False, help_text="For a season's form."
    )


class BatchSerializer(serializers.Serializer[Any]):
    accepted = serializers.IntegerField()
    said = serializers.ListField(child=serializers.CharField(), help_text="Such as why any still wait.")


class EntryFormFilters(FilterSet):  # type: ignore[misc]
    season = IdFilter()
    event = IdFilter()


class EntryForms(DestroyModelMixin, Writable[EntryForm]):
    """Public forms by which people enter an event, or teams a season. Its requests go with one."""

    queryset = EntryForm.objects.select_related("season__league", "event__competition")
    serializer_class = EntryFormSerializer
    filterset_class = EntryFormFilters
    ordering_fields = ["id", "closes_on"]
    via = "season__league"
    secretaries_only = True

    def save(self, row: EntryForm) -> None:
        entering.save_entry_form(form=row, by=self.by)

    def perform_destroy(self, instance: EntryForm) -> None:
        entering.remove_entry_form(form=instance, by=self.by)

    @extend_schema(request=IntoDivisionSerializer, responses=BatchSerializer)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, **_: Any) -> Response:
        """Accept as many as there is room for, in order of arrival, and 32 at most."""
        form, where = self.get_object(), self.validated(IntoDivisionSerializer)
        waiting = form.requests.filter(state=RequestState.WAITING)
        batch = entering.accept_in_order(form=form, requests=waiting, by=self.by, **where)
        return Response(BatchSerializer(batch).data)


class EntryRequestSerializer(RowSerializer[EntryRequest]):
    form = InLeague("season__league", queryset=EntryForm.objects.all())

    class Meta:
        model = EntryRequest
        read_only_fields = ["state", "team", "created_at"]
        fields = ["id", "form", *EntryRequest.TYPED, *read_only_fields]

    def validate_form(self, form: EntryForm) -> EntryForm:
        if isinstance(self.instance, EntryRequest) and form != self.instance.form:
            raise serializers.ValidationError(gettext("It cannot move to another form."))
        return form


def _player() -> InLeague:
    return InLeague(
        queryset=Player.objects.all(),
        required=False,
        allow_null=True,
        help_text="The player whom the request's field of this name means. Null is somebody new.",
    )


class AcceptanceSerializer(IntoDivisionSerializer):
    name = _player()
    partner = _player()
    contact_name = _player()
    takes_the_bye = serializers.BooleanField(required=False)
    instead_of = InLeague(
        OF_EVENT, queryset=Entry.objects.all(), required=False, help_text="The entry of a team that withdrew."
    )


class EntryRequestFilters(FilterSet):  # type: ignore[misc]
    state = ChoiceFilter(choices=RequestState.choices)
    entry_form = IdFilter("form")


class EntryRequests(DestroyModelMixin, Writable[EntryRequest]):
    """Requests to enter, in order of arrival, with their contact details."""

    queryset = EntryRequest.objects.all()
    serializer_class = EntryRequestSerializer
    filterset_class = EntryRequestFilters
    ordering_fields = ["id"]
    via = "form__season__league"
    secretaries_only = True

    @extend_schema(responses={200: EntryRequestSerializer, 201: EntryRequestSerializer})
    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """As on the public form. A repeat gets 200, with the request that is stored."""
        asked = EntryRequest(**self.validated(EntryRequestSerializer))
        stored, is_new = entering.ask_to_enter(request=asked, by=self.by)
        return self.shown(stored, status=201 if is_new else 200)

    def save(self, row: EntryRequest) -> None:
        entering.correct_request(request=row, by=self.by)

    def perform_destroy(self, instance: EntryRequest) -> None:
        entering.delete_requests(form=instance.form, requests=[instance], by=self.by)

    @extend_schema(request=AcceptanceSerializer)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, **_: Any) -> Response:
        """Enter them. Past the limit the code is `full`, and where a player must be chosen `namesake`."""
        asked, sent = self.get_object(), dict(self.validated(AcceptanceSerializer))
        who = {field: sent.pop(field) for field in ("name", "partner", "contact_name") if field in sent}
        entering.accept(request=asked, who=who, by=self.by, **sent)
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def decline(self, request: Request, **_: Any) -> Response:
        """Turn it down. Somebody who is in must be taken out first."""
        asked = self.get_object()
        entering.decline(form=asked.form, requests=[asked], by=self.by)
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], url_path="put-back")
    def put_back(self, request: Request, **_: Any) -> Response:
        """Have it wait again, in its old turn. An event's entrant is taken out."""
        entering.put_back(request=self.get_object(), by=self.by)
        return self.shown()
