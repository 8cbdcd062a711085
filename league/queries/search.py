"""Finding a name, whatever its case, accents or apostrophes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from league.models import Competition, League, Registration, RuleBook, Team

LONGEST = 100
MOST_OF_A_KIND = 15


class Hit(NamedTuple):
    kind: str  # team, player, club, competition, notice or rule_book
    id: int
    name: str
    detail: str = ""


class Found(NamedTuple):
    hits: list[Hit]
    has_more: bool


def search(league: League, asked: str) -> Found:
    """Whatever has every word asked for. Contact details are never looked at."""
    words = _plain(asked).split()
    if not words:
        return Found([], False)
    competitions = Competition.objects.filter(season__league=league).order_by("-season__starts_on", "pk")
    squads = league.teams.filter(kind=Team.Kind.SQUAD)
    kinds = [
        _named("team", squads.values_list("pk", "name", "club__name"), words),
        _named("player", league.players.order_by().values_list("pk", "name"), words),
        _named("club", league.clubs.values_list("pk", "name", "address"), words),
        _named("competition", competitions.values_list("pk", "name", "season__name"), words),
        _written(league, asked.split(), words),
    ]
    hits = [hit for kind in kinds for hit in kind[:MOST_OF_A_KIND]]
    return Found(_with_teams(hits), any(len(kind) > MOST_OF_A_KIND for kind in kinds))


def _named(
    kind: str, rows: Iterable[tuple[int, str] | tuple[int, str, str | None]], words: list[str]
) -> list[Hit]:
    """Names that begin with the first word come first. Names are matched here, as SQLite knows only ASCII."""
    for word in words:
        rows = [row for row in rows if word in _plain_name(row[1])]
    hits = [Hit(kind, pk, name, "".join(filter(None, detail))) for pk, name, *detail in rows]
    return sorted(hits, key=lambda hit: (not _plain_name(hit.name).startswith(words[0]), hit.name))


def _written(league: League, as_typed: list[str], words: list[str]) -> list[Hit]:
    book = RuleBook.of(league)
    rules = _plain(book.text)
    hits = [Hit("rule_book", book.revision, _("Rule book"))] if all(word in rules for word in words) else []
    notices = league.notices.filter(*(Q(title__icontains=w) | Q(text__icontains=w) for w in as_typed))
    return hits + [Hit("notice", *row) for row in notices.values_list("pk", "title")[: MOST_OF_A_KIND + 1]]


def _with_teams(hits: list[Hit]) -> list[Hit]:
    """Two players may share a name, so each is shown with their latest team."""
    players = [hit.id for hit in hits if hit.kind == "player"]
    spells = Registration.objects.filter(player__in=players, is_approved=True)
    teams = dict(spells.order_by("season__starts_on", "id").values_list("player", "team__name"))
    return [hit._replace(detail=teams.get(hit.id, "")) if hit.kind == "player" else hit for hit in hits]


def _plain(text: str) -> str:
    letters = re.sub(r"['’‘`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.sub(r"\W+", " ", letters.replace("&", " and "))


_plain_name = lru_cache(maxsize=20_000)(_plain)
