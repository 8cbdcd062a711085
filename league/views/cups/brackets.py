"""A bracket, made ready to show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.competition.brackets import Gap, Leg, aggregate, wins_in
from league.competition.matches import Outcome, Side
from league.competition.numbers import written
from league.models import Entry, Fixture, Round
from league.models.rounds import Stage
from league.queries.cups.brackets import Bracket, Podium, stage_of, won_the_decider

# In the order in which they are shown.
SECTIONS = (
    [Stage.MAIN],
    [Stage.WINNERS],
    [Stage.LOSERS],
    [Stage.FINAL, Stage.REPLAY],
    [Stage.THIRD],
    [Stage.PLATE],
)
# More rounds than this do not fit side by side on paper.
MOST_COLUMNS = 4


class Place(NamedTuple):
    name: str
    is_known: bool
    score: Decimal | int | None
    won: bool


class ShownLeg(NamedTuple):
    fixture: Fixture
    score: str  # in the order of the tie's names
    note: str


class Tie(NamedTuple):
    first: Fixture
    places: list[Place]
    legs: list[ShownLeg]  # those that have been played, or are sure to be
    note: str


class Column(NamedTuple):
    round: Round
    ties: list[Tie]


class Section(NamedTuple):
    stage: str
    columns: list[Column]
    winner: Entry | None

    @property
    def title(self) -> str:
        return str(Stage(self.stage).label) if self.stage in (Stage.WINNERS, Stage.LOSERS) else ""

    @property
    def is_tree(self) -> bool:
        """Whether each of its ties is fed by two in the round before."""
        return self.stage not in (Stage.LOSERS, Stage.FINAL)

    @property
    def is_wide(self) -> bool:
        return len(self.columns) > MOST_COLUMNS


class Survivors(NamedTuple):
    title: str
    entries: list[Entry]


class ShownBracket:
    def __init__(self, bracket: Bracket) -> None:
        self.bracket, self.competition = bracket, bracket.competition
        feeds = ((legs[0].feed(side), legs[0]) for legs in bracket.legs.values() for side in Side)
        self._drops_to = {feed.tie: tie.tie for feed, tie in feeds if feed and feed.loser}

    @property
    def podium(self) -> Podium | None:
        return self.bracket.podium

    def sections(self) -> list[Section]:
        """Empty until it is drawn."""
        bracket, by_round = self.bracket, defaultdict(list)
        for key, legs in bracket.legs.items():
            by_round[legs[0].round_id].append(self._tie(key))
        rounds = [each for each in bracket.rounds.values() if by_round and not self._is_called_off(each)]
        sections = []
        for stages in SECTIONS:
            if columns := [Column(each, by_round[each.pk]) for each in rounds if each.stage in stages]:
                last = columns[-1].ties
                winner = bracket.entry(bracket.progress[last[0].first.pk].winner) if last else None
                sections.append(section := Section(stages[0], columns, winner))
                if section.is_tree:
                    _line_up(columns)
        return sections

    def survivors(self) -> list[Survivors]:
        """Who can still win it, by the lives that they have left."""
        lives, defeats = self.competition.event.lives, Counter[int | Gap]()
        for key, tie in self.bracket.progress.items():
            if stage_of(self.bracket.legs[key][0]) not in (Stage.THIRD, Stage.PLATE):
                defeats.update([tie.home, tie.away] * lives if tie.winner is Gap.NOBODY else [tie.loser])
        drawn = {side for tie in self.bracket.progress.values() for side in (tie.home, tie.away)}
        staying = [
            entry for pk, entry in self.bracket.entries.items() if pk in drawn and not entry.withdrawal
        ]
        titles = [_("Unbeaten"), _("One life left")] if lives > 1 else [_("Still in")]
        found = (
            Survivors(title, [e for e in staying if defeats[e.pk] == lost])
            for lost, title in enumerate(titles)
        )
        return [each for each in found if each.entries]

    def _is_called_off(self, planned: Round) -> bool:
        """A second final, once it is known that there will be none."""
        if planned.stage != Stage.REPLAY:
            return False
        key = self.bracket.last_of(Stage.REPLAY)
        return not self.competition.event.replays_final or bool(
            key and self.bracket.progress[key].home is Gap.NOBODY
        )

    def _tie(self, key: int) -> Tie:
        bracket = self.bracket
        legs, played, progress = bracket.legs[key], bracket.ties[key], bracket.progress[key]
        first, stands = legs[0], [leg for leg in played.legs if leg and leg.play_stands]
        scores = dict(wins_in(played.legs)) if played.is_series else aggregate(stands)
        nothing = 0 if scores else None
        places = []
        for side, who in zip(Side, (progress.home, progress.away), strict=True):
            if not isinstance(who, Gap):
                name = bracket.entries[who].earlier_pairs.get(key, bracket.entries[who]).name
                places.append(Place(name, True, scores.get(who, nothing), who == progress.winner))
            elif (feed := first.feed(side)) and who is Gap.UNDECIDED:
                places.append(Place(bracket.name(feed), False, None, False))
            elif first.tie:
                places.append(Place(_("No opponent"), False, None, False))
        is_turned = bool(first.home_id) and first.home_id == progress.away and not first.is_bye
        top = progress.away if is_turned else progress.home
        shown = [
            ShownLeg(leg, _score(match, top) if len(legs) > 1 else "", _how_it_stands(leg))
            for leg, match in zip(legs, played.legs, strict=True)
            if leg.home and leg.away
        ]
        return Tie(first, places[::-1] if is_turned else places, shown, self._note(key))

    def _note(self, key: int) -> str:
        first, progress = self.bracket.legs[key][0], self.bracket.progress[key]
        if stage_of(first) == Stage.REPLAY and not first.home:
            return _("only if the unbeaten side loses the final")
        if (
            stage_of(first) == Stage.WINNERS
            and (onward := self._drops_to.get(key))
            and progress.loser is not Gap.NOBODY
        ):
            return _("loser to tie %(tie)d") % {"tie": onward}
        return ""


def _line_up(columns: Sequence[Column]) -> None:
    """Put each tie beside the one that it feeds."""
    for later, earlier in zip(columns[:0:-1], columns[-2::-1], strict=True):
        feeders = [pk for tie in later.ties for pk in (tie.first.home_from_id, tie.first.away_from_id)]
        order = {pk: place for place, pk in enumerate(feeders)}
        earlier.ties.sort(key=lambda tie: order.get(tie.first.pk, 0))


def _score(leg: Leg, top: int | Gap) -> str:
    if leg is None or not leg.play_stands:
        return ""
    return "–".join(map(written, leg.figures(Side.HOME if leg.match.home == top else Side.AWAY)))


def _how_it_stands(leg: Fixture) -> str:
    names = {Side.HOME.value: leg.home_name, Side.AWAY.value: leg.away_name}
    if decider := won_the_decider(leg):
        return decider
    if leg.result and leg.result.awarded_to and leg.leg_name:
        return f"{leg.result.get_outcome_display()}: {names[leg.result.awarded_to]}"
    if leg.result:
        return "" if leg.result.outcome == Outcome.PLAYED else leg.result.get_outcome_display()
    if leg.withdrawn:
        return _("%(team)s withdrew") % {"team": leg.withdrawn.name}
    if leg.table:
        return _("at table %(table)s") % {"table": leg.table_name}
    return _("at %(venue)s") % {"venue": leg.venue.name} if leg.venue else ""
