from api.base import Readable, RowSerializer
from league.models import Job


class JobSerializer(RowSerializer[Job]):
    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "outcome", "error", "created_at"]


class Jobs(Readable[Job]):
    """Background work, newest first. Poll one until it is done or failed."""

    queryset = Job.objects.all()
    serializer_class = JobSerializer
    secretaries_only = True
