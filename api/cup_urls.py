from rest_framework.routers import SimpleRouter

from api.resources import cups, entrants, ratings, rounds

router = SimpleRouter()
router.register("cups", cups.Cups, basename="cup")
router.register("entrants", entrants.Entrants, basename="entrant")
router.register("rounds", rounds.Rounds)
router.register("ratings", ratings.Ratings)

urlpatterns = router.urls
