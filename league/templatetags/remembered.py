"""Django's own tags and filters, remembering what comes out the same on page after page."""

import re
from datetime import date
from functools import lru_cache
from typing import Any

from django import template
from django.template import defaultfilters
from django.template.base import Node, Parser, Token
from django.template.context import Context
from django.templatetags import i18n, static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language

from league import dates

register = template.Library()

JUST_WORDS = re.compile(r"""\w+ ("[^"]*"|'[^']*')""")  # a tag with no variable, filter or option


class Constant(Node):
    """Draws its node once for each language."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.drawn: dict[tuple[str | None, bool], str] = {}

    def render(self, context: Context) -> str:
        if (key := (get_language(), context.autoescape)) not in self.drawn:
            self.drawn[key] = self.node.render(context)
        return self.drawn[key]


def _if_constant(node: Node, token: Token) -> Node:
    return Constant(node) if JUST_WORDS.fullmatch(token.contents) else node


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    return _if_constant(i18n.do_translate(parser, token), token)


@register.tag("static")
def static_file(parser: Parser, token: Token) -> Node:
    return _if_constant(static.do_static(parser, token), token)


@register.filter("date", expects_localtime=True)
def written_date(value: Any, form: str = "j M Y") -> str:
    if type(value) is date:
        return _day(value, form, get_language())
    return dates.written_date(value, form) if isinstance(value, date) else defaultfilters.date(value, form)


@lru_cache(maxsize=2000)
def _day(day: date, form: str, language: str) -> str:
    return dates.written_date(day, form)


@register.simple_tag
def now_written(form: str) -> str:
    return dates.written_date(timezone.localtime(), form)


@register.simple_tag
@lru_cache(maxsize=2000)
def shared_url(route: str, *arguments: Any) -> str:
    """As `url`, for an address that many pages have."""
    return reverse(route, args=arguments)
