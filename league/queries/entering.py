"""Entry forms: whether one is open, how many places it has, and where each request stands."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from league.dates import written_date
from league.models import Entry, EntryForm, EntryRequest, Fixture, League, Team
from league.models.entering import RequestState
from league.queries.known import Known
from league.sheets.names import name_key


def forms_of(league: League) -> QuerySet[EntryForm]:
    return EntryForm.objects.filter(season__league=league).select_related(
        "season__league", "event__competition"
    )


def requests_of(league: League) -> QuerySet[EntryRequest]:
    return EntryRequest.objects.filter(form__season__league=league).select_related(
        "form__season__league", "form__event__competition"
    )


def why_closed(form: EntryForm) -> str:
    """Empty while it takes requests."""
    if form.season.is_closed:
        return _("Entries have closed, as the season is over.")
    if form.event_id and Fixture.objects.filter(_in_event(form)).exists():
        return _("Entries have closed, as the draw has been made.")
    if form.closes_on and form.closes_on < form.season.league.today():
        return _("Entries closed on %(day)s.") % {"day": written_date(form.closes_on, "l j F Y")}
    return "" if form.is_open else _("The organiser has closed the entries.")


def open_forms(league: League, **only: object) -> list[EntryForm]:
    likely = forms_of(league).filter(is_open=True, season__is_closed=False, **only)
    return [form for form in likely.exclude(closes_on__lt=league.today()) if not why_closed(form)]


def with_requests_waiting(league: League) -> list[EntryForm]:
    """Each has the number `waiting`. Once a form has closed, those left without a place need no decision."""
    waiting = Count("requests", filter=Q(requests__state=RequestState.WAITING))
    forms = forms_of(league).filter(season__is_closed=False).annotate(waiting=waiting).filter(waiting__gt=0)
    return [form for form in forms.order_by("id") if not why_closed(form) or places_of(form).free != 0]


def entries_of(form: EntryForm) -> QuerySet[Entry]:
    """Whoever is in, however they came, and with any who have withdrawn."""
    in_divisions = Q(competition__season=form.season_id, competition__tier__isnull=False)
    return Entry.objects.filter(_in_event(form) if form.event_id else in_divisions)


def holding_places(form: EntryForm) -> QuerySet[Entry]:
    return entries_of(form).filter(withdrawal="")


def _in_event(form: EntryForm) -> Q:
    return Q(competition=form.event_id) | Q(competition__event__group_of=form.event_id)


class Places(NamedTuple):
    limit: int | None
    taken: int
    asked_for: int = 0

    @property
    def free(self) -> int | None:
        """How many more the organiser can accept. None is any number."""
        return None if self.limit is None else max(0, self.limit - self.taken)

    @property
    def left(self) -> int | None:
        """How many nobody has asked for yet."""
        return None if self.free is None else max(0, self.free - self.asked_for)


def places_of(form: EntryForm) -> Places:
    return Places(form.limit, places_taken(form), len(needing_places(form)))


def places_taken(form: EntryForm) -> int:
    return holding_places(form).values("team").distinct().count()


def needing_places(form: EntryForm) -> list[int]:
    """The ids of those that wait, in order, but for teams that are in already, as last season's may be."""
    teams = holding_places(form).filter(team__kind=Team.Kind.SQUAD).values_list("team__name", flat=True)
    are_in = set(map(name_key, teams))
    waiting = form.requests.filter(state=RequestState.WAITING).values_list("pk", "name")
    return [pk for pk, name in waiting if name_key(name) not in are_in]


def waiting_list(form: EntryForm) -> list[int]:
    """The ids of those for whom there is no room, once all before them are accepted."""
    free = Places(form.limit, places_taken(form)).free
    return [] if free is None else needing_places(form)[free:]


def entry_of(request: EntryRequest) -> Entry | None:
    """The place that an accepted request has, unless they have been taken out or have withdrawn."""
    return holding_places(request.form).filter(team=request.team_id or 0).first()


