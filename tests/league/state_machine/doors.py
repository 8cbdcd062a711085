"""The same steps through the desk and through the API. Each says whether it was done, and not refused."""

from django.test import Client

from tests import build, desk

API = "/api/v1/leagues/vale"


class Desk:
    def __init__(self, secretary):
        self.client, self.was_warned = Client(), False
        self.client.force_login(secretary.user)

    def _send(self, route, *rows, **typed):
        visit = desk.send(self.client, route, *rows, **typed)
        self.was_warned = visit.was_warned
        return visit.is_done

    def score(self, fixture, outcome, home="", away=""):
        typed = {"outcome": outcome, "home_score": home, "away_score": away, "reason": "Why"}
        return self._send("desk-match", fixture, revision=fixture.revision, **typed)

    def schedule(self, season):
        preview = self.client.post(desk.address("desk-plan")).url
        build.settle()
        if "/schedule/" not in preview:
            self.client.get(preview)  # which reads the refusal
            return False
        return self._send("desk-preview", preview.split("/")[-2])

    def rearrange(self, fixture, day):
        return self._send("desk-rearrange", fixture, day=day, time="20:30", venue=fixture.venue_id or "")

    def postpone(self, fixture):
        return self._send("desk-postpone", fixture)

    def move_night(self, fixtures, day):
        return self._send("desk-move-week", fixtures[0].day, how="alone", day=day)

    def swap(self, fixture):
        return self._send("desk-swap", fixture)

    def withdraw(self, entry, treatment):
        if treatment:
            return self._send("desk-withdraw", entry, treatment=treatment)
        return self._send("desk-bring-back", entry)

    def enter(self, division, team, place):
        return self._send("desk-add-team", division, team=team.pk, place=getattr(place, "pk", place))

    def take_out(self, entry):
        return self._send("desk-take-out", entry)

    def add(self, home, away, day):
        return self._send(
            "desk-new-match", home.competition, home=home.pk, away=away.pk, day=day, time="20:30"
        )

    def remove(self, what, row):
        return self._send(f"desk-remove-{what}", row)

    def merge(self, what, keep, duplicate):
        return self._send(f"desk-merge-{what}", duplicate, keep=keep.pk)

    def undo(self, change):
        return self._send("desk-undo", change)


class Api:
    RESOURCES = {"match": "fixtures", "division": "competitions", "season": "seasons", "team": "teams"}

    def __init__(self, secretary):
        self.client = build.api(secretary.league)

    def _send(self, path, method="post", **body):
        reply = getattr(self.client, method)(f"{API}/{path}/", body, format="json")
        assert reply.status_code in (200, 201, 202, 204, 400), reply.data
        return reply.status_code != 400

    def score(self, fixture, outcome, home=None, away=None):
        outcome, _, side = outcome.partition(" ")
        card = {"outcome": outcome, "awarded_to": side, "home_score": home, "away_score": away}
        return self._send(f"fixtures/{fixture.pk}/result", "put", revision=fixture.revision, **card)

    def schedule(self, season):
        return self._send(f"seasons/{season.pk}/schedule", publish=True)

    def rearrange(self, fixture, day):
        start = fixture.competition.season.start_on(day)
        return self._send(f"fixtures/{fixture.pk}/rearrange", starts_at=start, anyway=True)

    def postpone(self, fixture):
        return self._send(f"fixtures/{fixture.pk}/postpone")

    def move_night(self, fixtures, day):
        ids, days = [fixture.pk for fixture in fixtures], (day - fixtures[0].day).days
        return self._send("fixtures/move", fixtures=ids, days=days, anyway=True)

    def swap(self, fixture):
        return self._send(f"fixtures/{fixture.pk}/swap", anyway=True)

    def withdraw(self, entry, treatment):
        return self._send(
            f"entries/{entry.pk}/{'withdraw' if treatment else 'reinstate'}", treatment=treatment
        )

    def enter(self, division, team, place):
        how = {"takes_the_bye": place == "bye"} if isinstance(place, str) else {"instead_of": place.pk}
        return self._send("entries", competition=division.pk, team=team.pk, **how)

    def take_out(self, entry):
        return self._send(f"entries/{entry.pk}", "delete")

    def add(self, home, away, day):
        sides = {"home": home.team_id, "away": away.team_id}
        start = home.competition.season.start_on(day) if day else None
        return self._send("fixtures", competition=home.competition_id, starts_at=start, **sides)

    def remove(self, what, row):
        return self._send(f"{self.RESOURCES[what]}/{row.pk}", "delete")

    def merge(self, what, keep, duplicate):
        return self._send(f"{self.RESOURCES[what]}/{keep.pk}/merge", duplicate=duplicate.pk)

    def undo(self, change):
        return self._send(f"changes/{change.pk}/undo")
