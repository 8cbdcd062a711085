from django.contrib.auth import views as auth
from django.urls import path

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
    path("desk/", accounts.my_leagues, name="my-leagues"),
]
