"""Leagues, and the people and places in them."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from league.admin.base import ReadOnlyAdmin, ServiceAdmin, operator
from league.models import AccessKey, Club, League, Membership, Player, Role, Season, Team, User
from league.services import leagues, people, seasons
from league.services.transaction import Actor


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A membership is ended on its league's page, which logs it and leaves the league a secretary."""
        deleted, counts, needed, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, needed, [*protected, *map(str, Membership.objects.filter(user__in=objs))]


class MembershipInline(admin.TabularInline[Membership, League]):
    model = Membership
    autocomplete_fields = ["user"]
    extra = 0

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        with_accounts = (Role.SECRETARY, Role.ASSISTANT, Role.READER)  # the others hold a link
        roles = [(role.value, role.label) for role in with_accounts]
        return super().formfield_for_choice_field(db_field, request, choices=roles, **kwargs)


@admin.register(League)
class LeagueAdmin(ServiceAdmin[League]):
    list_display = ["name", "slug", "time_zone", "is_public"]
    list_filter = ["is_public"]
    search_fields = ["name", "slug"]
    prepopulated_fields = {"slug": ["name"]}
    inlines = [MembershipInline]
    settled = ()

    def save_model(self, request: HttpRequest, obj: League, form: Any, change: bool) -> None:
        if change:
            leagues.save_league(league=obj, by=operator(request, obj))
        else:
            leagues.found_league(league=obj)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        """New secretaries come first, so that one can take over from the last."""
        by, edited = operator(request, form.instance), formset.save(commit=False)
        handed_on = [row.pk for row, fields in formset.changed_objects if "user" in fields]
        for row in sorted(edited, key=lambda row: row.role != Role.SECRETARY):
            people.give_role(user=row.user, role=row.role, by=by)
        ended = by.league.memberships.filter(
            pk__in=[*handed_on, *(row.pk for row in formset.deleted_objects)]
        )
        for membership in ended.exclude(user__in=[row.user for row in edited]):
            people.remove_member(membership=membership, by=by)


@admin.register(Club)
class ClubAdmin(ServiceAdmin[Club]):
    list_display = ["name", "league", "address", "capacity"]
    list_filter = ["league", "is_archived"]
    search_fields = ["name", "address"]
    autocomplete_fields = ["league"]

    def store(self, row: Club, by: Actor) -> None:
        people.save_club(club=row, by=by)


@admin.register(Player)
class PlayerAdmin(ServiceAdmin[Player]):
    list_display = ["name", "league", "email", "phone"]
    list_filter = ["league", "is_archived"]
    search_fields = ["name", "email", "phone"]
    autocomplete_fields = ["league"]

    def store(self, row: Player, by: Actor) -> None:
        people.save_player(player=row, by=by)


@admin.register(Team)
class TeamAdmin(ServiceAdmin[Team]):
    list_display = ["name", "league", "club", "kind"]
    list_filter = ["league", "kind", "is_archived"]
    list_select_related = ["league", "club"]
    search_fields = ["name", "club__name"]
    autocomplete_fields = ["league", "club", "captain"]
    readonly_fields = ["kind", "members"]

    def store(self, row: Team, by: Actor) -> None:
        people.save_team(team=row, by=by)


@admin.register(Season)
class SeasonAdmin(ServiceAdmin[Season]):
    list_display = ["name", "league", "starts_on", "match_night", "is_closed"]
    list_filter = ["league", "is_closed"]
    search_fields = ["name", "league__name"]
    autocomplete_fields = ["league"]
    readonly_fields = ["is_closed"]

    def store(self, row: Season, by: Actor) -> None:
        seasons.save_season(season=row, by=by)


@admin.register(AccessKey)
class AccessKeyAdmin(ReadOnlyAdmin[AccessKey]):
    list_display = ["__str__", "league", "kind", "role", "created_at", "revoked_at"]
    list_filter = ["league", "kind", "role"]
    list_select_related = ["league", "team"]
    search_fields = ["label", "team__name"]
    actions = ["revoke"]

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("league.change_accesskey")

    @admin.action(description=_("Revoke"), permissions=["revoke"])
    def revoke(self, request: HttpRequest, queryset: QuerySet[AccessKey]) -> None:
        for key in queryset:
            people.revoke_key(key=key, by=operator(request, key.league))
