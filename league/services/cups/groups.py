"""Groups before a cup: making them, joining one late, and undoing them."""

from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase

from django.utils.translation import gettext as _

from league.competition import groups
from league.errors import Refused
from league.models import Competition, Entry, Event, Fixture, Round
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.models.rounds import Stage
from league.models.scoring import SCORING_FIELDS
from league.queries.cups.events import groups_in_play, present
from league.services import changes
from league.services.cups import events, removing, rounds
from league.services.discarding import discard_competitions
from league.services.transaction import Actor, write

MOST_IN_A_GROUP = 20


@write()
def make_groups(*, event: Event, count: int, by: Actor) -> None:
    """Move the cup's entrants into groups that each play all. They come back by qualifying."""
    events.check_undrawn(event)
    if event.groups.exists():
        raise Refused(_("This cup has its groups already."), code="drawn")
    entries, seed = present(event), None if event.is_seeded else events.new_seed()
    least, most = max(1, ceil(len(entries) / MOST_IN_A_GROUP)), min(len(entries) // 2, len(ascii_uppercase))
    if not least <= count <= most:
        about = {"entrants": len(entries), "least": least, "most": most, "size": MOST_IN_A_GROUP}
        message = (
            _("%(entrants)d entrants can make from %(least)d to %(most)d groups.")
            if least <= most
            else _("There can be up to 26 groups of 2 to %(size)d, and %(entrants)d entrants are ready.")
        )
        raise Refused(message % about, field="count")
    dealt = groups.snake(entries if seed is None else events.shuffled(entries, seed), count)
    for letter, members in zip(ascii_uppercase, dealt, strict=False):
        group = _new_group(event, letter, by)
        Entry.objects.filter(pk__in=[entry.pk for entry in members]).update(competition=group.competition)
        _arrange(group, members, seed)
    for group in event.groups.exclude(day=None):
        rounds.seat_group(group)
    changes.record(Kind.EVENT_GROUPED, event, *event.groups.all(), event=event, by=by)


def _new_group(cup: Event, letter: str, by: Actor) -> Event:
    rules = cup.competition
    name = _("%(cup)s, Group %(letter)s") % {"cup": rules.name[: NAME_LENGTH - 20], "letter": letter}
    competition = Competition(season=rules.season, name=name, format=Format.LEAGUE, meetings=1)
    for field in SCORING_FIELDS:
        setattr(competition, field, getattr(rules, field))
    group = Event(competition=competition, group_of=cup, entrants=cup.entrants, day=cup.day)
    group.round_minutes, group.table_each_game = cup.round_minutes, cup.table_each_game
    events.save_event(event=group, by=by)
    return group


def _arrange(group: Event, members: Sequence[Entry], seed: int | None) -> None:
    fixtures = []
    for number, matches in enumerate(groups.all_play_all(members), 1):
        new = _new_round(group, number, seed)
        fixtures += [_match(group, new, home, away) for home, away in matches]
    Fixture.objects.bulk_create(fixtures)


def _new_round(group: Event, number: int, seed: int | None = None) -> Round:
    return group.competition.rounds.create(number=number, stage=Stage.GROUP, night=group.day, draw_seed=seed)


def _match(group: Event, its_round: Round, home: Entry, away: Entry) -> Fixture:
    return rounds.as_arranged(
        Fixture(competition=group.competition, round=its_round, home=home, away=away), group
    )


def take_in_latecomers(cup: Event, by: Actor) -> None:
    """While its groups are being played, each entrant who is ready joins the smallest."""
    playing = groups_in_play(cup)
    for entry in present(cup) if playing else ():
        group = min(playing, key=lambda each: each.competition.entries.filter(withdrawal="").count())
        Entry.objects.filter(pk=entry.pk).update(competition=group.competition)
        join(group, entry, by)


def join(group: Event, entry: Entry, by: Actor) -> None:
    """It meets each of the others in the first unfinished round that has both free, or in a new one."""
    competition = group.competition
    others = list(competition.entries.exclude(pk=entry.pk).filter(withdrawal="").order_by("id"))
    if len(others) >= MOST_IN_A_GROUP:
        raise Refused(_("%(group)s is full. Undo the groups, and make more.") % {"group": group})
    fixtures = list(competition.fixtures.all())
    planned = list(competition.rounds.all())
    busy = {
        each: {side for f in fixtures if f.round_id == each.pk for side in (f.home_id, f.away_id)}
        for each in planned
    }
    over = {f.round_id for f in fixtures} - set(
        competition.fixtures.to_play().values_list("round", flat=True)
    )
    for index, other in enumerate(others):
        free = (each for each in busy if each.pk not in over and busy[each].isdisjoint((entry.pk, other.pk)))
        its_round = next(free, None) or _new_round(group, max((each.number for each in busy), default=0) + 1)
        busy.setdefault(its_round, set()).update((entry.pk, other.pk))
        _match(group, its_round, *((entry, other) if index % 2 else (other, entry))).save()
    if group.in_one_room:
        rounds.seat_group(group)
    changes.record(Kind.GROUP_JOINED, group, team=entry, group=group, by=by)


@write()
def undo_groups(*, event: Event, by: Actor) -> None:
    """Their entrants go back into the cup."""
    events.check_undrawn(event)
    if not (doomed := list(event.groups.values_list("pk", flat=True))):
        return
    removing.clear(doomed, by)
    members = Entry.objects.filter(competition__in=doomed)
    if Entry.objects.filter(came_from__in=doomed).exists():
        raise Refused(_("Some have gone through from the groups. Take them out of their cup first."))
    event.competition.entries.filter(team__in=members.values("team")).delete()
    members.update(competition=event.competition)
    discard_competitions(Competition.objects.filter(pk__in=doomed), by)
    changes.record(Kind.GROUPS_UNDONE, event, event=event, by=by)
