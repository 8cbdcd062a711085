from django.urls import include, path, re_path

from league.views import files, language, site, stopping_mail

urlpatterns = [
    path("", site.home, name="home"),
    path("healthz", site.healthz, name="healthz"),
    path("health/", site.operator, name="health"),
    path("language/", language.choose, name="language"),
    re_path(r"^colours/(?P<digits>[0-9a-f]{6})\.css$", files.stylesheet, name="colours"),
    path("stop-mail/<signed>/", stopping_mail.stop_mail, name="stop-mail"),
    path("", include("league.urls.accounts")),
    path("", include("league.urls.practice")),
    path("leagues/<slug:slug>/", include("league.urls.public")),
    path("leagues/<slug:slug>/", include("league.urls.captain")),
    path("leagues/<slug:slug>/", include("league.urls.cups")),
    path("leagues/<slug:slug>/", include("league.urls.entering")),
    path("leagues/<slug:slug>/desk/", include("league.urls.desk")),
    path("leagues/<slug:slug>/", include("league.urls.sheets")),
]
