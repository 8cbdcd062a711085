"""Players' ratings, by openskill's Plackett-Luce model, on a scale where a newcomer is 1,500."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

NEWCOMER = 1500
PROVISIONAL_GAMES = 10
_SCALE = 24


class RatedGame(NamedTuple):
    """The players of each side, and which side won. None is a draw."""

    sides: Sequence[Sequence[int]]
    winner: int | None


class Strength(NamedTuple):
    rating: int
    uncertainty: int
    games: int


def rate(games: Iterable[RatedGame]) -> dict[int, Strength]:
    """Give the games oldest first."""
    model = PlackettLuce()
    skills: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    played: Counter[int] = Counter()
    for sides, winner in games:
        ranks = [float(side != winner) for side in range(len(sides))]
        after = model.rate([[skills[player] for player in side] for side in sides], ranks=ranks)
        for side, rated in zip(sides, after, strict=True):
            skills.update(zip(side, rated, strict=True))
            played.update(side)
    return {
        player: Strength(
            round(NEWCOMER + _SCALE * (skill.mu - model.mu)), round(_SCALE * skill.sigma), played[player]
        )
        for player, skill in skills.items()
    }
