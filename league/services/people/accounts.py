"""Users, and how they come to be signed in."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import AccessKey, Membership, Role, User
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check
from league.services.transaction import Actor, write


class SignInTokens(PasswordResetTokenGenerator):
    """A token covers the time of the user's last sign-in, and so works once."""

    key_salt = "matador.sign-in"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        # Django's own drops the microseconds, which would let a link be used twice within a second.
        return f"{super()._make_hash_value(user, timestamp)}{user.last_login}"


def operator() -> User:
    """The first superuser. A new install gets one with no password."""
    if user := User.objects.filter(is_superuser=True, is_active=True).order_by("id").first():
        return user
    user, _created = User.objects.update_or_create(
        username="operator", defaults={"is_active": True, "is_staff": True, "is_superuser": True}
    )
    user.set_unusable_password()
    user.save()
    return user


def sign_in_path(user: User) -> str:
    return reverse("sign-in-link", args=[user.pk, SignInTokens().make_token(user)])


def user_of_link(user_id: int, token: str) -> User | None:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if SignInTokens().check_token(user, token) else None


@write(Role.ASSISTANT)
def accept_invitation(*, user: User, by: Actor) -> None:
    """`by` holds the invitation. `user` may be new, and is then stored."""
    if not by.key or not AccessKey.objects.live().filter(pk=by.key.pk).update(revoked_at=timezone.now()):
        raise Refused(_("This invitation has been used already."))
    user.save()
    if not by.is_secretary and user.memberships.filter(league=by.league, role=Role.SECRETARY).exists():
        raise Refused(_("You are a secretary here already. Send this link to the assistant that it is for."))
    Membership.objects.update_or_create(user=user, league=by.league, defaults={"role": by.role})
    kind = Kind.INVITATION_ACCEPTED if by.is_secretary else Kind.ASSISTANT_JOINED
    changes.record(kind, by=Actor(by.league, user=user))


@write()
def give_role(*, user: User, role: str, by: Actor) -> Membership:
    membership = by.league.memberships.filter(user=user).first() or Membership(
        league=by.league, user=user, role=""
    )
    if membership.role != role:
        _check_is_not_the_last_secretary(membership)
        membership.role = role
        check(membership)
        membership.save()
        changes.record(Kind.ROLE_GIVEN, membership, name=user, role=role, by=by)
    return membership


@write()
def remove_member(*, membership: Membership, by: Actor) -> None:
    _check_is_not_the_last_secretary(membership)
    Membership.objects.filter(pk=membership.pk).delete()
    changes.record(Kind.ROLE_TAKEN, membership, name=membership.user, role=membership.role, by=by)


def _check_is_not_the_last_secretary(membership: Membership) -> None:
    others = membership.league.memberships.filter(role=Role.SECRETARY).exclude(pk=membership.pk)
    if membership.role == Role.SECRETARY and not others.exists():
        raise Refused(_("A league needs a secretary. Invite another first."))
