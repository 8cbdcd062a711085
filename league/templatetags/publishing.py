"""Tags and filters for a league's public site."""

from collections.abc import Iterable
from datetime import date
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.context import Context
from django.template.loader_tags import BLOCK_CONTEXT_KEY
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.timezone import get_current_timezone, localdate
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.competition.matches import Side
from league.competition.meaning import Verdict
from league.models import Fixture, Game, Team
from league.prose import prose
from league.queries.outcomes import as_it_counts
from league.queries.played import Named
from league.queries.teams import Placing
from league.sheets.names import tidy
from league.views import links

register = template.Library()
register.filter(ordinal)
register.filter(prose)


@register.simple_tag(takes_context=True)
def block_words(context: Context, name: str) -> str:
    """What one of the page's blocks says, as one line of plain text."""
    blocks: Any = context.render_context[BLOCK_CONTEXT_KEY]
    return tidy(unescape(blocks.get_block(name).render(context)))


@register.simple_tag(takes_context=True)
def absolute(context: Context, path: str) -> str:
    return links.absolute(context["request"], path)


@register.simple_tag(takes_context=True)
def embed_line(context: Context, route: str, subject: Any, height: int = 640, query: str = "") -> str:
    """The line to paste, as text."""
    address = absolute(context, reverse(route, args=[context["league"].slug, subject.pk])) + query
    frame = '<iframe src="{}" title="{}" width="100%" height="{}" style="border:0" loading="lazy"></iframe>'
    return format_html(frame, address, tidy(str(subject)), height).strip()  # no longer marked safe


@register.filter
def webcal(address: str) -> str:
    """An address that a phone subscribes to, where it would only copy the events from the usual one."""
    return "webcal:" + address.partition(":")[2]


@register.filter
def for_google(address: str) -> str:
    """Android has no app that takes a webcal address."""
    return "https://calendar.google.com/calendar/render?" + urlencode({"cid": webcal(address)})


@register.filter
def in_two(name: str) -> tuple[str, str]:
    """So that a long name can be cut short before its last word, which may be all that tells two apart."""
    start, space, last = name.rpartition(" ")
    return (start, space + last) if start and len(last) <= 8 else (name, "")


@register.filter
def by_night(fixtures: Iterable[Fixture]) -> list[tuple[date | None, list[Fixture]]]:
    """Each run of matches on one day."""
    zone = get_current_timezone()
    runs = groupby(fixtures, lambda fixture: fixture.starts_at and localdate(fixture.starts_at, zone))
    return [(night, list(run)) for night, run in runs]


@register.filter
def by_team(placings: Iterable[Placing]) -> list[tuple[Named, list[Placing], list[Named]]]:
    """Each team, its places in tables, and the competitions in which it has no place to show."""
    teams: dict[int, tuple[Named, list[Placing], list[Named]]] = {}
    for placing in placings:
        _team, ranked, others = teams.setdefault(placing.team.id, (placing.team, [], []))
        if placing.row and placing.row["played"]:
            ranked.append(placing)
        else:
            others.append(placing.competition)
    return list(teams.values())


@register.filter
def in_a_word(verdict: str) -> str:
    return {
        "won": pgettext("of one match", "Won"),
        "drawn": pgettext("of one match", "Drawn"),
        "lost": pgettext("of one match", "Lost"),
    }[verdict]


@register.simple_tag(takes_context=True)
def players_of(context: Context, game: Game, side: int) -> SafeString:
    """One side's names, each on a line of its own. With `linked`, each leads to the player's page."""
    seats = [seat for seat in game.appearances.all() if seat.side == side]
    between = SafeString('<span class="unseen"> &amp; </span><br>')
    if not context.get("linked"):
        return format_html_join(between, "{}", ([seat.player.name] for seat in seats))
    players = ((reverse("player", args=[context["league"].slug, s.player_id]), s.player.name) for s in seats)
    return format_html_join(between, '<a href="{}">{}</a>', players)


class Outing(NamedTuple):
    day: date | None
    opponents: str
    where: str
    verdicts: list[Verdict]
    score: str
    how: str


@register.simple_tag
def outing(fixture: Fixture, team: Team) -> Outing:
    """A match as one of its teams sees it, with their own score first."""
    at_home = any(entry and entry.team_id == team.pk for entry in (fixture.home, fixture.home_partner))
    opponents, where = (fixture.away_name, _("home")) if at_home else (fixture.home_name, _("away"))
    side, counted = Side.HOME if at_home else Side.AWAY, as_it_counts(fixture)
    day = None
    if fixture.starts_at:
        day = localdate(fixture.starts_at)
    elif fixture.round and not fixture.is_postponed:
        day = fixture.round.night or fixture.round.play_by
    how = ". ".join(filter(None, [counted.how, counted.detail_for(side)]))
    return Outing(day, opponents, where, counted.verdicts(side), counted.score_for(side), how)
