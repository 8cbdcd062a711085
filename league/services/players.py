from league.models import Player
from league.services.writing import Actor, save, write


@write()
def save_player(*, player: Player, by: Actor) -> None:
    save(player, by=by)
