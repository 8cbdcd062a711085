from collections.abc import Mapping, Sequence

from django.db import models
from django.utils.translation import gettext_lazy as _

from league.models.fields import NAME_LENGTH

TOPICS = {
    "seasons": _("Seasons"),
    "competitions": _("Divisions and competitions"),
    "events": _("Cups and tournaments"),
    "clubs": _("Pubs and clubs"),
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
    """From the rows added and changed under each topic, such as "Teams: 3 new. Results: 1 changed."."""
    sentences = []
    for topic, title in TOPICS.items():
        added, changed = counts.get(topic, (0, 0))
        if parts := [
            words % count for words, count in ((_("%d new"), added), (_("%d changed"), changed)) if count
        ]:
            sentences.append(f"{title}: {', '.join(parts)}.")
    return " ".join(sentences)


class Upload(models.Model):
    """A spreadsheet on its way in. It may hold contact details, so it is kept only for some days."""

    class State(models.TextChoices):
        WORKING = "working", _("Being read")
        REFUSED = "refused", _("Has problems")
        READY = "ready", _("Ready to import")
        IMPORTED = "imported", _("Imported")

    league = models.ForeignKey("League", models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=NAME_LENGTH)
    content = models.BinaryField()
    choices = models.JSONField(default=dict, help_text="How it is to be read.")
    preview = models.JSONField(default=dict, help_text="What importing it would do, or did.")
    job = models.ForeignKey("Job", models.CASCADE, null=True, related_name="+")
    is_imported = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    @property
    def state(self) -> State:
        if self.is_imported:
            return self.State.IMPORTED
        if not self.job or not self.job.is_over:
            return self.State.WORKING
        return self.State.REFUSED if self.job.error or self.preview["problems"] else self.State.READY


class ImportedStart(models.Model):
    """When a file last said that a match is. If the match now says otherwise, someone has moved it since."""

    fixture = models.OneToOneField("Fixture", models.CASCADE, primary_key=True, related_name="imported_start")
    starts_at = models.DateTimeField(null=True)
    state = models.CharField(max_length=12)

    def __str__(self) -> str:
        return f"{self.fixture}: {self.starts_at}"
