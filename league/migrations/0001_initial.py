import datetime
import uuid
from decimal import Decimal

import django.contrib.auth.models
import django.contrib.auth.validators
import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import league.models.leagues
import league.models.scoring


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("address", models.CharField(blank=True, max_length=300, verbose_name="address")),
                (
                    "capacity",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="home matches it can host in one night",
                    ),
                ),
                ("is_archived", models.BooleanField(default=False, verbose_name="archived")),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Competition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "card_format",
                    models.JSONField(
                        blank=True, default=dict, validators=[league.models.scoring.validate_card_format]
                    ),
                ),
                (
                    "tiebreaks",
                    models.JSONField(
                        blank=True,
                        default=league.models.scoring.default_tiebreaks,
                        validators=[league.models.scoring.validate_tiebreaks],
                    ),
                ),
                (
                    "win",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("2"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points for a win",
                    ),
                ),
                (
                    "draw",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("1"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points for a draw",
                    ),
                ),
                (
                    "loss",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points for a loss",
                    ),
                ),
                (
                    "per_game",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points for each game won",
                    ),
                ),
                (
                    "close_loss_bonus",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="bonus for a close loss",
                    ),
                ),
                (
                    "close_loss_margin",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("1"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="a close loss is by at most",
                    ),
                ),
                (
                    "big_win_bonus",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="bonus for a big win",
                    ),
                ),
                (
                    "big_win_margin",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("9"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="a big win is by at least",
                    ),
                ),
                (
                    "walkover_for",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="a walkover's score for the winners",
                    ),
                ),
                (
                    "walkover_against",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="a walkover's score for the losers",
                    ),
                ),
                (
                    "forfeit_penalty",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points off for not turning up",
                    ),
                ),
                (
                    "conceded_game_penalty",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0"),
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points off for a game conceded",
                    ),
                ),
                (
                    "abandoned_counts_as",
                    models.CharField(
                        choices=[
                            ("stands", "the score when it stopped"),
                            ("draw", "a draw"),
                            ("void", "void"),
                        ],
                        default="stands",
                        max_length=8,
                        verbose_name="an abandoned match counts as",
                    ),
                ),
                (
                    "awarded_counts_as",
                    models.CharField(
                        choices=[("walkover", "a walkover"), ("stands", "their win, with the card's score")],
                        default="walkover",
                        max_length=8,
                        verbose_name="a match awarded to the other side counts as",
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("league", "League"),
                            ("swiss", "Swiss"),
                            ("knockout", "Knockout"),
                            ("mixer", "Mixer"),
                        ],
                        default="league",
                        max_length=12,
                        verbose_name="format",
                    ),
                ),
                (
                    "tier",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="1 is the top division.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="tier",
                    ),
                ),
                (
                    "meetings",
                    models.PositiveSmallIntegerField(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(4),
                        ],
                        verbose_name="times the teams meet",
                    ),
                ),
                (
                    "promoted",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="teams that go up",
                    ),
                ),
                (
                    "relegated",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="teams that go down",
                    ),
                ),
            ],
            options={
                "ordering": [models.OrderBy(models.F("tier"), nulls_last=True), "id"],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("arranged", "Arranged"), ("postponed", "Postponed"), ("bye", "Bye")],
                        default="arranged",
                        max_length=12,
                    ),
                ),
                (
                    "takes_losers",
                    models.BooleanField(
                        default=False, help_text="Of the ties that feed it, not their winners."
                    ),
                ),
                (
                    "tie",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Its number in a knockout.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                    ),
                ),
                (
                    "table",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, validators=[django.core.validators.MaxValueValidator(9999)]
                    ),
                ),
                ("reason", models.CharField(blank=True, help_text="Why these sides meet.", max_length=500)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                (
                    "is_rearranged",
                    models.BooleanField(default=False, help_text="Somebody chose its date, or its home."),
                ),
                ("proposed_start", models.DateTimeField(blank=True, null=True)),
                (
                    "proposed_by",
                    models.CharField(blank=True, choices=[("home", "Home"), ("away", "Away")], max_length=4),
                ),
            ],
            options={
                "ordering": [models.OrderBy(models.F("starts_at"), nulls_last=True), "id"],
            },
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("slug", models.SlugField(unique=True, verbose_name="short name for the web address")),
                (
                    "about",
                    models.CharField(blank=True, max_length=300, verbose_name="a line about the league"),
                ),
                (
                    "time_zone",
                    models.CharField(
                        choices=league.models.leagues.time_zones,
                        default="Europe/London",
                        max_length=64,
                        verbose_name="time zone",
                    ),
                ),
                (
                    "is_public",
                    models.BooleanField(default=True, verbose_name="anyone may see the tables and results"),
                ),
                (
                    "confirmation",
                    models.CharField(
                        choices=[
                            ("needed", "When the other captain or a secretary confirms it"),
                            ("automatic", "When it is confirmed, or after some days with no answer"),
                            ("none", "At once"),
                        ],
                        default="needed",
                        max_length=12,
                        verbose_name="when does a captain's card count?",
                    ),
                ),
                (
                    "confirm_after_days",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                        verbose_name="days to wait for an answer",
                    ),
                ),
                (
                    "edition",
                    models.UUIDField(default=uuid.uuid4, editable=False, help_text="New with every write."),
                ),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="PastedRecord",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("used_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("content", models.BinaryField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Photo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("jpeg", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email")),
                ("phone", models.CharField(blank=True, max_length=40, verbose_name="phone")),
                ("is_archived", models.BooleanField(default=False, verbose_name="archived")),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="players",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="PracticeGame",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("used_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("rule_set", models.CharField(max_length=120)),
                ("seats", models.PositiveSmallIntegerField()),
                ("target", models.PositiveSmallIntegerField()),
                ("level", models.CharField(max_length=10)),
                ("seed", models.CharField(max_length=32)),
                ("moves", models.JSONField(default=list)),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                ("first_name", models.CharField(blank=True, max_length=150, verbose_name="first name")),
                ("last_name", models.CharField(blank=True, max_length=150, verbose_name="last name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email address")),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined"),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="AccessKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("token", "API token"),
                            ("link", "Private link"),
                            ("invitation", "Invitation"),
                        ],
                        default="token",
                        max_length=12,
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("reader", "Read only"),
                            ("scorer", "Scorer"),
                            ("captain", "Captain"),
                            ("secretary", "Secretary"),
                        ],
                        max_length=12,
                    ),
                ),
                ("label", models.CharField(blank=True, max_length=120)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("expires_at", models.DateTimeField(blank=True, null=True)),
                ("revoked_at", models.DateTimeField(blank=True, null=True)),
                (
                    "competition",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keys",
                        to="league.competition",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="keys", to="league.league"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=243)),
                (
                    "seed",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, validators=[django.core.validators.MaxValueValidator(9999)]
                    ),
                ),
                ("is_checked_in", models.BooleanField(default=False, verbose_name="checked in")),
                ("sits_out", models.BooleanField(default=False, verbose_name="sits out the next round")),
                (
                    "fixed_table",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="always at table",
                    ),
                ),
                (
                    "came_in",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="A qualifier's place there.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                    ),
                ),
                (
                    "withdrawal",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("void", "All its results are void"),
                            ("award", "Matches played stand, and the rest are awarded to its opponents"),
                            ("first_half", "Only the first half of its season counts"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "came_from",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.competition",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="league.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="league.competition",
                    ),
                ),
                (
                    "took_over_from",
                    models.ForeignKey(
                        blank=True,
                        help_text="Whose played matches stand.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.entry",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="ImportedStart",
            fields=[
                (
                    "fixture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="imported_start",
                        serialize=False,
                        to="league.fixture",
                    ),
                ),
                ("starts_at", models.DateTimeField(null=True)),
                ("state", models.CharField(max_length=12)),
            ],
        ),
        migrations.AddField(
            model_name="fixture",
            name="away",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="away_fixtures",
                to="league.entry",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="away_from",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="feeds_away",
                to="league.fixture",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="away_partner",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="league.entry",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="competition",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="fixtures", to="league.competition"
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="first_leg",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="second_leg",
                to="league.fixture",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="home",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="home_fixtures",
                to="league.entry",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="home_from",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="feeds_home",
                to="league.fixture",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="home_partner",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="league.entry",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="venue",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="fixtures",
                to="league.club",
            ),
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("schedule", "Working out the fixtures"),
                            ("pair", "Pairing the next round"),
                            ("ratings", "Working out the ratings"),
                            ("import", "Reading a spreadsheet"),
                        ],
                        max_length=20,
                    ),
                ),
                ("arguments", models.JSONField(default=dict)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="waiting",
                        max_length=12,
                    ),
                ),
                ("progress", models.PositiveSmallIntegerField(default=0, help_text="Out of 100.")),
                ("outcome", models.JSONField(blank=True, default=dict)),
                ("error", models.TextField(blank=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("alive_at", models.DateTimeField(blank=True, null=True)),
                (
                    "key",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.accesskey",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="league.league"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "line",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, validators=[django.core.validators.MaxValueValidator(9999)]
                    ),
                ),
                (
                    "played_on",
                    models.DateField(
                        blank=True,
                        help_text="A friendly's date.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                    ),
                ),
                (
                    "rules",
                    models.CharField(
                        blank=True, help_text="A rule set, or any other game's name.", max_length=120
                    ),
                ),
                (
                    "scores",
                    models.JSONField(
                        blank=True, default=list, help_text="By side. Empty if only the winner is known."
                    ),
                ),
                (
                    "winner",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Empty if drawn or unfinished.", null=True
                    ),
                ),
                ("is_conceded", models.BooleanField(default=False)),
                (
                    "record",
                    models.TextField(
                        blank=True, help_text="It names nobody: the appearances say who sat where."
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="games", to="league.league"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="club",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="clubs", to="league.league"
            ),
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("reader", "Read only"),
                            ("scorer", "Scorer"),
                            ("captain", "Captain"),
                            ("secretary", "Secretary"),
                        ],
                        default="secretary",
                        max_length=12,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="league.league",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=120, verbose_name="heading")),
                (
                    "text",
                    models.TextField(
                        blank=True,
                        validators=[django.core.validators.MaxLengthValidator(5000)],
                        verbose_name="notice",
                    ),
                ),
                ("is_pinned", models.BooleanField(default=False, verbose_name="keep it above newer notices")),
                ("posted_on", models.DateField(editable=False)),
                (
                    "shown_until",
                    models.DateField(
                        blank=True,
                        help_text="After that it is still among the league's notices.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="last day on the front page",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-is_pinned", "-posted_on", "-id"],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to="league.player",
                    ),
                ),
                ("rating", models.IntegerField()),
                ("uncertainty", models.PositiveSmallIntegerField()),
                ("games", models.PositiveIntegerField()),
            ],
            options={
                "ordering": ["-rating", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("summary", models.TextField()),
                (
                    "key",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.accesskey",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="league.league",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="changes",
                        to="league.player",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="league.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appearances",
                        to="league.player",
                    ),
                ),
            ],
            options={
                "ordering": ["game_id", "seat"],
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("location", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.league"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField()),
                ("due_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.fixture"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revision", models.PositiveIntegerField()),
                (
                    "seen",
                    models.PositiveIntegerField(help_text="The revision that the author was looking at."),
                ),
                (
                    "step",
                    models.CharField(
                        choices=[
                            ("entered", "Entered"),
                            ("imported", "Imported"),
                            ("confirmed", "Confirmed"),
                            ("disputed", "Disputed"),
                            ("restored", "Brought back"),
                            ("new_sides", "Sides changed"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("submitted", "Waiting to be confirmed"),
                            ("disputed", "Disputed"),
                            ("confirmed", "Confirmed"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "side",
                    models.CharField(
                        blank=True,
                        choices=[("home", "Home"), ("away", "Away")],
                        help_text="Whose card this is. Empty for the league's own.",
                        max_length=4,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=500)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("played", "Played"),
                            ("walkover", "Walkover"),
                            ("both_forfeit", "Both sides forfeited"),
                            ("abandoned", "Abandoned"),
                            ("awarded", "Awarded"),
                            ("void", "Void"),
                            ("unplayed", "Not played yet"),
                        ],
                        default="played",
                        max_length=12,
                    ),
                ),
                (
                    "awarded_to",
                    models.CharField(blank=True, choices=[("home", "Home"), ("away", "Away")], max_length=4),
                ),
                (
                    "home_score",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=6,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="home score",
                    ),
                ),
                (
                    "away_score",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=6,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="away score",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="revisions",
                        to="league.fixture",
                    ),
                ),
                (
                    "key",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.accesskey",
                    ),
                ),
                (
                    "photo",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="results",
                        to="league.photo",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["fixture_id", "revision"],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="result",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="league.result",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="latest",
            field=models.OneToOneField(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="latest_for",
                to="league.result",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="result",
            field=models.OneToOneField(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="counts_for",
                to="league.result",
            ),
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(9999)]
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("main", "Main"),
                            ("group", "Group"),
                            ("third", "Third place"),
                            ("plate", "Plate"),
                        ],
                        default="main",
                        max_length=8,
                    ),
                ),
                (
                    "size",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="A knockout's ties, with byes.",
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                    ),
                ),
                (
                    "night",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="night",
                    ),
                ),
                ("has_two_legs", models.BooleanField(default=False, verbose_name="two legs, on aggregate")),
                (
                    "second_night",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="night of the second leg",
                    ),
                ),
                (
                    "play_by",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="play by",
                    ),
                ),
                ("draw_seed", models.PositiveBigIntegerField(blank=True, null=True)),
                ("clock_ends_at", models.DateTimeField(blank=True, null=True)),
                (
                    "card_format",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="Empty: the competition's.",
                        validators=[league.models.scoring.validate_card_format],
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="league.competition",
                    ),
                ),
                ("sat_out", models.ManyToManyField(blank=True, related_name="+", to="league.entry")),
                (
                    "venue",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.club",
                        verbose_name="neutral venue",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="fixture",
            name="round",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="fixtures",
                to="league.round",
            ),
        ),
        migrations.CreateModel(
            name="RuleBook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "text",
                    models.TextField(
                        blank=True,
                        validators=[django.core.validators.MaxLengthValidator(50000)],
                        verbose_name="rules",
                    ),
                ),
                ("written_on", models.DateField(editable=False, null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rule_books",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-revision"],
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                (
                    "starts_on",
                    models.DateField(
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="starts on",
                    ),
                ),
                (
                    "ends_on",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="must end by",
                    ),
                ),
                (
                    "match_night",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ],
                        default=3,
                        verbose_name="match night",
                    ),
                ),
                (
                    "match_time",
                    models.TimeField(default=datetime.time(20, 30), verbose_name="matches start at"),
                ),
                (
                    "is_guessed",
                    models.BooleanField(
                        default=False, editable=False, help_text="A file with no dates began it."
                    ),
                ),
                ("is_closed", models.BooleanField(default=False, verbose_name="closed")),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seasons",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-starts_on", "-id"],
            },
        ),
        migrations.AddField(
            model_name="competition",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="competitions", to="league.season"
            ),
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("squad", "Team"), ("pair", "Pair"), ("single", "One player")],
                        default="squad",
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(max_length=243, verbose_name="name")),
                ("is_archived", models.BooleanField(default=False, verbose_name="archived")),
                (
                    "captain",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="captain_of",
                        to="league.player",
                        verbose_name="captain",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="teams",
                        to="league.club",
                        verbose_name="pub or club",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="teams", to="league.league"
                    ),
                ),
                ("members", models.ManyToManyField(blank=True, related_name="member_of", to="league.player")),
            ],
            options={
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Registration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "starts_on",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="from",
                    ),
                ),
                (
                    "ends_on",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="until",
                    ),
                ),
                ("is_approved", models.BooleanField(default=True, verbose_name="approved")),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="registrations",
                        to="league.player",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="registrations",
                        to="league.season",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="registrations",
                        to="league.team",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Lineup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.entry"
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.fixture"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="league.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fee",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("description", models.CharField(max_length=120, verbose_name="what it is for")),
                (
                    "amount",
                    models.DecimalField(
                        decimal_places=2,
                        max_digits=8,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="amount",
                    ),
                ),
                (
                    "paid_on",
                    models.DateField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="paid on",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="fees", to="league.season"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="fees",
                        to="league.team",
                        verbose_name="team",
                    ),
                ),
            ],
            options={
                "ordering": ["team__name", "id"],
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="team",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="entries", to="league.team"
            ),
        ),
        migrations.CreateModel(
            name="BlockedDate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "date",
                    models.DateField(
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="date",
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=120, verbose_name="reason")),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.club",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocked_dates",
                        to="league.season",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.team",
                    ),
                ),
            ],
            options={
                "ordering": ["date", "id"],
            },
        ),
        migrations.AddField(
            model_name="accesskey",
            name="team",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="keys",
                to="league.team",
            ),
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("content", models.BinaryField()),
                ("choices", models.JSONField(default=dict, help_text="How it is to be read.")),
                ("preview", models.JSONField(default=dict, help_text="What importing it would do, or did.")),
                ("is_imported", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "job",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.job",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "competition",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="event",
                        serialize=False,
                        to="league.competition",
                    ),
                ),
                (
                    "entrants",
                    models.CharField(
                        choices=[("squad", "Team"), ("pair", "Pair"), ("single", "One player")],
                        default="pair",
                        max_length=8,
                        verbose_name="who enters",
                    ),
                ),
                (
                    "day",
                    models.DateField(
                        blank=True,
                        help_text="If it is all played in one room. Leave it empty for a cup played on nights at pubs.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="day",
                    ),
                ),
                (
                    "is_seeded",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise a Swiss's first round is drawn, and so is every round of a knockout.",
                        verbose_name="seeded",
                    ),
                ),
                (
                    "needs_check_in",
                    models.BooleanField(
                        default=False, verbose_name="only those who have checked in are drawn"
                    ),
                ),
                (
                    "clubs_apart",
                    models.BooleanField(
                        default=False, verbose_name="keep club-mates apart where scores allow"
                    ),
                ),
                (
                    "has_third_place",
                    models.BooleanField(default=False, verbose_name="a match for third place"),
                ),
                (
                    "has_plate",
                    models.BooleanField(
                        default=False, verbose_name="a plate for those who lose at the start"
                    ),
                ),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        default=45,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="minutes on the clock",
                    ),
                ),
                (
                    "group_of",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="groups",
                        to="league.event",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Standings",
            fields=[
                (
                    "competition",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="standings",
                        serialize=False,
                        to="league.competition",
                    ),
                ),
                ("rows", models.JSONField(default=list)),
                ("wanted", models.PositiveBigIntegerField(default=0)),
                ("built", models.PositiveBigIntegerField(default=0)),
                ("stale_since", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "standings",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("built__lte", models.F("wanted"))), name="built_follows_wanted"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "points",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=6,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-9999),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                        verbose_name="points",
                    ),
                ),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(9999)],
                        verbose_name="place among level teams",
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        help_text="Shown under the table.", max_length=500, verbose_name="reason"
                    ),
                ),
                (
                    "made_on",
                    models.DateField(
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                        ],
                        verbose_name="date",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="adjustments",
                        to="league.entry",
                        verbose_name="team",
                    ),
                ),
            ],
            options={
                "ordering": ["made_on", "id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("place__isnull", False), ("points", None)),
                            models.Q(("place", None), ("points__isnull", False)),
                            _connector="OR",
                        ),
                        name="adjusts_points_or_place",
                        violation_error_message="Give either points or a place.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("reason", ""), _negated=True), name="adjustment_has_a_reason"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("key", None), _connector="OR"), name="job_has_one_author"
            ),
        ),
        migrations.AddConstraint(
            model_name="club",
            constraint=models.UniqueConstraint(
                models.F("league"), django.db.models.functions.text.Lower("name"), name="club_name_is_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="club",
            constraint=models.CheckConstraint(
                condition=models.Q(("capacity__gte", 1)), name="a_club_can_host"
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("user", "league"), name="one_membership_a_league"),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.CheckConstraint(
                condition=models.Q(("role__in", ["reader", "secretary"])), name="membership_role"
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.CheckConstraint(
                condition=models.Q(("title", ""), _negated=True), name="a_notice_has_a_heading"
            ),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("key", None), _connector="OR"),
                name="change_has_one_author",
            ),
        ),
        migrations.AddConstraint(
            model_name="appearance",
            constraint=models.UniqueConstraint(fields=("game", "seat"), name="one_player_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="appearance",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
        ),
        migrations.AddConstraint(
            model_name="appearance",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lte", 3), ("side__lte", 3)), name="four_seats_at_most"
            ),
        ),
        migrations.AddConstraint(
            model_name="reminder",
            constraint=models.UniqueConstraint(
                fields=("fixture", "revision"), name="one_reminder_a_revision"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("key", None), _connector="OR"),
                name="result_has_one_author",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("fixture", "revision"), name="one_result_a_revision"),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["submitted", "disputed", "confirmed"])),
                name="result_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "outcome__in",
                        ["played", "walkover", "both_forfeit", "abandoned", "awarded", "void", "unplayed"],
                    )
                ),
                name="result_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("away_score__range", (0, 9999)), ("home_score__range", (0, 9999))),
                    models.Q(("away_score", None), ("home_score", None)),
                    _connector="OR",
                ),
                name="scores_are_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("outcome__in", ["played", "abandoned", "awarded"]),
                        ("away_score__isnull", False),
                        ("home_score__isnull", False),
                    ),
                    models.Q(
                        models.Q(("outcome__in", ["played", "abandoned", "awarded"]), _negated=True),
                        ("away_score", None),
                        ("home_score", None),
                    ),
                    _connector="OR",
                ),
                name="only_a_played_match_has_a_score",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("outcome__in", ["walkover", "awarded"]), ("awarded_to__in", ["home", "away"])),
                    models.Q(
                        models.Q(("outcome__in", ["walkover", "awarded"]), _negated=True), ("awarded_to", "")
                    ),
                    _connector="OR",
                ),
                name="a_given_match_names_its_winner",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("line", None), ("played_on__isnull", False), ("result", None)),
                    models.Q(("line__isnull", False), ("played_on", None), ("result__isnull", False)),
                    _connector="OR",
                ),
                name="a_game_is_on_a_card_or_a_friendly",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("winner", None), ("winner__lte", 3), _connector="OR"),
                name="winner_is_a_side",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_conceded", True), ("winner", None), _negated=True),
                name="a_conceded_game_has_a_winner",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("competition", "number"), name="one_round_a_number"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("stage__in", ["main", "group", "third", "plate"])), name="round_stage"
            ),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["competition", "starts_at"], name="fixtures_by_date"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(
                condition=models.Q(("first_leg", None)),
                fields=("competition", "tie"),
                name="one_tie_a_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["arranged", "postponed", "bye"])), name="fixture_state"
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(("home", models.F("away")), _negated=True),
                name="a_team_cannot_play_itself",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("state", "bye"), _negated=True),
                    models.Q(("away", None), ("result", None)),
                    _connector="OR",
                ),
                name="a_bye_has_no_opponent_or_score",
            ),
        ),
        migrations.AddConstraint(
            model_name="rulebook",
            constraint=models.UniqueConstraint(fields=("league", "revision"), name="one_edition_a_revision"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(
                models.F("league"),
                django.db.models.functions.text.Lower("name"),
                name="season_name_is_unique",
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(("match_night__lte", 6)), name="match_night_is_a_weekday"
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("ends_on", None), ("ends_on__gte", models.F("starts_on")), _connector="OR"
                ),
                name="season_ends_after_it_starts",
                violation_error_message="The season cannot end before it starts.",
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.CheckConstraint(
                condition=models.Q(("walkover_for__gte", models.F("walkover_against"))),
                name="a_walkover_favours_its_winners",
                violation_error_message="A walkover's winners cannot score less than its losers.",
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.UniqueConstraint(
                models.F("season"),
                django.db.models.functions.text.Lower("name"),
                name="competition_name_is_unique",
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.CheckConstraint(
                condition=models.Q(("format__in", ["league", "swiss", "knockout", "mixer"])),
                name="competition_format",
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.CheckConstraint(
                condition=models.Q(("meetings__range", (1, 4))), name="teams_meet_one_to_four_times"
            ),
        ),
        migrations.AddConstraint(
            model_name="team",
            constraint=models.UniqueConstraint(
                models.F("league"),
                django.db.models.functions.text.Lower("name"),
                condition=models.Q(("kind", "squad")),
                name="team_name_is_unique",
            ),
        ),
        migrations.AddConstraint(
            model_name="registration",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ends_on", None)),
                fields=("player", "season"),
                name="one_open_registration",
            ),
        ),
        migrations.AddConstraint(
            model_name="registration",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("starts_on", None),
                    ("ends_on", None),
                    ("ends_on__gte", models.F("starts_on")),
                    _connector="OR",
                ),
                name="registration_ends_after_it_starts",
            ),
        ),
        migrations.AddConstraint(
            model_name="lineup",
            constraint=models.UniqueConstraint(fields=("fixture", "entry"), name="one_lineup_a_side"),
        ),
        migrations.AddConstraint(
            model_name="fee",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__gte", 0)), name="fee_is_not_negative"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("competition", "team"), name="a_team_enters_once"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(("withdrawal__in", ["void", "award", "first_half", ""])),
                name="entry_withdrawal",
            ),
        ),
        migrations.AddConstraint(
            model_name="blockeddate",
            constraint=models.CheckConstraint(
                condition=models.Q(("club", None), ("team", None), _connector="OR"),
                name="blocks_a_club_or_a_team",
                violation_error_message="Choose a pub or a team, not both.",
            ),
        ),
        migrations.AddConstraint(
            model_name="accesskey",
            constraint=models.CheckConstraint(
                condition=models.Q(("role__in", ["reader", "scorer", "captain", "secretary"])),
                name="key_role",
            ),
        ),
        migrations.AddConstraint(
            model_name="accesskey",
            constraint=models.CheckConstraint(
                condition=models.Q(("role", "captain"), ("team", None), _negated=True),
                name="a_captains_key_has_a_team",
            ),
        ),
        migrations.AddConstraint(
            model_name="accesskey",
            constraint=models.CheckConstraint(
                condition=models.Q(("competition", None), ("role", "scorer"), _negated=True),
                name="a_scorers_key_has_a_competition",
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.CheckConstraint(
                condition=models.Q(("entrants__in", ["squad", "pair", "single"])), name="event_entrants"
            ),
        ),
    ]
