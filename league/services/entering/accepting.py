"""Accepting a request, which is when its names join the league."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Club, Competition, Entry, EntryForm, EntryRequest, Event, Player, Season, Team
from league.models.changes import Kind
from league.models.entering import RequestState
from league.queries.entering import (
    doubts_about,
    entries_of,
    entry_of,
    holding_places,
    places_taken,
    players_placed,
    waiting_list,
)
from league.queries.known import Known
from league.services import competitions, cups, fixtures, people
from league.services.entering.requests import current_form, record
from league.services.rows import check
from league.services.transaction import Actor, check_open, write

# For a field of `EntryRequest.people`, the player who is meant. None is somebody new, whatever their name.
Who = Mapping[str, Player | None]

MOST_AT_ONCE = 32  # as other writers wait meanwhile


class Batch(NamedTuple):
    accepted: int
    said: list[str]  # why any were passed over, and whatever else is worth a word


@write()
def accept(
    *,
    request: EntryRequest,
    by: Actor,
    who: Who | None = None,
    division: Competition | None = None,
    takes_the_bye: bool = False,
    instead_of: Entry | None = None,
) -> list[str]:
    """Returns what is worth a word. Somebody who is in already keeps their place, and needs no other.

    A season's team joins `division`, with no fixtures unless it takes the bye or a withdrawn team's place.
    """
    request.form = form = current_form(request, by)
    check_open(form.season)
    if request.state == RequestState.ACCEPTED and entry_of(request):
        return []
    _check_still_fits(request)
    before, names = places_taken(form), _Names(request, who or {}, by)
    if form.event:
        team, said = _enter_event(form.event, names)
    else:
        team, said = _enter_season(names, division, takes_the_bye, instead_of)
    if form.limit and places_taken(form) > max(before, form.limit):
        message = _("Every place is taken: the limit is %(limit)d. Raise it, or take somebody out.")
        raise Refused(message % {"limit": form.limit}, code="full")
    request.state, request.team = RequestState.ACCEPTED, team
    request.save()
    record(Kind.REQUEST_ACCEPTED, request, by)
    return said


@write()
def accept_in_order(
    *, form: EntryForm, requests: Collection[EntryRequest], by: Actor, division: Competition | None = None
) -> Batch:
    """As many of these as there is room for. One that needs a decision waits, and its place is kept."""
    check_open(form.season)
    if form.event is None:
        _checked_division(division, form.season)
    waiting = form.requests.filter(pk__in=[each.pk for each in requests], state=RequestState.WAITING)
    known, placed, accepted, said = Known(by.league), players_placed(form), 0, list[str]()
    for request in waiting.exclude(pk__in=waiting_list(form)):
        if accepted == MOST_AT_ONCE:
            said.append(_("%(most)d are taken at a time. Do it again for more.") % {"most": MOST_AT_ONCE})
            break
        try:
            if doubts := doubts_about(request, known, placed):
                raise Refused(" ".join(doubts.values()))
            said += accept(request=request, division=division, by=by)
            accepted += 1
        except Refused as refusal:
            if refusal.problems[0].code == "drawn":  # which holds for them all
                raise
            said.append(_("Still waiting: %(name)s. %(why)s") % {"name": request, "why": refusal})
    return Batch(accepted, said)


class _Names:
    """Finds or makes what a request names. Whatever the league has already keeps its own details."""

    def __init__(self, request: EntryRequest, who: Who, by: Actor) -> None:
        self.request, self.who, self.by, self.known = request, who, by, Known(by.league)

    def player(self, field: str, **details: str) -> Player:
        """Only somebody new is given the `details`."""
        name = self.request.people[field]
        same = [self.who[field]] if field in self.who else [*self.known.players(name)]
        if len(same) > 1:
            message = _("More than one player is called %(name)s. Say which is meant.") % {"name": name}
            raise Refused(message, field=field, code="namesake")
        if same and same[0]:
            return same[0]
        player = Player(league=self.by.league, name=name, **details)
        people.save_player(player=player, by=self.by)
        return player

    def club(self) -> Club | None:
        club = self.known.club(self.request.club)
        if club is None and self.request.club:
            club = Club(league=self.by.league, name=self.request.club)
            people.save_club(club=club, by=self.by)
        return club

    def squad(self) -> Team:
        team = self.known.team(self.request.name) or Team(league=self.by.league, name=self.request.name)
        team.club, team.is_archived = team.club or self.club(), False
        people.save_team(team=team, by=self.by)
        return team


def _check_still_fits(request: EntryRequest) -> None:
    """The event may have changed from pairs to singles since."""
    try:
        check(request)
    except Refused as refusal:
        raise Refused(_("Correct the request first. %(why)s") % {"why": refusal}) from refusal


def _enter_event(event: Event, names: _Names) -> tuple[Team, list[str]]:
    entered, by = entries_of(names.request.form), names.by
    if event.entrants == Team.Kind.SQUAD:
        team = names.squad()
        if own := entered.filter(team=team).first():
            return team, _in_already(own)
        cups.add_entrants(event=event, teams=[team], by=by)
        return team, []

    players = {field: names.player(field) for field in names.request.people}
    for field, player in players.items():
        if (own := entered.filter(team__members=player).first()) is None:
            continue
        if field not in names.who:
            message = _("Somebody called %(name)s is in already. Say whether this is the same person.")
            raise Refused(message % {"name": player}, field=field, code="namesake")
        if set(own.team.members.all()) != set(players.values()):
            about = {"name": player, "entry": own}
            raise Refused(_("%(name)s is in already, in %(entry)s.") % about, field=field, code="in_twice")
        return own.team, _in_already(own)
    [entry] = cups.add_entrants(event=event, players=[list(players.values())], by=by)
    if club := names.club():
        cups.change_entrant(entry=entry, club=club, by=by)
    return entry.team, []


def _enter_season(
    names: _Names, division: Competition | None, takes_the_bye: bool, instead_of: Entry | None
) -> tuple[Team, list[str]]:
    form, team, by = names.request.form, names.squad(), names.by
    said = _see_to_captain(team, names)
    if own := holding_places(form).filter(team=team).first():
        return team, said + _in_already(own)
    division = _checked_division(division, form.season)
    if own := division.entries.filter(team=team).first():
        return team, said + _in_already(own)
    if takes_the_bye or instead_of:
        return team, said + fixtures.take_over(competition=division, team=team, instead_of=instead_of, by=by)
    competitions.enter_teams(competition=division, teams=[team], by=by)
    return team, said


def _checked_division(division: Competition | None, season: Season) -> Competition:
    if division is None or division.season_id != season.pk or division.tier is None:
        raise Refused(_("Choose one of the season's divisions."), field="division")
    return division


def _in_already(entry: Entry) -> list[str]:
    about = {"name": entry, "competition": entry.competition}
    if entry.withdrawal:
        message = _("%(name)s withdrew from %(competition)s. Bring them back there first.") % about
        raise Refused(message, code="withdrawn")
    return [_("%(name)s had a place in %(competition)s already.") % about]


def _see_to_captain(team: Team, names: _Names) -> list[str]:
    request, by, field = names.request, names.by, "contact_name"
    if team.captain:
        return [_("%(team)s keeps its captain, %(name)s.") % {"team": team, "name": team.captain}]
    if field not in request.people:
        return []
    season, today = request.form.season, by.league.today()
    was_known = bool(names.who.get(field, names.known.players(request.contact_name)))
    captain = names.player(field, email=request.email, phone=request.phone)
    spell = captain.registrations.filter(season=season, ends_on=None).first()
    if spell and spell.team != team and field not in names.who:
        message = _("Somebody called %(name)s plays for %(team)s. Say whether this is the same person.")
        raise Refused(message % {"name": captain, "team": spell.team}, field=field, code="namesake")
    if spell is None or spell.team != team:
        # Somebody who moves in the middle of a season stays with the old team for the games before.
        has_moved = captain.registrations.filter(season=season).exists() and season.starts_on < today
        people.register(
            player=captain, team=team, season=season, starts_on=today if has_moved else None, by=by
        )
    team.captain = captain
    people.save_team(team=team, by=by)
    if was_known:
        return [
            _("%(name)s was in the league already, so their details were left alone.") % {"name": captain}
        ]
    return []
