"""Matches that have been removed, whose history secretaries can still read."""

from league.models import Fixture, League, RemovedMatch


def removed_match(league: League, fixture_id: int) -> RemovedMatch | None:
    """By the id that it had, unless a fixture has that id now."""
    removed = league.removed_matches.filter(number=fixture_id).first()
    return removed if removed and not Fixture.objects.of(league).filter(pk=fixture_id).exists() else None
