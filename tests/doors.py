"""Every way of giving a result. Each takes one of a match, as "5-4", WALKOVER or REMOVAL."""

import re

from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from league.models import User
from league.services import cups
from tests import build

WALKOVER, REMOVAL = "a walkover to the home side", "no result"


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
        home, away = result.split("-") if outcome == "played" else ("", "")
        return {"revision": fixture.revision, "outcome": outcome, "home_score": home, "away_score": away}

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
        home, away = {WALKOVER: ("w", ""), REMOVAL: ("", "")}.get(result) or result.split("-")
        boxes = {"revision": fixture.revision, "home_score": home, "away_score": away}
        shown = {f"initial-{fixture.pk}.{box}": getattr(fixture.result, box, "") for box in list(boxes)[1:]}
        return {f"{fixture.pk}.{box}": typed for box, typed in boxes.items()} | shown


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
