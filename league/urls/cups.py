from django.urls import include, path

from league.views.cups import draws, entrants, events, ratings, room, scorer

organiser = [
    path("", events.run, name="desk-cup"),
    path("settings/", events.settings, name="desk-cup-settings"),
    path("delete/", events.delete, name="desk-cup-delete"),
    path("entrants/", entrants.listing, name="desk-cup-entrants"),
    path("entrants/check-in/", entrants.check_in, name="desk-cup-check-in"),
    path("entrants/seed/", entrants.seed, name="desk-cup-seed"),
    path("entrants/<int:entry_id>/", entrants.entrant, name="desk-cup-entrant"),
    path("entrants/<int:entry_id>/partner/", entrants.partner, name="desk-cup-partner"),
    path("entrants/<int:entry_id>/remove/", entrants.remove, name="desk-cup-remove"),
    path("entrants/<int:entry_id>/replace/", entrants.replace, name="desk-cup-replace"),
    path("finish/", events.finish, name="desk-cup-finish"),
    path("rounds/", draws.plan, name="desk-cup-plan"),
    path("groups/undo/", draws.undo_groups, name="desk-cup-undo-groups"),
    path("groups/", draws.make_groups, name="desk-cup-groups"),
    path("qualify/", draws.qualify, name="desk-cup-qualify"),
    path("rounds/<int:number>/", draws.arrange, name="desk-cup-round"),
    path("rounds/<int:number>/draw/", draws.make, name="desk-cup-draw"),
    path("rounds/<int:number>/type-in/", draws.type_in, name="desk-cup-type-in"),
    path("rounds/<int:number>/undo/", draws.undo, name="desk-cup-undo"),
    path("swap/", draws.swap, name="desk-cup-swap"),
    path("clock/", room.clock, name="desk-cup-clock"),
    path("slips/", room.slips, name="desk-cup-slips"),
    path("scorer/", scorer.scorers_link, name="desk-cup-scorer"),
]

urlpatterns = [
    path("ratings/", ratings.ratings, name="ratings"),
    path("competitions/<int:pk>/tv/", room.tv, name="tv"),
    path("competitions/<int:pk>/find-my-table/", room.find_table, name="find-table"),
    path("scorer/<int:pk>/", scorer.tables, name="scorer"),
    path("scorer/<int:pk>/matches/<int:fixture_id>/", scorer.match, name="scorer-match"),
    path("scorer/<int:pk>/matches/<int:fixture_id>/games/<int:line>/", scorer.table, name="scorer-table"),
    path("desk/cups/", events.cup_list, name="desk-cups"),
    path("desk/cups/new/", events.new, name="desk-new-cup"),
    path("desk/cups/<int:pk>/", include(organiser)),
]
