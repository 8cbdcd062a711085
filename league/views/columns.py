"""Which figures a table shows, and which of them a phone has room for."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from league.competition.numbers import with_decimal_mark
from league.models import Competition
from league.models.scoring import TIEBREAK_LABELS
from league.templatetags.matador import number, signed


class Column(NamedTuple):
    code: str  # the figure's name in a row
    heading: StrOrPromise
    title: StrOrPromise
    written: Callable[[Any], str] = number
    is_wide: bool = False  # and so left out on a phone


def _to_two_places(average: float | None) -> str:
    return "–" if average is None else with_decimal_mark(f"{average:.2f}").replace("-", "−")


PLAYED, WON = Column("played", _("P"), _("Played")), Column("won", _("W"), _("Won"))
DRAWN, LOST = Column("drawn", _("D"), _("Drawn")), Column("lost", _("L"), _("Lost"))
SCORES = [Column("for", _("F"), _("For")), Column("against", _("A"), _("Against"))]
GAMES = [Column("games_won", _("GW"), _("Games won")), Column("games_lost", _("GL"), _("Games lost"))]
DIFFERENCE = Column("difference", "+/−", _("Difference"), signed)
BRIEF = [PLAYED, WON, DIFFERENCE]
RANKED_BY = {
    "points": Column("points", _("Pts"), _("Points")),
    "average": Column("average", _("Avg"), _("Points for each match played"), _to_two_places),
}
# Those that the other columns do not show.
TIEBREAKS = {
    "ratio": _("Ratio"),
    "forfeits": _("Con"),
    "buchholz": _("Buch"),
    "buchholz_cut1": _("Buch−1"),
    "sonneborn_berger": _("SB"),
    "effectiveness": _("Eff"),
}


def columns_of(competition: Competition, *, has_draws: bool) -> list[Column]:
    """Between the name and the figure that teams are ranked by."""
    has_games = competition.card_format.get("adds_scores") and len(competition.card.lines) > 1
    games = GAMES if has_games else []
    tiebreaks = [
        Column(code, TIEBREAKS[code], capfirst(TIEBREAK_LABELS[code]))
        for code in competition.tiebreaks
        if code in TIEBREAKS
    ]
    points = [RANKED_BY["points"]] if competition.rank_by == "average" else []
    results = [PLAYED, WON, *([DRAWN] if has_draws else [])]
    if games and competition.counts_games:
        on_a_phone = [PLAYED, games[0], *SCORES]
    else:
        on_a_phone = [*results, *([LOST, *points] if points else tiebreaks[:1] or [LOST, *SCORES])]
    shown = {column.code for column in on_a_phone}
    return [
        column._replace(is_wide=column.code not in shown)
        for column in (*results, LOST, *games, *SCORES, *tiebreaks, DIFFERENCE, *points)
    ]
