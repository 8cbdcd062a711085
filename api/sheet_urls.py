from django.urls import re_path
from rest_framework.routers import SimpleRouter

from api.resources.downloads import download_view
from api.resources.uploads import Uploads
from league.urls.sheets import OF_COMPETITION, OF_LEAGUE, OF_SEASON

router = SimpleRouter()
router.register("uploads", Uploads)

urlpatterns = [
    *router.urls,
    re_path(f"^{OF_LEAGUE}", download_view("league")),
    re_path(f"^{OF_SEASON}", download_view("season")),
    re_path(f"^{OF_COMPETITION}", download_view("competition")),
]
