"""The public leagues, a page at a time."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from league.models import League
from league.models.naming import name_has
from league.queries.versions import rows_of

PAGE_SIZE = 30
MOST_WORDS = 8


class Listed(NamedTuple):
    slug: str
    name: str
    about: str


class Listing(NamedTuple):
    leagues: list[Listed]
    has_more: bool


def public_leagues(asked: str, page: int) -> Listing:
    """By name, of those whose names have every word asked for. Pages are numbered from 1."""
    rows = rows_of(*_query(asked, page))
    return Listing(list(map(Listed._make, rows[:PAGE_SIZE])), len(rows) > PAGE_SIZE)


@lru_cache(maxsize=64)
def _query(asked: str, page: int) -> tuple[str, Sequence[Any]]:
    """The front page asks at every request, and composing the query takes longer than running it."""
    found = League.objects.filter(*map(name_has, asked.split()[:MOST_WORDS]), is_public=True)
    start = min((page - 1) * PAGE_SIZE, 2**62)  # which both databases can count to
    return found.values_list(*Listed._fields)[start : start + PAGE_SIZE + 1].query.sql_with_params()
