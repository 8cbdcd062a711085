from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from league import presets
from league.competition.cards import MAX_TABLES
from league.forms.desk.base import RowForm
from league.forms.desk.seasons import GAMES
from league.forms.fields import DayField
from league.models import Event, Season, Team
from league.models.competitions import Format
from league.models.fields import NAME_LENGTH
from league.services.cups import across_tables, usual_rules

TWO_LIVES = "two-lives"
USUAL_TABLES = 2

ONLY_FOR: dict[str, tuple[str, ...]] = {
    "is_seeded": (Format.SWISS, Format.KNOCKOUT),
    "clubs_apart": (Format.SWISS,),
    "lives": (Format.KNOCKOUT,),
    "replays_final": (Format.KNOCKOUT,),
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
            TWO_LIVES: _("Two lives: a knockout in which you go out only at your second defeat."),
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
        label=pgettext_lazy("rule set", "Game"),
        choices=GAMES,
        initial=presets.DEFAULT_GAME,
        help_text=presets.ABOUT_KIN,
    )
    day = DayField(label=_("Day"), required=False, help_text=Event._meta.get_field("day").help_text)
    tables = forms.IntegerField(
        label=_("For teams in a Swiss: tables in a match"),
        help_text=_("Each has one game of pairs, with its own number and slip."),
        min_value=1,
        max_value=MAX_TABLES,
        initial=USUAL_TABLES,
        required=False,
    )
    has_third_place = forms.BooleanField(label=_("A match for third place"), required=False)

    def __init__(self, data: Any, *, after: Event | None) -> None:
        """A knockout for the top of an earlier event starts out like it."""
        super().__init__(data)
        self.after = after
        del self.fields["tables" if after else "has_third_place"]
        if after:
            latest = after.competition.rounds.last()
            self.initial = {
                "name": self._free_name(after),
                "entrants": after.entrants,
                "day": after.day or (latest.night if latest and after.in_one_room else None),
                "game": presets.game_of(after.competition.card),
            }

    @staticmethod
    def _free_name(after: Event) -> str:
        name = gettext("%(event)s: finals") % {"event": after}
        taken = after.competition.season.competitions.filter(name__startswith=name).count()
        return f"{name} {taken + 1}" if taken else name

    def event(self, season: Season) -> Event:
        chosen, after = self.cleaned_data, self.after
        kind, lives = (Format.KNOCKOUT, 2) if chosen["format"] == TWO_LIVES else (chosen["format"], 1)
        entrants = Team.Kind.SINGLE if kind == Format.MIXER else chosen["entrants"]
        rules = usual_rules(season, chosen["name"], kind, entrants, chosen["game"])
        event = Event(competition=rules, entrants=entrants, day=chosen["day"], lives=lives)
        event.has_third_place = kind == Format.KNOCKOUT and chosen.get("has_third_place", False)
        if after and (entrants, chosen["game"]) == (after.entrants, self.initial["game"]):
            rules.card_format, rules.won_on = after.competition.card_format, after.competition.won_on
            event.table_each_game, event.round_minutes = after.table_each_game, after.round_minutes
        elif (kind, entrants) == (Format.SWISS, Team.Kind.SQUAD):
            across_tables(rules, chosen.get("tables") or USUAL_TABLES, chosen["game"])
            event.table_each_game = True
        return event


class EventForm(RowForm[Event]):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH)

    class Meta(RowForm.Meta):
        model = Event
        fields = ["name", "day", "needs_check_in", *ONLY_FOR, "table_each_game", "round_minutes"]

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data, league=event.competition.season.league, instance=event)
        self.initial["name"] = event.competition.name
        for name, formats in ONLY_FOR.items():
            if event.competition.format not in formats:
                del self.fields[name]
        if event.lives == 1:
            self.fields.pop("replays_final", None)
        if "lives" in self.fields:
            self.fields["lives"].required = False
        if not (event.table_each_game or event.competition.card.is_a_game_a_table):
            del self.fields["table_each_game"]

    def clean_lives(self) -> int:
        return int(self.cleaned_data["lives"] or self.instance.lives)

    def event(self) -> Event:
        self.instance.competition.name = self.cleaned_data["name"]
        return self.instance


class ClockForm(forms.Form):
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=600)
