"""A division: its teams, withdrawals, penalties and play-offs."""

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.competition.withdrawals import Withdrawal
from league.forms.desk.divisions import (
    AddTeamForm,
    DivisionForm,
    MergeDivisionForm,
    PenaltyForm,
    PlayoffForm,
    WithdrawalForm,
)
from league.models import Adjustment, Entry
from league.queries.divisions import level_groups, next_division
from league.queries.warnings import warnings_about
from league.services import competitions, fixtures, merging
from league.services.transaction import Actor, rehearsal
from league.views.access import desk_page, page
from league.views.desk.base import season_in_hand
from league.views.desk.nights import what_would_move
from league.views.forms import ask_first, button_pressed, form_page, posted, sweeping_page, undoable, url
from league.views.public.rules_in_words import card_in_words, scheme_in_words
from league.views.standings import Table, as_they_would_be, competition_of


def _entry(by: Actor, pk: int) -> Entry:
    return get_object_or_404(Entry, pk=pk, competition__season__league=by.league)


@desk_page
def division(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    division = competition_of(by.league, pk)
    return page(
        request,
        "desk/division",
        division=division,
        warnings=warnings_about(division),
        entries=division.entries.select_related("club", "team"),
        adjustments=division.adjustments,
        level_groups=level_groups(division),
        scheme=scheme_in_words(division),
        card=card_in_words(division.card),
    )


@desk_page
def edit(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    division = competition_of(by.league, pk) if pk else next_division(season_in_hand(request, by))

    def act() -> str:
        competitions.save_competition(competition=division, by=by)
        return url("desk-division", by, division.pk)

    return form_page(
        request,
        DivisionForm(posted(request), league=by.league, instance=division),
        act,
        preview=lambda: what_would_move(
            division, lambda row: competitions.save_competition(competition=row, by=by), by
        ),
        back=url("desk-season", by),
        title=division.name if pk else _("A new division"),
        remove=pk and url("desk-remove-division", by, pk),
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    division = competition_of(by.league, pk)
    return sweeping_page(
        request,
        Form(posted(request)),
        lambda: competitions.remove_competition(competition=division, by=by),
        back=url("desk-division", by, pk),
        onward=url("desk-season", by),
        title=_("Remove %(name)s") % {"name": division},
        intro=_(
            "For a division made by mistake. If its matches belong in another, merge it into that instead."
        ),
        done=undoable(_("Removed."), by),
    )


@desk_page
def merge(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    division = competition_of(by.league, pk)
    form = MergeDivisionForm(posted(request), duplicate=division)
    return sweeping_page(
        request,
        form,
        lambda: merging.merge_divisions(keep=form.cleaned_data["keep"], duplicate=division, by=by),
        back=url("desk-division", by, pk),
        onward=url("desk-season", by),
        title=_("Merge %(name)s into another division") % {"name": division},
        intro=_("Its teams, matches, results and penalties go there."),
        done=undoable(_("Merged."), by),
    )


@desk_page
def add_team(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    division = competition_of(by.league, pk)
    form = AddTeamForm(posted(request), division=division)

    def act() -> None:
        team, place = form.cleaned_data["team"], form.cleaned_data["place"]
        if place == "none":
            competitions.enter_teams(competition=division, teams=[team], by=by)
            return
        for clash in fixtures.take_over(
            competition=division, team=team, instead_of=form.withdrawn.get(place), by=by
        ):
            messages.warning(request, clash)

    title = _("Add a team to %(division)s") % {"division": division}
    return form_page(
        request, form, act, back=url("desk-division", by, pk), template="desk/add_team", title=title
    )


@desk_page
def take_out(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    entry = _entry(by, pk)
    return ask_first(
        request,
        lambda: competitions.remove_entry(entry=entry, by=by),
        back=url("desk-division", by, entry.competition_id),
        title=_("Take %(team)s out of %(division)s") % {"team": entry, "division": entry.competition},
        intro=_(
            "For a team that has not played. Its opponents get a bye, or their match against any team whose "
            "place it took. It can then join another division."
        ),
        button=_("Take it out"),
        done=undoable(_("Taken out."), by),
    )


@desk_page
def withdraw(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    entry = _entry(by, pk)
    form = WithdrawalForm(posted(request), initial={"treatment": entry.withdrawal})

    def act() -> None:
        competitions.withdraw(entry=entry, treatment=Withdrawal(form.cleaned_data["treatment"]), by=by)

    def preview() -> list[Table]:
        with rehearsal():
            act()
            return as_they_would_be(entry.competition)

    return form_page(
        request,
        form,
        act,
        preview=preview,
        rehearse=True,
        back=url("desk-division", by, entry.competition_id),
        template="desk/table_change",
        title=_("Withdraw %(team)s") % {"team": entry},
        intro=_("No result is deleted, so this can be undone."),
        button=_("Preview the table"),
    )


@desk_page
@require_POST
def bring_back(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    entry = _entry(by, pk)
    return button_pressed(
        request,
        lambda: competitions.withdraw(entry=entry, treatment=None, by=by),
        back=url("desk-division", by, entry.competition_id),
        done=_("%(team)s are back.") % {"team": entry},
    )


@desk_page
def penalty(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    form = PenaltyForm(posted(request), competition=competition_of(by.league, pk))

    def act() -> None:
        typed = form.cleaned_data
        points = typed["direction"] * typed["points"]
        about = {name: typed[name] for name in ("entry", "reason", "section") if name in typed}
        competitions.adjust(adjustment=Adjustment(points=points, **about), by=by)

    return form_page(request, form, act, back=url("desk-division", by, pk), title=_("A points penalty"))


@desk_page
def playoff(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    entry = _entry(by, pk)
    section = request.GET.get("section", "")
    groups = (group for name, group in level_groups(entry.competition) if name == section)
    group = next((group for group in groups if entry in group), None)
    if group is None:
        messages.error(request, _("%(team)s are not level on points with anybody.") % {"team": entry})
        return redirect(url("desk-division", by, entry.competition_id))
    form = PlayoffForm(posted(request), entries=group)
    return form_page(
        request,
        form,
        lambda: competitions.order_level_teams(
            entries=form.in_order(), reason=form.cleaned_data["reason"], section=section, by=by
        ),
        back=url("desk-division", by, entry.competition_id),
        title=_("The order after a play-off"),
        intro=_("These teams are level on points. Give 1 to the one that is to be highest."),
    )


@desk_page
@require_POST
def take_back(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    adjustment = get_object_or_404(Adjustment, pk=pk, entry__competition__season__league=by.league)
    return button_pressed(
        request,
        lambda: competitions.remove_adjustment(adjustment=adjustment, by=by),
        back=url("desk-division", by, adjustment.entry.competition_id),
        done=_("Taken back."),
    )
