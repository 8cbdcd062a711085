"""What a secretary writes for the league's site. All its long texts are Markdown."""

from datetime import date

from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from league.models.editing import Editable
from league.models.fields import FOUR_DIGITS, NAME_LENGTH, PLAUSIBLE_DATE, WebAddress
from league.models.files import FileField, SiteFile
from league.models.leagues import League

NOTICE_LENGTH = 5_000
PAGE_LENGTH = 20_000
RULE_BOOK_LENGTH = 50_000
MENU_LENGTH = 40


class NoticeQuerySet(models.QuerySet["Notice"]):
    def up_on(self, day: date) -> "NoticeQuerySet":
        return self.exclude(shown_until__lt=day)


class Notice(Editable):
    league = models.ForeignKey(League, models.CASCADE, related_name="notices")
    title = models.CharField(_("heading"), max_length=NAME_LENGTH)
    text = models.TextField(_("notice"), blank=True, validators=[MaxLengthValidator(NOTICE_LENGTH)])
    attachment = FileField(_("picture or PDF"))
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

    @property
    def has_pdf(self) -> bool:
        return not SiteFile(key=self.attachment_id).is_picture if self.attachment_id else False


class InOrder(Editable):
    """One of a few things that every page of the site shows."""

    MOST = 12

    league = models.ForeignKey(League, models.CASCADE, related_name="%(class)ss")
    position = models.PositiveSmallIntegerField(
        _("place in the list"),
        null=True,
        blank=True,
        validators=FOUR_DIGITS,
        help_text=_("1 comes first. Leave this empty to put it last."),
    )

    class Meta:
        abstract = True
        ordering = [F("position").asc(nulls_last=True), "id"]


class Page(InOrder):
    """Such as "How to join"."""

    title = models.CharField(_("heading"), max_length=MENU_LENGTH, help_text=_("It goes in the menu too."))
    text = models.TextField(_("text"), blank=True, validators=[MaxLengthValidator(PAGE_LENGTH)])

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.title = " ".join(self.title.split())


class Sponsor(InOrder):
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    website = WebAddress(_("website"), blank=True)
    logo = FileField(_("logo"))

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = " ".join(self.name.split())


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
