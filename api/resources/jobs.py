from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from league.models import Job
from league.services.background import cancel_job
from league.services.fixtures import publish_schedule


class JobSerializer(RowSerializer[Job]):
    progress = serializers.IntegerField(
        source="progress_now", min_value=0, max_value=100, help_text="Out of 100."
    )

    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "outcome", "error", "is_cancelled", "created_at"]


def accepted(job: Job) -> Response:
    """The answer to a request for long work."""
    location = reverse("api:job-detail", args=[job.league.slug, job.pk])
    return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED, headers={"Location": location})


class Jobs(Readable[Job]):
    """Background work, newest first. Poll one until it is done or failed."""

    queryset = Job.objects.all()
    serializer_class = JobSerializer
    secretaries_only = True
    filterset_fields = ["kind", "state"]
    ordering_fields = ["id"]

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def publish(self, request: Request, **_: Any) -> Response:
        """Publish the fixtures that a schedule's job worked out."""
        publish_schedule(job=self.get_object(), by=self.by)
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, **_: Any) -> Response:
        """Stop a job. It ends as failed, with `is_cancelled`, and stores nothing."""
        cancel_job(job=self.get_object(), by=self.by)
        return self.shown()
