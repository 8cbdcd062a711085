"""Other sites that are told of a league's public changes."""

from urllib.parse import urlsplit
from uuid import uuid4

from django.core.validators import URLValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from league.models.changes import Change
from league.models.editing import Editable
from league.models.leagues import League


class Webhook(Editable):
    """Its deliveries go one at a time, in order, so it is the webhook that is claimed and that backs off."""

    league = models.ForeignKey(League, models.CASCADE, related_name="webhooks")
    url = models.CharField(_("address"), max_length=500, validators=[URLValidator(["http", "https"])])
    kinds = models.JSONField(
        _("kinds of change"),
        default=list,
        blank=True,
        help_text="Of the feed's. Empty: all, and any later ones.",
    )
    is_on = models.BooleanField(_("switched on"), default=True)
    secret = models.CharField(max_length=64, editable=False)
    not_before = models.DateTimeField(default=timezone.now, editable=False)
    failing_since = models.DateTimeField(null=True, editable=False)
    gave_up_at = models.DateTimeField(null=True, editable=False, help_text="When Matador switched it off.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        """This goes in the log, and the rest of an address is often a secret."""
        return urlsplit(self.url).hostname or ""

    def wants(self, kind: str) -> bool:
        return not self.kinds or kind in self.kinds


class Delivery(models.Model):
    """One change for one webhook, or with no change a test. Its words are made when it is sent."""

    TEST = "webhook.test"

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Failed")  # only a test is given up on

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    change = models.ForeignKey(Change, models.CASCADE, null=True, related_name="+")
    uuid = models.UUIDField(default=uuid4, help_text="A row's id can come again once a backup is restored.")
    state = models.CharField(max_length=12, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    tried_at = models.DateTimeField(null=True)
    status = models.PositiveSmallIntegerField(null=True, help_text="The HTTP status of the last answer.")
    error = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["state", "webhook"], name="deliveries_by_state")]
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return f"msg_{self.uuid.hex}"

    @property
    def kind(self) -> str:
        return self.change.kind if self.change else self.TEST
