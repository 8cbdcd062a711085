from django.urls import path

from league.views.public import fixtures, home, matches, tables

urlpatterns = [
    path("", home.home, name="league"),
    path("competitions/<int:pk>/", tables.table, name="table"),
    path("competitions/<int:pk>/fixtures/", fixtures.fixtures, name="fixtures"),
    path("matches/<int:pk>/", matches.match, name="match"),
    path("games/<int:pk>/", matches.game, name="game"),
]
