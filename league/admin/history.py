"""What only the services write."""

from django.contrib import admin

from league.admin.base import ReadOnlyAdmin
from league.models import Change, Game, Job, Result, Standings


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin[Result]):
    list_display = ["fixture", "revision", "__str__", "status", "author", "created_at"]
    list_filter = ["fixture__competition__season__league", "status", "outcome"]
    list_select_related = ["fixture__home", "fixture__away", "user", "key__team"]
    search_fields = ["fixture__home__name", "fixture__away__name", "reason"]
    ordering = ["-id"]


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin[Game]):
    list_display = ["__str__", "league", "result__fixture", "result__revision", "line", "played_on"]
    list_filter = ["league", "rules"]
    list_select_related = ["league", "result__fixture__home", "result__fixture__away"]
    search_fields = ["appearances__player__name"]
    ordering = ["-id"]


@admin.register(Standings)
class StandingsAdmin(ReadOnlyAdmin[Standings]):
    list_display = [
        "competition",
        "competition__season",
        "competition__season__league",
        "stale_since",
        "failures",
    ]
    list_filter = ["competition__season__league", ("stale_since", admin.EmptyFieldListFilter)]
    list_select_related = ["competition__season__league"]
    search_fields = ["competition__name"]


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin[Job]):
    list_display = ["__str__", "league", "state", "progress", "error", "created_at"]
    list_filter = ["league", "kind", "state"]
    search_fields = ["league__name", "error"]


@admin.register(Change)
class ChangeAdmin(ReadOnlyAdmin[Change]):
    list_display = ["created_at", "league", "author", "kind", "__str__"]
    list_filter = ["league", "kind"]
    list_select_related = ["league", "user", "key__team", "player"]
    search_fields = ["data", "summary", "player__name"]
