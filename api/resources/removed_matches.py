from rest_framework import serializers

from api.base import Readable, RowSerializer
from api.resources.results import RevisionSerializer
from league.models import RemovedMatch


class RemovedMatchSerializer(RowSerializer[RemovedMatch]):
    fixture = serializers.IntegerField(source="number", read_only=True, help_text="The id that it had.")
    author = serializers.CharField(read_only=True, help_text="Who removed it.")
    revisions = RevisionSerializer(many=True, read_only=True)

    class Meta:
        model = RemovedMatch
        fields = [
            *("id", "fixture", "season", "competition", "home", "away", "starts_at"),
            *("reason", "author", "created_at", "revisions"),
        ]


class RemovedMatches(Readable[RemovedMatch]):
    """Fixtures that had a result when they were removed, alone or with their division or season."""

    queryset = RemovedMatch.objects.select_related("user", "key__team").prefetch_related(
        "revisions__user", "revisions__key__team", "revisions__games__appearances"
    )
    serializer_class = RemovedMatchSerializer
    secretaries_only = True