def receipt_for(request: EntryRequest) -> str:
    """Ends the address at which its sender sees how it stands. After a restore, an id may be used again."""
    which = f"{request.pk} {int(request.created_at.timestamp())}"
    return f"{request.pk}-{salted_hmac('matador.receipt', which, algorithm='sha256').hexdigest()[:24]}"


def request_with(receipt: str, form: EntryForm) -> EntryRequest | None:
    number = receipt.partition("-")[0]
    found = form.requests.filter(pk=number).first() if number.isdecimal() and len(number) < 19 else None
    return found if found and constant_time_compare(receipt, receipt_for(found)) else None


class Queued(NamedTuple):
    request: EntryRequest
    entry: Entry | None = None  # of one that is accepted, and still in
    has_room: bool = True
    doubts: Sequence[str] = ()
    remarks: Sequence[str] = ()
    is_matched: bool = False  # to a player whom the league has, who may be only a namesake


def queue_of(form: EntryForm) -> dict[str, list[Queued]]:
    """By state, in order of arrival."""
    known, placed, seen = Known(form.season.league), players_placed(form), set()
    entries = {entry.team_id: entry for entry in holding_places(form).select_related("competition")}
    without_room = set(waiting_list(form))
    queue: dict[str, list[Queued]] = {state: [] for state in RequestState.values}
    for request in form.requests.all():
        if request.state == RequestState.WAITING:
            doubts = doubts_about(request, known, placed)
            again = [_("An earlier request has the same name.")] if request.entrant_key in seen else []
            row = Queued(
                request,
                has_room=request.pk not in without_room,
                doubts=list(doubts.values()),
                remarks=again + _remarks(request, known, doubts),
                is_matched=any(map(known.players, request.people.values())),
            )
        else:
            row = Queued(request, entries.get(request.team_id or 0))
        queue[request.state].append(row)
        if request.state != RequestState.DECLINED:
            seen.add(request.entrant_key)
    return queue


def players_placed(form: EntryForm) -> dict[int, int]:
    """By player, their team: in the event, or else the one that they are registered with for the season."""
    if form.event_id:
        return dict(entries_of(form).values_list("team__members", "team"))
    return dict(form.season.registrations.filter(ends_on=None).values_list("player", "team"))


def people_to_find(request: EntryRequest, known: Known) -> dict[str, str]:
    """A team that has a captain keeps them, so its request names nobody."""
    team = None if request.form.event_id else known.team(request.name)
    return {} if team and team.captain_id else request.people


def doubts_about(request: EntryRequest, known: Known, placed: Mapping[int, int]) -> dict[str, str]:
    """By field, why it is not plain which player is meant."""
    said, own = {}, None if request.form.event_id else known.team(request.name)
    for field, name in people_to_find(request, known).items():
        same = known.players(name)
        if len(same) > 1:
            said[field] = _("More than one player is called %(name)s.") % {"name": name}
        elif same and same[0].pk in placed and request.form.event_id:
            said[field] = _("Somebody called %(name)s is in already.") % {"name": name}
        elif same and placed.get(same[0].pk) not in (None, own and own.pk):
            message = _("Somebody called %(name)s plays for another team. Choosing them transfers them.")
            said[field] = message % {"name": name}
        elif not same and (near := known.players_like(name)):
            said[field] = _("Is %(name)s the league's %(other)s?") % {"name": name, "other": near[0]}
    return said


def _remarks(request: EntryRequest, known: Known, doubts: Container[str]) -> list[str]:
    """What accepting it would find in the league, and what it would add."""
    names = [name for field, name in people_to_find(request, known).items() if field not in doubts]
    found = [name for name in names if known.players(name)]
    new, said, team = [name for name in names if name not in found], [], None
    if request.form.entrants == Team.Kind.SQUAD:
        if team := known.team(request.name):
            found.insert(0, team.name)
        else:
            new.insert(0, request.name)
            like = known.teams_like(request.name)
            said = [_("The league has a team called %(team)s.") % {"team": name} for name in like]
    if request.club and not known.club(request.club) and not (team and team.club_id):
        new.append(request.club)
    for words, listed in ((_("Known to the league: %(names)s."), found), (_("New: %(names)s."), new)):
        if listed:
            said.append(words % {"names": ", ".join(listed)})
    return said
