"""An invented league with one of everything, made with commands and the API alone."""

from base64 import b64encode

from tests import build
from tests.processes import eventually

API = "/api/v1/leagues/vale"
RESULTS = """\
Date,Week,Division,Home,Away,Score
2026-10-01,1,Premier,Crown,Señor,5-4
2026-10-01,1,Premier,Bell,Plough,4.5-4.5
2026-10-08,2,Premier,Señor,Bell,
2026-10-08,2,Premier,Plough,Crown,
2026-10-15,3,Premier,Crown,Bell,
2026-10-15,3,Premier,Señor,Plough,
"""
LISTS = """
adjustments blocked-dates changes clubs competitions cups entrants entries fees fixtures games keys notices
players ratings registrations rounds seasons teams
"""


class Sample:
    def __init__(self, install):
        self.install = install
        (install.folder / "results.csv").write_text(RESULTS)
        install.output_of("import", "results.csv", "--league", "vale")
        self.token = install.output_of("token", "vale").strip()
        self.teams = {team["name"]: team["id"] for team in self.get("teams/")["results"]}
        self.season = self.get("seasons/")["results"][0]["id"]
        self.players = [
            self.send("registrations/", name=name, team=self.teams[team], season=self.season)["player"]
            for name, team in {"Ann": "Señor", "Cy": "Señor", "Ben": "Bell", "Dí": "Bell"}.items()
        ]
        captain = self.send("keys/", role="captain", team=self.teams["Señor"])["secret"]
        revoked = self.send("keys/", role="reader", label="An old site")
        self.send(f"keys/{revoked['id']}/", "DELETE")
        self.tokens = {"secretary": self.token, "captain": captain, "revoked": revoked["secret"]}
        self._match_nights(captain)
        self._cups()
        self._desk()
        eventually(lambda: not install.get("/healthz")["oldest_waiting_seconds"] and self._is_settled())

    def get(self, path):
        return self.install.get(f"{API}/{path}", self.token)

    def send(self, path, method="POST", token=None, **body):
        if method == "DELETE":
            return self.install.fetch(method, f"{API}/{path}", None, self.token)
        status, reply = self.install.call(method, f"{API}/{path}", body, token or self.token)
        assert status < 300, reply
        return reply

    def _match_nights(self, captain):
        first, _, carded, given, put_off, waiting = (f"fixtures/{n}/" for n in range(1, 7))
        self.send(f"{first}result/", "PUT", revision=1, home_score=6, away_score=3, reason="Misread")
        seats = {"home_players": self.players[:2], "away_players": self.players[2:]}
        games = [
            {"record": build.HOME_WIN, **seats},
            {"winner": "away", "conceded": True},
            {"winner": "home"},
        ]
        photo = b64encode(build.photo()).decode()
        self.send(f"{carded}result/", "PUT", captain, revision=0, games=games, photo=photo)
        self.send(f"{carded}confirm/", revision=1)
        self.send(f"{carded}dispute/", token=captain, revision=2, reason="Game 2 was played")
        self.send(f"{given}result/", "PUT", revision=0, outcome="walkover", awarded_to="away")
        self.send(f"{put_off}postpone/")
        self.send(f"{waiting}result/", "PUT", captain, revision=0, home_score=7, away_score=2)

    def _cups(self):
        cup = self.send("cups/", season=self.season, name="Cup", format="knockout", entrants="squad")["id"]
        self.send(f"cups/{cup}/enter/", teams=list(self.teams.values()))
        tie = self.send(f"cups/{cup}/draw/", round=1)[0]["id"]
        self.send(f"cups/{cup}/draw/", round=2)
        self.send(f"fixtures/{tie}/result/", "PUT", revision=0, home_score=5, away_score=4)
        day = self.send("cups/", season=self.season, name="Day", format="swiss", entrants="single")["id"]
        self.send(f"cups/{day}/enter/", players=[[player] for player in self.players])
        self.send(f"cups/{day}/pair/", round=1)
        table = eventually(lambda: self.get(f"cups/{day}/pairings/"))[0]["id"]
        self.send(f"fixtures/{table}/result/", "PUT", revision=0, home_score=104, away_score=37)

    def _desk(self):
        self.send("adjustments/", entry=1, points=-0.5, reason="A late card")
        self.send("blocked-dates/", season=self.season, date="2026-12-24")
        self.send("clubs/", name="The Crown", address="1 High Street")
        self.send("fees/", season=self.season, team=self.teams["Bell"], description="Entry", amount=15)
        self.send("games/", players=self.players, record=build.HOME_WIN, played_on="2026-09-01")
        self.send("notices/", title="Welcome", text="**All** of you")
        self.send("rule-book/", "PUT", revision=0, text="1. Play starts at 8.30.")

    def _is_settled(self):
        tables = (
            self.get(f"competitions/{c['id']}/standings/") for c in self.get("competitions/")["results"]
        )
        jobs = self.get("jobs/")["results"]
        return not any(table["stale"] for table in tables) and all(job["state"] == "done" for job in jobs)

    def paths(self):
        """Those whose answers do not depend on the day."""
        paths = ["", "rule-book/", *(f"{name}/" for name in LISTS.split())]
        paths += [f"averages/players/?season={self.season}", "competitions/1/fixtures.ics"]
        paths += [f"competitions/{c['id']}/standings/" for c in self.get("competitions/")["results"]]
        paths += [
            f"fixtures/{f['id']}/{end}"
            for f in self.get("fixtures/")["results"]
            for end in ("", "revisions/")
        ]
        return [f"{API}/{path}" for path in paths]
