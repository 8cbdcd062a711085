from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _


def _as_stored(username: str) -> str:
    """Phones capitalise the first letter of an email address."""
    return username.strip().lower() if "@" in username else username.strip()


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The account that a failed sign-in counts against."""
    return _as_stored((credentials or request.POST).get("username") or "")


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That email and password do not match. Try again, or ask for a new password."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Email")

    def clean_username(self) -> str:
        return _as_stored(self.cleaned_data["username"])
