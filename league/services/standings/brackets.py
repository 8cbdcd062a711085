"""Putting whoever is through into the next tie of a knockout."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from django.utils.translation import gettext as _

from league.competition.brackets import Gap
from league.errors import Refused
from league.models import Entry, Event, Fixture
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.cups.brackets import Bracket
from league.queries.cups.days import tables_of_others
from league.queries.cups.places import give_tables, venue_for
from league.queries.cups.slips import is_begun
from league.services import new_sides
from league.services.transaction import Actor


class LaterTiesPlayed(Refused):
    """The change would put different sides into these matches, which have results."""

    def __init__(self, fixtures: Sequence[Fixture]) -> None:
        message = _(
            "That changes who goes through, but later ties have been played: %(ties)s. "
            "Their results must be taken away first. A secretary who corrects a tie from the cup's page "
            "can have that done at once."
        )
        words, begun = _("%(round)s, %(match)s, %(result)s (match %(id)s)"), _("begun")
        ties = "; ".join(
            words % {"round": f.round, "match": f, "result": f.latest if f.has_card else begun, "id": f.pk}
            for f in fixtures
        )
        super().__init__(message % {"ties": ties}, code="later_ties_played")
        self.fixtures = fixtures


def advance_brackets(competition_ids: Collection[int]) -> list[Fixture | Entry]:
    """Put whoever is through into their next ties, in any of these competitions that is a knockout.

    Refuses a write that would change the sides of a tie already played.

    Returns the matches at pubs that have new sides, and any sides that were to have met in them.
    """
    changed: list[Fixture | Entry] = []
    knockouts = Event.objects.filter(pk__in=competition_ids, competition__format=Format.KNOCKOUT)
    for event in knockouts.order_by():
        bracket = Bracket(event.competition)
        if overtaken := [leg for key in bracket.legs for leg in _overtaken(key, bracket)]:
            raise LaterTiesPlayed(overtaken)
        filled = [row for key in bracket.legs for row in _fill(key, bracket, event)]
        if event.in_one_room:
            _find_tables(bracket, event)
        else:
            changed += filled
    return changed


def _overtaken(key: int, bracket: Bracket) -> list[Fixture]:
    """Its legs that were played, or begun, by the wrong sides, or after its series was won."""
    legs, tie = bracket.legs[key], bracket.progress[key]
    if tie.overtaken:
        return list(filter(is_begun, legs))
    if not (bracket.ties[key].is_series or any(leg.last_table for leg in legs)):
        return []
    sides, may_be_over = {tie.home, tie.away}, bracket.ties[key].is_series
    return [
        leg
        for leg, is_wanted in zip(legs, bracket.wanted(key), strict=True)
        if ({leg.home_id, leg.away_id} != sides or (may_be_over and not is_wanted)) and is_begun(leg)
    ]


def _fill(key: int, bracket: Bracket, event: Event) -> list[Fixture | Entry]:
    """A leg that is not wanted, or not yet, is a bye with no sides."""
    changed: list[Fixture | Entry] = []
    tie = bracket.progress[key]
    home, away = bracket.entry(tie.home), bracket.entry(tie.away)
    for leg, is_wanted in zip(bracket.legs[key], bracket.wanted(key), strict=True):
        is_return = leg.leg % 2 == 0 and leg.round is not None and leg.round.is_home_and_away
        meeting = (away, home) if is_return else (home, away)
        is_bye = not leg.has_card and (not is_wanted or Gap.NOBODY in (tie.home, tie.away))
        if is_bye:
            meeting = bracket.entry(tie.winner) if is_wanted else None, None
        # Sides that were turned round by hand stay as they are.
        if is_bye == leg.is_bye and {leg.home, leg.away} == set(meeting):
            continue
        if is_bye != leg.is_bye:
            leg.state = State.BYE if is_bye else State.ARRANGED
        if leg.home and leg.away:
            new_sides.record_new_sides([leg], _("Who is through has changed"), Actor(leg.league))
            changed += [leg.home, leg.away]
        leg.home, leg.away = meeting
        leg.venue_id, leg.table, leg.last_table = venue_for(leg, event), None, None
        leg.proposed_start, leg.proposed_by = None, ""
        _follow_the_sitting(leg, bracket.legs[key])
        leg.save()
        changed.append(leg)
    return changed


def _follow_the_sitting(leg: Fixture, legs: Sequence[Fixture]) -> None:
    """A series' match could not be moved while it was not wanted, so it goes where the one before it went."""
    if (
        leg.leg > 1
        and leg.round
        and not leg.round.is_home_and_away
        and (before := legs[leg.leg - 2]).is_rearranged
    ):
        leg.starts_at, leg.venue_id, leg.is_rearranged = before.starts_at, before.venue_id, True


def _find_tables(bracket: Bracket, event: Event) -> None:
    """A tie gets a free table as soon as it can be played, and keeps it from one leg to the next."""
    ready = [legs[0] for legs in bracket.to_play()]
    taken: set[int] = set()
    waiting = []
    for leg in sorted(ready, key=lambda leg: leg.revision):  # a replay's old table may be in use
        if leg.table is None or taken.intersection(leg.tables):
            waiting.append(leg)
        else:
            taken.update(leg.tables)
    if waiting:
        kept = {entry.fixed_table for entry in bracket.entries.values()}
        were_at = {later.pk: leg.table for legs in bracket.legs.values() for leg, later in pairwise(legs)}
        give_tables(waiting, event, taken | tables_of_others(event), kept, were_at)
        Fixture.objects.bulk_update(waiting, ["table", "last_table"])
