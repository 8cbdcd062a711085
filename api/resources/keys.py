from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import InLeague
from league.models import AccessKey, Competition
from league.services import people
from league.views import links


class KeySerializer(RowSerializer[AccessKey]):
    competition = InLeague(
        "season__league", queryset=Competition.objects.all(), required=False, allow_null=True
    )

    class Meta:
        model = AccessKey
        fields = [
            "id",
            "kind",
            "role",
            "label",
            "team",
            "competition",
            "created_at",
            "expires_at",
            "revoked_at",
        ]
        read_only_fields = ["expires_at", "revoked_at"]


class NewKeySerializer(KeySerializer):
    secret = serializers.CharField(
        read_only=True, help_text="The token, or the whole link. It is given only now."
    )

    class Meta(KeySerializer.Meta):
        fields = [*KeySerializer.Meta.fields, "secret"]


class Keys(DestroyModelMixin, Readable[AccessKey]):
    """API tokens, private links and invitations. Deleting one revokes it."""

    queryset = AccessKey.objects.all()
    serializer_class = KeySerializer
    filterset_fields = ["kind", "role"]
    secretaries_only = True

    @extend_schema(request=KeySerializer, responses={201: NewKeySerializer})
    def create(self, request: Request, **_: Any) -> Response:
        key, secret = people.issue_key(by=self.by, **self.validated(KeySerializer))
        shown = {**KeySerializer(key).data, "secret": links.as_handed_out(request, key, secret)}
        return Response(shown, status.HTTP_201_CREATED)

    def perform_destroy(self, instance: AccessKey) -> None:
        people.revoke_key(key=instance, by=self.by)
