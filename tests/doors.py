"""Every way of giving a result. Each takes one of a match, as "5-4", WALKOVER or REMOVAL.

A page also takes a score for each section, as "5-2 1-4".
"""

import re

from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from league.models import User
from league.services import cups
from tests import build

WALKOVER, REMOVAL = "a walkover to the home side", "no result"


def boxes_for(score):
    scores = score.split()
    prefixes = [""] if len(scores) == 1 else [f"section{n}_" for n in range(1, len(scores) + 1)]
    return {
        f"{prefix}{side}_score": typed
        for prefix, pair in zip(prefixes, scores, strict=True)
        for side, typed in zip(("home", "away"), pair.split("-"), strict=True)
    }


class Door:
    """`enter` returns all that the person was told. One who is asked a question says yes."""

    def __init__(self, secretary, tmp_path):
        self.by, self.slug, self.folder = secretary, secretary.league.slug, tmp_path


class Page(Door):
    def browser(self, fixture):
        client = Client()
        client.force_login(self.by.user)
        return client

    def typed(self, fixture, result):
        outcome = {WALKOVER: "walkover home", REMOVAL: "unplayed"}.get(result, "played")
        score = result if outcome == "played" else "-"
        return {"revision": fixture.revision, "outcome": outcome, **boxes_for(score)}

    def enter(self, fixture, result, reason="Misread"):
        fixture = build.fresh(fixture)
        client, address = self.browser(fixture), self.address(fixture)
        typed = self.typed(fixture, result) | {"reason": reason}
        pages = [client.post(address, typed, follow=True).text]
        if asked := re.search(r'name="confirm" value="(\w+)"', pages[0]):
            assert build.fresh(fixture).revision == fixture.revision
            pages.append(client.post(address, typed | {"confirm": asked[1]}, follow=True).text)
        return " ".join(pages)


class Desk(Page):
    def address(self, fixture):
        return reverse("desk-match", args=[self.slug, fixture.pk])


class WeekForm(Page):
    def address(self, fixture):
        return reverse("desk-week", args=[self.slug, fixture.day or "undated"])

    def typed(self, fixture, result):
        form = self.browser(fixture).get(self.address(fixture)).context["form"]
        shown = form.scores[fixture].boxes if fixture in form.scores else []
        typed = {box.name: "" for box in shown} | {box.html_initial_name: box.value() for box in shown}
        if result == WALKOVER:
            typed[shown[0].name] = "w"
        elif result != REMOVAL:
            typed |= {f"{fixture.pk}.{box}": score for box, score in boxes_for(result).items()}
        typed[f"{fixture.pk}.revision"] = fixture.revision
        return {name: value for name, value in typed.items() if value is not None}


class Admin(Page):
    def browser(self, fixture):
        client = Client()
        client.force_login(User.objects.get_or_create(username="op", is_staff=True, is_superuser=True)[0])
        return client

    def address(self, fixture):
        return reverse("admin:league_fixture_result", args=[fixture.pk])


class Scorer(Page):
    def browser(self, fixture):
        client, secret = Client(), cups.appoint_scorer(event=fixture.competition.event, by=self.by)
        client.post(reverse("link", args=[self.slug]), {"link": secret})
        return client

    def address(self, fixture):
        return reverse("scorer-match", args=[self.slug, fixture.competition_id, fixture.pk])


class Api(Door):
    def enter(self, fixture, result):
        others = {WALKOVER: {"outcome": "walkover", "awarded_to": "home"}, REMOVAL: {"outcome": "unplayed"}}
        body = others.get(result) or dict(zip(("home_score", "away_score"), result.split("-"), strict=True))
        address = f"/api/v1/leagues/{self.slug}/fixtures/{fixture.pk}/result/"
        reply = build.api(self.by.league).put(address, body | {"revision": build.fresh(fixture).revision})
        assert reply.status_code == 200, reply.data
        return ""


class Spreadsheet(Door):
    def text(self, fixture, result):
        score = {WALKOVER: "home walkover", REMOVAL: "postponed"}.get(result, result)
        return f"Division,Home,Away,Score\n{fixture.competition},{fixture.home},{fixture.away},{score}\n"

    def enter(self, fixture, result):
        api, uploads = build.api(self.by.league), f"/api/v1/leagues/{self.slug}/uploads/"
        sent = api.post(uploads, {"text": self.text(fixture, result), "overwrite_all": True, "confirm": True})
        build.settle()
        upload = api.get(f"{uploads}{sent.data['id']}/").data
        assert upload["state"] == "imported", upload
        return str(upload["preview"])


class Command(Spreadsheet):
    def enter(self, fixture, result):
        (file := self.folder / "results.csv").write_text(self.text(fixture, result))
        call_command("import", str(file), "--league", self.slug, "--overwrite")
        return ""
