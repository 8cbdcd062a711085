from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from league.models import League, User
from league.services import accounts
from league.views.access import page


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


@never_cache
def sign_in_link(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    if user := accounts.user_of_link(user_id, token):
        sign_in(request, user)
    elif not request.user.is_authenticated:
        messages.error(
            request, _("That link has been used, or is too old. Start Matador again for a new one.")
        )
        return redirect("sign-in")
    return redirect("my-leagues")


@login_required
def my_leagues(request: HttpRequest) -> HttpResponse:
    leagues = League.objects.all()
    if not request.user.is_superuser:
        leagues = leagues.filter(memberships__user=request.user.pk)
    return page(request, "accounts/my_leagues", leagues=leagues)
