"""Clubs and teams, with their captains and squads."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import RowForm, offer
from league.forms.fields import DayField
from league.models import Club, League, Player, Team
from league.models.fields import NAME_LENGTH
from league.sheets.names import KnownNames


class ClubForm(RowForm[Club]):
    class Meta(RowForm.Meta):
        model = Club
        fields = ["name", "address", "phone", "map_link", "capacity", "is_archived"]


class TeamForm(RowForm[Team]):
    class Meta(RowForm.Meta):
        model = Team
        fields = ["name", "club", "captain", "home_night", "is_archived"]
        help_texts = {
            "name": _("Older seasons keep the name that it had then."),
            "club": _("Home matches still to come move with it."),
            "home_night": _("Empty: its division's. Home matches still to come move with it."),
            "captain": _("Add them to the squad first. Reminders go to their email."),
        }

    def __init__(self, data: Any, *, league: League, instance: Team) -> None:
        super().__init__(data, league=league, instance=instance)
        own = (
            Q(registrations__team=instance.pk or 0)
            | Q(member_of=instance.pk or 0)
            | Q(pk=instance.captain_id)
        )
        offer(self, "captain", league.players.filter(own).distinct())


class CaptainForm(forms.Form):
    name = forms.CharField(
        label=_("Name"), max_length=NAME_LENGTH, help_text=_("Somebody new is added to the squad.")
    )
    phone = Player._meta.get_field("phone").formfield()
    email = Player._meta.get_field("email").formfield()

    def __init__(self, data: Any, *, captain: Player | None) -> None:
        initial = {name: getattr(captain, name, "") for name in self.base_fields}
        super().__init__(data, initial=initial, label_suffix="")


class SignForm(forms.Form):
    names = forms.CharField(
        label=_("New players, one on each line"), widget=forms.Textarea({"rows": 4}), max_length=5000
    )
    starts_on = DayField(
        label=_("From"), required=False, help_text=_("Leave this empty for the whole season.")
    )

    def clean_names(self) -> list[str]:
        return [name for line in self.cleaned_data["names"].splitlines() if (name := line.strip())]


class MergeTeamForm(forms.Form):
    keep = forms.ModelChoiceField(Team.objects.none(), label=_("Which team is it really?"))

    def __init__(self, data: Any, *, duplicate: Team) -> None:
        others = duplicate.league.teams.filter(kind=Team.Kind.SQUAD).exclude(pk=duplicate.pk)
        ids = dict(others.values_list("name", "pk"))
        nearest = (ids[name] for name in KnownNames(ids).near_misses(duplicate.name))
        super().__init__(data, initial={"keep": next(nearest, None)})
        offer(self, "keep", others)
