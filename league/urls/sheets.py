from django.urls import path, re_path

from league.views.sheets import desk, downloads

FILE = r"(?P<what>[a-z]+)\.(?P<ending>csv|xlsx|zip)$"
OF_LEAGUE = rf"downloads/{FILE}"
OF_SEASON = rf"seasons/(?P<season>[0-9]{{1,18}})/{FILE}"
OF_COMPETITION = rf"competitions/(?P<competition>[0-9]{{1,18}})/{FILE}"

urlpatterns = [
    path("desk/sheets/", desk.front, name="desk-sheets"),
    path("desk/sheets/<int:pk>/", desk.preview, name="desk-upload"),
    re_path(f"^desk/{OF_LEAGUE}", downloads.private, name="desk-download-league"),
    re_path(f"^desk/{OF_SEASON}", downloads.private, name="desk-download-season"),
    re_path(f"^{OF_LEAGUE}", downloads.public, name="download-league"),
    re_path(f"^{OF_SEASON}", downloads.public, name="download-season"),
    re_path(f"^{OF_COMPETITION}", downloads.public, name="download-competition"),
    path("games/<int:pk>/record.txt", downloads.record, name="download-record"),
]
