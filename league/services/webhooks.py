"""Setting up webhooks. `background/deliveries.py` sends to them."""

import secrets
from base64 import b64encode

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from league import broker
from league.errors import Refused
from league.models import Delivery, Webhook
from league.models.changes import Kind
from league.queries import feed
from league.services import background, changes
from league.services.rows import check, save
from league.services.transaction import Actor, write

MOST_WEBHOOKS = 10


@write()
def add_webhook(*, webhook: Webhook, by: Actor, occasion: str | None = None) -> Webhook:
    """Asking twice on one `occasion` makes one."""
    seed = repr((occasion or secrets.token_hex(), by.league.pk))
    webhook.secret = (
        "whsec_" + b64encode(salted_hmac("matador.webhook", seed, algorithm="sha256").digest()).decode()
    )
    if added := by.league.webhooks.filter(secret=webhook.secret).first():
        return added
    if by.league.webhooks.count() >= MOST_WEBHOOKS:
        raise Refused(_("A league can have %(most)d webhooks. Remove one first.") % {"most": MOST_WEBHOOKS})
    _check(webhook)
    save(webhook, by=by)
    return webhook


@write()
def change_webhook(*, webhook: Webhook, by: Actor) -> None:
    """Whatever is waiting is tried again at once, but for any kind that is no longer wanted."""
    if edited := {field.name for field in webhook.edited_fields()}:
        if edited != {"is_on"} or webhook.is_on:  # one whose address is no longer allowed can be switched off
            _check(webhook)
        webhook.not_before, webhook.failing_since = timezone.now(), None
        webhook.gave_up_at = None if webhook.is_on else webhook.gave_up_at
        save(webhook, by=by)
    if webhook.kinds:
        waiting = webhook.deliveries.filter(state=Delivery.State.WAITING, change__isnull=False)
        waiting.exclude(change__kind__in=webhook.kinds).delete()


@write()
def remove_webhook(*, webhook: Webhook, by: Actor) -> None:
    Webhook.objects.filter(pk=webhook.pk).delete()
    changes.record(Kind.WEBHOOK_DELETED, webhook, name=webhook, by=by)


@write()
def send_test(*, webhook: Webhook, by: Actor) -> Delivery:
    """It goes before anything else that waits, and is tried once. The rest then follows."""
    test, is_new = webhook.deliveries.get_or_create(change=None, state=Delivery.State.WAITING)
    if is_new:
        Webhook.objects.filter(pk=webhook.pk, failing_since__isnull=False).update(not_before=timezone.now())
        broker.enqueue(background.delivering(webhook.pk))
    return test


def _check(webhook: Webhook) -> None:
    from league import outbound  # slow to load

    check(webhook)
    if why_not := outbound.why_not(webhook.url):
        raise Refused(why_not, field="url")
    if webhook.league.webhooks.filter(url=webhook.url).exclude(pk=webhook.pk).exists():
        raise Refused(_("The league has a webhook to that address already."), field="url", code="unique")
    if unknown := [kind for kind in webhook.kinds if kind not in feed.PUBLIC]:
        raise Refused(_("The feed has no kind “%(kind)s”.") % {"kind": unknown[0]}, field="kinds")
