"""A game keeps what the referee made of its record, so that no page has to referee it again."""

from functools import lru_cache
from typing import Any

from django.db import migrations, models

import games

AT_ONCE = 200


def referee_stored_records(apps: Any, _editor: Any) -> None:
    @lru_cache(AT_ONCE)  # each revision of a card has its records again
    def hands_of(record: str) -> list[dict[str, Any]]:
        return [{"end": hand.end, "scores": list(hand.scores)} for hand in games.replay(record).hands]

    stored = apps.get_model("league", "Game").objects
    recorded, done = stored.exclude(record="").only("record").order_by("pk"), 0
    while batch := list(recorded.filter(pk__gt=done)[:AT_ONCE]):
        for game in batch:
            game.hands = hands_of(game.record)
        stored.bulk_update(batch, ["hands"])
        done = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("league", "0006_second_imports")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="hands",
            field=models.JSONField(
                blank=True, default=list, help_text="The referee's verdict on each hand of the record."
            ),
        ),
        migrations.RunPython(referee_stored_records, migrations.RunPython.noop),
    ]
