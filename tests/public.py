"""What a visitor sees."""

import html
import re
from decimal import Decimal

from django.test import Client
from django.urls import reverse

from league.models import Competition
from tests import build


def page(route, *rows):
    return Client().get(reverse(route, args=["vale", *(getattr(row, "pk", row) for row in rows)]))


def everything(league):
    """The pages that a change to teams, fixtures or results shows on, by address."""
    build.settle()
    competitions = Competition.objects.filter(season__league=league, event=None)
    routes = [("league",), *(("team", team) for team in league.teams.all())]
    routes += [(route, each) for each in competitions for route in ("table", "fixtures")]
    pages = [page(*route) for route in routes]
    assert {each.status_code for each in pages} == {200}
    return {each.request["PATH_INFO"]: each.text for each in pages}


def every_page(league):
    """Whatever a visitor can reach by following links, by address. Calendars and workbooks carry the time."""
    build.settle()
    home, visitor = f"/leagues/{league.slug}/", Client()
    pages, waiting = {}, [home]
    while waiting:
        if (address := waiting.pop()) not in pages:
            reply = visitor.get(address)
            pages[address] = reply.status_code, re.sub(r'name="csrf\w+" value="\w+"', "", reply.text)
            links = re.findall(rf'href="({home}[^"#]*)', reply.text)
            waiting += [html.unescape(link) for link in links if not re.search(r"\.(ics|xlsx|zip)\b", link)]
    return pages


def team_page_totals(text):
    """Added up as a reader would, under the names of the table's columns."""
    rows = re.findall(r'<td><span class="form"><b class="(\w+)">\w</b></span> ?([^<]*)</td>', text)
    scores = [[Decimal(part.replace("½", ".5")) for part in score.split("–")] for _, score in rows if score]
    verdicts = [verdict for verdict, _ in rows]
    return {name: verdicts.count(name) for name in ("won", "drawn", "lost")} | {
        "played": len(rows),
        "for": sum(score[0] for score in scores),
        "against": sum(score[1] for score in scores),
    }
