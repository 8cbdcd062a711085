from django.urls import path

from league.views.rules import pages

urlpatterns = [
    path("rules/", pages.index, name="rules-index"),
    path("rules/<slug:name>/", pages.rules, name="rules"),
]
