"""Games' records as a zip of text files, such as `matador replay` takes."""

from collections import defaultdict
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import QuerySet
from django.utils.text import slugify

from games.record import with_names_put_in
from league.models import Appearance, Fixture, Game


def zipped(games: QuerySet[Game]) -> bytes:
    """Read as plain values: making a model of each game, seat and player takes longer than all the rest."""
    recorded = games.exclude(record="")
    names: dict[int, dict[int, str]] = defaultdict(dict)
    seated = Appearance.objects.filter(game__in=recorded).order_by()
    for game, seat, name in seated.values_list("game", "seat", "player__name"):
        names[game][seat] = name
    fixtures = Fixture.objects.filter(pk__in=recorded.values("result__fixture"))
    matches = {fixture.pk: str(fixture) for fixture in fixtures.select_related("home", "away")}
    rows = recorded.values_list("pk", "result__fixture", "line", "played_on", "record")
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for game, fixture, line, played_on, record in rows.iterator(500):
            # A result may have been confirmed between the queries.
            about = f"{matches.get(fixture, '')} game {line}" if line else f"friendly {played_on}"
            archive.writestr(f"{game}-{slugify(about)[-100:]}.txt", with_names_put_in(record, names[game]))
    return file.getvalue()
