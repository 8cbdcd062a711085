"""Changing how a competition is scored, and what its card holds."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from league import presets
from league.forms.desk.card_formats import CardFormatForm
from league.forms.desk.schemes import SchemeForm
from league.forms.desk.seasons import CARDS, SCHEMES
from league.models import Competition
from league.queries.divisions import divisions_of
from league.services import competitions
from league.services.transaction import Actor
from league.views.access import desk_page
from league.views.forms import form_page, posted, url
from league.views.standings import Table, as_they_would_be, competition_of


def _affected(competition: Competition, every_division: bool) -> list[Competition]:
    others = divisions_of(competition.season) if every_division else []
    return [competition, *(division for division in others if division != competition)]


def _its_page(competition: Competition, by: Actor) -> str:
    return url("desk-cup" if hasattr(competition, "event") else "desk-division", by, competition.pk)


@desk_page
def scheme(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    competition = competition_of(by.league, pk)
    if preset := presets.SCHEMES.get(request.GET.get("preset", "")):
        competition.scheme = preset.scheme
        competition.tiebreaks = list(preset.tiebreaks) or competition.tiebreaks
    form = SchemeForm(posted(request), league=by.league, instance=competition)

    def changed() -> list[Competition]:
        affected = _affected(competition, form.cleaned_data["every_division"])
        for each in affected:
            each.scheme, each.tiebreaks = competition.scheme, competition.tiebreaks
            each.rank_by = competition.rank_by
        return affected

    def preview() -> list[Table]:
        new = (table for each in changed() for table in as_they_would_be(each))
        return [table for table in new if any(row["played"] for row in table.stored)]

    return form_page(
        request,
        form,
        lambda: competitions.save_competitions(competitions=changed(), by=by),
        preview=preview,
        back=_its_page(competition, by),
        template="desk/scheme",
        title=_("Points in %(division)s") % {"division": competition},
        competition=competition,
        presets=SCHEMES,
    )


@desk_page
def card_format(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    competition = competition_of(by.league, pk)
    card = competition.card
    if shape := presets.CARDS.get(request.GET.get("preset", "")):
        try:
            card = shape.card(presets.game_of(card))
        except ValueError:  # it is for a game that has no rule set, which she will name
            card = shape.card(_("Another game"))
    form = CardFormatForm(posted(request), card=card)

    def act() -> None:
        affected = _affected(competition, form.cleaned_data["every_division"])
        for each in affected:
            each.card_format = form.card.as_json()
        competitions.save_competitions(competitions=affected, by=by)

    return form_page(
        request,
        form,
        act,
        back=_its_page(competition, by),
        template="desk/card_format",
        title=_("The card in %(division)s") % {"division": competition},
        competition=competition,
        presets=CARDS,
    )
