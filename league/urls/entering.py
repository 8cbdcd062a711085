from django.urls import include, path

from league.views.desk import entering as desk
from league.views.public import entering as public

of_form = [
    path("open/", desk.open_or_close, name="desk-open-entry-form"),
    path("remove/", desk.remove, name="desk-remove-entry-form"),
    path("accept/", desk.accept_in_order, name="desk-accept-requests"),
    path("decline/", desk.decline_all, name="desk-decline-requests"),
    path("delete-declined/", desk.delete_declined, name="desk-delete-requests"),
]

of_request = [
    path("", desk.correct, name="desk-correct-request"),
    path("accept/", desk.accept, name="desk-accept-request"),
    path("decline/", desk.decline, name="desk-decline-request"),
    path("put-back/", desk.put_back, name="desk-put-back-request"),
    path("delete/", desk.delete, name="desk-delete-request"),
]

urlpatterns = [
    path("enter/<int:pk>/", public.enter, name="enter"),
    path("enter/<int:pk>/sent/<slug:receipt>/", public.receipt, name="entry-receipt"),
    path("desk/cups/<int:pk>/entry-form/", desk.of_event, name="desk-cup-entry-form"),
    path("desk/seasons/<int:pk>/entry-form/", desk.of_season, name="desk-season-entry-form"),
    path("desk/entry-forms/<int:pk>/", include(of_form)),
    path("desk/entry-requests/<int:pk>/", include(of_request)),
]
