"""Players who should not have been on a card. They are flagged, and what follows is up to the secretary."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from league.competition.cards import CardFormat
from league.models import Appearance, Competition, Fixture, Game, Player, Registration, Result, Round, Team
from league.queries.played import Named

NOT_REGISTERED = _("%(player)s was not registered with %(team)s on %(day)s.")
WAITING = _("%(player)s's signing for %(team)s is waiting for approval.")
TOO_MANY = _("%(player)s played in %(played)d games; the most allowed is %(most)d.")


class _Card(NamedTuple):
    """A match's latest."""

    fixture: int
    season: int
    day: date
    squads: tuple[Named | None, Named | None]  # at home and away; a pair or a single has no register
    most_games: int | None


class _Spell(NamedTuple):
    starts_on: date | None
    ends_on: date | None
    is_approved: bool


def flags(fixtures: Sequence[Fixture]) -> dict[int, list[str]]:
    """By fixture, a sentence for each ineligible player on its latest card."""
    return flags_of([fixture.pk for fixture in fixtures if fixture.latest_id])


def flags_of(ids: Sequence[int]) -> dict[int, list[str]]:
    """As `flags`. It reads columns and not rows, as a season's cards have tens of thousands of seats."""
    cards = _cards(ids)
    lines: dict[tuple[int, int, int], set[int | None]] = defaultdict(set)
    seats = Appearance.objects.filter(game__result__in=list(cards))
    for result, side, player, line in seats.values_list("game__result", "side", "player", "game__line"):
        lines[result, side, player].add(line)
    spells = _spells(cards.values())

    faults: list[tuple[_Card, int, StrOrPromise, dict[str, Any]]] = []
    for (result, side, player), played in lines.items():
        card = cards[result]
        squad = card.squads[bool(side)]
        if squad and (fault := _unregistered(spells[player, squad.id, card.season], card.day)):
            faults.append((card, player, fault, {"team": squad.name}))
        if card.most_games and len(played) > card.most_games:
            faults.append((card, player, TOO_MANY, {"played": len(played), "most": card.most_games}))

    names = Player.objects.only("name").in_bulk({player for _card, player, *_words in faults})
    found: dict[int, list[str]] = defaultdict(list)
    written = cache(lambda day: date_format(day, "j F"))
    for card, player, fault, about in faults:
        found[card.fixture].append(fault % (about | {"player": names.get(player), "day": written(card.day)}))
    return dict(found)


def _cards(ids: Sequence[int]) -> dict[int, _Card]:
    """By result."""
    sides = [f"{side}__{column}" for side in ("home", "away") for column in ("team__kind", "team", "name")]
    sent = Fixture.objects.filter(pk__in=ids, latest__isnull=False).order_by()
    rows = list(sent.values_list("pk", "latest", "competition", "round", "starts_at", *sides))
    competitions = Competition.objects.select_related("season__league").in_bulk({row[2] for row in rows})
    own_formats = Round.objects.filter(competition__in=competitions).exclude(card_format={}).order_by()
    of_rounds = {each.pk: CardFormat.from_json(each.card_format) for each in own_formats if each.card_format}
    of_competitions = {pk: competition.card for pk, competition in competitions.items()}
    limits, cards = _earlier_limits(ids), {}
    for pk, result, competition, week, start, *both in rows:
        season = competitions[competition].season
        day = start.astimezone(season.league.zone).date() if start else season.league.today()
        home, away = (
            Named(*side) if kind == Team.Kind.SQUAD else None for kind, *side in (both[:3], both[3:])
        )
        # The loosest that it has been under: a new format finds no fault with an old card.
        had = limits[pk] | {of_rounds.get(week, of_competitions[competition]).max_appearances}
        cards[result] = _Card(
            pk, season.pk, day, (home, away), None if None in had else max(filter(None, had))
        )
    return cards


def _earlier_limits(ids: Sequence[int]) -> dict[int, set[int | None]]:
    had = defaultdict(set)
    with_games = Result.objects.filter(Exists(Game.objects.filter(result=OuterRef("pk"))), fixture__in=ids)
    for pk, most in with_games.order_by().values_list("fixture", "max_appearances"):
        had[pk].add(most)
    return had


def _spells(cards: Collection[_Card]) -> dict[tuple[int, int, int], list[_Spell]]:
    """By player, team and season."""
    teams = {squad.id for card in cards for squad in card.squads if squad}
    rows = Registration.objects.filter(team__in=teams, season__in={card.season for card in cards}).order_by()
    spells = defaultdict(list)
    for player, team, season, *spell in rows.values_list("player", "team", "season", *_Spell._fields):
        spells[player, team, season].append(_Spell(*spell))
    return spells


def _unregistered(spells: list[_Spell], day: date) -> StrOrPromise | None:
    approvals = [approved for start, end, approved in spells if (start or day) <= day <= (end or day)]
    return None if any(approvals) else WAITING if approvals else NOT_REGISTERED
