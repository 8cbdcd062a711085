"""What tells one state of a league from the next. Every request for a public page asks, so it is quick."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db import connection
from django.utils import timezone

# Written out, as the ORM takes several times as long to compose this as the database does to answer it.
OF_LEAGUE = """
    SELECT league.edition, league.is_public, league.time_zone,
        COUNT(standings.stale_since), SUM(standings.failures), COUNT(standings.news_since)
    FROM league_league league
    LEFT JOIN league_season season ON season.league_id = league.id
    LEFT JOIN league_competition competition ON competition.season_id = season.id
    LEFT JOIN league_standings standings ON standings.competition_id = competition.id
    WHERE league.slug = %s
    GROUP BY league.id
"""


class Version(NamedTuple):
    """A league's. None comes round again, so a page drawn after reading one is right while it holds."""

    edition: object
    is_public: bool
    today: date
    # A table is rebuilt and announced, or fails to be, after the write, and with no new edition.
    stale_tables: int
    failures: int | None
    to_announce: int


def version_of(slug: str) -> Version | None:
    for edition, is_public, zone, *tables in rows_of(OF_LEAGUE, [slug]):
        return Version(edition, is_public, timezone.localdate(timezone=ZoneInfo(zone)), *tables)
    return None


def rows_of(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
