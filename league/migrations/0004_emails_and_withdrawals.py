from datetime import UTC
from typing import Any

from django.db import migrations, models
from django.utils import timezone

STEPS = [
    ("entered", "Entered"),
    ("imported", "Imported"),
    ("confirmed", "Confirmed"),
    ("disputed", "Disputed"),
    ("restored", "Brought back"),
    ("withdrawn", "Taken back"),
    ("new_sides", "Sides changed"),
]


def note_limits(apps: Any, _editor: Any) -> None:
    """Each card is taken to have been played under the format that its match has now."""
    cards = apps.get_model("league", "Result").objects.filter(games__isnull=False)
    # A round's own format overrules its competition's.
    for owner in ("competition", "round"):
        for pk, card_format in apps.get_model("league", owner).objects.values_list("pk", "card_format"):
            if card_format:
                its_cards = cards.filter(**{f"fixture__{owner}": pk})
                its_cards.update(max_appearances=card_format.get("max_appearances"))


def share_out_reminders(apps: Any, _editor: Any) -> None:
    """A reminder that is still current becomes an email for each captain, so that none is sent again."""
    emails = apps.get_model("league", "Email").objects
    for reminder in apps.get_model("league", "Reminder").objects.select_related("fixture__latest"):
        fixture, latest = reminder.fixture, reminder.fixture.latest
        if reminder.revision != (latest.revision if latest else 0):
            continue
        if latest and latest.status == "submitted":
            occasion = f"unanswered {reminder.revision}"
        elif fixture.starts_at and fixture.starts_at > timezone.now():
            continue  # it was for a date that the match had before
        else:
            due = (
                fixture.starts_at.astimezone(UTC)
                if fixture.starts_at
                else fixture.round and fixture.round.play_by
            )
            occasion = f"missing {reminder.revision} {due}"
        for entry in filter(None, (fixture.home, fixture.away)):
            if (captain := entry.team.captain) and captain.email:
                so_far = {"player": captain, "due_at": reminder.due_at, "attempts": reminder.attempts}
                emails.get_or_create(so_far, fixture=fixture, occasion=occasion, address=captain.email)


class Migration(migrations.Migration):
    dependencies = [("league", "0003_mend_empty_rules")]

    operations = [
        migrations.AddField(
            "result",
            "max_appearances",
            models.PositiveSmallIntegerField(
                blank=True, help_text="The card format's, when this was stored.", null=True
            ),
        ),
        migrations.AlterField("result", "step", models.CharField(choices=STEPS, max_length=12)),
        migrations.AddIndex("change", models.Index(fields=["league", "kind"], name="changes_by_kind")),
        migrations.CreateModel(
            "Email",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fixture", models.ForeignKey("league.fixture", models.CASCADE, related_name="+")),
                (
                    "occasion",
                    models.CharField(help_text="Why it is sent. None is written about twice.", max_length=80),
                ),
                ("player", models.ForeignKey("league.player", models.CASCADE, related_name="emails")),
                ("address", models.EmailField(max_length=254)),
                ("due_at", models.DateTimeField(db_index=True, default=timezone.now, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("tried_at", models.DateTimeField(blank=True, null=True)),
                ("error", models.TextField(blank=True, help_text="Why the last try failed.")),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("fixture", "occasion", "address"), name="one_email_an_occasion"
                    )
                ]
            },
        ),
        migrations.RunPython(note_limits, migrations.RunPython.noop),
        migrations.RunPython(share_out_reminders, migrations.RunPython.noop),
        migrations.DeleteModel("Reminder"),
        migrations.AlterModelTable("email", "league_reminder"),
    ]
