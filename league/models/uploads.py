from collections.abc import Iterator, Mapping, Sequence

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from league.models.fields import NAME_LENGTH
from league.models.work import Job

TOPICS = {
    "seasons": _("Seasons"),
    "competitions": _("Divisions and competitions"),
    "events": _("Cups and tournaments"),
    "clubs": _("Pubs"),
    "teams": _("Teams"),
    "entries": _("Places in a division"),
    "players": _("Players"),
    "registrations": _("Registrations"),
    "rounds": _("Weeks and rounds"),
    "fixtures": _("Fixtures"),
    "results": _("Results"),
    "adjustments": _("Adjustments"),
}


def import_summary(counts: Mapping[str, Sequence[int]]) -> str:
    """From the rows added, changed and removed under each topic: "Teams: 3 new. Results: 1 changed."."""
    sentences = []
    for topic, title in TOPICS.items():
        if parts := list(_in_words(*counts.get(topic, ()))):
            sentences.append(f"{title}: {', '.join(parts)}.")
    return " ".join(sentences)


def _in_words(added: int = 0, changed: int = 0, removed: int = 0) -> Iterator[str]:
    if added:
        yield ngettext("%d new", "%d new", added) % added
    if changed:
        yield ngettext("%d changed", "%d changed", changed) % changed
    if removed:
        yield ngettext("%d removed", "%d removed", removed) % removed


class Upload(models.Model):
    """A spreadsheet on its way in. It may hold contact details, so it is kept only for some days."""

    class State(models.TextChoices):
        WORKING = "working", _("Being read")
        REFUSED = "refused", _("Has problems")
        READY = "ready", _("Ready to import")
        IMPORTED = "imported", _("Imported")
        UNDONE = "undone", _("Undone")

    MOST_UNDONE_AT_ONCE = 2000

    league = models.ForeignKey("League", models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=NAME_LENGTH)
    content = models.BinaryField()
    choices = models.JSONField(default=dict, help_text="How it is to be read.")
    preview = models.JSONField(default=dict, help_text="What importing it would do, or did.")
    job = models.ForeignKey("Job", models.CASCADE, null=True, related_name="+")
    is_imported = models.BooleanField(default=False)
    change = models.OneToOneField("Change", models.SET_NULL, null=True, related_name="upload")
    is_undone = models.BooleanField(default=False)
    left_alone = models.JSONField(default=list, help_text="What undoing it did not put back, and why.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @property
    def state(self) -> State:
        if self.is_undone:
            return self.State.UNDONE
        if self.is_imported:
            is_being_undone = self.job and self.job.kind == Job.Kind.UNDO_IMPORT and not self.job.is_over
            return self.State.WORKING if is_being_undone else self.State.IMPORTED
        if not self.job or not self.job.is_over:
            return self.State.WORKING
        return self.State.REFUSED if self.job.error or self.preview["problems"] else self.State.READY

    @property
    def is_large(self) -> bool:
        """Undoing it takes longer than a page should."""
        tallies = (t for verb in ("added", "changed", "removed") for t in self.preview.get(verb, {}).values())
        return sum(tally["count"] for tally in tallies) > self.MOST_UNDONE_AT_ONCE

    @property
    def progress(self) -> int:
        """One from the command line has no job."""
        return self.job.progress_now if self.job else 100

    @property
    def error(self) -> str:
        return self.job.error if self.job and not self.is_undone else ""


class ColumnChoice(models.Model):
    """How a secretary said that files with certain headings are to be read."""

    league = models.ForeignKey("League", models.CASCADE, related_name="column_choices")
    headings = models.CharField(max_length=64, help_text="A digest of them, and of the kind of file.")
    columns = models.JSONField()
    upload = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="column_choices")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.headings


class ImportedStart(models.Model):
    """When a file last said that a match is. If the match now says otherwise, someone has moved it since."""

    fixture = models.OneToOneField("Fixture", models.CASCADE, primary_key=True, related_name="imported_start")
    starts_at = models.DateTimeField(null=True)
    state = models.CharField(max_length=12)
    is_added = models.BooleanField(default=False, help_text="The match itself came in a file.")
    earlier = models.JSONField(
        null=True, help_text="Its start, state and round before a row was taken for it."
    )

    def __str__(self) -> str:
        return f"{self.fixture}: {self.starts_at}"
