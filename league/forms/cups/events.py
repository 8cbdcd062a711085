from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league import presets
from league.forms.desk.base import RowForm
from league.forms.desk.seasons import GAMES
from league.forms.fields import DayField
from league.models import Event, Season, Team
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.services.cups import usual_rules

ONLY_FOR: dict[str, tuple[str, ...]] = {
    "is_seeded": (Format.SWISS, Format.KNOCKOUT),
    "clubs_apart": (Format.SWISS,),
    "has_third_place": (Format.KNOCKOUT,),
    "has_plate": (Format.KNOCKOUT,),
}


class NewEventForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH)
    format = forms.ChoiceField(
        label=_("How is it played?"),
        widget=forms.RadioSelect,
        initial=Format.KNOCKOUT,
        choices={
            Format.KNOCKOUT: _("Knockout: the losers go out. It can start with groups."),
            Format.SWISS: _("Swiss: everyone plays every round, against someone doing as well."),
            Format.MIXER: _("Mixer: people come alone, and change partners each round."),
        },
    )
    entrants = forms.ChoiceField(
        label=_("Who enters?"),
        help_text=_("In a mixer it is always one player."),
        widget=forms.RadioSelect,
        initial=Team.Kind.PAIR,
        choices=Team.Kind.choices,
    )
    game = forms.ChoiceField(
        label=_("Game"), choices=GAMES, initial=presets.DEFAULT_GAME, help_text=presets.ABOUT_KIN
    )
    day = DayField(label=_("Day"), required=False, help_text=Event._meta.get_field("day").help_text)

    def __init__(self, data: Any, *, after: Event | None) -> None:
        """A knockout for the top of an earlier event starts out like it."""
        super().__init__(data)
        if after:
            name = gettext("%(event)s: finals") % {"event": after}
            games = [line.rules for line in after.competition.card.lines] or [presets.DEFAULT_GAME]
            self.initial = {"name": name, "entrants": after.entrants, "day": after.day, "game": games[0]}

    def event(self, season: Season) -> Event:
        chosen = self.cleaned_data
        entrants = Team.Kind.SINGLE if chosen["format"] == Format.MIXER else chosen["entrants"]
        competition = usual_rules(season, chosen["name"], chosen["format"], entrants, chosen["game"])
        return Event(competition=competition, entrants=entrants, day=chosen["day"])


class EventForm(RowForm[Event]):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH)

    class Meta(RowForm.Meta):
        model = Event
        fields = ["name", "day", "needs_check_in", *ONLY_FOR, "round_minutes"]

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data, league=event.competition.season.league, instance=event)
        self.initial["name"] = event.competition.name
        for name, formats in ONLY_FOR.items():
            if event.competition.format not in formats:
                del self.fields[name]

    def event(self) -> Event:
        self.instance.competition.name = self.cleaned_data["name"]
        return self.instance


class ClockForm(forms.Form):
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=600)
