from rest_framework import generics

from api.access import LeagueView
from api.base import RowSerializer
from league.models import League


class LeagueSerializer(RowSerializer[League]):
    class Meta:
        model = League
        fields = ["slug", "name", "about", "time_zone", "is_public", "confirmation", "confirm_after_days"]


class LeagueDetail(LeagueView, generics.RetrieveAPIView[League]):
    """The league itself."""

    serializer_class = LeagueSerializer

    def get_object(self) -> League:
        return self.league
