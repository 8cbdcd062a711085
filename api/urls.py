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
    cups,
    dates,
    downloads,
    entrants,
    entries,
    fees,
    games,
    jobs,
    keys,
    leagues,
    match_night,
    players,
    ratings,
    registrations,
    replay,
    rounds,
    seasons,
    teams,
    uploads,
)
from league.urls.sheets import OF_COMPETITION, OF_LEAGUE, OF_SEASON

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
router.register("cups", cups.Cups, basename="cup")
router.register("entrants", entrants.Entrants, basename="entrant")
router.register("rounds", rounds.Rounds)
router.register("ratings", ratings.Ratings)
router.register("uploads", uploads.Uploads)

files = [
    re_path(f"^{OF_LEAGUE}", downloads.Download.as_view(), name="download-league"),
    re_path(f"^{OF_SEASON}", downloads.Download.as_view(), name="download-season"),
    re_path(f"^{OF_COMPETITION}", downloads.Download.as_view(), name="download-competition"),
]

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
    path("leagues/<slug:slug>/", include(files)),
    re_path(r"^.*/$", errors.not_found, name="not-found"),
]
