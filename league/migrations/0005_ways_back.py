from decimal import Decimal
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import migrations, models
from django.utils import timezone

from league.models.naming import PlainNameField
from league.sheets.names import plain_name

NAMED = ("club", "entry", "league", "player", "team")
BY_NAME = {"ordering": ["plain_name", "id"]}


def fill_plain_names(apps: Any, editor: Any) -> None:
    for name in NAMED:
        model = apps.get_model("league", name)
        rows = [
            model(pk=pk, plain_name=plain_name(its)) for pk, its in model.objects.values_list("pk", "name")
        ]
        model.objects.bulk_update(rows, ["plain_name"], batch_size=200)
    editor.connection.check_constraints()  # or PostgreSQL would not go on to add the foreign keys


def primary_key() -> tuple[str, Any]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


def author(model: str) -> Any:
    return models.ForeignKey(model, models.PROTECT, null=True, blank=True, related_name="+")


class Migration(migrations.Migration):
    dependencies = [("league", "0004_emails_and_withdrawals")]

    operations = [
        *(
            migrations.AddField(model, "plain_name", PlainNameField(blank=True, default="", editable=False))
            for model in NAMED
        ),
        *(migrations.AlterModelOptions(model, BY_NAME) for model in ("club", "league", "player", "team")),
        migrations.AlterModelOptions("entry", BY_NAME | {"verbose_name_plural": "entries"}),
        migrations.AlterModelOptions("fee", {"ordering": ["team__plain_name", "id"]}),
        migrations.AddField(
            "competition",
            "both_forfeit_against",
            models.DecimalField(
                "the score against each side if neither turns up",
                decimal_places=2,
                default=Decimal(0),
                max_digits=6,
                validators=[MinValueValidator(0), MaxValueValidator(9999)],
            ),
        ),
        migrations.AddField(
            "entry",
            "joined_after",
            models.PositiveSmallIntegerField(
                blank=True,
                help_text="The last week played before it came.",
                null=True,
                validators=[MaxValueValidator(9999)],
            ),
        ),
        migrations.AlterField(
            "entry",
            "took_over_from",
            models.ForeignKey(
                "league.entry",
                models.SET_NULL,
                blank=True,
                help_text="Whose place it has.",
                null=True,
                related_name="+",
            ),
        ),
        migrations.CreateModel(
            "Spelling",
            fields=[
                primary_key(),
                *(
                    (
                        to,
                        models.ForeignKey(
                            f"league.{to}", models.CASCADE, null=to != "league", related_name="spellings"
                        ),
                    )
                    for to in ("league", "team", "competition")
                ),
                ("name", models.CharField(max_length=243)),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.CreateModel(
            "Undo",
            fields=[
                (
                    "change",
                    models.OneToOneField(
                        "league.change",
                        models.CASCADE,
                        primary_key=True,
                        related_name="undo",
                        serialize=False,
                    ),
                ),
                ("rows", models.JSONField()),
                ("seasons", models.JSONField(help_text="By id, whether each that it reached was closed.")),
            ],
        ),
        migrations.CreateModel(
            "RemovedMatch",
            fields=[
                primary_key(),
                (
                    "league",
                    models.ForeignKey("league.league", models.CASCADE, related_name="removed_matches"),
                ),
                ("user", author(settings.AUTH_USER_MODEL)),
                ("key", author("league.accesskey")),
                ("created_at", models.DateTimeField(default=timezone.now)),
                ("number", models.PositiveBigIntegerField(help_text="The id that the fixture had.")),
                *((name, models.TextField()) for name in ("season", "competition", "home", "away")),
                ("starts_at", models.DateTimeField(null=True)),
                ("reason", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "ordering": ["-id"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(user=None) | models.Q(key=None), name="removedmatch_has_one_author"
                    )
                ],
            },
        ),
        migrations.AlterField(
            "result",
            "fixture",
            models.ForeignKey("league.fixture", models.PROTECT, null=True, related_name="revisions"),
        ),
        migrations.AddField(
            "result",
            "removed_match",
            models.ForeignKey("league.removedmatch", models.PROTECT, null=True, related_name="revisions"),
        ),
        migrations.AddConstraint(
            "result",
            models.CheckConstraint(
                condition=models.Q(fixture=None) ^ models.Q(removed_match=None), name="a_result_has_one_match"
            ),
        ),
        migrations.RunPython(fill_plain_names, migrations.RunPython.noop),
    ]
