"""The league's log."""

from league.models import Change, Player
from league.services.transaction import Actor


def log(summary: str, *, by: Actor, player: Player | None = None) -> None:
    Change.objects.create(league=by.league, summary=summary, player=player, **by.signature)
