"""Players' ratings, by openskill's Plackett-Luce model, on a scale where a newcomer is 1,500."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from openskill.models import PlackettLuce

NEWCOMER = 1500
PROVISIONAL_GAMES = 10
LAST_DAYS_KEPT = 5
_SCALE = 24
_MODEL = PlackettLuce()


class RatedGame(NamedTuple):
    """The players of each side, and which side won. None is a draw."""

    sides: Sequence[Sequence[int]]
    winner: int | None


class Skill(NamedTuple):
    """All that the model knows of a player, unrounded, so that rating can go on from it."""

    mu: float
    sigma: float
    games: int

    @property
    def rating(self) -> int:
        return round(NEWCOMER + _SCALE * (self.mu - _MODEL.mu))

    @property
    def uncertainty(self) -> int:
        return round(_SCALE * self.sigma)


def rate(games: Iterable[RatedGame], before: Mapping[int, Skill] | None = None) -> dict[int, Skill]:
    """Every player's skill after these games. Give them oldest first."""
    skills, newcomer = dict(before or {}), Skill(_MODEL.mu, _MODEL.sigma, 0)
    for sides, winner in games:
        ranks = [float(side != winner) for side in range(len(sides))]
        teams = [[_MODEL.rating(*skills.get(player, newcomer)[:2]) for player in side] for side in sides]
        for side, team in zip(sides, _MODEL.rate(teams, ranks=ranks), strict=True):
            for player, after in zip(side, team, strict=True):
                skills[player] = Skill(after.mu, after.sigma, skills.get(player, newcomer).games + 1)
    return skills


def worth_keeping(days: Collection[date]) -> set[date]:
    """Of the days from which rating could go on: the last few, then one a month, and then one a year."""
    ordered = sorted(days)
    firsts: dict[tuple[int, int], date] = {}
    for day in ordered:
        is_recent = (ordered[-1] - day).days <= 365
        firsts.setdefault((day.year, day.month if is_recent else 0), day)
    return {*firsts.values(), *ordered[-LAST_DAYS_KEPT:]}
