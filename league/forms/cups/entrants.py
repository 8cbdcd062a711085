from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import RowForm, offer
from league.forms.players import PlayerChoice, PlayerChoices, with_teams
from league.models import Entry, Event, Player, Team
from league.models.fields import NAME_LENGTH
from league.queries.cups.events import rivals_of

EXAMPLES = {
    "squad": _("Red Lion A"),
    "pair": _("Ann Lee & Bob Cole (Red Lion)"),
    "single": _("Ann Lee (Red Lion)"),
}


def free_players(event: Event) -> QuerySet[Player]:
    league = event.competition.season.league
    entered = Team.objects.filter(entries__in=rivals_of(event))
    return with_teams(league.players.filter(is_archived=False).exclude(member_of__in=entered), league)


class AddEntrantsForm(forms.Form):
    pasted = forms.CharField(
        label=_("Type or paste them"), required=False, strip=False, widget=forms.Textarea({"rows": 8})
    )
    first = PlayerChoice(label=_("Or pick a pair: one player"), required=False)
    second = PlayerChoice(label=_("And their partner"), required=False)
    singles = PlayerChoices(label=_("Or pick them"), required=False)
    teams = forms.ModelMultipleChoiceField(
        Team.objects.none(), label=_("Or pick them"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data)
        self.fields["pasted"].help_text = gettext("One a line, such as: %(example)s") % {
            "example": EXAMPLES[event.entrants]
        }
        squads = event.competition.season.league.teams.filter(kind=Team.Kind.SQUAD, is_archived=False)
        offer(self, "teams", squads.exclude(entries__in=rivals_of(event)))
        for name in ("first", "second", "singles"):
            offer(self, name, free_players(event))
        lists = {"squad": ["teams"], "pair": ["first", "second"], "single": ["singles"]}[event.entrants]
        self.fields = {name: self.fields[name] for name in ["pasted", *lists]}

    def clean(self) -> None:
        chosen = self.cleaned_data
        pair = [player for name in ("first", "second") if (player := chosen.get(name))]
        if len(pair) == 1:
            raise forms.ValidationError(_("Pick both players of the pair."))
        players = [pair] if pair else [[player] for player in chosen.get("singles", ())]
        self.entrants = {
            "pasted": chosen.get("pasted", ""),
            "players": players,
            "teams": chosen.get("teams", ()),
        }
        if not self.errors and not (players or self.entrants["teams"] or self.entrants["pasted"].strip()):
            raise forms.ValidationError(_("Type, paste or pick at least one entrant."))


class EntrantForm(RowForm[Entry]):
    has_left = forms.BooleanField(
        label=_("Has withdrawn"), required=False, help_text=_("Games played stand. It can be undone.")
    )

    class Meta(RowForm.Meta):
        model = Entry
        fields = ["is_checked_in", "sits_out", "has_left", "fixed_table", "seed", "club"]

    def __init__(self, data: Any, *, entry: Entry, event: Event) -> None:
        super().__init__(data, league=event.competition.season.league, instance=entry)
        self.initial["has_left"] = bool(entry.withdrawal)
        used = {"sits_out": event.is_paired, "fixed_table": event.in_one_room}
        self.fields = {name: field for name, field in self.fields.items() if used.get(name, True)}


class PartnerForm(forms.Form):
    leaving = forms.ModelChoiceField(
        Player.objects.none(), label=_("Who is leaving?"), widget=forms.RadioSelect
    )
    joining = PlayerChoice(label=_("Who takes their place?"), required=False)
    newcomer = forms.CharField(label=_("Or somebody new"), max_length=NAME_LENGTH, required=False)

    def __init__(self, data: Any, *, entry: Entry, event: Event) -> None:
        super().__init__(data)
        offer(self, "leaving", entry.team.members.all())
        offer(self, "joining", free_players(event))

    def clean(self) -> None:
        if bool(self.cleaned_data.get("joining")) == bool(self.cleaned_data.get("newcomer")):
            raise forms.ValidationError(_("Either pick a player or type a new name."))


class ReplaceForm(forms.Form):
    team = forms.CharField(label=_("Who takes their place?"), max_length=4 * NAME_LENGTH)

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data)
        self.fields["team"].help_text = gettext("Such as: %(example)s") % {
            "example": EXAMPLES[event.entrants]
        }
