"""Stepping through a record: one that was pasted in, a league's, or a practice game's."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

import games
from games.reading.text import lines_of, text_of
from league.forms.fields import whole_number
from league.forms.practice import RecordForm
from league.forms.rendering import refusals_on
from league.models import League, PastedRecord
from league.services import practice
from league.views.access import league_page, page
from league.views.practice.board import side_names
from league.views.practice.frames import Place, Reel
from league.views.practice.play import cleared_away, finished_record

LONGEST_QUOTE = 200


def paste(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        with refusals_on(form):
            kept = practice.keep_record(content=form.content)
            if guess := form.verdict.guessed_encoding:
                message = _("The file was read as %(encoding)s. If names look wrong, paste its text instead.")
                messages.info(request, message % {"encoding": guess})
            at_fault = _reel(form.verdict).last.query if form.verdict.error else ""
            return redirect(kept.get_absolute_url() + at_fault)
    return page(request, "practice/paste", form=form, days=practice.KEPT_FOR.days)


def pasted(request: HttpRequest, pk: UUID) -> HttpResponse:
    kept = PastedRecord.objects.filter(pk=pk).first()
    return _replay(request, bytes(kept.content)) if kept else cleared_away(request)


def practised(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _replay(request, finished_record(pk).text(), back=reverse("practice-table", args=[pk]))


@league_page
def stored(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    game = get_object_or_404(league.games.counting().prefetch_related("appearances__player"), pk=pk)
    return _replay(
        request, game.named_record(), back=reverse("game", args=[league.slug, pk]), base="public/base.html"
    )


@lru_cache(8)
def _verdict_on(record: str | bytes, _language: str | None) -> games.Verdict:
    """Each step through a record is a page of its own. Few are kept, as the longest takes some megabytes."""
    return games.replay(record)


def _reel(verdict: games.Verdict) -> Reel:
    if verdict.rules is None or not verdict.hands:
        raise Http404
    return Reel(verdict, verdict.rules)


def _replay(request: HttpRequest, record: str | bytes, **context: Any) -> HttpResponse:
    verdict = _verdict_on(record, get_language())
    reel = _reel(verdict)
    place = reel.nearest(whole_number(request.GET, "hand") or 1, whole_number(request.GET, "move") or 0)
    sides, fault, ending = side_names(reel.rules, reel.names), verdict.error, reel.end_of(place.hand)
    return page(
        request,
        "practice/replay",
        rules=reel.rules,
        place=place,
        frame=reel.frame(place),
        moves=ending.move,
        to={
            "start": Place(place.hand if place.move else max(1, place.hand - 1), 0),
            "back": reel.before(place),
            "forward": reel.after(place),
            "end": reel.end_of(min(place.hand + 1, reel.last.hand)) if place == ending else ending,
            "last": reel.last,
        },
        sides=sides,
        hands=[
            (Place(number, 0), list(zip(hand.scores, reel.totals[number], strict=True)))
            for number, hand in enumerate(verdict.hands, start=1)
        ],
        notes=reel.notes(place),
        winner=None if verdict.winner is None else sides[verdict.winner],
        fault=fault,
        faulty_line=_quoted(record, fault.line) if fault and fault.line else "",
        **context,
    )


def _quoted(record: str | bytes, line: int) -> str:
    return Truncator(lines_of(text_of(record).text)[line - 1].strip()).chars(LONGEST_QUOTE)
