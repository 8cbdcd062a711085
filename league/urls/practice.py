from django.urls import path

from league.views.practice import marking, play, replay
from league.views.rules import pages

urlpatterns = [
    path("rules/", pages.index, name="rules-index"),
    path("rules/<slug:name>/", pages.rules, name="rules"),
    path("practice/", play.start, name="practice"),
    path("practice/<uuid:pk>/", play.table, name="practice-table"),
    path("practice/<uuid:pk>/record.txt", play.download, name="practice-record"),
    path("practice/<uuid:pk>/replay/", replay.practised, name="practice-replay"),
    path("record/", marking.start, name="mark"),
    path("record/tap/", marking.tap, name="mark-tap"),
    path("replay/", replay.paste, name="replay"),
    path("replay/<uuid:pk>/", replay.pasted, name="pasted-replay"),
    path("leagues/<slug:slug>/games/<int:pk>/replay/", replay.stored, name="game-replay"),
]
