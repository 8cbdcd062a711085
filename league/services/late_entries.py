"""A team that joins a division once its fixtures are out."""

from collections import Counter

from django.db.models import Q
from django.utils.translation import gettext as _

from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import Competition, Entry, Fixture, Team
from league.models.fixtures import State
from league.services import competitions, sides
from league.services.rearranging import clashes_of
from league.services.writing import Actor, log, write


@write()
def take_over(*, competition: Competition, team: Team, instead_of: Entry | None, by: Actor) -> list[str]:
    """Give the team the division's byes, or a withdrawn team's place. Returns warnings of any clashes.

    Matches whose night has passed are left postponed, to be rearranged.
    """
    if instead_of and (instead_of.competition_id != competition.pk or not instead_of.withdrawal):
        raise Refused(
            _("Only the place of a team that withdrew from this division is free."), field="instead_of"
        )
    entered = competitions.enter_teams(competition=competition, teams=[team], by=by)
    if not entered:
        raise Refused(_("%(team)s are in this division already.") % {"team": team}, field="team")
    fixtures = _in_place_of(instead_of, entered[0]) if instead_of else _in_the_byes(competition, entered[0])
    if not fixtures:
        raise Refused(_("There are no byes or matches left to take over."), field="instead_of")
    if instead_of:
        about = {"team": team, "other": instead_of}
        sides.mark_changed([f for f in fixtures if f.pk], _("%(team)s took over from %(other)s") % about, by)
    for fixture in fixtures:
        fixture.state, fixture.venue = State.ARRANGED, fixture.home.club if fixture.home else None
        if not fixture.day or fixture.day < by.league.today():
            fixture.state, fixture.starts_at = State.POSTPONED, None
        fixture.save()
    log(_("%(team)s took over from %(other)s") % {"team": team, "other": instead_of or _("the bye")}, by=by)
    return clashes_of(fixtures, by)


def _in_place_of(gone: Entry, newcomer: Entry) -> list[Fixture]:
    fixtures = []
    for fixture in gone.competition.fixtures.filter(
        Q(home=gone) | Q(away=gone), away__isnull=False
    ).in_full():
        if fixture.has_card:
            if gone.withdrawal != Withdrawal.VOID:
                continue
            # Its result is void, so the newcomer owes the same opponent a match.
            fixture = Fixture(
                competition=gone.competition, round=fixture.round, home=fixture.home, away=fixture.away
            )
        fixture.home, fixture.away = (
            (newcomer, fixture.away) if fixture.home == gone else (fixture.home, newcomer)
        )
        fixtures.append(fixture)
    if gone.withdrawal != Withdrawal.VOID:
        newcomer.took_over_from = gone
        newcomer.save()
    if fixtures:
        gone.home_fixtures.filter(state=State.BYE).update(home=newcomer)
    return fixtures


def _in_the_byes(competition: Competition, newcomer: Entry) -> list[Fixture]:
    """The newcomer is at home and away by turns, and each return is at the other pub.

    Where a team has too few byes, the matches that it still owes have no date.
    """
    byes = list(competition.fixtures.filter(state=State.BYE).order_by("round__number").in_full())
    opponents = competition.entries.filter(withdrawal="").exclude(pk=newcomer.pk)
    owed = Counter(dict.fromkeys(opponents, competition.meetings) if byes else {})
    taken: dict[object, Fixture] = {}  # by week, as the newcomer can play once in each
    for bye in byes:
        week = bye.round or bye.day or bye
        if bye.home and owed[bye.home] and week not in taken:
            taken[week] = bye
            owed[bye.home] -= 1
    fixtures = [*taken.values(), *(Fixture(competition=competition, home=entry) for entry in owed.elements())]
    hosted_last: dict[int | None, bool] = {}
    for index, match in enumerate(fixtures):
        hosts = hosted_last[match.home_id] = not hosted_last.get(match.home_id, bool(index % 2))
        match.home, match.away = (newcomer, match.home) if hosts else (match.home, newcomer)
    return fixtures
