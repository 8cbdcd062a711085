from itertools import count
from typing import Any, cast

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from league import languages
from league.forms.desk.base import RowForm, offer
from league.models import League, Role, Team
from league.models.fields import NAME_LENGTH
from league.money import currencies


class NewLeagueForm(forms.ModelForm[League]):
    class Meta:
        model = League
        fields = ["name", "language", "time_zone", "is_public"]
        labels = {"name": _("What is the league called?")}

    def __init__(self, data: Any) -> None:
        super().__init__(data, instance=League(language=languages.spoken()), label_suffix="")
        self.fields["language"].required = False

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        stem = slugify(name)[:40].strip("-") or "league"
        slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        self.instance.slug = next(slug for slug in slugs if not League.objects.filter(slug=slug).exists())
        return name


class LeagueForm(RowForm[League]):
    currency = forms.ChoiceField(label=_("Currency of fees and fines"), required=False)

    class Meta(RowForm.Meta):
        model = League
        fields = [
            *("name", "about", "language", "venue_word", "currency", "time_zone"),
            *("is_public", "confirmation", "confirm_after_days"),
        ]
        widgets = {"confirmation": forms.RadioSelect, "venue_word": forms.RadioSelect}

    def __init__(self, data: Any, *, league: League, instance: League) -> None:
        super().__init__(data, league=league, instance=instance)
        choices = [("", _("None: just the figures")), *currencies(also=league.currency)]
        cast(forms.ChoiceField, self.fields["currency"]).choices = choices
        for name in ("language", "venue_word"):  # a form from before they were asked leaves them as they are
            self.fields[name].required = False


class NewsForm(RowForm[League]):
    class Meta(RowForm.Meta):
        model = League
        fields = ["mails_news"]


class InvitationForm(forms.Form):
    label = forms.CharField(label=_("Who is it for?"), max_length=NAME_LENGTH)
    role = forms.ChoiceField(
        label=_("What may they do?"),
        widget=forms.RadioSelect,
        required=False,
        initial=Role.SECRETARY,
        choices={
            Role.SECRETARY: _("Everything: they are a secretary"),
            Role.ASSISTANT: _("Only enter and settle results: they are an assistant"),
        },
    )

    def clean_role(self) -> Role:
        return Role(self.cleaned_data["role"] or Role.SECRETARY)


class TokenForm(forms.Form):
    label = forms.CharField(
        label=_("What is it for?"), help_text=_("Such as “Red Lion's website”."), max_length=NAME_LENGTH
    )
    role = forms.ChoiceField(
        label=_("What may it do?"),
        widget=forms.RadioSelect,
        initial=Role.READER,
        choices={
            Role.READER: _("Read only"),
            Role.CAPTAIN: _("What one team's captain may do"),
            Role.ASSISTANT: _("Enter and settle any result"),
            Role.SECRETARY: _("Everything that a secretary may do"),
        },
    )
    team = forms.ModelChoiceField(Team.objects.none(), label=_("For a captain: which team?"), required=False)

    def __init__(self, data: Any, *, league: League) -> None:
        super().__init__(data)
        offer(self, "team", league.teams.filter(is_archived=False))
