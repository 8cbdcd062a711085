"""The players who should not have been on each match's latest card."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from league.competition.cards import CardFormat
from league.models import Appearance, Competition, Fixture, League, Round, Season, Team
from league.models.changes import Kind
from league.queries.eligibility.appearances import Limits, loosest, too_many_in_all, too_many_of_a_kind
from league.queries.eligibility.breaches import Breach, Flag, worded
from league.queries.eligibility.signings import registers
from league.queries.played import Named


class _Card(NamedTuple):
    fixture: int
    season: Season
    day: date
    squads: tuple[Named | None, Named | None]  # at home and away; a pair or a single has no register
    limits: Limits  # its format's, as that is now


def flags(fixtures: Sequence[Fixture]) -> dict[int, list[str]]:
    """By fixture, a sentence for each rule that a player breaks."""
    found = flags_of([fixture.pk for fixture in fixtures if fixture.latest_id])
    return {pk: [flag.sentence for flag in its] for pk, its in found.items()}


def flags_of(ids: Sequence[int]) -> dict[int, list[Flag]]:
    """By fixture. It reads columns and not rows, as a season's cards have tens of thousands of seats."""
    cards = _cards(ids)
    limits = loosest({card.fixture: card.limits for card in cards.values()})
    books = registers({(squad, card.season) for card in cards.values() for squad in card.squads if squad})
    found: dict[int, list[Breach]] = defaultdict(list)
    for (result, side), players in _lines_played(list(cards)).items():
        card = cards[result]
        if squad := card.squads[bool(side)]:
            found[card.fixture] += books[squad, card.season].breaches_by(players, card.day)
        found[card.fixture] += too_many_in_all(players, limits[card.fixture])
    for result, breach in too_many_of_a_kind({pk: limits[card.fixture] for pk, card in cards.items()}):
        found[cards[result].fixture].append(breach)
    return worded(found)


def let_stand(league: League) -> dict[int, set[str]]:
    """By fixture, the keys of the flags that a secretary has seen and wants to hear no more of."""
    keys = defaultdict(set)
    for about, data in league.changes.filter(kind=Kind.FLAGS_LET_STAND).values_list("about", "data"):
        keys[about["fixture"][0]].update(data["flags"])
    return keys


def _cards(ids: Sequence[int]) -> dict[int, _Card]:
    """By result."""
    sides = [f"{side}__{column}" for side in ("home", "away") for column in ("team__kind", "team", "name")]
    sent = Fixture.objects.filter(pk__in=ids, latest__isnull=False).order_by()
    rows = list(sent.values_list("pk", "latest", "competition", "round", "starts_at", *sides))
    competitions = Competition.objects.select_related("season__league").in_bulk({row[2] for row in rows})
    own_formats = Round.objects.filter(competition__in=competitions).exclude(card_format={}).order_by()
    of_rounds = {r.pk: Limits.of(CardFormat.from_json(r.card_format)) for r in own_formats if r.card_format}
    usual = {pk: Limits.of(competition.card) for pk, competition in competitions.items()}
    cards = {}
    for pk, result, competition, week, start, *both in rows:
        season = competitions[competition].season
        day = start.astimezone(season.league.zone).date() if start else season.league.today()
        home, away = (
            Named(*side) if kind == Team.Kind.SQUAD else None for kind, *side in (both[:3], both[3:])
        )
        cards[result] = _Card(pk, season, day, (home, away), of_rounds.get(week, usual[competition]))
    return cards


def _lines_played(results: Sequence[int]) -> dict[tuple[int, int], dict[int, set[int | None]]]:
    """By result and side, and then by player."""
    lines: dict[tuple[int, int], dict[int, set[int | None]]] = defaultdict(lambda: defaultdict(set))
    seats = Appearance.objects.filter(game__result__in=results)
    for result, side, player, line in seats.values_list("game__result", "side", "player", "game__line"):
        lines[result, side][player].add(line)
    return lines
