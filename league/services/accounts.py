"""Users, and how they come to be signed in."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse

from league.models import User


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
    user, _ = User.objects.update_or_create(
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
