"""A stored table, made ready for any page that shows one."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Self, TypeVar

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.competition.tiebreaks import is_head_to_head
from league.models import Competition, League
from league.models.scoring import TIEBREAK_LABELS
from league.templatetags.matador import number

T = TypeVar("T")

PAGE_SIZE = 128
SHORT = 24
HEADINGS = {
    "ratio": gettext_lazy("Ratio"),
    "buchholz": gettext_lazy("Buch"),
    "buchholz_cut1": gettext_lazy("Buch−1"),
    "sonneborn_berger": gettext_lazy("SB"),
    "effectiveness": gettext_lazy("Eff"),
}


@dataclass
class Table:
    """Stored rows, made ready to show."""

    competition: Competition
    stored: list[dict[str, Any]]
    page: "Page[Any] | None" = None

    @classmethod
    def paged(cls, request: HttpRequest, competition: Competition, stored: list[dict[str, Any]]) -> Self:
        return cls(competition, stored, Paginator(stored, PAGE_SIZE).get_page(request.GET.get("page")))

    @property
    def is_short(self) -> bool:
        """Whether a page has room for its form guide, and for the script that refreshes it."""
        return len(self.stored) <= SHORT

    def _on_the_page(self, rows: list[T]) -> list[T]:
        return rows[self.page.start_index() - 1 : self.page.end_index()] if self.page else rows

    @cached_property
    def extra_columns(self) -> list[dict[str, Any]]:
        """The tie-breaks that the usual columns do not show."""
        codes = [code for code in self.competition.tiebreaks if code in HEADINGS]
        return [{"code": code, "heading": HEADINGS[code], "title": TIEBREAK_LABELS[code]} for code in codes]

    @cached_property
    def has_draws(self) -> bool:
        return any(row["drawn"] for row in self.stored)

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        last_safe = len(self.stored) - self.competition.relegated
        rows = [
            row
            | {
                "difference": round(row["for"] - row["against"], 2),
                "extras": [row.get(column["code"]) for column in self.extra_columns],
                "line": "up" if place == self.competition.promoted else "down" if place == last_safe else "",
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


def competition_of(league: League, pk: int) -> Competition:
    competition = get_object_or_404(Competition.objects.select_related("season", "standings"), pk=pk)
    if competition.season.league_id != league.pk:
        raise Http404
    competition.season.league = league
    return competition


def notes_on(competition: Competition) -> dict[str, Any]:
    """For parts/table_notes.html. Most tables have none, which one small query can tell."""
    entries = competition.entries.order_by().values_list("withdrawal", "adjustments")
    withdrawals, adjustments = zip(*entries, strict=True) if entries else ((), ())
    return {
        "adjustments": competition.adjustments if any(adjustments) else [],
        "withdrawn": competition.entries.exclude(withdrawal="") if any(withdrawals) else [],
    }
