"""Webhooks. A secret is shown once, on the page that makes it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.webhooks import WebhookForm
from league.forms.rendering import refusals_on
from league.models import Delivery, Webhook
from league.services import webhooks
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.double_clicks import form_digest
from league.views.forms import ask_first, button_pressed, form_page, posted, url

PAGE_SIZE = 20


@desk_page
def add(request: HttpRequest, by: Actor) -> HttpResponse:
    form = WebhookForm(posted(request), league=by.league, instance=Webhook(league=by.league))
    back, title = url("desk-settings", by), _("A new webhook")
    if form.is_valid():
        with refusals_on(form):
            added = webhooks.add_webhook(webhook=form.instance, occasion=form_digest(request), by=by)
            advice = _(
                "Give the webmaster this secret, to check that a message is yours. It is not shown again."
            )
            onward = url("desk-webhook", by, added.pk)
            return page(request, "desk/secret", title=title, advice=advice, secret=added.secret, back=onward)
    intro = _("Matador will tell another website of each change as it happens.")
    return page(request, "desk/form", form=form, back=back, title=title, intro=intro, button=_("Add it"))


@desk_page
def webhook(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    stored, edited = (get_object_or_404(by.league.webhooks, pk=pk) for _copy in range(2))
    return form_page(
        request,
        WebhookForm(posted(request), league=by.league, instance=edited),
        lambda: webhooks.change_webhook(webhook=edited, by=by),
        back=request.path,
        template="desk/webhook",
        webhook=stored,
        shown=Paginator(stored.deliveries.select_related("change"), PAGE_SIZE).get_page(
            request.GET.get("page")
        ),
        is_testing=stored.deliveries.filter(change=None, state=Delivery.State.WAITING).exists(),
    )


@desk_page
@require_POST
def test(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    tested = get_object_or_404(by.league.webhooks, pk=pk)
    back = url("desk-webhook", by, pk)
    return button_pressed(request, lambda: webhooks.send_test(webhook=tested, by=by), back=back, done=None)


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    doomed = get_object_or_404(by.league.webhooks, pk=pk)
    return ask_first(
        request,
        lambda: webhooks.remove_webhook(webhook=doomed, by=by),
        back=url("desk-settings", by),
        title=_("Remove the webhook to %(name)s?") % {"name": doomed},
        intro=_("Its secret goes too, and anything that is waiting is not sent."),
        button=_("Remove"),
        done=_("Removed."),
    )
