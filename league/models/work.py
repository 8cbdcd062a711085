from hashlib import sha256

from django.core.cache import caches
from django.db import models
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from league.models.access import Authored
from league.models.leagues import League


class JobQuerySet(models.QuerySet["Job"]):
    def under_way(self) -> "JobQuerySet":
        return self.filter(state__in=[Job.State.WAITING, Job.State.RUNNING])

    def next_in_turn(self) -> "JobQuerySet":
        """A league's jobs of one kind run one at a time, in order."""
        ahead = Job.objects.under_way().filter(
            league=OuterRef("league"), kind=OuterRef("kind"), pk__lt=OuterRef("pk")
        )
        return self.filter(~Exists(ahead), state=Job.State.WAITING).order_by("id")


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
    language = models.CharField(
        max_length=16, blank=True, help_text="Of whoever started it, for its messages."
    )
    state = models.CharField(max_length=12, choices=State, default=State.WAITING, db_index=True)
    progress = models.PositiveSmallIntegerField(default=0, help_text=_("Out of 100."))
    outcome = models.JSONField(default=dict, blank=True)
    error = models.TextField(blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    alive_at = models.DateTimeField(null=True, blank=True)
    is_cancelled = models.BooleanField(
        default=False, help_text=_("It has been told to stop. Once it has, it is failed, and stored nothing.")
    )

    objects = JobQuerySet.as_manager()

    class Meta(Authored.Meta):
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)

    @property
    def progress_now(self) -> int:
        """On SQLite, a running job's is kept beside the database."""
        is_running = self.state == self.State.RUNNING
        return int(caches["jobs"].get(self.pk, self.progress)) if is_running else self.progress

    @property
    def waits_for(self) -> "Job | None":
        ahead = self.league.jobs.under_way().filter(kind=self.kind, pk__lt=self.pk)
        return ahead.last() if self.state == self.State.WAITING else None


class Email(models.Model):
    """One message: a captain's reminder or news, or a link for a user who has forgotten their password.

    Once it has been sent, dropped or given up on, it has no `due_at`.
    """

    fixture = models.ForeignKey("Fixture", models.CASCADE, null=True, related_name="+")
    occasion = models.CharField(max_length=80, help_text="Why it is sent. None is written about twice.")
    player = models.ForeignKey("Player", models.CASCADE, null=True, related_name="emails")
    user = models.OneToOneField("User", models.CASCADE, null=True, related_name="+")
    address = models.EmailField()
    language = models.CharField(max_length=16, blank=True, help_text="A user's. A captain's is the league's.")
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


class StoppedAddress(models.Model):
    """One that wants no email from a league. It is the address's wish, whichever player is given it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="stopped_addresses")
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "digest"], name="an_address_stops_once")]

    def __str__(self) -> str:
        return self.digest

    @staticmethod
    def digest_of(address: str) -> str:
        return sha256(address.lower().encode()).hexdigest()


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
