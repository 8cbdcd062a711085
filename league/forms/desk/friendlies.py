import re
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import offer
from league.forms.desk.seasons import GAMES
from league.forms.fields import DayField
from league.forms.players import PlayerChoice, with_teams
from league.forms.records import RefereedField
from league.models import League, Player

SEATS = "ABCD"


class FriendlyForm(forms.Form):
    played_on = DayField(label=_("Played on"))
    A = PlayerChoice(
        label=_("Seat A"), help_text=_("Go round the table clockwise. In pairs, A and C play B and D.")
    )
    B = PlayerChoice(label=_("Seat B"))
    C = PlayerChoice(label=_("Seat C"), required=False)
    D = PlayerChoice(label=_("Seat D"), required=False)
    rules = forms.ChoiceField(label=pgettext_lazy("kind of game", "Game"), choices=GAMES)
    scores = forms.CharField(
        label=_("Final scores"),
        help_text=_("One for each side, starting with A's: 104 37."),
        max_length=40,
        required=False,
    )
    record = RefereedField(
        label=_("Or paste the game's record, and the referee will score it"), required=False
    )

    def __init__(self, data: Any, *, league: League) -> None:
        super().__init__(data, initial={"played_on": league.today()})
        for seat in SEATS:
            offer(self, seat, with_teams(league.players.filter(is_archived=False), league))

    def clean_scores(self) -> list[int]:
        if not re.fullmatch(r"([0-9][0-9\s,:–-]*)?", text := self.cleaned_data["scores"]):
            raise forms.ValidationError(_("Write whole numbers with spaces between, such as 104 37."))
        return [int(score) for score in re.findall(r"[0-9]+", text)]

    def clean(self) -> None:
        if self.cleaned_data.get("D") and not self.cleaned_data.get("C"):
            self.add_error("C", gettext("Fill seat C before seat D."))

    def players(self) -> list[Player]:
        return [player for seat in SEATS if (player := self.cleaned_data[seat])]
