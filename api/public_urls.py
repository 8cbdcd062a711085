from django.urls import path
from rest_framework.routers import SimpleRouter

from api.resources import calendars, figures, publishing

router = SimpleRouter()
router.register("notices", publishing.Notices)

urlpatterns = [
    path(
        "competitions/<int:pk>/fixtures.ics", calendars.CompetitionFeed.as_view(), name="competition-calendar"
    ),
    path("teams/<int:pk>/fixtures.ics", calendars.TeamFeed.as_view(), name="team-calendar"),
    path("clubs/<int:pk>/fixtures.ics", calendars.ClubFeed.as_view(), name="club-calendar"),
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
    *router.urls,
]
