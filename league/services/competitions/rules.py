"""A competition itself: its name, its card and its points."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Competition
from league.models.changes import Kind
from league.services import changes
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def save_competition(*, competition: Competition, by: Actor) -> None:
    check_open(competition.season)
    save(competition, by=by)


@write()
def save_competitions(*, competitions: Iterable[Competition], by: Actor) -> None:
    for competition in competitions:
        save_competition(competition=competition, by=by)


@write()
def remove_competition(*, competition: Competition, by: Actor) -> None:
    check_open(competition.season)
    if competition.entries.exists():
        raise Refused(_("Take its teams out first."))
    competition.rounds.all().delete()
    Competition.objects.filter(pk=competition.pk).delete()
    changes.record(Kind.COMPETITION_DELETED, competition, name=competition, by=by)
