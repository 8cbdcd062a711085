"""A bracket, made ready to show."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.competition.brackets import Feed, Gap, aggregate
from league.models import Competition, Entry, Fixture, Round
from league.models.competitions import Stage
from league.queries.cups.brackets import Bracket


class Place(NamedTuple):
    name: str
    is_known: bool
    score: Decimal | None
    won: bool


class Tie(NamedTuple):
    legs: Sequence[Fixture]
    places: list[Place]


class Column(NamedTuple):
    round: Round
    ties: list[Tie]


class Section(NamedTuple):
    stage: str
    columns: list[Column]
    winner: Entry | None


def sections_of(competition: Competition) -> list[Section]:
    """The cup, and then any match for third place and any plate."""
    bracket = Bracket(competition)
    by_round = defaultdict(list)
    for legs in bracket.legs.values():
        by_round[legs[0].round_id].append(Tie(legs, _places(legs, bracket)))
    sections = []
    planned = competition.rounds.select_related("venue") if by_round else []
    for stage, rounds in groupby(planned, lambda each: each.stage):
        columns = [Column(each, by_round[each.pk]) for each in rounds]
        _line_up(columns)
        final = columns[-1].ties
        winner = bracket.entry(bracket.progress[final[0].legs[0].pk].winner) if final else None
        sections.append(Section(stage, columns, winner))
    return sections


def champion_of(sections: Sequence[Section]) -> Entry | None:
    return next((section.winner for section in sections if section.stage == Stage.MAIN), None)


def _line_up(columns: Sequence[Column]) -> None:
    """Put each tie beside the one that it feeds."""
    for later, earlier in zip(columns[:0:-1], columns[-2::-1], strict=True):
        feeders = [pk for tie in later.ties for pk in (tie.legs[0].home_from_id, tie.legs[0].away_from_id)]
        order = {pk: place for place, pk in enumerate(feeders)}
        earlier.ties.sort(key=lambda tie: order.get(tie.legs[0].pk, 0))


def _places(legs: Sequence[Fixture], bracket: Bracket) -> list[Place]:
    first = legs[0]
    tie = bracket.progress[first.pk]
    scores = aggregate([leg for leg in bracket.matches(legs) if leg and leg.play_stands])
    places = []
    for who, feeder in ((tie.home, first.home_from_id), (tie.away, first.away_from_id)):
        if not isinstance(who, Gap):
            places.append(Place(bracket.entries[who].name, True, scores.get(who), who == tie.winner))
        elif feeder and who is Gap.UNDECIDED:
            places.append(Place(bracket.name(Feed(feeder, first.takes_losers)), False, None, False))
        elif first.tie:
            places.append(Place(_("No opponent"), False, None, False))
    return places[::-1] if first.home_id and first.home_id == tie.away else places
