"""Own nights, sections, games beside points, triples, and limits on squads."""

import datetime
from collections import defaultdict
from decimal import Decimal
from typing import Any

import django.core.validators
from django.db import migrations, models
from django.db.models import F


def count_players_a_side(apps: Any, _editor: Any) -> None:
    """From the seats that were named. A side's first player has the seat of its own number."""
    seats, games = (apps.get_model("league", name).objects for name in ("Appearance", "Game"))
    games.filter(pk__in=seats.values("game")).update(a_side=1)
    games.filter(pk__in=seats.exclude(seat=F("side")).values("game")).update(a_side=2)


def count_games_won(apps: Any, _editor: Any) -> None:
    """Where a match's score is its games' scores added up. No table's points or order change."""
    stored = apps.get_model("league", "Result").objects
    formats = apps.get_model("league", "Fixture").objects.filter(latest__isnull=False)
    adding = {
        pk: len(card.get("lines", ()))
        for pk, own, usual in formats.values_list("pk", "round__card_format", "competition__card_format")
        if (card := own or usual or {}).get("adds_scores")
    }
    for fixture, lines in adding.items():
        for result in stored.filter(fixture=fixture, home_score__isnull=False).prefetch_related("games"):
            home, away = _games_won(result, lines)
            stored.filter(pk=result.pk).update(home_games=home, away_games=away)


def _games_won(result: Any, lines: int) -> tuple[Decimal, Decimal]:
    leads: dict[int, int] = defaultdict(int)
    for game in result.games.all():
        lead = {0: 1, 1: -1, None: 0}[game.winner]
        leads[game.line] = lead if game.is_conceded else leads[game.line] + lead
    if not leads and lines == 1:
        leads[1] = result.home_score - result.away_score
    home = sum((Decimal("0.5") if lead == 0 else Decimal(lead > 0) for lead in leads.values()), Decimal(0))
    return home, len(leads) - home


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0008_slow_work"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="appearance",
            name="four_seats_at_most",
        ),
        migrations.AddField(
            model_name="adjustment",
            name="section",
            field=models.CharField(
                blank=True,
                help_text="Empty: only in the overall table.",
                max_length=60,
                verbose_name="section",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="match_night",
            field=models.PositiveSmallIntegerField(
                blank=True,
                choices=[
                    (0, "Monday"),
                    (1, "Tuesday"),
                    (2, "Wednesday"),
                    (3, "Thursday"),
                    (4, "Friday"),
                    (5, "Saturday"),
                    (6, "Sunday"),
                ],
                help_text="Empty: the season's.",
                null=True,
                verbose_name="its own match night",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="match_time",
            field=models.TimeField(
                blank=True, help_text="Empty: the season's.", null=True, verbose_name="its matches start at"
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="per_game_counts",
            field=models.CharField(
                choices=[("games", "each game won"), ("score", "each point of the scores added up")],
                default="score",
                max_length=8,
                verbose_name="the points for a game are given for",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="rank_by",
            field=models.CharField(
                choices=[("points", "points"), ("average", "points for each match played")],
                default="points",
                max_length=8,
                verbose_name="teams are ranked by",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="won_on",
            field=models.CharField(
                choices=[
                    ("score", "the scores added up"),
                    ("games", "games"),
                    ("games_then_score", "games, and then the scores added up"),
                ],
                default="score",
                max_length=16,
                verbose_name="a match is won on",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="a_side",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Players a side, whether or not all were named. Empty if not known.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="section",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="registration",
            name="is_exception",
            field=models.BooleanField(
                default=False,
                help_text="To the season's limits on squads.",
                verbose_name="allowed as an exception",
            ),
        ),
        migrations.AddField(
            model_name="registration",
            name="signed_on",
            field=models.DateField(
                blank=True,
                help_text="Empty: in good time.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                    django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                ],
                verbose_name="signed on",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="away_games",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                max_digits=6,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="games won away",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="home_games",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                max_digits=6,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="games won at home",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="limits",
            field=models.JSONField(
                blank=True, help_text="The card format's, by players a side, when this was stored.", null=True
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="sections",
            field=models.JSONField(blank=True, help_text="Each one's name and score.", null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="max_squad",
            field=models.PositiveSmallIntegerField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(9999),
                ],
                verbose_name="the most players in a squad",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="signings_close_on",
            field=models.DateField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(datetime.date(1800, 1, 1)),
                    django.core.validators.MaxValueValidator(datetime.date(2999, 12, 31)),
                ],
                verbose_name="last date for signings",
            ),
        ),
        migrations.AddField(
            model_name="standings",
            name="sections",
            field=models.JSONField(blank=True, default=list, help_text="Each one's name and rows."),
        ),
        migrations.AddField(
            model_name="team",
            name="home_night",
            field=models.PositiveSmallIntegerField(
                blank=True,
                choices=[
                    (0, "Monday"),
                    (1, "Tuesday"),
                    (2, "Wednesday"),
                    (3, "Thursday"),
                    (4, "Friday"),
                    (5, "Saturday"),
                    (6, "Sunday"),
                ],
                help_text="Empty: its division's.",
                null=True,
                verbose_name="its own home night",
            ),
        ),
        migrations.AddConstraint(
            model_name="appearance",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__lte", 5), ("side__lte", 3)), name="six_seats_at_most"
            ),
        ),
        migrations.RunPython(count_players_a_side, migrations.RunPython.noop),
        migrations.RunPython(count_games_won, migrations.RunPython.noop),
    ]
