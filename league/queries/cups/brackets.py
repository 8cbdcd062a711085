"""A knockout's ties, and who is through. A tie is known by its first leg's fixture."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.brackets import Feed, Gap, Leg, Progress, Who
from league.competition.meaning import meaning_of
from league.models import Competition, Entry, Fixture, Result


class Bracket:
    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.entries = {entry.pk: entry for entry in competition.entries.all()}
        self.legs: dict[int, list[Fixture]] = defaultdict(list)
        fixtures = competition.fixtures.select_related("venue", "round", "result", "latest")
        for fixture in fixtures.order_by("round__number", "id"):
            for side in ("home", "away"):  # which are loaded already
                if entry := self.entries.get(getattr(fixture, f"{side}_id")):
                    setattr(fixture, side, entry)
            self.legs[fixture.first_leg_id or fixture.pk].append(fixture)

    @cached_property
    def progress(self) -> dict[int, Progress]:
        withdrawn = {pk for pk, entry in self.entries.items() if entry.withdrawal}
        return brackets.follow([self._tie(legs) for legs in self.legs.values()], withdrawn)

    def entry(self, who: Who) -> Entry | None:
        return None if isinstance(who, Gap) else self.entries[who]

    def name(self, feed: Feed) -> str:
        """Whoever comes from an earlier tie, or the best that can be said of them so far."""
        earlier, first = self.progress[feed.tie], self.legs[feed.tie][0]
        who = earlier.loser if feed.loser else earlier.winner
        if who is not Gap.UNDECIDED:
            return str(self.entry(who) or _("Nobody"))
        if first.tie is None and first.home_from_id:
            return self.name(Feed(first.home_from_id, first.takes_losers))
        return (_("Loser of tie %(tie)s") if feed.loser else _("Winner of tie %(tie)s")) % {"tie": first.tie}

    def matches(self, legs: Sequence[Fixture]) -> list[Leg]:
        return [leg_of(leg, leg.result, self.competition) for leg in legs]

    def to_play(self) -> list[list[Fixture]]:
        """For each tie whose sides are known and that has no winner, the legs to play, or to play again."""
        return [
            [leg for leg, match in zip(legs, self.matches(legs), strict=True) if match is None] or legs[-1:]
            for key, legs in self.legs.items()
            if self.progress[key].winner is Gap.UNDECIDED and legs[0].home and legs[0].away
        ]

    def _tie(self, legs: Sequence[Fixture]) -> brackets.Tie:
        first = legs[0]
        home, away = (
            Feed(feeder, first.takes_losers) if feeder else Gap.NOBODY
            for feeder in (first.home_from_id, first.away_from_id)
        )
        drawn = (home, away) if first.home_from_id else (first.home_id or home, first.away_id or away)
        played_by = [side for leg in legs if leg.has_card for side in (leg.home_id, leg.away_id)]
        return brackets.Tie(first.pk, *drawn, self.matches(legs), frozenset(played_by))


def leg_of(leg: Fixture, result: Result | None, competition: Competition) -> Leg:
    """None if it has yet to be played, or played again: a tie cannot be called a draw."""
    if result is None or leg.home_id is None:
        return None
    meaning = meaning_of(result.as_match(leg.home_id, leg.away_id), competition.scheme)
    return None if meaning and meaning.decided_by == "called_a_draw" else meaning
