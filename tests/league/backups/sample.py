"""Writes the backup that is kept among the tests: python -m tests.league.backups.sample

Once a format has been released, its file is never written again.
"""

import os
from io import BytesIO
from pathlib import Path

FORMAT_1 = Path(__file__).with_name("format-1.zip")


def fill():
    """An invented league, with a photo, a card and a corrected result."""
    from PIL import Image

    from league.services import results
    from league.services.results import Card, CardGame
    from tests import build

    by = build.league("vale")
    division = build.division(by, "Crown", "Señor", card="one-pairs")
    fixture = build.match(division, "Crown", "Señor")
    Image.new("RGB", (8, 8), "ivory").save(photo := BytesIO(), "JPEG")
    game = CardGame(line=1, home_players=tuple(build.squad(fixture.home, "Ann", "Cy")), record=build.HOME_WIN)
    build.play(division, "Crown 4.5-200 Señor")
    results.record_result(
        fixture=fixture, card=Card(games=(game,)), revision=1, reason="Checked", photo=photo.getvalue(), by=by
    )
    build.settle()


if __name__ == "__main__":
    import django

    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from league import backups
    from league.management.base import migrate

    migrate()
    fill()
    backups.back_up(FORMAT_1)
