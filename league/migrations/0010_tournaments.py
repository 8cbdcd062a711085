import datetime
from typing import Any

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def mark_changed_pairs(apps: Any, schema_editor: Any) -> None:
    apps.get_model("league", "Entry").objects.filter(lineups__isnull=False).update(has_changed_partner=True)


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0009_rule_books"),
    ]

    operations = [
        migrations.CreateModel(
            name="EntryForm",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_open", models.BooleanField(default=True, verbose_name="open")),
                (
                    "closes_on",
                    models.DateField(
                        blank=True,
                        help_text="It closes at the end of that day. Empty: no closing date.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="last day to enter",
                    ),
                ),
                (
                    "limit",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="In all, with any that you enter yourself. Empty: no limit.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="places",
                    ),
                ),
                (
                    "intro",
                    models.TextField(
                        blank=True,
                        help_text="Such as where, when and what it costs. Whoever sees the form can read them.",
                        validators=[django.core.validators.MaxLengthValidator(2000)],
                        verbose_name="a few words for the form",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="EntryRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="A player's, or a team's.", max_length=120, verbose_name="name"
                    ),
                ),
                ("partner", models.CharField(blank=True, max_length=120, verbose_name="partner")),
                ("club", models.CharField(blank=True, max_length=120, verbose_name="pub or club")),
                ("contact_name", models.CharField(blank=True, max_length=120, verbose_name="who to contact")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email")),
                ("phone", models.CharField(blank=True, max_length=40, verbose_name="phone")),
                (
                    "note",
                    models.TextField(
                        blank=True,
                        validators=[django.core.validators.MaxLengthValidator(500)],
                        verbose_name="note",
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("accepted", "Accepted"), ("declined", "Declined")],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Slip",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "revision",
                    models.PositiveIntegerField(help_text="The match's. Any later one leaves this behind."),
                ),
                ("line", models.PositiveSmallIntegerField()),
                ("home_score", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("away_score", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "winner",
                    models.CharField(blank=True, choices=[("home", "Home"), ("away", "Away")], max_length=4),
                ),
                ("is_conceded", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["line"],
            },
        ),
        migrations.RemoveConstraint(
            model_name="round",
            name="round_stage",
        ),
        migrations.AddField(
            model_name="competition",
            name="bye_points",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                help_text="Empty: the same as a walkover.",
                max_digits=6,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="points for a bye",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="bye_score",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                help_text="Empty: none, and half the target in effectiveness.",
                max_digits=6,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="a bye's score",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="has_changed_partner",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="event",
            name="is_finished",
            field=models.BooleanField(default=False, verbose_name="finished"),
        ),
        migrations.AddField(
            model_name="event",
            name="lives",
            field=models.PositiveSmallIntegerField(
                choices=[(1, "At its first defeat"), (2, "At its second: it has two lives")],
                default=1,
                verbose_name="a side goes out",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="replays_final",
            field=models.BooleanField(
                default=True, verbose_name="the final is played again if the unbeaten side loses it"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="table_each_game",
            field=models.BooleanField(
                default=False,
                help_text="For teams in one room. It holds from the next match to be given a table.",
                verbose_name="each game of the card has its own table",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="last_table",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Where each game has a table of its own, the last game's.",
                null=True,
                validators=[django.core.validators.MaxValueValidator(9999)],
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="loser_at",
            field=models.CharField(
                blank=True,
                choices=[("home", "Home"), ("away", "Away")],
                help_text="Where one side alone is the loser of an earlier tie.",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="number_in_series",
            field=models.PositiveSmallIntegerField(
                blank=True, null=True, validators=[django.core.validators.MaxValueValidator(5)]
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="decider",
            field=models.CharField(
                blank=True,
                choices=[("home", "Home"), ("away", "Away")],
                help_text="Who won the extra game, where a cup tie was level.",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="best_of",
            field=models.PositiveSmallIntegerField(
                choices=[(1, "One match"), (3, "The best of three matches"), (5, "The best of five matches")],
                default=1,
                verbose_name="a tie is",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="number_in_stage",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Its number on the winners' side, or the losers'.",
                null=True,
                validators=[django.core.validators.MaxValueValidator(9999)],
            ),
        ),
        migrations.AlterField(
            model_name="fixture",
            name="first_leg",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="later_legs",
                to="league.fixture",
            ),
        ),
        migrations.AlterField(
            model_name="lineup",
            name="entry",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="lineups", to="league.entry"
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="stage",
            field=models.CharField(
                choices=[
                    ("main", "Main"),
                    ("group", "Group"),
                    ("third", "Third place"),
                    ("plate", "Plate"),
                    ("winners", "Winners' side"),
                    ("losers", "Losers' side"),
                    ("final", "Final"),
                    ("replay", "Final, played again"),
                ],
                default="main",
                max_length=8,
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("stage__in", ["main", "group", "third", "plate", "winners", "losers", "final", "replay"])
                ),
                name="round_stage",
            ),
        ),
        migrations.AddField(
            model_name="entryform",
            name="event",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entry_form",
                to="league.event",
            ),
        ),
        migrations.AddField(
            model_name="entryform",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="entry_forms", to="league.season"
            ),
        ),
        migrations.AddField(
            model_name="entryrequest",
            name="form",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="requests", to="league.entryform"
            ),
        ),
        migrations.AddField(
            model_name="entryrequest",
            name="team",
            field=models.ForeignKey(
                blank=True,
                help_text="The team, pair or single that it was accepted as.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="entry_requests",
                to="league.team",
            ),
        ),
        migrations.AddField(
            model_name="slip",
            name="fixture",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="slips", to="league.fixture"
            ),
        ),
        migrations.AddConstraint(
            model_name="entryform",
            constraint=models.UniqueConstraint(
                condition=models.Q(("event", None)),
                fields=("season",),
                name="one_entry_form_a_season",
                violation_error_message="This season has an entry form already.",
            ),
        ),
        migrations.AddConstraint(
            model_name="entryrequest",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["waiting", "accepted", "declined"])), name="request_state"
            ),
        ),
        migrations.AddConstraint(
            model_name="slip",
            constraint=models.UniqueConstraint(fields=("fixture", "line"), name="one_slip_a_game"),
        ),
        migrations.AddField(
            model_name="entry",
            name="stands_in_for",
            field=models.ForeignKey(
                blank=True,
                help_text="The entry there that earned the place, once it, or one of its pair, has been replaced.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="league.entry",
            ),
        ),
        migrations.RunPython(mark_changed_pairs, migrations.RunPython.noop),
    ]
