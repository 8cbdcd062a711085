"""What a captain's phone keeps for when there is no signal. `offline.js` does the keeping."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache

from league import languages
from league.models import Fixture
from league.queries import captains
from league.services.transaction import Actor
from league.views.forms import url

MATCHES_KEPT = 4
STYLES = ("matador.css", "card.css", "table.css", "icon.svg")
SCRIPTS = (
    *("keep", "draft", "browser", "marker"),
    *("card", "card-game", "card-pad", "card-race", "card-seats", "card-tally", "card-view"),
)
FILES = (*STYLES, *(f"{name}.js" for name in SCRIPTS))


@never_cache
def worker(request: HttpRequest, slug: str) -> HttpResponseBase:
    """A service worker looks after only the addresses below its own, so it is served from the league's."""
    return FileResponse(
        Path(str(finders.find("league/offline.js"))).open("rb"), content_type="text/javascript"
    )


def context(request: HttpRequest, by: Actor, shown: Fixture | None = None) -> dict[str, Any]:
    """A copy says that it is one, and uses up no message that is meant for the page on the screen."""
    kept = list(dict.fromkeys([*filter(None, [shown]), *captains.to_come(by.team_id)[:MATCHES_KEPT]]))
    plan = {
        "language": languages.spoken(),
        "worker": url("offline-worker", by),
        "list": url("captain-matches", by),
        "matches": [{"url": url("captain-match", by, each.pk), "day": each.day} for each in kept],
        "files": [*(static(f"league/{name}") for name in FILES), *_look_of(by)],
    }
    return {"to_keep": plan, "kept": kept, "is_copy": "X-Matador-Copy" in request.headers}


def _look_of(by: Actor) -> Iterator[str]:
    if by.league.colour:
        yield reverse("colours", args=[by.league.colour.removeprefix("#")])
    if by.league.logo_id:
        yield url("site-file", by, by.league.logo_id)
