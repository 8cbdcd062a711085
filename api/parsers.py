"""JSON, within limits that are checked before any of it is parsed."""

import re
from collections.abc import Mapping
from io import BytesIO
from itertools import islice
from typing import IO, Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from games.words import with_thousands

# Each value but the first comes after one of these marks, unless that is inside a string.
_STRING_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([,\[{])', re.DOTALL)


class BoundedJSONParser(JSONParser):
    """DRF reads the stream itself, so Django's limit on a body's size would not apply.

    Nor would that be enough: `[],` is three bytes to send, and over a hundred to hold.
    """

    max_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    max_values = 20_000  # the fullest card, and the most pairs that can enter a cup, each take about 6,000

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        body = stream.read(self.max_bytes + 1)
        if len(body) > self.max_bytes:
            message = _("The request is larger than %(most)d MB.") % {"most": self.max_bytes // 2**20}
            raise ParseError(message, "too_large")
        if _has_more_values(_text(body, parser_context or {}), than=self.max_values):
            message = _("The request has more than %(most)s values.") % {
                "most": with_thousands(self.max_values)
            }
            raise ParseError(message, "too_large")
        return super().parse(BytesIO(body), media_type, parser_context)


def _text(body: bytes, context: Mapping[str, Any]) -> str:
    """In the charset that it will be parsed in, as another could hide the marks."""
    try:
        return body.decode(context.get("encoding", settings.DEFAULT_CHARSET))
    except (LookupError, ValueError) as error:
        raise ParseError(_("JSON parse error - %(error)s") % {"error": error}) from error


def _has_more_values(text: str, *, than: int) -> bool:
    # A mark is followed by two strings at most, a key and its value. With more, parsing stops at the fault.
    tokens = islice(_STRING_OR_MARK.finditer(text), 3 * than + 3)
    return sum(token[1] is not None for token in tokens) > than
