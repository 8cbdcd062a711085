"""Which language is spoken: the one that a reader chose, or else their league's, or else their browser's.

A league that says "club" for "pub" speaks a dialect, such as `es-club`, which `make messages` derives.
"""

from typing import Protocol

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

NAMES = {"en": "English", "es": "Español"}  # each in itself
ENGLISH = "en"
CLUB = "club"
COOKIE, PARAMETER = "matador_language", "lang"


class Speaker(Protocol):
    """A league."""

    language: str
    venue_word: str


def dialect(league: Speaker, language: str | None = None) -> str:
    """Django's code for it."""
    language = language or league.language
    return f"{language}-{CLUB}" if league.venue_word == CLUB else _code(language)


def _code(language: str) -> str:
    return settings.LANGUAGE_CODE if language == ENGLISH else language


def spoken() -> str:
    """The language in force, whatever its dialect."""
    return (translation.get_language() or ENGLISH).partition("-")[0]


def speaking_as(league: Speaker) -> translation.override:
    """For words that have no one reader, or whose reader cannot choose."""
    return translation.override(dialect(league))


def in_english() -> translation.override:
    """For what a program may read back."""
    return translation.override(settings.LANGUAGE_CODE)


def asked_for(request: HttpRequest) -> str | None:
    """In the address, which holds for this request alone."""
    language = request.GET.get(PARAMETER) if PARAMETER in request.META.get("QUERY_STRING", "") else None
    return language if language in NAMES else None


def chosen(request: HttpRequest) -> str | None:
    """The API knows no cookies."""
    kept = None if _is_for_a_program(request) else request.COOKIES.get(COOKIE)
    return asked_for(request) or (kept if kept in NAMES else None)


def outside_a_league(request: HttpRequest) -> str:
    header = "" if _is_for_a_program(request) else request.META.get("HTTP_ACCEPT_LANGUAGE", "")
    preferred = (code.partition("-")[0] for code, _weight in parse_accept_lang_header(header))
    return _code(chosen(request) or next((code for code in preferred if code in NAMES), ENGLISH))


def _is_for_a_program(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
