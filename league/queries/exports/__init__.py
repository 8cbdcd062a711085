"""What can be downloaded of a league, a season or a competition, and the file that each makes."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from league import languages
from league.models import Competition, Game, League, Season
from league.queries.averages import pair_averages, player_averages
from league.queries.exports import averages, lists, records
from league.queries.exports.lists import Table
from league.queries.exports.season import SeasonSheets
from league.sheets import write_csv, write_xlsx

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words

__all__ = ["EXPORTS", "Export", "Scope", "Table"]

Scope = League | Season | Competition


class Export(NamedTuple):
    title: "Words"
    writers: Mapping[str, Callable[[Any], bytes]]  # by the file's ending
    is_public: bool = True

    def write(self, scope: object, ending: str) -> bytes:
        """The same file for every league and reader, as programs and Matador itself read it back."""
        with languages.in_english():
            return self.writers[ending](scope)


def _games(title: "Words", of: Callable[[Any], QuerySet[Game]]) -> Export:
    return Export(title, {"zip": lambda scope: records.zipped(of(scope))})


def _listed(
    title: "Words", rows: Callable[[Any], lists.Rows], *, is_public: bool = True, sheet: str = ""
) -> Export:
    writers: dict[str, Callable[[Any], bytes]] = {
        "xlsx": lambda scope: write_xlsx({sheet or str(title): rows(scope)}),
        "csv": lambda scope: write_csv(rows(scope)),
    }
    return Export(title, writers, is_public)


def _averages(title: "Words", of: averages.WorkOut, *, by_kind: bool) -> Export:
    writers: dict[str, Callable[[Any], bytes]] = {
        "xlsx": lambda season: write_xlsx(averages.sheets(str(title), of, season, by_kind=by_kind)),
        "csv": lambda season: write_csv(averages.rows(of, season)),
    }
    return Export(title, writers)


EXPORTS: dict[type[Scope], dict[str, Export]] = {
    Competition: {
        "table": _listed(pgettext_lazy("download", "Table"), lists.table),
        "fixtures": _listed(_("Fixtures and results"), lists.fixtures),
        "records": _games(
            _("Game records"), lambda c: Game.objects.filter(result__counts_for__competition=c)
        ),
    },
    Season: {
        "season": Export(
            _("The whole season"), {"xlsx": lambda season: write_xlsx(SeasonSheets(season).all())}, False
        ),
        "fixtures": _listed(_("Fixtures and results"), lists.fixtures),
        "teams": _listed(_("Teams"), lists.teams),
        "players": _listed(_("Players"), lists.players),
        "contacts": _listed(_("Players with contact details"), lists.contacts, is_public=False),
        "adjustments": _listed(_("Adjustments"), lists.adjustments),
        "fees": _listed(_("Fees and fines"), lists.fees, is_public=False),
        "averages": _averages(_("Players' averages"), player_averages, by_kind=True),
        "pairs": _averages(_("Pairs' averages"), pair_averages, by_kind=False),
    },
    League: {
        "clubs": _listed(_("Pubs"), lists.clubs, sheet="Pubs and clubs"),
        "ratings": _listed(_("Ratings"), lists.ratings),
        "friendlies": _games(_("Records of friendlies"), lambda league: league.games.filter(result=None)),
        "changes": _listed(_("Log of changes"), lists.changes, is_public=False),
    },
}
