from typing import cast

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordResetForm
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from league import languages
from league.forms.accounts import AccountForm
from league.forms.desk.leagues import NewLeagueForm
from league.forms.rendering import refusals_on
from league.models import AccessKey, League, Role, User
from league.services import background, leagues, people
from league.services.transaction import Actor
from league.views.access import enter, page
from league.views.forms import form_page, posted, url

CAME_BY_LINK = "came_by_link"


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


@never_cache
def sign_in_link(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    """On a public site it takes a press, as a chat's preview of the link would use it up."""
    if user := people.user_of_link(user_id, token):
        if request.method != "POST" and (settings.SITE_URL or request.method != "GET"):
            return page(request, "accounts/by_link")
        sign_in(request, user)
        request.session[CAME_BY_LINK] = True
    elif not request.user.is_authenticated:
        messages.error(request, _("That link has been used, or is too old. Ask for a new one."))
        return redirect("sign-in")
    return redirect("my-leagues")


def forgotten_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_EMAIL:
        return page(request, "accounts/no_email")
    form = PasswordResetForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            for user in form.get_users(form.cleaned_data["email"]):
                background.request_new_password(user)
            return redirect("password_reset_done")
    return page(request, "accounts/forgotten", form=form)


@login_required
def my_leagues(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    mine = League.objects.all() if user.is_superuser else League.objects.filter(memberships__user=user)
    as_reader = user.memberships.filter(role=Role.READER, user__is_superuser=False)
    only_read = set(as_reader.values_list("league", flat=True))
    return page(request, "accounts/my_leagues", leagues=mine, only_read=only_read)


@login_required
def new_league(request: HttpRequest) -> HttpResponse:
    form, user = NewLeagueForm(posted(request)), cast(User, request.user)

    def found() -> str:
        # A second click on the button finds the league that the first one made.
        begun = League.objects.filter(name=form.instance.name, memberships__user=user, seasons=None).first()
        return url(
            "desk-setup",
            Actor(begun) if begun else leagues.found_league(league=form.instance, secretary=user),
        )

    return form_page(
        request,
        form,
        found,
        back=reverse("my-leagues"),
        title=_("Start a league"),
        button=_("Next: the teams"),
        done=_("The league is made. Now for its first season."),
    )


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = User.objects.get(pk=cast(User, request.user).pk)
    form = AccountForm(posted(request), instance=user, is_vouched_for=CAME_BY_LINK in request.session)

    def save() -> None:
        form.user().save()
        auth.update_session_auth_hash(request, user)
        request.session.pop(CAME_BY_LINK, None)

    return form_page(request, form, save, back=reverse("my-leagues"), title=_("Your account"))


@never_cache
def join(request: HttpRequest, secret: str) -> HttpResponse:
    key = AccessKey.objects.opened_by(secret).filter(kind=AccessKey.Kind.INVITATION).first()
    if key is None:
        messages.error(request, _("That invitation has been used, or is too old. Ask for a new one."))
        return redirect("my-leagues")
    enter(key.league, languages.chosen(request))
    by, known = Actor.with_key(key), request.user if isinstance(request.user, User) else None
    form = Form(posted(request)) if known else AccountForm(posted(request), instance=User())

    def accept() -> str:
        user = known or cast(AccountForm, form).user()
        people.accept_invitation(user=user, by=by)
        sign_in(request, user)
        return url("desk", by)

    return form_page(
        request,
        form,
        accept,
        back="/",
        template="accounts/join",
        invited_to=key.league,
        as_secretary=by.is_secretary,
        done=_("Welcome."),
    )
