"""A knockout's ties, and who is through. A tie is known by its first leg's fixture."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.brackets import Feed, Gap, Leg, Progress, Who
from league.competition.matches import Side
from league.competition.meaning import meaning_of
from league.models import Competition, Entry, Fixture, Result, Round
from league.models.rounds import Stage


class Podium(NamedTuple):
    winner: Entry
    runner_up: Entry | None
    third: Entry | None
    final: Sequence[Fixture]  # the legs of the last tie that the winner had to play


class Bracket:
    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.entries = {entry.pk: entry for entry in competition.entries.all()}
        self.rounds = {each.pk: each for each in competition.rounds.select_related("venue")}
        self.legs: dict[int, list[Fixture]] = defaultdict(list)
        fixtures = competition.fixtures.select_related("venue", "result", "latest")
        for fixture in fixtures.order_by("round__number", "id"):
            for name, loaded in (("home", self.entries), ("away", self.entries), ("round", self.rounds)):
                if row := loaded.get(getattr(fixture, f"{name}_id")):
                    setattr(fixture, name, row)
            self.legs[fixture.first_leg_id or fixture.pk].append(fixture)

    @cached_property
    def ties(self) -> dict[int, brackets.Tie]:
        return {key: self._tie(legs) for key, legs in self.legs.items()}

    @cached_property
    def progress(self) -> dict[int, Progress]:
        withdrawn = {pk for pk, entry in self.entries.items() if entry.withdrawal}
        return brackets.follow(list(self.ties.values()), withdrawn)

    def entry(self, who: Who) -> Entry | None:
        return None if isinstance(who, Gap) else self.entries[who]

    def who(self, feed: Feed) -> Who:
        earlier = self.progress[feed.tie]
        return earlier.loser if feed.loser else earlier.winner

    def name(self, feed: Feed) -> str:
        """Whoever comes from an earlier tie, or the best that can be said of them so far."""
        first = self.legs[feed.tie][0]
        if entry := self.entry(self.who(feed)):
            return entry.name
        if first.tie is None and (before := first.feed(Side.HOME)):
            return self.name(before)
        if self.who(feed) is Gap.NOBODY:
            return _("A bye: no side comes from tie %(tie)s") % {"tie": first.tie}
        return (_("Loser of tie %(tie)s") if feed.loser else _("Winner of tie %(tie)s")) % {"tie": first.tie}

    def wanted(self, key: int) -> list[bool]:
        """For each of a tie's legs, whether it has been played or is sure to be."""
        tie, progress = self.ties[key], self.progress[key]
        if tie.is_replay and any(isinstance(side, Gap) for side in (progress.home, progress.away)):
            return [False] * len(tie.legs)
        if len(tie.legs) == 1 or Gap.NOBODY in (progress.home, progress.away):
            return [index == 0 for index in range(len(tie.legs))]
        return brackets.legs_wanted(tie.legs, is_series=tie.is_series)

    def to_play(self) -> list[list[Fixture]]:
        """For each tie whose sides are known and that has no winner, the legs to play, or to play again."""
        return [
            self.left_of(key)
            for key, legs in self.legs.items()
            if self.progress[key].winner is Gap.UNDECIDED and legs[0].home and legs[0].away
        ]

    def left_of(self, key: int) -> list[Fixture]:
        """Of a tie that its results do not decide. A series is played one match at a time."""
        tie = self.ties[key]
        played = list(zip(self.legs[key], tie.legs, strict=True))
        if tie.is_series:
            return [leg for leg, match in played if brackets.winner([match]) is Gap.UNDECIDED][:1]
        return [leg for leg, match in played if match is None] or self.legs[key][-1:]

    def last_of(self, *stages: Stage) -> int | None:
        """The one tie of the last round in those stages, once that is drawn."""
        last = [each for each in self.rounds.values() if each.stage in stages][-1:]
        return next((key for key, legs in reversed(self.legs.items()) if legs[0].round in last), None)

    @cached_property
    def podium(self) -> Podium | None:
        """None until the cup is won."""
        finals = [key for key in (self.last_of(Stage.REPLAY), self.last_of(Stage.MAIN, Stage.FINAL)) if key]
        if not finals or not (winner := self.entry(self.progress[finals[0]].winner)):
            return None
        final = next((key for key in finals if self.entry(self.progress[key].loser)), finals[-1])
        if key := self.last_of(Stage.THIRD):
            third = self.progress[key].winner
        else:
            third = self.progress[key].loser if (key := self.last_of(Stage.LOSERS)) else Gap.NOBODY
        return Podium(winner, self.entry(self.progress[final].loser), self.entry(third), self.legs[final])

    def _tie(self, legs: Sequence[Fixture]) -> brackets.Tie:
        first = legs[0]
        home = first.feed(Side.HOME) or first.home_id or Gap.NOBODY
        away = first.feed(Side.AWAY) or first.away_id or Gap.NOBODY
        is_replay = stage_of(first) == Stage.REPLAY
        return brackets.Tie(
            first.pk,
            Gap.NOBODY if is_replay and not self.competition.event.replays_final else home,
            away,
            [leg_of(leg, leg.result, self.competition) for leg in legs],
            frozenset(side for leg in legs if leg.has_card for side in (leg.home_id, leg.away_id)),
            is_series=first.number_in_series is not None,
            is_replay=is_replay,
        )


def stage_of(fixture: Fixture) -> str:
    its_round: Round | None = fixture.round
    return its_round.stage if its_round else Stage.MAIN


def leg_of(leg: Fixture, result: Result | None, competition: Competition) -> Leg:
    """None if it has yet to be played, or played again: a tie cannot be called a draw."""
    if result is None or leg.home_id is None:
        return None
    meaning = meaning_of(result.as_match(leg.home_id, leg.away_id), competition.scheme)
    return None if meaning and meaning.decided_by == "called_a_draw" else meaning


def legs_beside(leg: Fixture) -> list[Fixture]:
    """Those whose scores are added to its own. A match in a series stands alone."""
    if not (leg.round and leg.round.has_two_legs):
        return []
    other = Q(pk=leg.first_leg_id) if leg.first_leg_id else Q(first_leg=leg)
    return list(Fixture.objects.filter(other).select_related("result", "latest"))


def won_the_decider(leg: Fixture) -> str:
    """In words. Nothing if it has none, or if the other leg has been corrected so that it decides nothing."""
    if not (leg.result and leg.result.decider):
        return ""
    legs = [leg_of(each, each.result, leg.competition) for each in (leg, *legs_beside(leg))]
    winners = leg.home_name if leg.result.decider == Side.HOME else leg.away_name
    return _("%(team)s won the decider") % {"team": winners} if brackets.is_level(legs) else ""
