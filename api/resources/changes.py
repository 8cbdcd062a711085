from rest_framework import serializers

from api.base import Readable, RowSerializer
from league.models import Change


class ChangeSerializer(RowSerializer[Change]):
    author = serializers.CharField(read_only=True)
    summary = serializers.CharField(source="__str__", read_only=True)
    kind = serializers.CharField(
        read_only=True, help_text="Such as result.confirmed or fixture.moved. Later releases add more."
    )
    fixture = serializers.IntegerField(source="fixture_id", allow_null=True, read_only=True)

    class Meta:
        model = Change
        fields = ["id", "created_at", "author", "summary", "kind", "fixture"]


class Changes(Readable[Change]):
    """The log of who changed what, newest first."""

    queryset = Change.objects.select_related("user", "key__team", "player")
    serializer_class = ChangeSerializer
    secretaries_only = True
