"""What a secretary writes for the league's site. Both kinds of text are Markdown."""

from datetime import date

from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from league.models.editing import Editable
from league.models.fields import NAME_LENGTH, PLAUSIBLE_DATE
from league.models.leagues import League

NOTICE_LENGTH = 5_000
RULE_BOOK_LENGTH = 50_000


class NoticeQuerySet(models.QuerySet["Notice"]):
    def up_on(self, day: date) -> "NoticeQuerySet":
        return self.exclude(shown_until__lt=day)


class Notice(Editable):
    league = models.ForeignKey(League, models.CASCADE, related_name="notices")
    title = models.CharField(_("heading"), max_length=NAME_LENGTH)
    text = models.TextField(_("notice"), blank=True, validators=[MaxLengthValidator(NOTICE_LENGTH)])
    is_pinned = models.BooleanField(_("keep it above newer notices"), default=False)
    posted_on = models.DateField(editable=False)
    shown_until = models.DateField(
        _("last day on the front page"),
        null=True,
        blank=True,
        validators=PLAUSIBLE_DATE,
        help_text=_("After that it is still among the league's notices."),
    )

    objects = NoticeQuerySet.as_manager()

    class Meta:
        ordering = ["-is_pinned", "-posted_on", "-id"]
        constraints = [models.CheckConstraint(condition=~Q(title=""), name="a_notice_has_a_heading")]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.title = " ".join(self.title.split())


class RuleBook(models.Model):
    """One edition of a league's own rules. Editions are only ever appended, and the last is in force."""

    league = models.ForeignKey(League, models.CASCADE, related_name="rule_books")
    revision = models.PositiveIntegerField(default=0)
    text = models.TextField(_("rules"), blank=True, validators=[MaxLengthValidator(RULE_BOOK_LENGTH)])
    written_on = models.DateField(null=True, editable=False)

    class Meta:
        ordering = ["-revision"]
        constraints = [models.UniqueConstraint(fields=["league", "revision"], name="one_edition_a_revision")]

    def __str__(self) -> str:
        return f"{self.league}, {self.revision}"

    @classmethod
    def of(cls, league: League) -> "RuleBook":
        """The edition in force. Before the first, an empty one with revision 0."""
        return cls.objects.filter(league=league).first() or cls(league=league)
