from typing import Any

from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import IdFilter, InLeague
from league.competition.withdrawals import Withdrawal
from league.models import Competition, Entry, Team
from league.services import competitions, fixtures


class EntrySerializer(RowSerializer[Entry]):
    withdrawal = serializers.CharField(read_only=True, help_text="void, award, first_half or empty.")

    class Meta:
        model = Entry
        fields = ["id", "competition", "team", "name", "club", "seed", "withdrawal"]
        read_only_fields = fields


class NewEntrySerializer(serializers.Serializer[Any]):
    competition = InLeague("season__league", queryset=Competition.objects.filter(event=None))
    team = InLeague(queryset=Team.objects.filter(is_archived=False))
    takes_the_bye = serializers.BooleanField(default=False)
    instead_of = InLeague(
        "competition__season__league",
        queryset=Entry.objects.all(),
        required=False,
        help_text="A withdrawn entry, whose matches it takes over.",
    )


class WithdrawalSerializer(serializers.Serializer[Any]):
    treatment = serializers.ChoiceField([treatment.value for treatment in Withdrawal])


class EntryFilters(FilterSet):  # type: ignore[misc]
    competition = IdFilter()
    season = IdFilter("competition__season")
    team = IdFilter()
    club = IdFilter()


class Entries(DestroyModelMixin, Readable[Entry]):
    """Teams in competitions, each under the name and at the club that it had at the time."""

    queryset = Entry.objects.all()
    serializer_class = EntrySerializer
    filterset_class = EntryFilters
    ordering_fields = ["id", "name", "seed"]
    via = "competition__season__league"

    @extend_schema(request=NewEntrySerializer, responses={201: EntrySerializer})
    def create(self, request: Request, **_: Any) -> Response:
        """Enter a team in a division, perhaps late."""
        sent = self.validated(NewEntrySerializer)
        division, team = sent["competition"], sent["team"]
        if sent["takes_the_bye"] or "instead_of" in sent:
            fixtures.take_over(competition=division, team=team, instead_of=sent.get("instead_of"), by=self.by)
        else:
            competitions.enter_teams(competition=division, teams=[team], by=self.by)
        return self.shown(division.entries.get(team=team), status.HTTP_201_CREATED)

    def perform_destroy(self, instance: Entry) -> None:
        competitions.remove_entry(entry=instance, by=self.by)

    @extend_schema(request=WithdrawalSerializer)
    @action(detail=True, methods=["post"])
    def withdraw(self, request: Request, **_: Any) -> Response:
        """Void all its results, award the rest, or keep only the first half."""
        entry, treatment = self.get_object(), Withdrawal(self.validated(WithdrawalSerializer)["treatment"])
        competitions.withdraw(entry=entry, treatment=treatment, by=self.by)
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def reinstate(self, request: Request, **_: Any) -> Response:
        """Undo a withdrawal."""
        competitions.withdraw(entry=self.get_object(), treatment=None, by=self.by)
        return self.shown()
