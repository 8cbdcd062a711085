"""Starting a practice game, and playing it."""

from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

import games
from league.errors import Refused
from league.forms.fields import whole_number
from league.forms.practice import LEVEL_NAMES, NewGameForm
from league.forms.rendering import refusals_on
from league.models import PracticeGame
from league.services import practice
from league.views.access import page
from league.views.practice.choosing import Button, say
from league.views.practice.scene import scene_of, seat_names
from league.views.rules.words import introduce

LAST_GAME = "practice"


@never_cache
def start(request: HttpRequest) -> HttpResponse:
    rule_set = games.RULE_SETS.get(request.GET.get("rules", "matador"))
    if rule_set is None:
        raise Http404
    form = NewGameForm(rule_set, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            return _sit_down(practice.start_game(rules=form.rules(), level=form.cleaned_data["level"]))
    last = request.get_signed_cookie(LAST_GAME, default=None)
    return page(
        request,
        "practice/start",
        form=form,
        game=introduce(rule_set),
        games=games.RULE_SETS.values(),
        last=last and PracticeGame.objects.filter(pk=last).first(),
    )


def _sit_down(row: PracticeGame) -> HttpResponse:
    response = redirect(row)
    response.set_signed_cookie(
        LAST_GAME,
        str(row.pk),
        max_age=practice.KEPT_FOR,
        path=reverse("practice"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@never_cache
def table(request: HttpRequest, pk: UUID) -> HttpResponse:
    row = PracticeGame.objects.filter(pk=pk).first()
    if row is None:
        return cleared_away(request)
    if request.method != "POST":
        return _show(request, row)
    move, revision = request.POST.get("move", ""), whole_number(request.POST, "revision")
    try:
        sitting = practice.make_move(row=row, move=move, revision=-1 if revision is None else revision)
    except Refused as refusal:
        return _show(request, get_object_or_404(PracticeGame, pk=pk), refusal=str(refusal))
    # On a weak signal, it is worth saving htmx the second trip.
    return _show(request, row, sitting) if "HX-Request" in request.headers else redirect(row)


def _show(
    request: HttpRequest, row: PracticeGame, sitting: practice.Sitting | None = None, refusal: str = ""
) -> HttpResponse:
    try:
        sitting = sitting or practice.resume(row)
    except Refused:  # an upgrade has changed what the seed deals
        return cleared_away(request)
    game, hint = sitting.game, None
    if "hint" in request.GET and game.turn is not None:
        view = game.view(practice.VISITOR)
        move, reason = games.hint(view)
        hint = {"reason": reason, "button": Button("hinted", say(move, view), str(move))}
    response = page(
        request,
        "practice/table",
        pk=row.pk,
        revision=row.revision,
        rules=game.rules,
        level=LEVEL_NAMES[row.level],
        scene=scene_of(sitting, pick=request.GET.get("pick", "")),
        hint=hint,
        refusal=refusal,
        is_still=bool(request.GET or refusal),
        next_hand=practice.NEXT_HAND,
    )
    response.status_code = 409 if refusal else 200
    return response


def cleared_away(request: HttpRequest) -> HttpResponse:
    response = page(request, "practice/gone", days=practice.KEPT_FOR.days)
    response.status_code = 404
    return response


def finished_record(pk: UUID) -> games.Record:
    """A record holds the deals, so there is none to be had until the game is over."""
    with suppress(Refused):
        game = practice.resume(get_object_or_404(PracticeGame, pk=pk)).game
        if game.winner is not None:
            return game.record().with_names(seat_names(game.rules))
    raise Http404


def download(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = finished_record(pk)
    saved_as = content_disposition_header(as_attachment=True, filename=f"practice-{record.rules.name}.txt")
    return HttpResponse(
        record.text(), content_type="text/plain; charset=utf-8", headers={"Content-Disposition": saved_as}
    )
