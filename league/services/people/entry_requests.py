"""What becomes of requests to enter when a person is forgotten."""

from collections.abc import Collection
from typing import NamedTuple

from league.models import EntryRequest, Player, Team
from league.queries.entering import requests_of
from league.queries.mentions import Mention
from league.sheets.names import name_key


class Naming(NamedTuple):
    as_entrant: list[int]
    as_contact: list[int]


def requests_naming(player: Player, chosen: Collection[Mention]) -> Naming:
    """A name alone may be a namesake's, so it counts only among the `chosen` mentions."""
    found = Naming([], [])
    named = {(each.pk, each.field) for each in chosen if each.model is EntryRequest and each.found.is_whole}
    pairs = set(player.member_of.values_list("pk", flat=True))
    squads = {
        *player.captain_of.values_list("pk", flat=True),
        *player.registrations.values_list("team", flat=True),
    }
    for request in requests_of(player.league):
        is_named = bool(named & {(request.pk, "name"), (request.pk, "partner")})
        is_captain = request.team_id in squads and name_key(request.contact_name) == name_key(player.name)
        if request.team_id in pairs or (is_named and request.form.entrants != Team.Kind.SQUAD):
            found.as_entrant.append(request.pk)
        elif (
            is_captain
            or (request.pk, "contact_name") in named
            or request.is_reached_by(player.email, player.phone)
        ):
            found.as_contact.append(request.pk)
    return found


def forget_requests(naming: Naming) -> None:
    """A request to enter them goes. One that they sent for others stays, with no way to reach them."""
    EntryRequest.objects.filter(pk__in=naming.as_entrant).delete()
    EntryRequest.objects.filter(pk__in=naming.as_contact).update(contact_name="", email="", phone="", note="")
