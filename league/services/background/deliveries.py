"""Delivering changes to webhooks: at least once, and in order."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from standardwebhooks.webhooks import Webhook as Signer

from league import broker, languages
from league.broker import Message, Queue
from league.models import Change, Delivery, Webhook
from league.queries import feed

if TYPE_CHECKING:
    from league.outbound import Answer

# If its worker dies, a webhook is taken up again after this long.
CLAIMED_FOR = timedelta(seconds=30)
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=10), timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=1)
KEPT_FOR = timedelta(days=30)


def request_deliveries(changes: Sequence[Change]) -> None:
    """Of one league's public changes, in the transaction that records them."""
    for webhook in Webhook.objects.filter(league=changes[0].league_id, is_on=True) if changes else ():
        wanted = [
            Delivery(webhook=webhook, change=change) for change in changes if webhook.wants(change.kind)
        ]
        if Delivery.objects.bulk_create(wanted, batch_size=500) and webhook.not_before <= timezone.now():
            broker.enqueue(delivering(webhook.pk))


def delivering(webhook_id: int) -> Message:
    return Message(Queue.WEBHOOKS, "deliver", (webhook_id,))


def webhooks_due() -> Iterator[Message]:
    due = _to_send().filter(webhook__not_before__lte=timezone.now()).order_by("webhook")
    return map(delivering, due.values_list("webhook", flat=True).distinct())


def deliver(webhook_id: int) -> None:
    """One delivery, which then calls for the next. So webhooks take turns, however much one has waiting."""
    webhook, waiting, now = (
        Webhook.objects.filter(pk=webhook_id),
        _to_send().filter(webhook=webhook_id),
        timezone.now(),
    )
    if not (waiting.exists() and webhook.filter(not_before__lte=now).update(not_before=now + CLAIMED_FOR)):
        return
    in_turn = waiting.select_related("webhook__league", "change").order_by(F("change").asc(nulls_first=True))
    if delivery := in_turn.first():
        with languages.speaking_as(delivery.webhook.league):
            answer = _post(delivery, now)
        Delivery.objects.filter(pk=delivery.pk).update(
            state=_state_after(delivery, answer), attempts=F("attempts") + 1, tried_at=now, **answer._asdict()
        )
        if answer.error and delivery.change:
            # Unless a secretary has just mended it, or asked for a test.
            webhook.filter(not_before=now + CLAIMED_FOR).update(**_backing_off(delivery.webhook, answer))
            return
        if delivery.change:
            webhook.update(failing_since=None)
    webhook.update(not_before=now)
    over = Delivery.objects.exclude(state=Delivery.State.WAITING)
    over.filter(webhook=webhook_id, created_at__lt=now - KEPT_FOR).delete()
    if waiting.exists():
        broker.send(delivering(webhook_id))


def _to_send() -> QuerySet[Delivery]:
    """One that is switched off can still be tested."""
    return Delivery.objects.filter(Q(webhook__is_on=True) | Q(change=None), state=Delivery.State.WAITING)


def _post(delivery: Delivery, now: datetime) -> "Answer":
    from league import outbound  # requests is slow to load, and most processes post nothing

    webhook, change = delivery.webhook, delivery.change
    data = {"league": webhook.league.slug, **(feed.items_of([change])[0]._asdict() if change else {})}
    payload = {"type": delivery.kind, "timestamp": (change or delivery).created_at, "data": data}
    body = json.dumps(payload, cls=DjangoJSONEncoder)
    headers = {
        "content-type": "application/json",
        "user-agent": "Matador",
        "webhook-id": str(delivery),
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(str(delivery), now, body),
    }
    return outbound.post(webhook.url, body.encode(), headers)


def _state_after(delivery: Delivery, answer: "Answer") -> str:
    if not answer.error:
        return Delivery.State.DELIVERED
    return Delivery.State.WAITING if delivery.change else Delivery.State.FAILED


def _backing_off(webhook: Webhook, answer: "Answer") -> dict[str, Any]:
    """It waits as long again as it has been failing, so each wait is twice the last."""
    now = timezone.now()
    since = webhook.failing_since or now
    if now - since >= GIVE_UP_AFTER or answer.status == HTTPStatus.GONE:
        return {"failing_since": since, "not_before": now, "is_on": False, "gave_up_at": now}
    return {"failing_since": since, "not_before": now + min(FIRST_WAIT + (now - since), LONGEST_WAIT)}
