"""Everything that can be downloaded: the league's own lists, and its averages."""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.figures.averages import Averages, Scope, pair_averages, player_averages
from league.models import Season
from league.services import exports
from league.services.exports.lists import Rows


def _averages(of: Callable[[Scope], Averages], season: Season) -> Rows:
    yield [
        gettext("Position"),
        gettext("Name"),
        gettext("Team"),
        gettext("Played"),
        gettext("Won"),
        gettext("Drawn"),
        gettext("Lost"),
    ]
    for position, players, teams, tally in of(Scope(season.league, season)).rows:
        names = " & ".join(player.name for player in players), ", ".join(team.name for team in teams)
        yield [position, *names, tally.played, tally.won, tally.drawn, tally.lost]


DOWNLOADS = exports.EXPORTS | {
    Season: exports.EXPORTS[Season]
    | {
        "averages": exports.listed(_("Players' averages"), partial(_averages, player_averages)),
        "pairs": exports.listed(_("Pairs' averages"), partial(_averages, pair_averages)),
    }
}
