"""Putting whoever is through into the next tie of a knockout."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.brackets import Gap, Progress
from league.errors import Refused
from league.models import Event, Fixture
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.cups.brackets import Bracket
from league.queries.cups.places import give_tables, venue_for
from league.services import new_sides
from league.services.transaction import Actor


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


def advance_brackets(competition_ids: Collection[int]) -> None:
    """Put whoever is through into their next ties, in any of these competitions that is a knockout.

    Refuses a write that would change the sides of a tie already played.
    """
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
            new_sides.record_new_sides([leg], _("Who is through has changed"), Actor(leg.league))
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
