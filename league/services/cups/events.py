"""Setting up a cup or a tournament day, and what all its formats share."""

import secrets
from collections.abc import Sequence
from random import Random

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from league import presets
from league.errors import Refused
from league.models import AccessKey, Competition, Entry, Event, Fixture, Role, Round, Season, Team
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.models.fixtures import FixtureQuerySet
from league.queries.cups.events import named
from league.services import changes, people
from league.services.competitions import save_competition
from league.services.discarding import discard_competitions, discard_fixtures
from league.services.rows import save
from league.services.transaction import Actor, check_open, write

FORMATS = (Format.SWISS, Format.KNOCKOUT, Format.MIXER)
SHAPE = ("is_seeded", "has_third_place", "has_plate")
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


@write()
def save_event(*, event: Event, by: Actor) -> None:
    """Stores its competition too."""
    competition = event.competition
    stored = Event.objects.filter(pk=competition.pk).first() if competition.pk else None
    if stored is None and competition.format not in FORMATS and event.group_of is None:
        raise Refused(_("Choose a Swiss, a knockout or a mixer."), field="format")
    if stored and stored.entrants != event.entrants and competition.entries.exists():
        raise Refused(_("Take the entrants out before changing who enters."), field="entrants")
    for name in SHAPE:
        if stored and getattr(stored, name) != getattr(event, name) and competition.fixtures.exists():
            raise Refused(_("The draw has been made. Undo it before changing this."), field=name)
    save_competition(competition=competition, by=by)
    event.competition = competition
    save(event, by=by)


@write()
def delete_event(*, event: Event, by: Actor) -> None:
    check_open(event.competition.season)
    doomed = [*event.groups.values_list("pk", flat=True), event.pk]
    remove_fixtures(Fixture.objects.filter(competition__in=doomed))
    if Entry.objects.filter(competition__in=doomed, adjustments__isnull=False).exists():
        raise Refused(_("Take back its penalties and play-offs first."))
    discard_competitions(Competition.objects.filter(pk__in=doomed), by)
    changes.record(Kind.COMPETITION_DELETED, event, name=event, by=by)


def remove_fixtures(fixtures: FixtureQuerySet) -> None:
    if played := list(fixtures.with_history().select_related("home", "away", "round")):
        message = _("Results have been entered, and their history is never deleted: %(matches)s.")
        raise Refused(message % {"matches": named(played)}, code="has_results")
    discard_fixtures(fixtures)


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def seed_for(drawing: Round) -> int:
    """Nobody can foretell it, and it holds until a draw is undone. So a draw that warns is the one made."""
    cup = drawing.competition
    undone = cup.season.league.changes.filter(kind=Kind.ROUND_UNDONE, about__competition__0=cup.pk).count()
    occasion = f"{cup.pk} {drawing.number} {undone}"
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
