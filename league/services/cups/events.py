"""Setting up a cup or a tournament day, and what all its formats share."""

import secrets
from collections.abc import Sequence
from copy import copy
from random import Random

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from league import presets
from league.errors import Refused
from league.models import AccessKey, Competition, Entry, Event, Role, Season, Team
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.queries.cups import room
from league.queries.cups.events import named
from league.services import changes, people
from league.services.competitions import save_competition
from league.services.cups import rounds
from league.services.rows import check, save
from league.services.transaction import Actor, check_open, write

FORMATS = (Format.SWISS, Format.KNOCKOUT, Format.MIXER)
SEEDS = 10**9


def usual_rules(
    season: Season, name: str, kind: str, entrants: str, game: str = presets.DEFAULT_GAME
) -> Competition:
    """Not yet saved. Singles and pairs play one game a match, and the table counts wins."""
    card = {"squad": "nine-pairs", "single": "one-singles"}.get(entrants, "one-pairs")
    competition = Competition(season=season, name=name, format=kind, meetings=1)
    competition.card_format = (
        presets.CARDS["one-pairs" if kind == Format.MIXER else card].card(game).as_json()
    )
    competition.scheme = presets.SCHEMES["one-for-a-win"].scheme
    if entrants != Team.Kind.SQUAD:
        competition.tiebreaks = ["effectiveness", "buchholz" if kind == Format.SWISS else "scored"]
    return competition


def across_tables(competition: Competition, tables: int, game: str) -> None:
    """Make a match of teams so many games of pairs at once. It is won on games, and then on their scores."""
    competition.card_format = presets.across_tables(tables).card(game).as_json()
    competition.won_on, competition.tiebreaks = "games_then_score", ["games_won", "difference"]


@write()
def save_event(*, event: Event, by: Actor) -> None:
    """Stores its competition too."""
    competition = event.competition
    stored = Event.objects.filter(pk=competition.pk).first() if competition.pk else None
    if stored is None and competition.format not in FORMATS and event.group_of is None:
        raise Refused(_("Choose a Swiss, a knockout or a mixer."), field="format")
    if stored and stored.entrants != event.entrants and competition.entries.exists():
        raise Refused(_("Take the entrants out before changing who enters."), field="entrants")
    for name in Event.SHAPE:
        if stored and getattr(stored, name) != getattr(event, name) and competition.fixtures.exists():
            raise Refused(_("The draw has been made. Undo it before changing this."), field=name)
    save_competition(competition=competition, by=by)
    event.competition = competition
    if stored and stored.day != event.day:
        check(event)
        _move_day(stored, event, by)
    save(event, by=by)


def _move_day(was: Event, event: Event, by: Actor) -> None:
    """Its rounds go with it, but for any that were given another date. So do its groups."""
    for each in event.competition.rounds.all():
        before = copy(each)
        if event.day and (each.night in (was.day, None) or (event.is_paired and not was.day)):
            each.night = event.day
            each.second_night = each.second_night and max(each.second_night, event.day)
            each.save()
        rounds.follow(before, was, each, event)
    for group in event.groups.filter(day=was.day):
        group.day = event.day
        save_event(event=group, by=by)
    if event.group_of and event.in_one_room and not was.in_one_room:
        rounds.seat_group(event)


def _check_can_finish(event: Event) -> None:
    if not event.is_paired:
        raise Refused(_("A knockout is finished by its final."), field="is_finished")
    if not event.competition.rounds.exists():
        raise Refused(_("No round has been played."), field="is_finished")
    check_results_are_in(event.competition)


@write()
def finish(*, event: Event, by: Actor, is_finished: bool = True) -> None:
    """The top of a Swiss or a mixer has then won it, and no more rounds are paired."""
    check_open(event.competition.season)
    if is_finished:
        _check_can_finish(event)
    if Event.objects.filter(pk=event.pk).exclude(is_finished=is_finished).update(is_finished=is_finished):
        changes.record(Kind.EVENT_FINISHED if is_finished else Kind.EVENT_REOPENED, event, event=event, by=by)


def check_results_are_in(competition: Competition) -> None:
    if missing := room.outstanding(competition):
        message = _("Results are still missing from %(tables)s.") % {"tables": named(missing)}
        raise Refused(message, code="results_missing")


def check_undrawn(event: Event) -> None:
    check_open(event.competition.season)
    if not event.is_knockout:
        raise Refused(_("Only a knockout has groups, qualifiers and rounds that are planned ahead."))
    if event.competition.fixtures.exists():
        raise Refused(_("The draw has been made. Undo it first."), code="drawn")


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def seed_for(cup: Competition, number: int) -> int:
    """Nobody can foretell it, and it holds until a draw is undone. So a draw that warns is the one made."""
    undone = cup.season.league.changes.filter(kind=Kind.ROUND_UNDONE, about__competition__0=cup.pk).count()
    occasion = f"{cup.pk} {number} {undone}"
    return int(salted_hmac("matador.draw", occasion, algorithm="sha256").hexdigest(), 16) % SEEDS


def shuffled(entries: Sequence[Entry], seed: int) -> list[Entry]:
    return Random(seed).sample(sorted(entries, key=lambda entry: entry.pk), len(entries))


@write()
def appoint_scorer(*, event: Event, by: Actor) -> str:
    """Returns the secret of a link that can enter this event's results, and do nothing else."""
    label = (_("Scorer of %(event)s") % {"event": event})[:NAME_LENGTH]
    kind = AccessKey.Kind.LINK
    return people.issue_key(role=Role.SCORER, kind=kind, competition=event.competition, label=label, by=by)[1]


@write()
def revoke_scorers(*, event: Event, by: Actor) -> None:
    for key in by.league.keys.filter(competition=event.competition, role=Role.SCORER):
        people.revoke_key(key=key, by=by)
