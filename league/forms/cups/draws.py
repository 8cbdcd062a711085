import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league import presets
from league.forms.desk.base import RowForm, offer
from league.forms.desk.seasons import GAMES
from league.forms.fields import whole_numbers
from league.models import Competition, Entry, Event, Round
from league.models.competitions import Format
from league.services.cups import Level
from league.sheets.names import name_key

VERSUS = re.compile(r"\t|\s(?:v|vs)\.?\s", re.I)
TWO_NUMBERS = re.compile(r"(\d{1,4})\D{1,5}(\d{1,4})")


class SwapForm(forms.Form):
    one = forms.ModelChoiceField(Entry.objects.none(), label=_("This entrant"))
    other = forms.ModelChoiceField(Entry.objects.none(), label=_("Changes places with"))
    allow_repeats = forms.BooleanField(label=_("Even if it repeats an earlier round"), required=False)

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data)
        for name in ("one", "other"):
            offer(self, name, event.competition.entries.all())


class TypedDrawForm(forms.Form):
    ties = forms.CharField(
        label=_("The ties"),
        help_text=_("One a line, home side first, by number or by name: 3 v 7. Anyone left out has a bye."),
        max_length=100_000,
        widget=forms.Textarea({"rows": 10}),
    )

    def __init__(self, data: Any, *, balls: Sequence[str]) -> None:
        super().__init__(data)
        self.keys = list(map(name_key, balls))

    def clean_ties(self) -> list[tuple[int, int]]:
        return [self._tie(line.strip()) for line in self.cleaned_data["ties"].splitlines() if line.strip()]

    def _tie(self, line: str) -> tuple[int, int]:
        if numbers := TWO_NUMBERS.fullmatch(line):
            return int(numbers[1]), int(numbers[2])
        sides = list(map(name_key, VERSUS.split(line)))
        if len(sides) != 2 or any(self.keys.count(side) != 1 for side in sides):
            message = gettext("“%(line)s” is not two sides from the list. Try their numbers, such as 3 v 7.")
            raise forms.ValidationError(message % {"line": line[:200]})
        return self.keys.index(sides[0]) + 1, self.keys.index(sides[1]) + 1


class RoundForm(RowForm[Round]):
    card = forms.ChoiceField(label=_("Its card"), required=False)
    game = forms.ChoiceField(
        label=_("Game, if it has a card of its own"), choices=GAMES, initial=presets.DEFAULT_GAME
    )

    class Meta(RowForm.Meta):
        model = Round
        fields = ["night", "play_by", "venue", "has_two_legs", "second_night"]

    def __init__(self, data: Any, *, arranged: Round, event: Event) -> None:
        super().__init__(data, league=event.competition.season.league, instance=arranged)
        own = {"own": _("Its own, as it is now")} if arranged.card_format else {}
        shapes = {code: shape.label for code, shape in presets.CARDS.items() if code != "triples"}
        self.fields["card"].choices = {"": _("The same as the other rounds"), **own, **shapes}  # type: ignore[attr-defined]
        self.initial["card"] = "own" if own else ""
        if not event.is_knockout:
            del self.fields["has_two_legs"], self.fields["second_night"]

    def changed(self) -> Round:
        card = self.cleaned_data["card"]
        if card != "own":
            self.instance.card_format = (
                presets.CARDS[card].card(self.cleaned_data["game"]).as_json() if card else {}
            )
        return self.instance


class GroupsForm(forms.Form):
    count = forms.IntegerField(label=_("How many groups?"), min_value=1, max_value=26)


class QualifyForm(forms.Form):
    sources = forms.ModelMultipleChoiceField(
        Competition.objects.none(), label=_("From these tables"), widget=forms.CheckboxSelectMultiple
    )
    places = forms.IntegerField(label=_("How many from each?"), min_value=1, max_value=256, initial=2)
    is_seeded = forms.BooleanField(label=_("Seed the cup by their places"), required=False, initial=True)

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data, initial={"sources": list(event.groups.values_list("pk", flat=True))})
        tables = event.competition.season.competitions.exclude(format=Format.KNOCKOUT)
        offer(self, "sources", tables.filter(entries__team__kind=event.entrants).distinct())
        self.chosen = whole_numbers(data.getlist("chosen")) if data else []

    def ask_about(self, levels: Sequence[Level]) -> None:
        self.fields["chosen"] = forms.MultipleChoiceField(
            label=_("Who goes through?"),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            choices=[(str(level.source), list(level.teams.items())) for level in levels],
        )
