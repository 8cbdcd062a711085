from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0001_initial")]

    operations = [
        migrations.AddField("change", "kind", models.CharField(default="log.line", max_length=40)),
        migrations.AddField(
            "change", "about", models.JSONField(default=dict, help_text="The ids of its rows, by model.")
        ),
        migrations.AddField("change", "data", models.JSONField(default=dict)),
        migrations.AlterField(
            "change",
            "summary",
            models.TextField(blank=True, help_text="The sentence of a line from before there were kinds."),
        ),
        migrations.AddField(
            "league",
            "first_slug",
            models.SlugField(
                blank=True,
                db_index=False,
                editable=False,
                help_text="Once that has changed. Calendars know their events by it.",
            ),
        ),
        # Only the model has a new name. Its table keeps the old one.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Receipt", "SentForm"),
                migrations.AlterModelTable("sentform", "league_receipt"),
            ]
        ),
    ]
