from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request

from api.access import LeagueView
from league.models import Role
from league.views.sheets.downloads import attachment, find


class Download(LeagueView):
    """A list as a file. Contact details, fees, the log and a season's workbook need a secretary's token."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """The address says what kind of file is wanted."""
        return super().perform_content_negotiation(request, force=True)

    def get(self, request: Request, slug: str, what: str, ending: str, **within: str) -> HttpResponse:
        scope, export = find(self.league, what, ending, **within)
        if not export.is_public:
            self._require((Role.SECRETARY,))
        return attachment(export.writers[ending](scope), f"{scope} {what}", ending)


def download_view(scope: str) -> Any:
    """Each route needs an operation of its own in the schema."""
    described = extend_schema(
        operation_id=f"{scope}_download", responses={(200, "application/octet-stream"): OpenApiTypes.BINARY}
    )
    view: Any = type(f"{scope.title()}Download", (Download,), {"__doc__": Download.__doc__})
    return extend_schema_view(get=described)(view).as_view()
