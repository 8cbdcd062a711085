"""A team's register, held against its season's cap on squads and last date for signings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from league.models import Registration, Season, Team
from league.queries.eligibility.breaches import Breach, Flag, Rule, worded
from league.queries.played import Named


class Spell(NamedTuple):
    """The columns of a `Registration`."""

    pk: int
    player: int
    starts_on: date | None
    ends_on: date | None
    signed_on: date | None
    is_approved: bool
    is_exception: bool

    def covers(self, day: date) -> bool:
        return (self.starts_on or day) <= day <= (self.ends_on or day)

    def nearest_to(self, day: date) -> date:
        return min(max(day, self.starts_on or date.min), self.ends_on or date.max)


class Register:
    """One team's spells in one season."""

    def __init__(self, team: Named, season: Season, spells: Sequence[Spell]) -> None:
        self.team, self.season, self.spells = team, season, spells
        self._by_player = defaultdict(list)
        for spell in spells:
            self._by_player[spell.player].append(spell)

    @cached_property
    def _in_the_clear(self) -> set[int]:
        """Players who can have no breach on any day. Most are, and a season has many seats to check."""
        if self.season.limits_squads:
            return set()
        return {s.player for s in self.spells if s.is_approved and not s.starts_on and not s.ends_on}

    def breaches_by(self, players: Iterable[int], day: date) -> list[Breach]:
        """In playing on that day."""
        return [each for pk in players if pk not in self._in_the_clear for each in self._breaches_by(pk, day)]

    def _breaches_by(self, player: int, day: date) -> list[Breach]:
        """Merging can leave a player with two spells at once: the better counts."""
        spells = [spell for spell in self._by_player.get(player, ()) if spell.covers(day)]
        if not spells:
            return [Breach(player, Rule.REGISTERED, {"team": self.team.name, "day": day})]
        waiting = [Breach(player, Rule.APPROVED, {"team": self.team.name})]
        each = ([*([] if s.is_approved else waiting), *self.limits_broken(s, day)] for s in spells)
        return min(each, key=len)

    def limits_broken(self, spell: Spell, day: date) -> Iterator[Breach]:
        """`day` is one that the spell covers."""
        if spell.is_exception:
            return
        last, most, team = self.season.signings_close_on, self.season.max_squad, self.team.name
        if last and spell.signed_on and spell.signed_on > last:
            yield Breach(spell.player, Rule.IN_TIME, {"team": team, "signed": spell.signed_on, "last": last})
        if most and len(self.spells) > most and (place := self._squad_on(day).index(spell.player) + 1) > most:
            yield Breach(spell.player, Rule.SQUAD, {"team": team, "place": place, "most": most})

    def _squad_on(self, day: date) -> list[int]:
        """In the order in which they signed. A signing that waits for approval takes nobody's place."""
        spells = [spell for spell in self.spells if spell.covers(day)]
        spells.sort(key=lambda spell: (not spell.is_approved, spell.signed_on or date.min, spell.pk))
        return list(dict.fromkeys(spell.player for spell in spells))


def registers(wanted: Collection[tuple[Named, Season]]) -> dict[tuple[Named, Season], Register]:
    rows = Registration.objects.filter(
        team__in={team.id for team, _ in wanted}, season__in={season.pk for _, season in wanted}
    )
    spells = defaultdict(list)
    for team_id, season_id, *spell in rows.order_by().values_list("team", "season", *Spell._fields):
        spells[team_id, season_id].append(Spell(*spell))
    return {(team, season): Register(team, season, spells[team.id, season.pk]) for team, season in wanted}


def flags_in(season: Season, team: Team | None = None) -> dict[int, list[Flag]]:
    """By registration, the limits that it breaks today, or on the nearest day of its spell."""
    return worded(_breaches_in(season, team))


def flags_on_signing(spells: Sequence[Registration]) -> list[str]:
    """What to tell whoever has just signed or approved these, who are all of one team and season.

    A signing with an early date can leave somebody else beyond the cap, who is then named too.
    """
    if not spells:
        return []
    signed = {spell.pk for spell in spells}
    concerning = {
        pk: [breach for breach in breaches if pk in signed or breach.rule is Rule.SQUAD]
        for pk, breaches in _breaches_in(spells[0].season, spells[0].team).items()
    }
    return [flag.sentence for flags in worded(concerning).values() for flag in flags]


def _breaches_in(season: Season, team: Team | None) -> dict[int, list[Breach]]:
    if not season.limits_squads:
        return {}
    teams = [(team.pk, team.name)] if team else season.league.teams.values_list("pk", "name")
    today = season.league.today()
    return {
        spell.pk: list(register.limits_broken(spell, spell.nearest_to(today)))
        for register in registers([(Named(*each), season) for each in teams]).values()
        for spell in sorted(register.spells)
    }
