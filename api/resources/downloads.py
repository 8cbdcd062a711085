from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from api.access import LeagueView
from api.schema import Schema
from league.models import Role
from league.views.sheets.downloads import TYPES, attachment, find


class NamedForItsScope(Schema):
    """One view serves three routes, whose operations would otherwise share a name."""

    def get_operation_id(self) -> str:
        return (
            next((scope for scope in ("competition", "season") if scope in self.path), "league") + "_download"
        )


class Download(LeagueView):
    """A list as a file. Contact details, fees, the log and a season's workbook need a secretary's token."""

    schema = NamedForItsScope()

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """The address says what kind of file is wanted."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(responses={(200, kind.partition(";")[0]): OpenApiTypes.BINARY for kind in TYPES.values()})
    def get(self, request: Request, slug: str, what: str, ending: str, **within: str) -> HttpResponse:
        scope, export = find(self.league, what, ending, **within)
        if not export.is_public:
            self._require((Role.SECRETARY,))
        return attachment(export.writers[ending](scope), f"{scope} {what}", ending)
