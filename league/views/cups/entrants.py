from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST

from league.forms.cups.entrants import AddEntrantsForm, EntrantForm, PartnerForm, ReplaceForm
from league.models import Event
from league.queries.cups.events import is_open_to_entrants, rivals_of
from league.services import cups
from league.services.transaction import Actor
from league.views.cups.base import organiser_page
from league.views.forms import ask_first, button_pressed, form_page, posted, url


@organiser_page
def listing(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = AddEntrantsForm(posted(request), event=event)
    entries = list(
        (event.competition.entries if event.group_of else rivals_of(event)).select_related(
            "club", "competition"
        )
    )
    return form_page(
        request,
        form,
        lambda: cups.add_entrants(event=event, by=by, **form.entrants),
        back=request.path,
        template="cups/entrants",
        done=_("Entered."),
        entries=entries,
        here=sum(entry.is_checked_in for entry in entries),
        is_open=is_open_to_entrants(event),
    )


@organiser_page
@require_POST
def check_in(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    wanted = request.POST.get("entry")
    chosen = [entry for entry in event.competition.entries.all() if wanted in (str(entry.pk), "all")]
    return button_pressed(
        request,
        lambda: cups.check_in(event=event, entries=chosen, by=by),
        back=url("desk-cup-entrants", by, event.pk) + (f"#entry-{chosen[0].pk}" if len(chosen) == 1 else ""),
        done=_("Checked in."),
    )


@organiser_page
def seed(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    return ask_first(
        request,
        lambda: cups.seed_by_rating(event=event, by=by),
        back=url("desk-cup-entrants", by, event.pk),
        title=_("Seed by rating?"),
        intro=_(
            "Every entrant is seeded by the average of its players' ratings, in place of any seed it has."
        ),
        button=_("Seed them"),
        done=pgettext("done", "Seeded."),
    )


@organiser_page
def entrant(request: HttpRequest, by: Actor, event: Event, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(event.competition.entries, pk=entry_id)
    form = EntrantForm(posted(request), entry=entry, event=event)
    return form_page(
        request,
        form,
        lambda: cups.change_entrant(entry=entry, by=by, **form.cleaned_data),
        back=url("desk-cup-entrants", by, event.pk),
        template="cups/entrant",
        title=entry.name,
        entry=entry,
    )


@organiser_page
def partner(request: HttpRequest, by: Actor, event: Event, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(event.competition.entries, pk=entry_id)
    form = PartnerForm(posted(request), entry=entry, event=event)

    def change() -> None:
        joining = form.cleaned_data["joining"] or form.cleaned_data["newcomer"]
        cups.replace_partner(entry=entry, leaving=form.cleaned_data["leaving"], joining=joining, by=by)

    return form_page(
        request,
        form,
        change,
        back=url("desk-cup-entrants", by, event.pk),
        title=_("A new partner for %(name)s") % {"name": entry},
        intro=_("The pair keeps its place and its points."),
    )


@organiser_page
def replace(request: HttpRequest, by: Actor, event: Event, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(event.competition.entries, pk=entry_id)
    form = ReplaceForm(posted(request), event=event)
    return form_page(
        request,
        form,
        lambda: cups.replace_entrant(entry=entry, team=form.cleaned_data["team"], by=by),
        back=url("desk-cup-entrants", by, event.pk),
        title=_("Somebody else in place of %(name)s") % {"name": entry},
        intro=_("They take the same place in the draw. Nothing else in it changes."),
    )


@organiser_page
def remove(request: HttpRequest, by: Actor, event: Event, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(event.competition.entries, pk=entry_id)
    return ask_first(
        request,
        lambda: cups.remove_entrant(entry=entry, by=by),
        back=url("desk-cup-entrants", by, event.pk),
        title=_("Take %(name)s out?") % {"name": entry},
        button=_("Take them out"),
        done=_("Taken out."),
    )
