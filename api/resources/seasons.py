from api.base import RowSerializer, Writable
from league.models import Season
from league.services.seasons import save_season


class SeasonSerializer(RowSerializer[Season]):
    class Meta:
        model = Season
        fields = ["id", "name", "starts_on", "ends_on", "match_night", "match_time", "is_closed"]
        read_only_fields = ["is_closed"]


class Seasons(Writable[Season]):
    """Seasons, newest first. A match night is 0 for Monday to 6 for Sunday."""

    queryset = Season.objects.all()
    serializer_class = SeasonSerializer

    def save(self, row: Season) -> None:
        save_season(season=row, by=self.by)
