from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from api.access import LeagueView
from api.resources.standings import WhichTableSerializer
from api.schema import Schema
from league.models import Competition, Role
from league.queries.exports import Table
from league.views.sheets.downloads import TYPES, attachment, find


class NamedForItsScope(Schema):
    """One view serves three routes, whose operations would otherwise share a name."""

    def get_operation_id(self) -> str:
        return (
            next((scope for scope in ("competition", "season") if scope in self.path), "league") + "_download"
        )

    def get_override_parameters(self) -> list[Any]:
        """Only a competition has tables to choose from."""
        return [*super().get_override_parameters(), *([WhichTableSerializer] * ("competition" in self.path))]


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
        of = self._table(scope) if isinstance(scope, Competition) and what == "table" else scope
        return attachment(export.write(of, ending), f"{of} {what}", ending)

    def _table(self, competition: Competition) -> Table:
        which = WhichTableSerializer(data=self.request.query_params, context={"card": competition.card})
        which.is_valid(raise_exception=True)
        return Table(competition, **which.validated_data)
