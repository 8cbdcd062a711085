from django.urls import path

from league.views import captain, cards, links, offline

urlpatterns = [
    path("link/", links.open_link, name="link"),
    path("offline.js", offline.worker, name="offline-worker"),
    path("photos/<int:pk>.jpg", cards.photo, name="photo"),
    path("captain/", captain.next_match, name="captain"),
    path("captain/contacts/", captain.contacts, name="captain-contacts"),
    path("captain/matches/", captain.matches, name="captain-matches"),
    path("captain/matches/<int:pk>/", captain.match, name="captain-match"),
    path("captain/matches/<int:pk>/confirm/", captain.answer, {"step": "confirm"}, name="captain-confirm"),
    path("captain/matches/<int:pk>/dispute/", captain.answer, {"step": "dispute"}, name="captain-dispute"),
    path(
        "captain/matches/<int:pk>/take-back/", captain.answer, {"step": "withdraw"}, name="captain-withdraw"
    ),
    path("captain/matches/<int:pk>/walkover/", captain.walkover, name="captain-walkover"),
    path("captain/matches/<int:pk>/new-date/", captain.propose, name="captain-propose"),
    path(
        "captain/matches/<int:pk>/new-date/answer/", captain.answer_proposal, name="captain-answer-proposal"
    ),
]
