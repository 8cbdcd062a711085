from rest_framework import serializers

from api.base import Readable, RowSerializer
from league.models import Change


class ChangeSerializer(RowSerializer[Change]):
    author = serializers.CharField(read_only=True)
    summary = serializers.CharField(source="__str__", read_only=True)

    class Meta:
        model = Change
        fields = ["id", "created_at", "author", "summary"]


class Changes(Readable[Change]):
    """The log of who changed what, newest first."""

    queryset = Change.objects.select_related("user", "key__team", "player")
    serializer_class = ChangeSerializer
    secretaries_only = True
