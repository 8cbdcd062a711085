"""Finding a name, whatever its case, accents or apostrophes."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.models import Competition, League, Registration, RuleBook, Team
from league.sheets.names import plain_name, plain_text

LONGEST = 100
MOST_OF_A_KIND = 15


class Hit(NamedTuple):
    kind: str  # team, player, club, competition, notice, page or rule_book
    id: int
    name: str
    detail: str = ""


class Found(NamedTuple):
    hits: list[Hit]
    has_more: bool


def search(league: League, asked: str) -> Found:
    """Whatever has every word asked for. Contact details are never looked at."""
    words = plain_text(asked).split()
    if not words:
        return Found([], False)
    competitions = Competition.objects.filter(season__league=league).order_by("-season__starts_on", "pk")
    squads = league.teams.filter(kind=Team.Kind.SQUAD)
    kinds = [
        _named("team", squads.values_list("pk", "name", "club__name"), words),
        _named("player", league.players.order_by().values_list("pk", "name"), words),
        _named("club", league.clubs.values_list("pk", "name", "address"), words),
        _named("competition", competitions.values_list("pk", "name", "season__name"), words),
        _written(league, words),
    ]
    hits = [hit for kind in kinds for hit in kind[:MOST_OF_A_KIND]]
    return Found(_with_teams(hits), any(len(kind) > MOST_OF_A_KIND for kind in kinds))


def _named(
    kind: str, rows: Iterable[tuple[int, str] | tuple[int, str, str | None]], words: list[str]
) -> list[Hit]:
    """Names that begin with the first word come first."""
    for word in words:
        rows = [row for row in rows if word in plain_name(row[1])]
    hits = [Hit(kind, pk, name, "".join(filter(None, detail))) for pk, name, *detail in rows]
    return sorted(hits, key=lambda hit: (not plain_name(hit.name).startswith(words[0]), plain_name(hit.name)))


def _written(league: League, words: list[str]) -> list[Hit]:
    book = RuleBook.of(league)
    texts = {Hit("rule_book", book.revision, _("Rule book")): book.text}
    for kind, rows in (("page", league.pages), ("notice", league.notices)):
        for pk, title, text in rows.values_list("pk", "title", "text"):
            texts[Hit(kind, pk, title)] = f"{title} {text}"
    plain = {hit: plain_text(text) for hit, text in texts.items()}
    return [hit for hit in plain if all(word in plain[hit] for word in words)]


def _with_teams(hits: list[Hit]) -> list[Hit]:
    """Two players may share a name, so each is shown with their latest team."""
    players = [hit.id for hit in hits if hit.kind == "player"]
    spells = Registration.objects.filter(player__in=players, is_approved=True)
    teams = dict(spells.order_by("season__starts_on", "id").values_list("player", "team__name"))
    return [hit._replace(detail=teams.get(hit.id, "")) if hit.kind == "player" else hit for hit in hits]
