"""A player: their details, their moves, and merging or forgetting them."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.dates import written_date
from league.forms.desk.base import RowForm, offer
from league.forms.fields import DayField, whole_number
from league.forms.players import PlayerChoice, with_teams
from league.forms.rendering import retype
from league.models import Player, Registration, Season, Team
from league.queries.mentions import mentions_of
from league.queries.squads import likeliest, rival_spells
from league.services.people import Captaincy


class PlayerForm(RowForm[Player]):
    class Meta(RowForm.Meta):
        model = Player
        fields = ["name", "email", "phone", "is_archived"]
        help_texts = {
            "email": _("The email and phone are never public. A captain's are shown to other captains.")
        }


def ask_when_signed(form: forms.BaseForm, season: Season | None) -> None:
    """Only once it can make a difference."""
    if season and season.signings_close_on and season.signings_close_on < season.league.today():
        form.fields["signed_on"] = DayField(
            label=_("Signed on"),
            required=False,
            help_text=gettext("The last date for signings was %(day)s. Empty: they sign today.")
            % {"day": written_date(season.signings_close_on, "j F")},
        )


class CaptaincyForm(forms.Form):
    """Asks, of each team that the player is captain of and leaves, whether they stay its captain."""

    def __init__(self, data: Any, *, captain_of: Iterable[Team], **options: Any) -> None:
        super().__init__(data, label_suffix="", **options)
        self.captain_of = {f"captaincy_{team.pk}": team for team in captain_of}
        for name, team in self.captain_of.items():
            self.fields[name] = forms.TypedChoiceField(
                label=gettext("They are captain of %(team)s. What now?") % {"team": team},
                choices=Captaincy.choices,
                coerce=Captaincy,
                required=False,
                widget=forms.RadioSelect,
            )

    def clean(self) -> None:
        for name, team in self.captain_of.items():
            if not self.cleaned_data.get(name) and self.cleaned_data.get("team") != team:
                self.add_error(name, _("Choose one of these."))

    def captaincies(self) -> dict[Team, Captaincy]:
        typed = self.cleaned_data
        return {team: typed[name] for name, team in self.captain_of.items() if typed.get("team") != team}


class TransferForm(CaptaincyForm):
    team = forms.ModelChoiceField(Team.objects.none(), label=_("To which team?"))
    starts_on = DayField(
        label=_("From"),
        required=False,
        help_text=_("Earlier cards stay as they are. Empty: the whole season."),
    )

    def __init__(self, data: Any, *, player: Player, season: Season | None) -> None:
        squads = player.league.teams.filter(kind=Team.Kind.SQUAD, is_archived=False)
        super().__init__(
            data, captain_of=squads.filter(captain=player), initial={"starts_on": player.league.today()}
        )
        offer(self, "team", squads)
        ask_when_signed(self, season)


class ReleaseForm(CaptaincyForm):
    ends_on = DayField(
        label=_("Their last day with the team"),
        required=False,
        help_text=_("Empty: they were registered by mistake."),
    )

    def __init__(self, data: Any, *, spell: Registration) -> None:
        captain_of = Team.objects.filter(pk=spell.team_id, captain=spell.player)
        super().__init__(data, captain_of=captain_of, initial={"ends_on": spell.season.league.today()})


class MergeForm(forms.Form):
    duplicate = PlayerChoice(label=_("Which other entry is the same person?"))

    def __init__(self, data: Any, *, keep: Player, suggested: int | None) -> None:
        super().__init__(data, initial={"duplicate": suggested}, label_suffix="")
        others = keep.league.players.exclude(pk=keep.pk)
        offer(self, "duplicate", with_teams(others, keep.league))
        chosen = others.filter(pk=whole_number(data, "duplicate") or 0).first() if data else None
        if chosen and (rivals := rival_spells(keep, chosen)):
            self._ask_which_team(max(rivals, key=lambda spells: spells[0].season.starts_on))

    def _ask_which_team(self, spells: tuple[Registration, Registration]) -> None:
        teams = Team.objects.filter(pk__in=[spell.team_id for spell in spells])
        self.fields["team"] = forms.ModelChoiceField(
            teams,
            label=_("The two are registered with different teams. Which are they with now?"),
            widget=forms.RadioSelect,
        )
        if self.data.get("team") not in {str(team.pk) for team in teams}:
            retype(self, "team", likeliest(*spells).team_id)


class EraseForm(forms.Form):
    clear = forms.MultipleChoiceField(required=False)

    def __init__(self, data: Any, *, player: Player) -> None:
        self.mentions = mentions_of(player)
        super().__init__(data, initial={"clear": [each.id for each in self.mentions if each.is_likely]})
        self.fields["clear"].choices = [(each.id, each.where) for each in self.mentions]  # type: ignore[attr-defined]
