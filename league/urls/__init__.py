from django.urls import include, path

from league.views import site

urlpatterns = [
    path("", site.home, name="home"),
    path("healthz", site.health, name="health"),
    path("", include("league.urls.accounts")),
    path("leagues/<slug:slug>/", include("league.urls.public")),
]
