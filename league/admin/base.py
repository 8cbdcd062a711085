from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from league.errors import Busy, Refused
from league.forms.rendering import refusals_on
from league.models import League, User
from league.models.files import file_fields
from league.models.naming import Named, name_has
from league.services.checking import NewWarnings
from league.services.transaction import Actor
from league.views import questions
from league.views.access import page

Row = TypeVar("Row", bound=Model)

REFUSAL = "matador.refusal"


class RefusedForm(ModelForm[Any]):
    refusal: Refused

    def clean(self) -> None:
        with refusals_on(self):
            raise self.refusal


def operator(request: HttpRequest, league: League) -> Actor:
    return Actor(league, user=cast(User, request.user))


class ServiceAdmin(admin.ModelAdmin[Row]):
    """An ordinary form, whose `store` calls a service. `settled` fields are chosen once, when adding."""

    settled: tuple[str, ...] = ("league",)
    via = "league"  # the way from a row to its league

    def store(self, row: Row, by: Actor) -> None:
        raise NotImplementedError

    def save_model(self, request: HttpRequest, obj: Row, form: Any, change: bool) -> None:
        self.write(request, obj, self.store)

    def write(self, request: HttpRequest, row: Row, act: Callable[[Row, Actor], None]) -> None:
        by = operator(request, attrgetter(self.via)(row))
        questions.will_ask(request, by)
        questions.asking(request, lambda: act(row, by))

    def get_readonly_fields(self, request: HttpRequest, obj: Row | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(self.settled if obj else ())]

    def get_exclude(self, request: HttpRequest, obj: Row | None = None) -> list[str]:
        """Files are chosen on the desk."""
        return [
            *(super().get_exclude(request, obj) or ()),
            *(field.name for field in file_fields(self.model)),
        ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        if issubclass(self.model, Named):
            found |= queryset.filter(name_has(search_term))
        return found, has_duplicates

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        """Removing is done on the desk, which knows when to archive instead."""
        return False

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A refusal undoes the request, which is then run again to show it beside what was typed."""
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Busy:
            raise  # for the page that offers to send it again
        except Refused as refusal:
            request.META[REFUSAL] = refusal
            return super().changeform_view(request, *args, **kwargs)
        except NewWarnings as new:
            return self._ask(request, new)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().delete_view(request, *args, **kwargs)
        except NewWarnings as new:
            return self._ask(request, new)

    def _ask(self, request: HttpRequest, new: NewWarnings) -> HttpResponse:
        return page(
            request,
            "admin/league/question",
            **self.admin_site.each_context(request),
            **questions.question(new.warnings),
            title=_("Nothing is saved yet. Check this first."),
            subtitle=None,
            back=request.path,
            sent=questions.sent_fields(request),
        )

    def get_form(
        self, request: HttpRequest, obj: Row | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if refusal := request.META.get(REFUSAL):
            kwargs["form"] = type("RefusedForm", (RefusedForm,), {"refusal": refusal})
        return super().get_form(request, obj, change, **kwargs)


class ReadOnlyAdmin(admin.ModelAdmin[Row]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False
