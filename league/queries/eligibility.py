"""Players who should not have been on a card. They are flagged, and what follows is up to the secretary."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.models import Appearance, Entry, Fixture, Player, Registration, Result, Team


def flags(fixtures: Sequence[Fixture]) -> dict[int, list[str]]:
    """By fixture, a sentence for each ineligible player on its latest card."""
    by_result = {fixture.latest_id: fixture for fixture in fixtures if fixture.latest_id}
    lines: dict[tuple[Fixture, int, Player], set[int | None]] = defaultdict(set)
    for seat in (
        Appearance.objects.filter(game__result__in=list(by_result))
        .select_related("game", "player")
        .defer("game__record")
    ):
        lines[by_result[seat.game.result_id or 0], seat.side, seat.player].add(seat.game.line)

    spells = defaultdict(list)
    for spell in Registration.objects.filter(player__in={player for _fixture, _side, player in lines}):
        spells[spell.player_id, spell.team_id, spell.season_id].append(spell)
    teams = {entry.team_id for fixture in fixtures for entry in (fixture.home, fixture.away) if entry}
    squads = set(Team.objects.filter(pk__in=teams, kind=Team.Kind.SQUAD).values_list("pk", flat=True))
    limits = _limits({fixture for fixture, _side, _player in lines})

    found: dict[int, list[str]] = defaultdict(list)
    for (fixture, side, player), played in lines.items():
        entry = fixture.away if side else fixture.home
        if entry and entry.team_id in squads:
            own = spells[player.pk, entry.team_id, fixture.competition.season_id]
            found[fixture.pk] += _unregistered(player, entry, own, fixture.day or fixture.league.today())
        if (most := limits[fixture]) and len(played) > most:
            about = {"player": player, "played": len(played), "most": most}
            found[fixture.pk].append(
                _("%(player)s played in %(played)d games; the most allowed is %(most)d.") % about
            )
    return {pk: sentences for pk, sentences in found.items() if sentences}


def _limits(fixtures: set[Fixture]) -> dict[Fixture, int | None]:
    """The loosest that each match has been under: a new format finds no fault with an old card."""
    had = {fixture.pk: {fixture.card.max_appearances} for fixture in fixtures}
    cards = Result.objects.filter(fixture__in=fixtures, games__isnull=False).order_by().distinct()
    for pk, most in cards.values_list("fixture", "max_appearances"):
        had[pk].add(most)
    return {f: None if None in had[f.pk] else max(filter(None, had[f.pk])) for f in fixtures}


def _unregistered(player: Player, entry: Entry, spells: list[Registration], day: date) -> list[str]:
    covering = [spell for spell in spells if (spell.starts_on or day) <= day <= (spell.ends_on or day)]
    about = {"player": player, "team": entry, "day": date_format(day, "j F")}
    if not covering:
        return [_("%(player)s was not registered with %(team)s on %(day)s.") % about]
    if not any(spell.is_approved for spell in covering):
        return [_("%(player)s's signing for %(team)s is waiting for approval.") % about]
    return []
