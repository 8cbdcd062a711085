"""What captains are reminded of, and in what words."""

from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.models import Fixture


def sentence(fixture: Fixture) -> str:
    about = {"match": fixture, "day": date_format(fixture.day, "j F") if fixture.day else _("no date")}
    if fixture.pending and fixture.pending.side:
        about |= {"team": fixture.entry(Side(fixture.pending.side).other), "result": fixture.pending}
        return _("%(match)s (%(day)s): %(team)s, please confirm or dispute the card: %(result)s.") % about
    return _("%(match)s (%(day)s): please send the card.") % about


def for_group_chat(fixtures: Sequence[Fixture]) -> str:
    return (
        "\n".join([_("Still to do, please, captains:"), *(f"• {sentence(f)}" for f in fixtures)])
        if fixtures
        else ""
    )
