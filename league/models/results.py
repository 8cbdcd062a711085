from typing import Any

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from league.competition.matches import STORED_AS, Match, Outcome, Section, Side, Team
from league.competition.meaning import Treatment, meaning_of
from league.competition.numbers import MAX_SCORE, written
from league.models.access import Authored
from league.models.fields import REASON_LENGTH, labelled, one_of, points

SIDES = labelled({Side.HOME: _("Home"), Side.AWAY: _("Away")})
OUTCOMES = labelled(
    {
        Outcome.PLAYED: pgettext_lazy("one match", "Played"),
        Outcome.WALKOVER: _("Walkover"),
        Outcome.BOTH_FORFEIT: _("Both sides forfeited"),
        Outcome.ABANDONED: _("Abandoned"),
        Outcome.AWARDED: _("Awarded"),
        Outcome.VOID: _("Void"),
        Outcome.UNPLAYED: _("Not played yet"),
    }
)

_has_score = Q(home_score__isnull=False, away_score__isnull=False)
_has_no_score = Q(home_score=None, away_score=None)
_is_scored = Q(outcome__in=["played", "abandoned", "awarded"])
_is_given = Q(outcome__in=["walkover", "awarded"])


class Status(models.TextChoices):
    SUBMITTED = "submitted", _("Waiting to be confirmed")
    DISPUTED = "disputed", _("Disputed")
    CONFIRMED = "confirmed", _("Confirmed")


class Step(models.TextChoices):
    ENTERED = "entered", _("Entered")
    IMPORTED = "imported", _("Imported")
    CONFIRMED = "confirmed", _("Confirmed")
    DISPUTED = "disputed", _("Disputed")
    RESTORED = "restored", _("Brought back")
    WITHDRAWN = "withdrawn", _("Taken back")
    NEW_SIDES = "new_sides", _("Sides changed")


class Photo(models.Model):
    """A paper card. It is in the database so that it shares its result's transaction and backup."""

    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Photo {self.pk}"


class RemovedMatch(Authored):
    """Where a removed fixture's revisions are kept. It is in words, as its division may have gone too."""

    league = models.ForeignKey("League", models.CASCADE, related_name="removed_matches")
    number = models.PositiveBigIntegerField(db_index=True, help_text="The id that the fixture had.")
    season = models.TextField()
    competition = models.TextField()
    home = models.TextField()
    away = models.TextField()
    starts_at = models.DateTimeField(null=True)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    class Meta(Authored.Meta):
        ordering = ["-id"]

    def __str__(self) -> str:
        return gettext("%(home)s v %(away)s") % {"home": self.home, "away": self.away}


