"""Tags and filters that every template has."""

from decimal import Decimal
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from django import template
from django.template.context import Context
from django.urls import reverse
from django.utils.html import conditional_escape, escape, format_html, format_html_join
from django.utils.safestring import SafeString

from league.competition.checks.findings import Subject
from league.competition.numbers import written
from league.models import League
from league.models.fields import in_points
from league.queries.outcomes import as_it_counts, note_on
from league.templatetags.remembered import shared_url

register = template.Library()
register.filter(as_it_counts)
register.filter(note_on)

# Where the pips of each number lie on a three-by-three grid, counted across and then down.
PIPS = ("", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678")


@register.filter
def number(value: Decimal | float | None) -> str:
    if isinstance(value, int):
        return written(value)
    return "–" if value is None or value == "" else written(Decimal(str(value)))


@register.filter
def signed(value: Decimal | float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


@register.filter
def signed_points(value: Decimal) -> str:
    return in_points(value, signed=True)


@register.filter
def unbroken(name: object) -> str:
    """So that "Knocking Arms A" never leaves its A alone on a line."""
    start, _space, last = str(name).rpartition(" ")
    is_a_letter = len(last.strip("'\"‘’“”()")) <= 2
    return f"{start}\N{NO-BREAK SPACE}{last}" if start and is_a_letter else str(name)


@register.filter
def desk_address(subject: Subject, league: League) -> str:
    """The page on which to mend a warning."""
    route = "match" if subject.kind == "fixture" else subject.kind
    return reverse(f"desk-{route}", args=[league.slug, subject.id])


@register.filter
def is_local(address: str) -> bool:
    """Whether only this computer could open it."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


@register.simple_tag
@cache
def tile(left: int, right: int, decorative: bool = False) -> SafeString:
    """A domino lying on its side."""
    pips = [
        (start + 5 * (int(place) % 3), 5 + 5 * (int(place) // 3))
        for start, half in ((5, left), (25, right))
        for place in PIPS[half]
    ]
    return format_html(
        '<svg class="tile" viewBox="0 0 40 20" {}><rect x=".5" y=".5" width="39" height="19" rx="3"/>'
        '<path d="M20 3v14"/>{}</svg>',
        format_html('aria-hidden="{}"', "true")
        if decorative
        else format_html('role="img" aria-label="{}–{}"', left, right),
        format_html_join("", '<circle cx="{}" cy="{}" r="1.8"/>', pips),
    )


@register.simple_tag(takes_context=True)
def tab(context: Context, label: str, route: str, *arguments: Any) -> SafeString:
    """A link in a row of tabs, marked if it is the page being shown."""
    url = shared_url(route, *arguments)
    current = "page" if context["request"].path == url else "false"
    return SafeString(f'<a href="{escape(url)}" aria-current="{current}">{conditional_escape(label)}</a>')
