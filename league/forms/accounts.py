from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from league.models import User


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The account that a failed sign-in counts against."""
    return User.normalize_username((credentials or request.POST).get("username") or "")


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That email and password do not match. Try again, or ask for a new password."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Email")

    def clean_username(self) -> str:
        return User.normalize_username(self.cleaned_data["username"])


class AccountForm(forms.ModelForm[User]):
    """A new account, or changes to one. The email is also the name to sign in with."""

    first_name = forms.CharField(label=_("Your name"), max_length=150)
    email = forms.EmailField(label=_("Email"), max_length=150)
    new_password = forms.CharField(
        label=_("New password"),
        help_text=_("At least 10 characters. Three unrelated words make a good one."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    old_password = forms.CharField(
        label=_("Your present password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    class Meta:
        model = User
        fields = ["first_name", "email"]

    def __init__(self, data: Any, *, instance: User, is_vouched_for: bool = False) -> None:
        """Someone who came by a one-time link is not asked for the password that they have forgotten."""
        super().__init__(data, instance=instance)
        has_password = bool(instance.pk) and instance.has_usable_password()
        self.fields["new_password"].required = not has_password
        if is_vouched_for or not has_password:
            del self.fields["old_password"]

    def clean_email(self) -> str:
        email = User.normalize_username(self.cleaned_data["email"])
        if User.objects.filter(username=email).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(
                _("There is an account with this email already. Sign in to it first.")
            )
        return email

    def clean_old_password(self) -> None:
        if not self.instance.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError(_("That is not your present password."))

    def user(self) -> User:
        self.instance.username = self.instance.email
        if password := self.cleaned_data["new_password"]:
            self.instance.set_password(password)
        return self.instance
