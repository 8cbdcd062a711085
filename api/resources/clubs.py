from rest_framework.mixins import DestroyModelMixin

from api.base import RowSerializer, Writable
from league.models import Club
from league.services.people import remove, save_club


class ClubSerializer(RowSerializer[Club]):
    class Meta:
        model = Club
        fields = ["id", "name", "address", "phone", "map_link", "capacity", "is_archived"]


class Clubs(DestroyModelMixin, Writable[Club]):
    """Pubs and social clubs. Deleting one that anything rests on archives it."""

    queryset = Club.objects.all()
    serializer_class = ClubSerializer
    filterset_fields = ["is_archived"]
    ordering_fields = ["id", "name", "capacity"]

    def save(self, row: Club) -> None:
        save_club(club=row, by=self.by)

    def perform_destroy(self, instance: Club) -> None:
        remove(row=instance, by=self.by)
