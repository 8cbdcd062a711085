"""Competitions, their entries and fixtures, and entering a result."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league import presets
from league.admin.base import ReadOnlyAdmin, ServiceAdmin, operator
from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.forms.results import ResultForm
from league.models import Adjustment, Competition, Entry, Fixture
from league.services import competitions, fixtures
from league.services.transaction import Actor
from league.views import questions
from league.views.cards import result_page


@admin.register(Competition)
class CompetitionAdmin(ServiceAdmin[Competition]):
    list_display = ["name", "season", "season__league", "format", "tier"]
    list_filter = ["season__league", "format"]
    search_fields = ["name", "season__name", "season__league__name"]
    autocomplete_fields = ["season"]
    readonly_fields = ["format"]
    actions = ["make_fixtures"]
    settled = ("season",)
    via = "season.league"

    def get_fields(self, request: HttpRequest, obj: Competition | None = None) -> list[Any]:
        first = ["season", "name", "format", "tier", "meetings", "promoted", "relegated"]
        first += ["match_night", "match_time"]
        return [*first, *(name for name in super().get_fields(request, obj) if name not in first)]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"card_format": presets.CARDS["nine-pairs"].card().as_json()}

    def store(self, row: Competition, by: Actor) -> None:
        competitions.save_competition(competition=row, by=by)

    @admin.action(description=_("Work out the fixtures, and preview them"), permissions=["change"])
    def make_fixtures(self, request: HttpRequest, queryset: QuerySet[Competition]) -> HttpResponse | None:
        """The preview is the desk's, from which they are published."""
        season, *others = {division.season for division in queryset}
        by = Actor.signed_in(request.user, season.league)
        try:
            if others:
                raise Refused(gettext("Choose the divisions of one season at a time."))
            if by is None:
                raise Refused(gettext("The preview is on the league's desk, which is for its secretaries."))
            job = fixtures.plan_schedule(season=season, divisions=list(queryset), by=by)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return None
        return redirect("desk-preview", season.league.slug, job.pk)


@admin.register(Entry)
class EntryAdmin(ServiceAdmin[Entry]):
    list_display = ["name", "competition", "competition__season", "club", "withdrawal"]
    list_filter = ["competition__season__league", "withdrawal"]
    list_select_related = ["competition__season", "club"]
    search_fields = ["name", "competition__name"]
    autocomplete_fields = ["competition", "team"]
    fields = ["competition", "team", "withdrawal"]
    settled = ("competition", "team")
    via = "competition.season.league"

    def store(self, row: Entry, by: Actor) -> None:
        if not row.pk:
            if hasattr(row.competition, "event"):
                raise Refused(gettext("A cup's entrants are added on its own page of the desk."))
            (entry,) = competitions.enter_teams(competition=row.competition, teams=[row.team], by=by)
            row.pk, row.name = entry.pk, entry.name
        competitions.withdraw(
            entry=row, treatment=Withdrawal(row.withdrawal) if row.withdrawal else None, by=by
        )


@admin.register(Adjustment)
class AdjustmentAdmin(ServiceAdmin[Adjustment]):
    list_display = ["entry", "points", "place", "reason", "made_on"]
    list_filter = ["entry__competition__season__league"]
    search_fields = ["entry__name", "reason"]
    autocomplete_fields = ["entry"]
    exclude = ["made_on"]
    settled = ()
    via = "entry.competition.season.league"
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Adjustment | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Adjustment | None = None) -> bool:
        closed = obj is not None and obj.entry.competition.season.is_closed
        return not closed and request.user.has_perm("league.delete_adjustment")

    def store(self, row: Adjustment, by: Actor) -> None:
        competitions.adjust(adjustment=row, by=by)

    def delete_model(self, request: HttpRequest, obj: Adjustment) -> None:
        self.write(request, obj, lambda row, by: competitions.remove_adjustment(adjustment=row, by=by))


@admin.register(Fixture)
class FixtureAdmin(ReadOnlyAdmin[Fixture]):
    list_display = ["__str__", "competition", "starts_at", "result", "enter_result_link"]
    list_filter = [
        "competition__season__league",
        "competition",
        "state",
        ("result", admin.EmptyFieldListFilter),
    ]
    list_select_related = ["competition", "home", "away", "result"]
    search_fields = ["home__name", "away__name", "venue__name"]
    date_hierarchy = "starts_at"
    fields = [
        "competition",
        "round",
        "home",
        "away",
        "venue",
        "starts_at",
        "state",
        "result",
        "enter_result_link",
    ]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.enter_result)
        return [path("<int:pk>/result/", view, name="league_fixture_result"), *super().get_urls()]

    @admin.display(description="")
    def enter_result_link(self, fixture: Fixture) -> str:
        url = reverse("admin:league_fixture_result", args=[fixture.pk])
        return format_html('<a href="{}">{}</a>', url, _("Enter result")) if fixture.away_id else ""

    def enter_result(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perm("league.add_result"):
            raise PermissionDenied
        fixture = get_object_or_404(Fixture.objects.in_full(), pk=pk)
        form = ResultForm(request.POST or None, fixture=fixture)
        context = self.admin_site.each_context(request) | {"opts": self.opts}
        by = operator(request, fixture.league)
        questions.will_ask(request, by)
        return result_page(
            request,
            by,
            form,
            lambda: [form.submission()],
            back=reverse("admin:league_fixture_changelist"),
            template="admin/league/fixture/result",
            **context | {"title": _("Enter result"), "subtitle": fixture},
        )
