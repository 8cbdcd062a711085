from typing import Any

from api.base import RowSerializer, Writable
from league.models import Player
from league.services.players import save_player

CONTACT_DETAILS = ["email", "phone"]


class PlayerSerializer(RowSerializer[Player]):
    class Meta:
        model = Player
        fields = ["id", "name", *CONTACT_DETAILS, "is_archived"]

    def to_representation(self, instance: Player) -> dict[str, Any]:
        actor = self.context["view"].actor
        hidden = () if actor and actor.is_secretary else CONTACT_DETAILS
        return {
            name: value for name, value in super().to_representation(instance).items() if name not in hidden
        }


class Players(Writable[Player]):
    """Players. Only a secretary's token is given their email and phone."""

    queryset = Player.objects.all()
    serializer_class = PlayerSerializer

    def save(self, row: Player) -> None:
        save_player(player=row, by=self.by)
