"""A season's averages, as rows."""

from collections.abc import Callable

from league.models import Season
from league.models.games import KIND_NAMES
from league.queries.average_choices import choices_in
from league.queries.averages import Averages, Scope
from league.queries.exports.lists import header
from league.sheets.writing import Rows

WorkOut = Callable[[Scope], Averages]


def rows(of: WorkOut, season: Season, section: str | None = None, a_side: int | None = None) -> Rows:
    yield header("position", "name", "team", "played", "won", "drawn", "lost")
    for position, players, teams, tally in of(
        Scope(season.league, season, section=section, a_side=a_side)
    ).rows:
        names = " & ".join(player.name for player in players), ", ".join(team.name for team in teams)
        yield [position, *names, tally.played, tally.won, tally.drawn, tally.lost]


def sheets(title: str, of: WorkOut, season: Season, *, by_kind: bool) -> dict[str, Rows]:
    """All the games together, and then each choice that the page offers."""
    choices = choices_in(season.league, season)
    found = {title: rows(of, season)}
    for section in (None, *choices.sections):
        if section:
            found[section] = rows(of, season, section)
        for a_side in choices.a_side if by_kind else ():
            if section is None or (section, a_side) in choices.played:
                kind = str(KIND_NAMES[a_side])
                found[f"{section}, {kind}" if section else f"All {kind}"] = rows(of, season, section, a_side)
    return found
