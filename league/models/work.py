from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from league.models.access import Authored
from league.models.leagues import League


class Job(Authored):
    """Long work, done in the background. A worker claims it with a conditional update."""

    class Kind(models.TextChoices):
        SCHEDULE = "schedule", _("Working out the fixtures")
        PAIR = "pair", _("Pairing the next round")
        RATINGS = "ratings", _("Working out the ratings")
        IMPORT = "import", _("Reading a spreadsheet")
        UNDO_IMPORT = "undo_import", _("Undoing an import")

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    league = models.ForeignKey(League, models.CASCADE, related_name="jobs")
    kind = models.CharField(max_length=20, choices=Kind)
    arguments = models.JSONField(default=dict)
    state = models.CharField(max_length=12, choices=State, default=State.WAITING, db_index=True)
    progress = models.PositiveSmallIntegerField(default=0, help_text=_("Out of 100."))
    outcome = models.JSONField(default=dict, blank=True)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    alive_at = models.DateTimeField(null=True, blank=True)

    class Meta(Authored.Meta):
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)


class Email(models.Model):
    """One message to one captain. Once it has been sent, dropped or given up on, it has no `due_at`."""

    fixture = models.ForeignKey("Fixture", models.CASCADE, related_name="+")
    occasion = models.CharField(max_length=80, help_text="Why it is sent. None is written about twice.")
    player = models.ForeignKey("Player", models.CASCADE, related_name="emails")
    address = models.EmailField()
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    tried_at = models.DateTimeField(null=True, blank=True)
    error = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        db_table = "league_reminder"
        constraints = [
            models.UniqueConstraint(fields=["fixture", "occasion", "address"], name="one_email_an_occasion")
        ]

    def __str__(self) -> str:
        return f"{self.address}: {self.occasion}"


class SentForm(models.Model):
    """Proof, kept for some minutes, that a form was acted on."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64)
    location = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        db_table = "league_receipt"

    def __str__(self) -> str:
        return self.digest


class Pulse(models.Model):
    """One row: when the sweep last ran."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.at)
