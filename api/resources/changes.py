from typing import Any, cast

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.previews import done_or_previewed, or_rehearsal, previewable
from league.models import Change
from league.models.changes import ChangeQuerySet
from league.services import undoing


class ChangeSerializer(RowSerializer[Change]):
    author = serializers.CharField(read_only=True)
    summary = serializers.CharField(source="__str__", read_only=True)
    kind = serializers.CharField(
        read_only=True, help_text="Such as result.confirmed or fixture.moved. Later releases add more."
    )
    fixture = serializers.IntegerField(source="fixture_id", allow_null=True, read_only=True)
    can_be_undone = serializers.BooleanField(read_only=True)

    class Meta:
        model = Change
        fields = ["id", "created_at", "author", "summary", "kind", "fixture", "can_be_undone"]


class Changes(Readable[Change]):
    """The log of who changed what, newest first."""

    queryset = Change.objects.all()
    serializer_class = ChangeSerializer
    secretaries_only = True

    def get_queryset(self) -> QuerySet[Change]:
        return cast(ChangeQuerySet, super().get_queryset()).for_reading()

    @previewable(request=None, responses=or_rehearsal(ChangeSerializer))
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, **_: Any) -> Response:
        """Put back all that it changed. If any of that has changed since, the code is `overtaken`.

        An import is undone all the same, but for what has changed since.
        """
        change = self.get_object()
        return done_or_previewed(self, lambda: undoing.undo(change=change, by=self.by), self.shown)
