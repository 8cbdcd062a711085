from django.urls import path

from league.views.desk import jobs

urlpatterns = [
    path("jobs/<int:pk>/", jobs.progress, name="desk-job"),
]
