"""Keeping a knockout's ties in step with its results. A tie is known by its first leg's fixture."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.brackets import Feed, Gap, Progress, Who
from league.competition.matches import Match, Outcome, Side
from league.competition.numbers import ZERO
from league.errors import Refused
from league.models import Competition, Entry, Event, Fixture, Result
from league.models.competitions import Format
from league.models.fixtures import State
from league.services import sides
from league.services.cups.seating import give_tables, venue_for
from league.services.writing import Actor


class LaterTiesPlayed(Refused):
    """The change would put different sides into these matches, which have results."""

    def __init__(self, fixtures: Sequence[Fixture]) -> None:
        message = _(
            "That changes who goes through, but later ties have been played: %(ties)s. "
            "Their results must be taken away too. The cup's page on the desk can do it all at once."
        )
        ties = "; ".join(f"{f.round}, {f}, {f.latest} (match {f.pk})" for f in fixtures)
        super().__init__(message % {"ties": ties}, code="later_ties_played")
        self.fixtures = fixtures


class Bracket:
    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.entries = {entry.pk: entry for entry in competition.entries.all()}
        self.legs: dict[int, list[Fixture]] = defaultdict(list)
        for fixture in competition.fixtures.for_listing().order_by("round__number", "id"):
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

    def matches(self, legs: Sequence[Fixture]) -> list[Match[int] | None]:
        return [match_of(leg, leg.result, self.competition) for leg in legs]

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


def carry_forward(competition_ids: Collection[int]) -> None:
    """Put whoever is through into their next ties, in any of these competitions that is a knockout."""
    knockouts = Event.objects.filter(pk__in=competition_ids, competition__format=Format.KNOCKOUT)
    for event in knockouts.order_by():
        bracket = Bracket(event.competition)
        overtaken = [key for key, tie in bracket.progress.items() if tie.overtaken]
        if overtaken:
            raise LaterTiesPlayed([leg for key in overtaken for leg in bracket.legs[key] if leg.has_card])
        for key, legs in bracket.legs.items():
            _fill(legs, bracket.progress[key], bracket, event)
        if event.in_one_room:
            _find_tables(bracket)


def check_not_drawn(fixtures: Sequence[Fixture]) -> None:
    """Checks the cards just stored, confirmed or not, so that whoever sent one hears of it."""
    sent = {fixture.pk for fixture in fixtures}
    for competition in {f.competition for f in fixtures if f.competition.format == Format.KNOCKOUT}:
        bracket = Bracket(competition)
        for legs in bracket.legs.values():
            cards = [
                match_of(leg, leg.latest if leg.pk in sent else leg.result, bracket.competition)
                for leg in legs
            ]
            if any(leg.pk in sent for leg in legs) and brackets.is_drawn(cards):
                message = _(
                    "That leaves %(tie)s level, and a cup tie needs a winner. Play a decider. Then add it "
                    "to the score, or have the score entered as awarded to the side that won it."
                )
                raise Refused(message % {"tie": legs[0]}, field="home_score", code="tie_drawn")


def _fill(legs: Sequence[Fixture], tie: Progress, bracket: Bracket, event: Event) -> None:
    home, away = bracket.entry(tie.home), bracket.entry(tie.away)
    for leg in legs:
        meeting = (away, home) if leg.first_leg_id else (home, away)
        # A first leg that is forfeited leaves no second to play.
        settled = leg.first_leg_id and brackets.winner(bracket.matches(legs)) is not Gap.UNDECIDED
        is_bye = not leg.has_card and bool(settled or Gap.NOBODY in (tie.home, tie.away))
        if is_bye:
            meeting = bracket.entry(tie.winner), None
        # Sides that were turned round by hand stay as they are.
        if is_bye == leg.is_bye and {leg.home, leg.away} == set(meeting):
            continue
        if is_bye != leg.is_bye:
            leg.state = State.BYE if is_bye else State.ARRANGED
        if leg.home and leg.away:
            sides.mark_changed([leg], _("Who is through has changed"), Actor(leg.league))
        leg.home, leg.away = meeting
        leg.venue_id, leg.table = venue_for(leg, event), None
        leg.proposed_start, leg.proposed_by = None, ""
        leg.save()


def _find_tables(bracket: Bracket) -> None:
    """A tie gets a free table as soon as it can be played."""
    ready = [legs[0] for legs in bracket.to_play()]
    taken: set[int] = set()
    waiting = []
    for leg in sorted(ready, key=lambda leg: leg.has_card):  # a replay's old table may be in use
        if leg.table is None or leg.table in taken:
            waiting.append(leg)
        else:
            taken.add(leg.table)
    kept = {entry.fixed_table for entry in bracket.entries.values()}
    give_tables(waiting, taken, kept)
    Fixture.objects.bulk_update(waiting, ["table"])


def match_of(leg: Fixture, result: Result | None, competition: Competition) -> Match[int] | None:
    """None if the leg has yet to be played, or played again."""
    if result is None or leg.home_id is None or result.outcome in (Outcome.VOID, Outcome.UNPLAYED):
        return None
    if result.outcome == Outcome.ABANDONED and competition.abandoned_counts_as != "stands":
        return None
    scores = result.home_score or ZERO, result.away_score or ZERO
    awarded_to = Side(result.awarded_to) if result.awarded_to else None
    return Match(leg.home_id, leg.away_id, *scores, Outcome(result.outcome), awarded_to)
