import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league import presets
from league.competition.swiss import MAX_ENTRANTS
from league.forms.desk.base import RowForm, offer
from league.forms.desk.seasons import GAMES
from league.forms.fields import whole_numbers
from league.models import Competition, Entry, Event, Round
from league.models.competitions import Format
from league.services.cups import BETWEEN_PARTNERS, SPANISH_AND, Level
from league.sheets.names import name_key

VERSUS = re.compile(r"\t|\s(?:v|vs)\.?\s", re.I)
TWO_NUMBERS = re.compile(r"(\d{1,4})\D{1,5}(\d{1,4})")


def _key(side: str) -> frozenset[str]:
    """A pair is the same whichever is named first, and whatever joins the names."""
    return frozenset(map(name_key, BETWEEN_PARTNERS.split(SPANISH_AND.sub("&", side).casefold())))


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
        self.keys = list(map(_key, balls))

    def clean_ties(self) -> list[tuple[int, int]]:
        return [self._tie(line.strip()) for line in self.cleaned_data["ties"].splitlines() if line.strip()]

    def _tie(self, line: str) -> tuple[int, int]:
        if numbers := TWO_NUMBERS.fullmatch(line):
            return int(numbers[1]), int(numbers[2])
        sides = list(map(_key, VERSUS.split(line)))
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
        fields = ["night", "play_by", "venue", "best_of", "has_two_legs", "second_night"]
        labels = {"second_night": _("Night of the second leg, or the second match")}
        help_texts = {
            "second_night": _(
                "With none, a best of three or five is played at one sitting. With one, the sides "
                "take turns at home, and later matches follow at the same interval."
            )
        }

    def __init__(self, data: Any, *, arranged: Round, event: Event) -> None:
        super().__init__(data, league=event.competition.season.league, instance=arranged)
        own = {"own": _("Its own, as it is now")} if arranged.card_format else {}
        shapes = {code: shape.label for code, shape in presets.CARDS.items() if code != "triples"}
        self.fields["card"].choices = {"": _("The same as the other rounds"), **own, **shapes}  # type: ignore[attr-defined]
        self.initial["card"] = "own" if own else ""
        self.fields["best_of"].required = False
        if not event.is_knockout:
            del self.fields["best_of"], self.fields["has_two_legs"], self.fields["second_night"]

    def clean_best_of(self) -> int:
        return int(self.cleaned_data["best_of"] or self.instance.best_of)

    def changed(self) -> Round:
        card = self.cleaned_data["card"]
        if card != "own":
            self.instance.card_format = (
                presets.CARDS[card].card(self.cleaned_data["game"]).as_json() if card else {}
            )
        return self.instance


class PlanForm(forms.Form):
    entrants = forms.IntegerField(
        label=_("How many entrants do you expect?"),
        help_text=_(
            "If more or fewer come, rounds are added or dropped at the start. The final stays the final."
        ),
        min_value=2,
        max_value=MAX_ENTRANTS,
    )


class GroupsForm(forms.Form):
    count = forms.IntegerField(label=_("How many groups?"), min_value=1, max_value=26)


class QualifyForm(forms.Form):
    sources = forms.ModelMultipleChoiceField(
        Competition.objects.none(), label=_("From these tables"), widget=forms.CheckboxSelectMultiple
    )
    places = forms.IntegerField(label=_("How many from each?"), min_value=1, max_value=256, initial=2)
    first = forms.IntegerField(
        label=_("Starting from place"),
        help_text=_("For 5th to 8th, take 4 starting from 5."),
        min_value=1,
        max_value=MAX_ENTRANTS,
        initial=1,
        required=False,
    )
    is_seeded = forms.BooleanField(label=_("Seed the cup by their places"), required=False, initial=True)

    def __init__(self, data: Any, *, event: Event) -> None:
        """It starts as it was last time, if there was one."""
        super().__init__(data, initial={"sources": list(event.groups.values_list("pk", flat=True))})
        through = event.competition.entries.exclude(came_in=None).exclude(came_from=None)
        if before := list(through.values_list("came_from", "came_in")):
            places = [place or 1 for _source, place in before]
            self.initial.update(sources=[source for source, _place in before], is_seeded=event.is_seeded)
            self.initial.update(first=min(places), places=max(places) - min(places) + 1)
        if event.competition.fixtures.exists():
            del self.fields["is_seeded"]
        tables = event.competition.season.competitions.exclude(format=Format.KNOCKOUT)
        offer(self, "sources", tables.filter(entries__team__kind=event.entrants).distinct())
        self.chosen = whole_numbers(data.getlist("chosen")) if data else []

    def clean_first(self) -> int:
        return int(self.cleaned_data["first"] or 1)

    def ask_about(self, levels: Sequence[Level]) -> None:
        self.fields["chosen"] = forms.MultipleChoiceField(
            label=_("Who goes through?"),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            choices=[(level.question, list(level.teams.items())) for level in levels],
        )
