"""What becomes of a captain who leaves the team."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from league.models import AccessKey, Team
from league.models.changes import Kind
from league.services import changes
from league.services.people.keys import revoke_key
from league.services.rows import save
from league.services.transaction import Actor, write


class Captaincy(TextChoices):
    ENDS_WITH_LINK = "ends_with_link", _("They stop being its captain, and its captain's link stops working")
    ENDS = "ends", _("They stop being its captain, but somebody else there uses the link")
    STAYS = "stays", _("They stay its captain")


@write()
def settle_captaincy(*, team: Team, captaincy: Captaincy, by: Actor) -> None:
    if team.captain is None:
        return
    if captaincy is Captaincy.STAYS:
        changes.record(Kind.CAPTAIN_KEPT, team.captain, team, team=team, by=by)
        return
    team.captain = None
    save(team, by=by)
    if captaincy is Captaincy.ENDS_WITH_LINK:
        for key in team.keys.live().filter(kind=AccessKey.Kind.LINK):
            revoke_key(key=key, by=by)
