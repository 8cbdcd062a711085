"""A match with its card, and one game of it."""

from itertools import accumulate
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from league.models import Fixture, League
from league.models.games import Hand
from league.queries.shown_cards import shown_card
from league.views.access import league_page, league_page_by_team, page


@league_page_by_team
def match(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    fixture = get_object_or_404(Fixture.objects.of(league).in_full(), pk=pk)
    if fixture.is_spare:
        return redirect(fixture.competition)
    teams = [entry.team_id for entry in fixture.entries]
    return page(request, "public/match", fixture=fixture, teams=teams, shown=shown_card(fixture.result))


@league_page
def game(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    game = get_object_or_404(league.games.counting().prefetch_related("appearances__player"), pk=pk)
    return page(
        request,
        "public/game",
        game=game,
        fixture=game.result and game.result.fixture,
        hands=_hands(game.hands),
        record=game.named_record(),
    )


def _hands(hands: list[Hand]) -> list[dict[str, Any]]:
    endings = {
        "out": _("Went out"),
        "blocked": _("Blocked"),
        "target": _("Target reached"),
        None: _("Unfinished"),
    }
    totals = accumulate(
        (hand["scores"] for hand in hands), lambda a, b: list(map(sum, zip(a, b, strict=True)))
    )
    return [
        {"end": endings[hand["end"]], "scores": list(zip(hand["scores"], total, strict=True))}
        for hand, total in zip(hands, totals, strict=True)
    ]
