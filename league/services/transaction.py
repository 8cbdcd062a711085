"""What all writes share: an author, one transaction and the league's lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, Self, TypeVar, cast
from uuid import uuid4

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.utils.translation import gettext as _

from league.errors import Forbidden, Refused
from league.models import AccessKey, Fixture, League, Role, Season, User
from league.services import arguments, patience
from league.services.write_queue import queue_to_write

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


@dataclass(frozen=True)
class Actor:
    """Someone acting in a league. With no user and no key it is Matador itself, or the command line."""

    league: League
    role: str = Role.SECRETARY
    user: User | None = None
    key: AccessKey | None = None

    @classmethod
    def with_key(cls, key: AccessKey) -> Self:
        return cls(key.league, key.role, key=key)

    @classmethod
    def signed_in(cls, user: User | AnonymousUser, league: League) -> Self | None:
        """None for an outsider. The operator is a secretary of every league."""
        if not isinstance(user, User):
            return None
        if user.is_superuser:
            return cls(league, user=user)
        membership = user.memberships.filter(league=league).first()
        return cls(league, membership.role, user=user) if membership else None

    @property
    def is_secretary(self) -> bool:
        return self.role == Role.SECRETARY

    @property
    def settles_results(self) -> bool:
        return self.role in (Role.SECRETARY, Role.ASSISTANT)

    @property
    def team_id(self) -> int:
        """A captain's team. For anybody else 0, which is no team's."""
        return (self.key and self.key.team_id) or 0

    def is_party_to(self, fixture: Fixture | None) -> bool:
        """Unconfirmed cards, reasons and photos are for the two captains and whoever settles results."""
        return self.settles_results or bool(
            self.role == Role.CAPTAIN and fixture and fixture.side_of(self.team_id)
        )

    @property
    def signature(self) -> dict[str, Any]:
        """The fields that say who wrote a row."""
        return {"user": self.user, "key": self.key}


def write(*others: Role) -> Callable[[Callable[Arguments, Returned]], Callable[Arguments, Returned]]:
    """Make a service all or nothing, and open to secretaries and `others`. It takes `by: Actor`.

    A league has one writer at a time, as SQLite has anyway. What a service reads therefore stays true
    until it commits, and two services cannot deadlock. Rows that it is given must be the league's, and
    are brought up to date, but for the caller's own edits.
    """

    def decorate(service: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
        @wraps(service)
        def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Returned:
            by = cast(Actor, kwargs["by"])
            if not by.is_secretary and by.role not in others:
                raise Forbidden(_("Only a secretary of the league can do this."))
            league = League.objects.filter(pk=by.league.pk)
            with queue_to_write(), transaction.atomic():
                with patience.locking_league(by.league.pk):
                    # Any kept page is out of date, and a deadline may have moved.
                    league.update(edition=uuid4(), next_look_at=None)
                arguments.check_belong_to(by.league, kwargs.values())
                for argument in kwargs.values():
                    arguments.catch_up(argument)
                return service(*args, **kwargs)

        return guarded

    return decorate


@contextmanager
def if_not_busy(league: League) -> Iterator[bool]:
    """A transaction for bookkeeping, which says whether it has the league's lock.

    On PostgreSQL it does not wait for that. On SQLite every write does.
    """
    with queue_to_write(), transaction.atomic():
        yield League.objects.filter(pk=league.pk).select_for_update(skip_locked=True, no_key=True).exists()


@contextmanager
def rehearsal() -> Iterator[None]:
    """For a preview: services really run, and then nothing is kept."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def check_open(season: Season) -> None:
    """Asks the database, as the season may have been closed since the caller loaded it."""
    if Season.objects.filter(pk=season.pk, is_closed=True).exists():
        message = _("The season %(name)s is closed. Reopen it to change anything.") % {"name": season}
        raise Refused(message, code="season_closed")
