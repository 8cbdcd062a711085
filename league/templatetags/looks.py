"""What makes a page one league's: its language, colour, logo, badges and money."""

import re
from decimal import Decimal

from django import template
from django.conf import settings
from django.template.context import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.safestring import SafeString

from league import languages
from league.models import League
from league.money import in_money
from league.queries.trimmings import Trimmings, trimmings_of
from league.templatetags.remembered import shared_url
from league.views.caching import store

register = template.Library()


@register.simple_tag
def page_language() -> str:
    return settings.LANGUAGE_CODE if languages.spoken() == languages.ENGLISH else languages.spoken()


@register.simple_tag
def other_languages() -> list[tuple[str, str]]:
    return [(code, name) for code, name in languages.NAMES.items() if code != languages.spoken()]


@register.simple_tag(takes_context=True)
def this_page(context: Context) -> str:
    """To come back to. The answer to a form has no address of its own, so that is the league's front page."""
    request, league = context["request"], context.get("league")
    if request.method == "POST":
        return league.get_absolute_url() if league else "/"
    query = request.GET.copy()
    query.pop(languages.PARAMETER, None)
    return escape_uri_path(request.path) + (f"?{query.urlencode()}" if query else "")


@register.filter
def trimmings(league: League) -> Trimmings:
    """Read once for each edition."""
    name = "trimmings", league.pk
    found: Trimmings | None = store.get(name, league.edition)
    if found is None:
        found = trimmings_of(league)
        store.put(name, league.edition, found, size=len(repr(found)))
    return found


@register.filter
def file_url(key: str, league: League) -> str:
    return shared_url("site-file", league.slug, key)


@register.filter
def colours_url(league: League) -> str:
    return shared_url("colours", league.colour.removeprefix("#"))


@register.filter
def link_picture(league: League) -> str:
    """Its address changes with it, as chats keep a picture for weeks."""
    if not (league.colour or league.logo_id):
        return static("league/preview.png")
    version = league.colour.removeprefix("#") + (league.logo_id or "")[:8]
    return f"{reverse('link-picture', args=[league.slug])}?v={version}"


@register.filter
def badge(team_id: int | None, league: League) -> SafeString:
    """Nothing, if it has none. It says no more than the name beside it."""
    if not (key := trimmings(league).badges.get(team_id or 0)):
        return SafeString()
    return format_html('<img class="badge" src="{}" alt="">', file_url(key, league))


@register.filter
def money(amount: Decimal | int, league: League) -> str:
    return in_money(amount, league.currency)


@register.filter
def dialled(phone: str) -> str:
    """For a link that rings it: its first run of digits and their punctuation, without any extension."""
    number = re.search(r"\+?\d[\d ().-]*", phone.replace("(0)", ""))
    return re.sub(r"[^\d+]", "", number[0]) if number else ""
