"""A player's own details."""

from league.models import Entry, Player
from league.services.rows import save
from league.services.transaction import Actor, write


@write()
def save_player(*, player: Player, by: Actor) -> None:
    was = Player.objects.filter(pk=player.pk).values_list("name", flat=True).first()
    save(player, by=by)
    if was and was != player.name:
        rename_in_pairs(player, was)


def rename_in_pairs(player: Player, was: str) -> None:
    """A pair or a single goes by its players' names, in old tables too: it is still the same person."""
    for team in player.member_of.all():
        team.name = _renamed(team.name, was, player.name)
        team.save()
    for entry in Entry.objects.filter(team__members=player):
        entry.name = _renamed(entry.name, was, player.name)
        entry.save()


def _renamed(pair: str, was: str, now: str) -> str:
    return " & ".join(now if name == was else name for name in pair.split(" & "))
