from typing import Any, TypeVar, cast

from django.contrib import admin
from django.db.models import Model
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse

from league.errors import Refused
from league.forms.rendering import refusals_on
from league.models import League, User
from league.services.transaction import Actor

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
    """An ordinary form, whose `save_model` calls a service. `settled` fields are chosen once, when adding."""

    settled: tuple[str, ...] = ("league",)

    def get_readonly_fields(self, request: HttpRequest, obj: Row | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(self.settled if obj else ())]

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        """Removing is done on the desk, which knows when to archive instead."""
        return False

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A refusal undoes the request, which is then run again to show it beside what was typed."""
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Refused as refusal:
            request.META[REFUSAL] = refusal
            return super().changeform_view(request, *args, **kwargs)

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
