from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from league.forms.accounts import SignInForm
from league.views import accounts

urlpatterns = [
    path(
        "sign-in/",
        auth.LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm),
        name="sign-in",
    ),
    path("sign-in/<int:user_id>/<token>/", accounts.sign_in_link, name="sign-in-link"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("password/", accounts.forgotten_password, name="password_reset"),
    path(
        "password/sent/",
        auth.PasswordResetDoneView.as_view(template_name="accounts/reset_sent.html"),
        name="password_reset_done",
    ),
    path(
        "password/reset/<uidb64>/<token>/",
        auth.PasswordResetConfirmView.as_view(
            template_name="accounts/reset.html",
            post_reset_login=True,
            post_reset_login_backend="django.contrib.auth.backends.ModelBackend",
            success_url=reverse_lazy("my-leagues"),
        ),
        name="password_reset_confirm",
    ),
    path("join/<secret>/", accounts.join, name="join"),
    path("account/", accounts.account, name="account"),
    path("desk/", accounts.my_leagues, name="my-leagues"),
    path("desk/new/", accounts.new_league, name="new-league"),
]
