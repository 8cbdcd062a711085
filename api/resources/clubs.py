from api.base import RowSerializer, Writable
from league.models import Club
from league.services.clubs import save_club


class ClubSerializer(RowSerializer[Club]):
    class Meta:
        model = Club
        fields = ["id", "name", "address", "capacity", "is_archived"]


class Clubs(Writable[Club]):
    """Pubs and social clubs."""

    queryset = Club.objects.all()
    serializer_class = ClubSerializer

    def save(self, row: Club) -> None:
        save_club(club=row, by=self.by)
