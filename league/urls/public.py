from django.urls import include, path, re_path

from league.models import Page, Sponsor
from league.models.files import KEY
from league.views import files
from league.views.desk import looks, publishing
from league.views.public import (
    clubs,
    embeds,
    fixtures,
    history,
    home,
    matches,
    notices,
    players,
    printing,
    search,
    seasons,
    tables,
    teams,
    weeks,
)

competition = [
    path("", tables.table, name="table"),
    path("fixtures/", fixtures.fixtures, name="fixtures"),
    path("grid/", history.results_grid, name="grid"),
    path("weeks/", history.positions, name="positions"),
    path("weeks/<int:number>/", history.table_after, name="table-after"),
    path("share/", printing.share, name="share"),
    path("print/table/", printing.table, name="print-table"),
    path("print/fixtures/", printing.fixtures, name="print-fixtures"),
]

framed = [
    path("competitions/<int:pk>/table/", embeds.table, name="embed-table"),
    path("competitions/<int:pk>/fixtures/", embeds.fixtures, name="embed-fixtures"),
    path("teams/<int:pk>/table/", embeds.team_table, name="embed-team-table"),
    path("teams/<int:pk>/fixtures/", embeds.team_fixtures, name="embed-team-fixtures"),
    path("clubs/<int:pk>/", embeds.club, name="embed-club"),
]

desk = [
    path("", publishing.front, name="desk-publishing"),
    path("notices/new/", publishing.notice, name="desk-new-notice"),
    path("notices/<int:pk>/", publishing.notice, name="desk-notice"),
    path("notices/<int:pk>/remove/", publishing.remove_notice, name="desk-remove-notice"),
    path("rule-book/", publishing.rule_book, name="desk-rule-book"),
    path("look/", looks.look, name="desk-look"),
    path("teams/<int:pk>/badge/", looks.badge, name="desk-badge"),
    path("pages/new/", looks.own_page, name="desk-new-page"),
    path("pages/<int:pk>/", looks.own_page, name="desk-page"),
    path("pages/<int:pk>/remove/", looks.remove, {"kind": Page}, name="desk-remove-page"),
    path("sponsors/new/", looks.sponsor, name="desk-new-sponsor"),
    path("sponsors/<int:pk>/", looks.sponsor, name="desk-sponsor"),
    path("sponsors/<int:pk>/remove/", looks.remove, {"kind": Sponsor}, name="desk-remove-sponsor"),
]

urlpatterns = [
    path("", home.home, name="league"),
    path("competitions/<int:pk>/", include(competition)),
    path("matches/<int:pk>/", matches.match, name="match"),
    path("matches/<int:pk>/print/", printing.card, name="print-card"),
    path("games/<int:pk>/", matches.game, name="game"),
    path("weeks/", weeks.week, name="this-week"),
    re_path(r"^weeks/(?P<day>[1-3][0-9]{3}-[0-9]{2}-[0-9]{2})/$", weeks.week, name="week"),
    path("teams/<int:pk>/", teams.team, name="team"),
    path("teams/<int:pk>/mine/", teams.mark_as_mine, name="my-team"),
    path("teams/<int:pk>/v/<int:other_id>/", teams.versus, name="teams-versus"),
    path("teams/<int:pk>/print/", printing.team_fixtures, name="print-team"),
    path("players/<int:pk>/", players.player, name="player"),
    path("players/<int:pk>/v/<int:other_id>/", players.versus, name="players-versus"),
    path("averages/", players.averages, name="averages"),
    path("averages/pairs/", players.averages, {"of_pairs": True}, name="pair-averages"),
    path("clubs/", clubs.clubs, name="clubs"),
    path("clubs/<int:pk>/", clubs.club, name="club"),
    path("seasons/", seasons.seasons, name="seasons"),
    path("search/", search.search_page, name="search"),
    path("notices/", notices.notices, name="notices"),
    path("notices/<int:pk>/", notices.notice, name="notice"),
    path("rule-book/", notices.rule_book, name="rule-book"),
    path("pages/<int:pk>/", notices.own_page, name="page"),
    re_path(rf"^files/(?P<key>{KEY})$", files.site_file, name="site-file"),
    path("preview.png", files.link_picture, name="link-picture"),
    path("embed/", include(framed)),
    path("desk/publishing/", include(desk)),
]
