"""Telling the feed that a table has been rebuilt."""

from league.models import Standings
from league.models.changes import Kind
from league.services import changes
from league.services.transaction import Actor, if_not_busy


def announce_table(competition_id: int) -> None:
    """A table never waits for the league's lock, which this needs. If it is taken, the sweep comes back."""
    news = Standings.objects.filter(pk=competition_id, news_since__isnull=False)
    if table := news.select_related("competition__season__league").defer("rows", "sections").first():
        league = table.competition.season.league
        with if_not_busy(league) as is_locked:
            if is_locked and news.update(news_since=None):
                changes.record(Kind.TABLE_REBUILT, table.competition, by=Actor(league))
