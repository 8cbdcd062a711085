"""A division's teams and its table."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.numbers import MAX_SCORE
from league.forms.desk.base import RowForm, offer
from league.forms.desk.seasons import MEETINGS
from league.forms.fields import PointsField
from league.models import Competition, Entry, Team
from league.models.competitions import WITHDRAWALS
from league.models.fields import REASON_LENGTH
from league.models.fixtures import State


def _reason() -> forms.CharField:
    return forms.CharField(
        label=_("Reason"), help_text=_("Everyone sees this, under the table."), max_length=REASON_LENGTH
    )


class DivisionForm(RowForm[Competition]):
    meetings = forms.TypedChoiceField(label=_("How often do teams meet?"), choices=MEETINGS, coerce=int)

    class Meta(RowForm.Meta):
        model = Competition
        fields = ["name", "tier", "meetings", "promoted", "relegated", "match_night", "match_time"]
        help_texts = {"match_night": _("Empty: the season's. Matches still to come move with it.")}


class MergeDivisionForm(forms.Form):
    keep = forms.ModelChoiceField(Competition.objects.none(), label=_("Into which division?"))

    def __init__(self, data: Any, *, duplicate: Competition) -> None:
        super().__init__(data)
        offer(self, "keep", duplicate.season.competitions.filter(event=None).exclude(pk=duplicate.pk))


class AddTeamForm(forms.Form):
    team = forms.ModelChoiceField(Team.objects.none(), label=_("Which team?"))
    place = forms.ChoiceField(label=_("Its fixtures"), widget=forms.RadioSelect)

    def __init__(self, data: Any, *, division: Competition) -> None:
        super().__init__(data)
        placed = Entry.objects.filter(competition__season=division.season).filter(
            Q(competition=division) | Q(competition__tier__isnull=False, withdrawal="")
        )
        squads = division.season.league.teams.filter(kind=Team.Kind.SQUAD, is_archived=False)
        offer(self, "team", squads.exclude(entries__in=placed))
        taken = division.entries.exclude(took_over_from=None).values("took_over_from")
        self.withdrawn = {str(e.pk): e for e in division.entries.exclude(withdrawal="").exclude(pk__in=taken)}
        places = (
            {"bye": gettext("It takes over the bye")}
            if division.fixtures.filter(state=State.BYE).exists()
            else {}
        )
        places |= {
            pk: gettext("It takes the place of %(team)s") % {"team": e} for pk, e in self.withdrawn.items()
        }
        places["none"] = gettext("None yet: I will work the fixtures out afterwards")
        self.fields["place"].choices = places  # type: ignore[attr-defined]
        self.fields["place"].initial = next(iter(places))


class WithdrawalForm(forms.Form):
    treatment = forms.ChoiceField(
        label=_("What happens to its matches?"),
        choices=WITHDRAWALS,
        widget=forms.RadioSelect,
    )


class PenaltyForm(forms.Form):
    entry = forms.ModelChoiceField(Entry.objects.none(), label=_("Team"))
    direction = forms.TypedChoiceField(
        label=_("Off or on?"),
        choices={-1: _("Take points off"), 1: _("Add points")},
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect,
    )
    points = PointsField(label=_("How many?"), max_value=MAX_SCORE)
    section = forms.ChoiceField(label=_("In which table?"), required=False, widget=forms.RadioSelect)
    reason = _reason()

    def __init__(self, data: Any, *, competition: Competition) -> None:
        super().__init__(data)
        offer(self, "entry", competition.entries.all())
        both = gettext("%(section)s, and so overall too")
        if sections := {name: both % {"section": name} for name in competition.card.sections}:
            self.fields["section"].choices = {"": gettext("Overall only"), **sections}  # type: ignore[attr-defined]
            self.fields["section"].initial = ""
        else:
            del self.fields["section"]


class PlayoffForm(forms.Form):
    """A place for each of a group of level teams."""

    def __init__(self, data: Any, *, entries: list[Entry]) -> None:
        super().__init__(data)
        self.entries = entries
        places = {place: str(place) for place in range(1, len(entries) + 1)}
        for place, entry in enumerate(entries, 1):
            self.fields[str(entry.pk)] = forms.TypedChoiceField(
                label=entry.name, choices=places, coerce=int, initial=place
            )
        self.fields["reason"] = _reason()

    def clean(self) -> None:
        places = [self.cleaned_data.get(str(entry.pk)) for entry in self.entries]
        if len(set(places)) < len(places):
            raise forms.ValidationError(_("Give each team a different place."))

    def in_order(self) -> list[Entry]:
        return sorted(self.entries, key=lambda entry: self.cleaned_data[str(entry.pk)])
