"""Setting a league up as its secretary does, and reading its tables as a visitor does."""

import re
from html import unescape

from django.test import Client

from league.models import Competition
from tests import build
from tests.desk import address, send_to

SIDES = {"H": "home", "A": "away"}


def set_up(desk, kind, **changed):
    """Three teams, with whatever the page offers for that kind of league."""
    page = address("desk-setup") + f"?kind={kind}"
    typed = {
        field.name: "" if field.value() is None else field.value() for field in desk.get(page).context["form"]
    }
    preview = desk.post(
        page, typed | {"teams": "Anchor\nBell\nCrown", "starts_on": "2026-10-01"} | changed
    ).url
    build.settle()
    assert send_to(desk, preview, {}).is_done
    build.settle()
    return Competition.objects.get()


def winners(letters, lines=None):
    """Games from "HHA", each on the next line, or going round so many."""
    return [
        {"line": 1 + (n % lines if lines else n), "winner": SIDES[letter]}
        for n, letter in enumerate(letters.replace(" ", ""))
    ]


def scores(*games):
    """From "200-50", each on the next line."""
    sides = ("home_score", "away_score")
    return [dict(zip(sides, map(int, game.split("-")), strict=True)) for game in games]


def sections(**given):
    return [{"name": name, **scores(score)[0]} for name, score in given.items()]


def put(division, teams, client=None, **card):
    """`teams` is such as "Anchor Bell"."""
    fixture = build.match(division, *teams.split())
    path = f"/api/v1/leagues/vale/fixtures/{fixture.pk}/result/"
    return (client or build.api(fixture.league)).put(
        path, {"revision": fixture.revision, **card}, format="json"
    )


def enter(division, teams, client=None, **card):
    reply = put(division, teams, client, **card)
    assert reply.status_code == 200, reply.data
    return reply.json()["result"]


def refusal(division, teams, **card):
    reply = put(division, teams, **card)
    assert reply.status_code == 400, reply.data
    return str(reply.json())


def change(division, **fields):
    path = f"/api/v1/leagues/vale/competitions/{division.pk}/"
    return build.api(division.season.league).patch(path, fields, format="json")


def table(division, *columns, **query):
    """From the API: each team with those figures, the first first."""
    build.settle()
    reply = Client().get(f"/api/v1/leagues/vale/competitions/{division.pk}/standings/", query).json()
    assert not reply["stale"]
    return [(row["team"]["name"], *(row[name] for name in columns)) for row in reply["rows"]]


def published(division, route="table", **query):
    """From a page: each row's cells, the headings first, without the form guide."""
    build.settle()
    text = Client().get(address(route, division), query).text
    text = re.sub(r'<span class="form">.*?</span>|<td class="wide form">.*?</td>|>Form<', "", text)
    rows = re.findall(r"<tr.*?</tr>", text, re.DOTALL)
    return [" ".join(unescape(re.sub(r"<[^>]+>", " ", row)).split()) for row in rows]
