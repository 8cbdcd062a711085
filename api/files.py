"""Logos, badges and notices' files: read by their address, and written in base64."""

from base64 import b64decode
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.reverse import reverse

from league.errors import Refused
from league.models import SiteFile
from league.services import files


class Base64(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return b64decode(super().to_internal_value(data))
        except ValueError as error:
            raise serializers.ValidationError(_("This is not base64.")) from error

    def run_validators(self, value: Any) -> None:
        """Those of text do not apply to what it stands for."""


@extend_schema_field(OpenApiTypes.URI)
class FileAddress(serializers.ReadOnlyField):
    """`source` is the column that holds the file's key."""

    def __init__(self, source: str) -> None:
        super().__init__(source=source, allow_null=True, help_text="In a private league, it needs the token.")

    def to_representation(self, key: str) -> str:
        return address_of(key, self.context["view"])


def address_of(key: str, view: Any) -> str:
    return reverse("api:file", args=[view.league.slug, key], request=view.request)


class NewFile(Base64):
    """Apart from the address, so that what was read can be sent back unchanged."""

    def __init__(
        self,
        source: str,
        read: Callable[[bytes], SiteFile] = files.emblem,
        kinds: str = "A JPEG, PNG or WebP",
    ) -> None:
        about = f"{kinds}, in base64. Null removes the one that is there."
        super().__init__(source=source, write_only=True, required=False, allow_null=True, help_text=about)
        self.read = read

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self.read(super().to_internal_value(data))
        except Refused as refusal:
            raise serializers.ValidationError(str(refusal)) from refusal
