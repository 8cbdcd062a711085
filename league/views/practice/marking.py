"""Recording a game by tapping. Nothing is stored here: the page sends its record with each tap."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

import games
from games.marking import Marking
from league.forms.marking import TableForm, TapForm
from league.forms.rendering import errors_in_words
from league.services import practice
from league.views.access import page
from league.views.practice.asking import Question, question
from league.views.practice.board import board_of, scores_of
from league.views.practice.frames import Frame, Notes, Reel


def start(request: HttpRequest) -> HttpResponse:
    form = TableForm(initial={"rules": request.GET.get("rules")})
    return page(request, "practice/mark", form=form, days=practice.KEPT_FOR.days)


@csrf_exempt  # it reads no cookie and changes nothing
@require_POST
def tap(request: HttpRequest) -> HttpResponse:
    form = TapForm(request.POST)
    if not form.is_valid():
        return _refusal(errors_in_words(form))
    record, pick = form.after_the_tap()
    verdict = games.replay(record)
    if verdict.rules is None or (verdict.error and not verdict.hands):
        return _refusal(str(verdict.error))
    table = render_to_string("practice/parts/marking.html", _context(Marking(verdict, verdict.rules), pick))
    return JsonResponse({"record": record, "pick": pick, "table": table})


def _refusal(message: str) -> HttpResponse:
    return JsonResponse({"error": message}, status=400)


def _context(marking: Marking, pick: str) -> dict[str, Any]:
    """A tap that is at fault stays in the record until it is undone, so that a reload shows it still."""
    verdict, reel = marking.verdict, Reel(marking.verdict, marking.rules)
    asked = Question("") if verdict.error else question(marking, pick)
    is_leading = not verdict.hands or (not marking.position.line and bool(asked.tiles))
    return {
        "rules": marking.rules,
        "hand": len(verdict.hands) + (is_leading and not marking.hand),
        "frame": _before_the_lead(marking) if is_leading else _frame(marking, reel, asked),
        "asked": asked,
        "fault": verdict.error,
        "notes": Notes() if is_leading else reel.notes(reel.last),
        "may_undo": bool(pick or verdict.hands),
        "is_won": verdict.finished,
    }


def _before_the_lead(marking: Marking) -> Frame:
    position = marking.position
    return Frame(scores_of(marking.rules, position.table.names, position.scores), [], "")


def _frame(marking: Marking, reel: Reel, asked: Question) -> Frame:
    frame, position = reel.frame(reel.last), marking.position
    if marking.verdict.error or not marking.hand or not position.line:
        return frame
    if asked.offered:
        lead = reel.lead(reel.last)
        board = board_of(marking.rules, position.line, lead=lead, is_open=True, offered=asked.offered)
        return replace(frame, board=board)
    seats = [
        replace(seat, tiles=position.rack(at), hidden=position.hidden(at))
        for at, seat in enumerate(frame.seats)
    ]
    return replace(frame, seats=seats)
