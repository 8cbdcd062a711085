"""The public entry form, and the desk's forms about it."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import RowForm, offer
from league.forms.desk.divisions import AddTeamForm
from league.forms.players import with_teams
from league.models import Competition, EntryForm, EntryRequest, Player, Team
from league.models.entering import INTRO_LENGTH
from league.models.fields import REASON_LENGTH
from league.queries.entering import doubts_about, holding_places, people_to_find, players_placed
from league.queries.known import Known

NEW = "new"
LABELS: dict[str, dict[str, Any]] = {
    Team.Kind.SINGLE: {"name": _("Your name")},
    Team.Kind.PAIR: {"name": _("Your name"), "partner": _("Your partner's name")},
    Team.Kind.SQUAD: {"name": _("The team's name"), "contact_name": _("The captain's name")},
}


class SettingsForm(RowForm[EntryForm]):
    class Meta(RowForm.Meta):
        model = EntryForm
        fields = ["closes_on", "limit", "intro"]
        widgets = {"intro": forms.Textarea({"rows": 4, "maxlength": INTRO_LENGTH})}


class RequestForm(forms.Form):
    """Asks only what this kind of entrant has. What must be given is the service's to say."""

    name = EntryRequest._meta.get_field("name").formfield(help_text="")
    partner = EntryRequest._meta.get_field("partner").formfield()
    club = EntryRequest._meta.get_field("club").formfield(label=_("Pub, if any"))
    contact_name = EntryRequest._meta.get_field("contact_name").formfield()
    email = EntryRequest._meta.get_field("email").formfield(
        help_text=_("Give an email, a phone number or both. They are never public."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    phone = EntryRequest._meta.get_field("phone").formfield(
        widget=forms.TextInput({"type": "tel", "autocomplete": "tel"})
    )
    note = forms.CharField(
        label=_("Anything that the organiser should know?"),
        required=False,
        max_length=REASON_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, *, request: EntryRequest) -> None:
        super().__init__(data, initial={name: getattr(request, name) for name in request.TYPED})
        self._request, labels = request, LABELS[request.form.entrants]
        for name in ("partner", "contact_name"):
            if name not in labels and not getattr(request, name):
                del self.fields[name]
        if request.form.event is None:
            self.fields["club"].label = gettext("The pub where it plays at home")
            self.fields["club"].required = True
        if request.pk is None:
            for name, label in labels.items():
                self.fields[name].label, self.fields[name].required = label, True
        else:  # a secretary is correcting it, whose own details a browser should not offer
            self.fields["email"].help_text, self.fields["note"].label = "", gettext("Note")
            for field in self.fields.values():
                field.widget.attrs["autocomplete"] = "off"

    def filled_in(self) -> EntryRequest:
        for name, value in self.cleaned_data.items():
            setattr(self._request, name, value)
        return self._request


class DivisionChoiceForm(forms.Form):
    """For accepting several at once. An event's has nothing to ask."""

    division = forms.ModelChoiceField(Competition.objects.none(), label=_("Into which division?"))

    def __init__(self, data: Any, *, form: EntryForm) -> None:
        super().__init__(data)
        offer(self, "division", form.season.competitions.filter(tier__isnull=False))
        if form.event:
            del self.fields["division"]


class AcceptForm(forms.Form):
    """Who each name is, where the league has somebody like it; and where a season's team goes."""

    def __init__(self, data: Any, *, request: EntryRequest) -> None:
        super().__init__(data)
        self._players: dict[str, Player] = {}
        self._places: dict[str, dict[str, Any]] = {}
        form, known = request.form, Known(request.form.season.league)
        team = None if form.event else known.team(request.name)
        if form.event is None and not holding_places(form).filter(team=team).exists():
            self._ask_where(form)
        doubts = doubts_about(request, known, players_placed(form))
        for field, name in people_to_find(request, known).items():
            self._ask_who(field, name, known, doubts.get(field, ""))

    @property
    def decisions(self) -> dict[str, Any]:
        """The arguments of `entering.accept`."""
        chosen = dict(self.cleaned_data)
        place = self._places.get(chosen.pop("division", ""), {})
        return {**place, "who": {field: self._players.get(pk) for field, pk in chosen.items()}}

    def _ask_who(self, field: str, name: str, known: Known, doubt: str) -> None:
        same = known.players(name)
        ids = [player.pk for player in (*same, *known.players_like(name))]
        choices = {}
        for player in with_teams(known.league.players.filter(pk__in=ids), known.league):
            self._players[str(player.pk)] = player
            teams = (spell.team.name for spell in getattr(player, "spells", ()))
            choices[str(player.pk)] = " · ".join(
                filter(None, [player.name, *teams, player.phone or player.email])
            )
        if choices:
            self.fields[field] = forms.ChoiceField(
                label=gettext("Who is %(name)s?") % {"name": name},
                choices=choices | {NEW: gettext("Somebody new to the league")},
                help_text=doubt,
                initial=None if doubt else str(same[0].pk),
                widget=forms.RadioSelect,
            )

    def _ask_where(self, form: EntryForm) -> None:
        choices = {}
        for division in form.season.competitions.filter(tier__isnull=False):
            usual = AddTeamForm(None, division=division)
            for place, words in usual.fields["place"].choices:  # type: ignore[attr-defined]
                key = f"{division.pk}-{place}"
                later = gettext("I will work its fixtures out afterwards")
                choices[key] = f"{division}. {later if place == 'none' else words}"
                self._places[key] = {
                    "division": division,
                    "takes_the_bye": place == "bye",
                    "instead_of": usual.withdrawn.get(place),
                }
        self.fields["division"] = forms.ChoiceField(
            label=gettext("Into which division?"),
            help_text="" if choices else gettext("The season has none yet. Add one under Season."),
            choices=choices,
            initial=next(iter(choices)) if len(choices) == 1 else None,
            widget=forms.RadioSelect,
        )
