from typing import Any

from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse
from rest_framework.views import APIView

from api.access import LeagueView
from api.base import RowSerializer
from api.fields import NameFilter, TimeZone
from api.files import FileAddress, NewFile
from league.models import League
from league.services.leagues import save_league


class LeagueSerializer(RowSerializer[League]):
    time_zone = TimeZone(required=False)
    logo = FileAddress("logo_id")
    new_logo = NewFile("logo")

    class Meta:
        model = League
        fields = [
            "slug",
            "name",
            "about",
            "time_zone",
            "language",
            "venue_word",
            "currency",
            "colour",
            "logo",
            "new_logo",
            "is_public",
            "confirmation",
            "confirm_after_days",
            "mails_news",
        ]
        read_only_fields = ["slug"]


class ListedLeagueSerializer(RowSerializer[League]):
    url = serializers.HyperlinkedIdentityField(
        "api:league", lookup_field="slug", help_text="Its routes begin so."
    )
    time_zone = TimeZone(read_only=True)

    class Meta:
        model = League
        fields = ["slug", "name", "about", "time_zone", "language", "url"]


class LeagueFilters(FilterSet):  # type: ignore[misc]
    name = NameFilter()


@extend_schema(tags=["league"])
class PublicLeagues(generics.ListAPIView[League]):
    """Every public league on this site, by name."""

    authentication_classes = []
    queryset = League.objects.filter(is_public=True)
    serializer_class = ListedLeagueSerializer
    filterset_class = LeagueFilters
    ordering_fields = ["id", "name"]


class RootSerializer(serializers.Serializer[Any]):
    leagues = serializers.URLField()
    docs = serializers.URLField()
    schema = serializers.URLField()
    replay = serializers.URLField()


class Root(APIView):
    authentication_classes = []

    @extend_schema(tags=["league"], operation_id="start_retrieve", responses=RootSerializer)
    def get(self, request: Request) -> Response:
        """The addresses of the routes that belong to no league."""
        return Response({name: reverse(f"api:{name}", request=request) for name in RootSerializer().fields})


@extend_schema(tags=["league"])
class LeagueDetail(LeagueView, generics.RetrieveUpdateAPIView[League]):
    """The league itself."""

    serializer_class = LeagueSerializer

    def get_object(self) -> League:
        return self.league

    def perform_update(self, serializer: serializers.BaseSerializer[Any]) -> None:
        for name, value in serializer.validated_data.items():
            setattr(self.league, name, value)
        save_league(league=self.league, by=self.by)
