import hashlib
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.models.editing import Editable
from league.models.fields import NAME_LENGTH, one_of


class User(AbstractUser):
    """A secretary or an assistant, whose username is their email address, or an operator."""

    def __str__(self) -> str:
        return self.get_full_name() or self.username

    @classmethod
    def normalize_username(cls, username: Any) -> str:
        """Phones capitalise the first letter of an email address."""
        name: str = super().normalize_username(username or "").strip()
        return name.lower() if "@" in name else name

    def clean(self) -> None:
        super().clean()
        if "@" in self.username:  # the admin asks a new user for nothing else
            self.email = self.email or self.username


class Role(models.TextChoices):
    READER = "reader", _("Read only")
    SCORER = "scorer", _("Scorer")
    CAPTAIN = "captain", _("Captain")
    ASSISTANT = "assistant", _("Assistant")
    SECRETARY = "secretary", _("Secretary")


class Membership(Editable):
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    league = models.ForeignKey("League", models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role, default=Role.SECRETARY)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "league"], name="one_membership_a_league"),
            models.CheckConstraint(
                condition=models.Q(role__in=["reader", "assistant", "secretary"]), name="membership_role"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user}, {self.league}"


class AccessKeyQuerySet(models.QuerySet["AccessKey"]):
    def live(self) -> "AccessKeyQuerySet":
        return self.filter(revoked_at=None).exclude(expires_at__lt=timezone.now())

    def opened_by(self, secret: str) -> "AccessKeyQuerySet":
        return self.live().filter(digest=AccessKey.digest_of(secret)).select_related("league", "team")


class AccessKey(models.Model):
    """An API token, a private link or an invitation. Only a digest of its secret is kept."""

    class Kind(models.TextChoices):
        TOKEN = "token", _("API token")
        LINK = "link", _("Private link")
        INVITATION = "invitation", _("Invitation")

    league = models.ForeignKey("League", models.CASCADE, related_name="keys")
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.TOKEN)
    role = models.CharField(max_length=12, choices=Role)
    team = models.ForeignKey("Team", models.CASCADE, null=True, blank=True, related_name="keys")
    competition = models.ForeignKey("Competition", models.CASCADE, null=True, blank=True, related_name="keys")
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    expires_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    objects = AccessKeyQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(condition=one_of("role", Role), name="key_role"),
            models.CheckConstraint(
                condition=~models.Q(role="captain", team=None), name="a_captains_key_has_a_team"
            ),
            models.CheckConstraint(
                condition=~models.Q(role="scorer", competition=None), name="a_scorers_key_has_a_competition"
            ),
        ]

    def __str__(self) -> str:
        if self.team:
            return gettext("Captain of %(team)s") % {"team": self.team}
        return self.label or f"{self.get_kind_display()} {self.pk}"

    @staticmethod
    def digest_of(secret: str) -> str:
        # The secret is long and random, so a fast hash is enough.
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Authored(models.Model):
    """Written by a user, by a key, or with neither by Matador itself."""

    user = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    key = models.ForeignKey(AccessKey, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user=None) | models.Q(key=None), name="%(class)s_has_one_author"
            )
        ]

    @property
    def author(self) -> str:
        return str(self.user or self.key or "Matador")
