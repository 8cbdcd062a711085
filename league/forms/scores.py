"""The boxes for a match's score with no games: two in all, or two for each section of its card."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from league.competition.matches import Section
from league.errors import InputProblem
from league.forms.fields import PointsField
from league.models import Fixture, Result
from league.services.results import Card

SCORES = ("home_score", "away_score")


class ScoreRow(NamedTuple):
    section: str  # empty for the whole match
    home: forms.BoundField
    away: forms.BoundField

    @property
    def boxes(self) -> tuple[forms.BoundField, forms.BoundField]:
        return self.home, self.away

    @property
    def is_typed(self) -> bool:
        return any(str(box.data or "").strip() for box in self.boxes)


class ScoreBoxes:
    """Adds its fields to a form, filled in with the score of the result that is `shown`."""

    def __init__(
        self,
        form: forms.Form,
        fixture: Fixture,
        shown: Result | None,
        *,
        prefix: str = "",
        field: Callable[..., forms.Field] = PointsField,
    ) -> None:
        self.form, self.fixture, self.field = form, fixture, field
        stored = Card.of(shown, with_games=False) if shown and shown.score else None
        its_sections = {each.name: each for each in stored.sections} if stored else {}
        names = fixture.card.sections
        is_as_now = bool(names) and its_sections.keys() == names.keys()
        self.shows_its_sections = is_as_now
        self.sections = [
            self._add(f"{prefix}section{number}_", name, its_sections[name] if is_as_now else None)
            for number, name in enumerate(names, 1)
        ]
        # A card from before these sections has only its total to show, and so has a form that was begun then.
        was_typed = any(form.data.get(prefix + name) for name in SCORES)
        has_total = not names or was_typed or (stored and not is_as_now)
        self.total = self._add(prefix, "", None if is_as_now else stored) if has_total else None
        self.rows = [*self.sections, *filter(None, [self.total])]
        self.boxes = [box for row in self.rows for box in row.boxes]

    def _add(self, prefix: str, section: str, stored: Card | Section | None) -> ScoreRow:
        part = section or _("In all")
        for name, team in zip(SCORES, (self.fixture.home_name, self.fixture.away_name), strict=True):
            label = f"{part}: {team}" if self.fixture.card.sections else team
            initial = getattr(stored, name, None)
            self.form.fields[prefix + name] = self.field(label=label, initial=initial, required=False)
        return ScoreRow(section, *(self.form[prefix + name] for name in SCORES))

    @property
    def loses_games(self) -> bool:
        """Whether the table goes by games won, which a score in these boxes would not give."""
        card = self.fixture.card
        has_several = len(card.lines) > max(1, len(card.sections))
        return card.adds_scores and has_several and self.fixture.competition.counts_games

    @property
    def is_open(self) -> bool:
        """Whether there is anything in them to see."""
        return any(box.errors or box.value() not in (None, "") for box in self.boxes)

    def given(self, row: ScoreRow) -> list[Any]:
        return [self.form.cleaned_data.get(box.name) for box in row.boxes]

    def changed(self, rows: Collection[ScoreRow]) -> list[forms.BoundField]:
        return [box for row in rows for box in row.boxes if box.name in self.form.changed_data]

    def clean(self) -> None:
        for row in (row for row in self.sections if row.is_typed):
            for box, score in zip(row.boxes, self.given(row), strict=True):
                if score is None and not box.errors:
                    message = _("Give both scores in %(section)s.") % {"section": row.section}
                    self.form.add_error(box.name, message)

    def score(self) -> dict[str, Any]:
        """As a `Card` takes it. An old total that was left as it was gives way to the sections."""
        sections = tuple(Section(row.section, *self.given(row)) for row in self.sections if row.is_typed)
        if self.total is None or (sections and not self.changed([self.total])):
            return {"sections": sections}
        return {"sections": sections, **dict(zip(SCORES, self.given(self.total), strict=True))}

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        """A score that is missing is asked for at the first box that is empty."""
        is_missing = problem.code == "required" and problem.field in ("sections", *SCORES)
        empty = next((row for row in self.sections if not row.is_typed), None)
        if is_missing and empty and (problem.field == "sections" or not self.total):
            return problem._replace(field=empty.home.name)
        return problem
