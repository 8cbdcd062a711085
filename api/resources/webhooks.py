from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from league.models import Delivery, Webhook
from league.queries import feed
from league.services import webhooks


class WebhookSerializer(RowSerializer[Webhook]):
    kinds = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        max_length=len(feed.PUBLIC),
        help_text="Any of the feed's kinds. Empty: all, with those that later releases add.",
    )

    class Meta:
        model = Webhook
        fields = ["id", "url", "kinds", "is_on", "failing_since", "gave_up_at"]


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(
        read_only=True, help_text="To check signatures with. It is given only now."
    )

    class Meta(WebhookSerializer.Meta):
        fields = [*WebhookSerializer.Meta.fields, "secret"]


class DeliverySerializer(RowSerializer[Delivery]):
    message_id = serializers.CharField(source="__str__", help_text="Its header `webhook-id`.")
    kind = serializers.CharField()
    change = serializers.IntegerField(source="change_id", allow_null=True, help_text="Its id in the feed.")

    class Meta:
        model = Delivery
        fields = [
            "message_id",
            "kind",
            "change",
            "state",
            "created_at",
            "attempts",
            "tried_at",
            "status",
            "error",
        ]


class Webhooks(DestroyModelMixin, Writable[Webhook]):
    """Addresses to which the feed's changes are posted, signed as Standard Webhooks says."""

    queryset = Webhook.objects.all()
    serializer_class = WebhookSerializer
    secretaries_only = True

    @extend_schema(request=WebhookSerializer, responses={201: NewWebhookSerializer})
    def create(self, request: Request, **_: Any) -> Response:
        """It is sent whatever changes from now on."""
        new = Webhook(league=self.league, **self.validated(WebhookSerializer))
        added = webhooks.add_webhook(webhook=new, by=self.by)
        return Response(NewWebhookSerializer(added).data, status.HTTP_201_CREATED)

    def save(self, row: Webhook) -> None:
        webhooks.change_webhook(webhook=row, by=self.by)

    def perform_destroy(self, instance: Webhook) -> None:
        webhooks.remove_webhook(webhook=instance, by=self.by)

    @extend_schema(request=None, responses={202: DeliverySerializer})
    @action(detail=True, methods=["post"])
    def test(self, request: Request, **_: Any) -> Response:
        """Post a `webhook.test`, once. Look for the answer among its `deliveries`."""
        test = webhooks.send_test(webhook=self.get_object(), by=self.by)
        return Response(DeliverySerializer(test).data, status.HTTP_202_ACCEPTED)

    @extend_schema(responses=DeliverySerializer(many=True))
    @action(detail=True, filter_backends=[])
    def deliveries(self, request: Request, **_: Any) -> Response:
        """Those that wait, and those of the last 30 days, newest first."""
        deliveries: Any = self.get_object().deliveries.select_related("change")
        shown: Any = self.paginate_queryset(deliveries)
        return self.get_paginated_response(DeliverySerializer(shown, many=True).data)
