"""A league's pictures, PDFs and colours. An address always gives the same bytes, so browsers keep them."""

from functools import lru_cache, wraps
from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import cache_control

from league import colours, link_pictures
from league.models import League, SiteFile
from league.views.access import View, league_page

A_DAY = 24 * 3600


def reply_with(file: SiteFile) -> HttpResponse:
    """A PDF is never shown on the site's origin, as it can hold a program."""
    response = HttpResponse(bytes(file.content), content_type=file.content_type)
    if not file.is_picture:
        title = file.league.notices.filter(attachment=file).values_list("title", flat=True).first()
        name = f"{slugify(title or '', allow_unicode=True) or file.league.slug}.pdf"
        response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


def _kept_by_the_browser(view: View) -> View:
    """But by no proxy, as the league may be private, or become so."""

    @wraps(view)
    def sent(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        response["Cache-Control"] = f"private, max-age={A_DAY}"
        del response["Expires"]
        return response

    return sent


@csp_update({"sandbox": ["allow-downloads"]})
@_kept_by_the_browser
@league_page
def site_file(request: HttpRequest, league: League, key: str) -> HttpResponse:
    return reply_with(get_object_or_404(league.files, pk=key))


@_kept_by_the_browser
@league_page
def link_picture(request: HttpRequest, league: League) -> HttpResponse:
    picture = _link_picture(league.colour or colours.USUAL, league.logo_id)
    return HttpResponse(picture, content_type="image/png")


@lru_cache(maxsize=16)
def _link_picture(colour: str, logo: str | None) -> bytes:
    return link_pictures.drawn(colour, bytes(get_object_or_404(SiteFile, pk=logo).content) if logo else None)


@cache_control(public=True, max_age=A_DAY)
def stylesheet(request: HttpRequest, digits: str) -> HttpResponse:
    return HttpResponse(colours.stylesheet(f"#{digits}"), content_type="text/css; charset=utf-8")
