from django.urls import path

from league.views import links

urlpatterns = [
    path("link/", links.open_link, name="link"),
]
