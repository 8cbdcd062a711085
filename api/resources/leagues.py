from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers

from api.access import LeagueView
from api.base import RowSerializer
from league.models import League
from league.services.leagues import save_league


class LeagueSerializer(RowSerializer[League]):
    class Meta:
        model = League
        fields = ["slug", "name", "about", "time_zone", "is_public", "confirmation", "confirm_after_days"]
        read_only_fields = ["slug"]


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
