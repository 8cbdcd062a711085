from dataclasses import replace
from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import ByName
from api.parsers import BoundedJSONParser
from league.models import Upload
from league.models.fields import NAME_LENGTH
from league.services import imports
from league.services.imports import Choices, FileKind
from league.sheets import MAX_BYTES
from league.sheets.limits import MAX_ROWS


class ChoicesParser(BoundedJSONParser):
    max_values = 2 * MAX_ROWS  # any row of a file may have had its questions


class UploadSerializer(RowSerializer[Upload]):
    state = serializers.ChoiceField(Upload.State.choices, read_only=True)
    progress = serializers.IntegerField(read_only=True, help_text="Out of 100.")
    error = serializers.CharField(read_only=True)
    left_alone = serializers.ListField(
        child=serializers.CharField(), read_only=True, help_text="What undoing it did not put back, and why."
    )

    class Meta:
        model = Upload
        fields = [
            "id",
            "name",
            "state",
            "progress",
            "error",
            "choices",
            "preview",
            "left_alone",
            "created_at",
        ]
        read_only_fields = fields


class ChoicesSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(FileKind.choices, required=False)
    season = serializers.CharField(
        max_length=NAME_LENGTH, required=False, allow_blank=True, help_text="A name."
    )
    division = serializers.CharField(
        max_length=NAME_LENGTH, required=False, allow_blank=True, help_text="A name, for rows that give none."
    )
    encoding = serializers.CharField(
        max_length=40,
        required=False,
        allow_blank=True,
        help_text="Of a text file, such as cp1250. Empty: detected.",
    )
    day_first = serializers.BooleanField(required=False, allow_null=True)
    columns = ByName(
        child=serializers.IntegerField(allow_null=True),
        required=False,
        help_text="By field, counting from 0.",
    )
    same_as = ByName(
        child=serializers.CharField(allow_blank=True),
        required=False,
        help_text="From a new name to the one that is meant.",
    )
    overwrite = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="Fixtures whose conflict the file wins."
    )
    overwrite_all = serializers.BooleanField(required=False)
    replace = ByName(
        child=serializers.BooleanField(),
        required=False,
        help_text="By the `fixture` of each of the preview's `replacements`, whether to make it.",
    )
    replace_all = serializers.BooleanField(
        required=False, allow_null=True, help_text="The same for the rest. Null: those that are plain."
    )


class NewUploadSerializer(ChoicesSerializer):
    file = serializers.FileField(required=False)
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="Instead of a file.")
    confirm = serializers.BooleanField(default=False, help_text="Import it without waiting for a preview.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("text" in attrs):
            raise serializers.ValidationError(gettext("Send either a file or text."))
        return attrs


class ConfirmationSerializer(serializers.Serializer[Any]):
    basis = serializers.CharField(max_length=64, help_text="The preview's.")


ACCEPTED = {status.HTTP_202_ACCEPTED: UploadSerializer}


class Uploads(Readable[Upload]):
    """Spreadsheets being imported. After each write, poll the upload until it is no longer `working`."""

    queryset = Upload.objects.defer("content").select_related("job")
    serializer_class = UploadSerializer
    parser_classes = [ChoicesParser, MultiPartParser]
    secretaries_only = True

    @extend_schema(request=NewUploadSerializer, responses=ACCEPTED)
    def create(self, request: Request, **_: Any) -> Response:
        """Send a file, to get a preview of what it would add and change."""
        sent = dict(self.validated(NewUploadSerializer))
        file, text, at_once = sent.pop("file", None), sent.pop("text", ""), sent.pop("confirm")
        name, content = (file.name, file.read(MAX_BYTES + 1)) if file else (gettext("Text"), text.encode())
        choices = Choices(**sent if file else sent | {"encoding": "utf-8"})
        return self._accepted(
            imports.receive(name=name, content=content, choices=choices, at_once=at_once, by=self.by)
        )

    @extend_schema(request=ChoicesSerializer, responses=ACCEPTED)
    def partial_update(self, request: Request, **_: Any) -> Response:
        """Answer the preview's questions, or correct its guesses, to get a new one."""
        upload = self.get_object()
        choices = replace(Choices(**upload.choices), **self.validated(ChoicesSerializer))
        imports.reconsider(upload=upload, choices=choices, by=self.by)
        return self._accepted(upload)

    @extend_schema(request=ConfirmationSerializer, responses=ACCEPTED)
    @action(detail=True, methods=["post"])
    def confirm(self, request: Request, **_: Any) -> Response:
        """Import all of it. If the preview no longer holds, the upload is `ready` again with a new one."""
        upload = self.get_object()
        imports.confirm(upload=upload, basis=self.validated(ConfirmationSerializer)["basis"], by=self.by)
        return self._accepted(upload)

    @extend_schema(request=None, responses=ACCEPTED)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, **_: Any) -> Response:
        """Remove what it added and put back what it changed, but for what is then in `left_alone`."""
        upload = self.get_object()
        imports.start_undoing(upload=upload, by=self.by)
        return self._accepted(upload)

    def _accepted(self, upload: Upload) -> Response:
        return Response(UploadSerializer(upload).data, status.HTTP_202_ACCEPTED)
