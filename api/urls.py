from csp.decorators import csp_update
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from api import errors
from api.resources import (
    adjustments,
    calendars,
    changes,
    clubs,
    competitions,
    cups,
    dates,
    downloads,
    entering,
    entrants,
    entries,
    feed,
    fees,
    figures,
    games,
    jobs,
    keys,
    leagues,
    match_night,
    players,
    publishing,
    ratings,
    registrations,
    removed_matches,
    replay,
    rounds,
    schema,
    seasons,
    summaries,
    teams,
    uploads,
    webhooks,
)
from league.models.files import KEY
from league.urls.sheets import OF_COMPETITION, OF_LEAGUE, OF_SEASON
from league.views.access import same_for_everyone

app_name = "api"

router = SimpleRouter()
router.register("clubs", clubs.Clubs)
router.register("players", players.Players)
router.register("teams", teams.Teams)
router.register("seasons", seasons.Seasons)
router.register("competitions", competitions.Competitions)
router.register("fixtures", match_night.Fixtures)
router.register("removed-matches", removed_matches.RemovedMatches)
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
router.register("entry-forms", entering.EntryForms)
router.register("entry-requests", entering.EntryRequests)
router.register("rounds", rounds.Rounds)
router.register("ratings", ratings.Ratings)
router.register("uploads", uploads.Uploads)
router.register("notices", publishing.Notices)
router.register("pages", publishing.Pages)
router.register("sponsors", publishing.Sponsors)
router.register("webhooks", webhooks.Webhooks)

published = [
    path("clubs/<int:pk>/summary/", same_for_everyone(summaries.ClubSummary.as_view()), name="club-summary"),
    path("feed/", same_for_everyone(feed.Feed.as_view()), name="feed"),
    path(
        "competitions/<int:pk>/fixtures.ics",
        same_for_everyone(calendars.CompetitionFeed.as_view()),
        name="competition-calendar",
    ),
    path(
        "teams/<int:pk>/fixtures.ics", same_for_everyone(calendars.TeamFeed.as_view()), name="team-calendar"
    ),
    path(
        "clubs/<int:pk>/fixtures.ics", same_for_everyone(calendars.ClubFeed.as_view()), name="club-calendar"
    ),
    path("competitions/<int:pk>/positions/", figures.Positions.as_view(), name="positions"),
    path("competitions/<int:pk>/standings/<int:week>/", figures.TableAfter.as_view(), name="table-after"),
    path("teams/<int:pk>/head-to-head/<int:other>/", figures.TeamsHeadToHead.as_view(), name="teams-versus"),
    path("players/<int:pk>/figures/", figures.PlayerFigures.as_view(), name="player-figures"),
    path(
        "players/<int:pk>/head-to-head/<int:other>/",
        figures.PlayersHeadToHead.as_view(),
        name="players-versus",
    ),
    path("averages/players/", figures.PlayerAverages.as_view(), name="player-averages"),
    path("averages/pairs/", figures.PairAverages.as_view(), name="pair-averages"),
    path("honours/", figures.Honours.as_view(), name="honours"),
    path("search/", figures.Search.as_view(), name="search"),
    path("rule-book/", publishing.RuleBookView.as_view(), name="rule-book"),
    re_path(rf"^files/(?P<key>{KEY})$", publishing.File.as_view(), name="file"),
]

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
    path("", leagues.Root.as_view(), name="root"),
    path("schema/", schema.Schema.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    path("replay/", replay.Replay.as_view(), name="replay"),
    path("leagues/", leagues.PublicLeagues.as_view(), name="leagues"),
    path("leagues/<slug:slug>/", leagues.LeagueDetail.as_view(), name="league"),
    path("leagues/<slug:slug>/", include(published)),
    path("leagues/<slug:slug>/", include(router.urls)),
    path("leagues/<slug:slug>/", include(files)),
    re_path(r"^(?:.*/)?$", errors.not_found, name="not-found"),
]
