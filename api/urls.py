from csp.decorators import csp_update
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from api import errors
from api.resources import (
    adjustments,
    changes,
    clubs,
    competitions,
    dates,
    entries,
    fees,
    games,
    jobs,
    keys,
    leagues,
    match_night,
    players,
    registrations,
    replay,
    seasons,
    teams,
)

app_name = "api"

router = SimpleRouter()
router.register("clubs", clubs.Clubs)
router.register("players", players.Players)
router.register("teams", teams.Teams)
router.register("seasons", seasons.Seasons)
router.register("competitions", competitions.Competitions)
router.register("fixtures", match_night.Fixtures)
router.register("entries", entries.Entries)
router.register("adjustments", adjustments.Adjustments)
router.register("registrations", registrations.Registrations)
router.register("blocked-dates", dates.BlockedDates)
router.register("fees", fees.Fees)
router.register("keys", keys.Keys)
router.register("changes", changes.Changes)
router.register("games", games.Games)
router.register("jobs", jobs.Jobs)

# Swagger UI styles its own elements inline.
docs = csp_update({"style-src": ["'self'", "'unsafe-inline'"]})(
    SpectacularSwaggerSplitView.as_view(url_name="api:schema")
)

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    path("replay/", replay.Replay.as_view(), name="replay"),
    path("leagues/<slug:slug>/", leagues.LeagueDetail.as_view(), name="league"),
    path("leagues/<slug:slug>/", include("api.public_urls")),
    path("leagues/<slug:slug>/", include(router.urls)),
    path("leagues/<slug:slug>/", include("api.cup_urls")),
    path("leagues/<slug:slug>/", include("api.sheet_urls")),
    re_path(r"^.*/$", errors.not_found, name="not-found"),
]
