from typing import Any

from django import template

from league.models import Competition, League
from league.queries.entering import open_forms

register = template.Library()


@register.inclusion_tag("entering/parts/invitations.html")
def invitations(league: League, competition: Competition | None = None) -> dict[str, Any]:
    """A link to each of the league's open entry forms, or only to that competition's."""
    if competition is None:
        return {"forms": open_forms(league)}
    return {"forms": [] if competition.tier else open_forms(league, event=competition.pk)}