class Result(Authored):
    """One revision of a fixture's outcome. Revisions are only ever appended, and outlive their fixture."""

    fixture = models.ForeignKey("Fixture", models.PROTECT, null=True, related_name="revisions")
    removed_match = models.ForeignKey(RemovedMatch, models.PROTECT, null=True, related_name="revisions")
    revision = models.PositiveIntegerField()
    seen = models.PositiveIntegerField(help_text=_("The revision that the author was looking at."))
    step = models.CharField(max_length=12, choices=Step)
    status = models.CharField(max_length=12, choices=Status)
    side = models.CharField(
        max_length=4,
        choices=SIDES,
        blank=True,
        help_text=_("Whose card this is. Empty for the league's own."),
    )
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    photo = models.ForeignKey(Photo, models.PROTECT, null=True, blank=True, related_name="results")

    outcome = models.CharField(max_length=12, choices=OUTCOMES, default=Outcome.PLAYED.value)
    awarded_to = models.CharField(max_length=4, choices=SIDES, blank=True)
    home_score = models.DecimalField(**points(_("home score")), null=True, blank=True)
    away_score = models.DecimalField(**points(_("away score")), null=True, blank=True)
    # Where the score is of something else, such as points. Both are 0 if the card did not say.
    home_games = models.DecimalField(**points(_("games won at home")), null=True, blank=True)
    away_games = models.DecimalField(**points(_("games won away")), null=True, blank=True)
    sections = models.JSONField(null=True, blank=True, help_text="Each one's name and score.")
    decider = models.CharField(
        max_length=4,
        choices=SIDES,
        blank=True,
        help_text="Who won the extra game, where a cup tie was level.",
    )
    limits = models.JSONField(
        null=True, blank=True, help_text="The card format's, by players a side, when this was stored."
    )
    max_appearances = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The card format's, when this was stored."
    )

    class Meta:
        ordering = ["fixture_id", "revision"]
        constraints = [
            *Authored.Meta.constraints,
            models.UniqueConstraint(fields=["fixture", "revision"], name="one_result_a_revision"),
            models.CheckConstraint(
                condition=Q(fixture=None) ^ Q(removed_match=None), name="a_result_has_one_match"
            ),
            models.CheckConstraint(condition=one_of("status", Status), name="result_status"),
            models.CheckConstraint(condition=one_of("outcome", Outcome), name="result_outcome"),
            models.CheckConstraint(
                condition=Q(home_score__range=(0, int(MAX_SCORE)), away_score__range=(0, int(MAX_SCORE)))
                | _has_no_score,
                name="scores_are_in_range",
            ),
            models.CheckConstraint(
                condition=(_is_scored & _has_score) | (~_is_scored & _has_no_score),
                name="only_a_played_match_has_a_score",
            ),
            models.CheckConstraint(
                condition=(_is_given & one_of("awarded_to", Side)) | (~_is_given & Q(awarded_to="")),
                name="a_given_match_names_its_winner",
            ),
        ]

    def __str__(self) -> str:
        if self.outcome != Outcome.PLAYED:
            return self.get_outcome_display()
        return f"{self.score} ({detail})" if (detail := self.detail) else self.score

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Always an INSERT, so that the database refuses to overwrite a revision.
        kwargs["force_insert"] = True
        super().save(*args, **kwargs)

    @property
    def is_confirmed(self) -> bool:
        return self.status == Status.CONFIRMED

    @property
    def is_blank(self) -> bool:
        """It leaves no result, and yet is nobody's ruling that there is none."""
        return self.outcome == Outcome.UNPLAYED and self.step in (Step.NEW_SIDES, Step.WITHDRAWN)

    @property
    def sides_have_changed(self) -> bool:
        """Then its score is not that of the fixture's present sides."""
        alike = Result.objects.filter(fixture=self.fixture_id, removed_match=self.removed_match_id)
        return alike.filter(step=Step.NEW_SIDES, revision__gte=self.revision).exists()

    @property
    def sent_by(self) -> str:
        """The team whose card this is."""
        return str(self.fixture.entry(Side(self.side))) if self.side and self.fixture else self.author

    @property
    def score(self) -> str:
        if self.home_score is None or self.away_score is None:
            return ""
        return f"{written(self.home_score)}–{written(self.away_score)}"

    @property
    def detail(self) -> str:
        """What its score does not say."""
        deciders = {"home": gettext("decider to the home side"), "away": gettext("decider to the away side")}
        return "; ".join(filter(None, [self._parts, deciders.get(self.decider)]))

    @property
    def _parts(self) -> str:
        """Its sections' scores, or who won the games whose points it adds up."""
        if self.sections:
            sections = map(Section.from_json, self.sections)
            return ", ".join(f"{s.name} {written(s.home_score)}–{written(s.away_score)}" for s in sections)
        if self.home_games is None or self.away_games is None or self.home_games + self.away_games < 2:
            return ""
        return gettext("games %(score)s") % {
            "score": f"{written(self.home_games)}–{written(self.away_games)}"
        }

    def as_match(self, home: Team, away: Team | None) -> Match[Team]:
        return Match.stored(home, away, *(getattr(self, name) for name in STORED_AS))

    @property
    def winner(self) -> Side | None:
        if self.awarded_to:
            return Side(self.awarded_to)
        if self.outcome != Outcome.PLAYED:
            return None
        match = self.as_match(Side.HOME, Side.AWAY)
        scheme = self.fixture.competition.scheme if match.is_split and self.fixture else Treatment()
        meaning = meaning_of(match, scheme)
        return meaning.winner if meaning else None
