"""A stored table, made ready for any page that shows one."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self, TypeVar
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.competition.matches import Side
from league.competition.tiebreaks import is_head_to_head
from league.models import Competition, League
from league.models.competitions import Format
from league.models.scoring import TIEBREAK_LABELS
from league.queries.tables import TableInputs, published_table
from league.templatetags.matador import number
from league.views.columns import BRIEF, DIFFERENCE, RANKED_BY, TIEBREAKS, Column, columns_of

T = TypeVar("T")

PAGE_SIZE = 128
SHORT = 24
SIDES = {Side.HOME: gettext_lazy("Home matches"), Side.AWAY: gettext_lazy("Away matches")}


@dataclass
class Table:
    """Stored rows, made ready to show. With no `section` or `side`, it is the competition's own table."""

    competition: Competition
    stored: list[dict[str, Any]]
    page: "Page[Any] | None" = None
    section: str = ""
    side: Side | None = None

    @classmethod
    def asked_for(cls, request: HttpRequest, competition: Competition) -> Self:
        section, side = which_table(request, competition)
        return cls(competition, published_table(competition, section, side), section=section, side=side)

    def paged(self, request: HttpRequest) -> Self:
        return replace(self, page=Paginator(self.stored, PAGE_SIZE).get_page(request.GET.get("page")))

    def __str__(self) -> str:
        return f"{self.competition}: {self.scope}" if self.scope else str(self.competition)

    @property
    def scope(self) -> str:
        return " · ".join(str(part) for part in (self.section, self.side and SIDES[self.side]) if part)

    @property
    def query(self) -> str:
        """What an address needs to name this table."""
        named = {name: value for name, value in (("section", self.section), ("side", self.side)) if value}
        return f"?{urlencode(named)}" if named else ""

    @property
    def by_section(self) -> list[Self]:
        """To choose from, and so without their rows. The overall table is last."""
        names = [each["name"] for each in self.competition.standings.sections]
        return [replace(self, stored=[], section=name) for name in (*names, "")] if names else []

    @property
    def by_side(self) -> list[Self]:
        has_homes = self.competition.format == Format.LEAGUE and self.competition.tier is not None
        return [replace(self, stored=[], side=side) for side in (None, *Side)] if has_homes else []

    @property
    def left_out(self) -> int:
        """Matches with no score in its section."""
        stored = self.competition.standings.sections if self.section and not self.side else ()
        return next((each["left_out"] for each in stored if each["name"] == self.section), 0)

    @property
    def is_short(self) -> bool:
        """Whether a page has room for its form guide, and for the script that refreshes it."""
        return len(self.stored) <= SHORT

    def _on_the_page(self, rows: list[T]) -> list[T]:
        return rows[self.page.start_index() - 1 : self.page.end_index()] if self.page else rows

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self.competition, has_draws=any(row["drawn"] for row in self.stored))

    @property
    def brief_columns(self) -> list[Column]:
        return BRIEF

    @cached_property
    def tiebreak(self) -> Column:
        """For a table that has room for only one."""
        return next((column for column in self.columns if column.code in TIEBREAKS), DIFFERENCE)

    @property
    def ranked_by(self) -> Column:
        return RANKED_BY[self.competition.rank_by]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        lines = {len(self.stored) - self.competition.relegated: "down", self.competition.promoted: "up"}
        rows = [
            row
            | {
                "difference": round(row["for"] - row["against"], 2),
                "line": "" if self.scope else lines.get(place, ""),
            }
            for place, row in enumerate(self.stored, 1)
        ]
        return self._on_the_page(rows)

    @property
    def leaders(self) -> str:
        """For a link's preview."""
        words = _("%(place)s. %(team)s, %(points)s pts")
        return " · ".join(
            words % {"place": row["position"], "team": row["team"]["name"], "points": number(row["points"])}
            for row in self.stored[:3]
        )

    @cached_property
    def reasons(self) -> list[str]:
        """For teams level on points, why one is above the next."""
        pairs = self._on_the_page(list(pairwise(self.stored)))
        return [_reason(row, below) for row, below in pairs if row["lead"]]


def _reason(row: dict[str, Any], below: dict[str, Any]) -> str:
    lead, about = row["lead"], {"team": row["team"]["name"], "other": below["team"]["name"]}
    if lead["criterion"] == "playoff":
        return _("%(team)s placed above %(other)s after a play-off.") % about
    about |= {
        "how": TIEBREAK_LABELS[lead["criterion"]],
        "ours": number(lead["ours"]),
        "theirs": number(lead["theirs"]),
    }
    if lead["ours"] is None:
        return _("%(team)s placed above %(other)s on %(how)s, having nothing against them.") % about
    if is_head_to_head(lead["criterion"]):
        return (
            _("%(team)s placed above %(other)s on %(how)s among the level teams, %(ours)s to %(theirs)s.")
            % about
        )
    return _("%(team)s placed above %(other)s on %(how)s, %(ours)s to %(theirs)s.") % about


def as_they_would_be(competition: Competition) -> list[Table]:
    """Its tables, for the preview of a change that is not yet stored."""
    inputs = TableInputs(competition)
    return [Table(competition, inputs.table(name), section=name) for name in ("", *competition.card.sections)]


def which_table(request: HttpRequest, competition: Competition) -> tuple[str, Side | None]:
    """The section and the side that the address names."""
    name, side = request.GET.get("section"), request.GET.get("side")
    section = competition.card.section_called(name) if name else ""
    if section is None or (side and side not in SIDES):
        raise Http404
    return section, Side(side) if side else None


def competition_of(league: League, pk: int) -> Competition:
    competition = get_object_or_404(Competition.objects.select_related("season", "standings"), pk=pk)
    if competition.season.league_id != league.pk:
        raise Http404
    competition.season.league = league
    return competition


def notes_on(table: Table) -> dict[str, Any]:
    """For parts/table_notes.html. Most tables have none, which one small query can tell."""
    competition = table.competition
    entries = competition.entries.order_by().values_list("withdrawal", "adjustments")
    withdrawals, adjusted = zip(*entries, strict=True) if entries else ((), ())
    adjustments = competition.adjustments if any(adjusted) and not table.side else []
    return {
        "adjustments": [each for each in adjustments if each.bears_on(table.section)],
        "withdrawn": competition.entries.exclude(withdrawal="") if any(withdrawals) else [],
    }
