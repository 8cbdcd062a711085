"""A league with one of everything, under awkward names, and the address of each route in it."""

import re
from datetime import date, timedelta

from django.contrib.admindocs.views import simplify_regex
from django.urls import URLResolver, get_resolver

import games
from league.competition.matches import Side
from league.models import (
    Adjustment,
    BlockedDate,
    EntryForm,
    EntryRequest,
    Event,
    Fee,
    Notice,
    Page,
    Role,
    Sponsor,
    Webhook,
)
from league.models.competitions import Format
from league.queries.email_words import stop_token
from league.queries.entering import receipt_for
from league.services import cups, entering, files, fixtures, imports, people, practice, publishing, results
from league.services.competitions import adjust
from league.services.results import Card, CardGame
from tests import build as make

AWKWARD = '<script>"x", y'
PHONE, EMAIL = "01632 960999", "private@vale.example"


def routes(patterns=None, prefix="", namespace=""):
    """Each route's name, its path with <parameters>, and its view. Django's admin has tests of its own."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(each.pattern)
        if not isinstance(each, URLResolver):
            yield f"{namespace}{each.name}", simplify_regex(path).replace("\\.", "."), each.callback
        elif each.namespace != "admin":
            yield from routes(each.url_patterns, path, f"{each.namespace}:" if each.namespace else namespace)


class Everything:
    def __init__(self, by):
        league = by.league
        league.name += AWKWARD
        league.save()
        season = make.season(by, f"Season {AWKWARD}", league.today() - timedelta(days=7))
        division = make.division(by, *(f"{n} {AWKWARD}" for n in "ABCD"), name=f"Division {AWKWARD}")
        self.match, second = division.fixtures.in_full()[:2]
        self.other_team = second.home
        self._play(second, by)
        cup, day = self._events(season, by)
        player, rival = league.players.all()[:2]
        friendly = results.record_friendly(
            players=league.players.all()[:4], played_on=date(2026, 1, 1), record=make.HOME_WIN, by=by
        )
        adjustment = Adjustment(entry=second.away, points=-1, reason=f"{AWKWARD}\r\nSet-Cookie: x")
        adjust(adjustment=adjustment, by=by)
        notice = Notice(league=league, title=AWKWARD, text=AWKWARD)
        publishing.save_notice(notice=notice, by=by)
        page, sponsor = Page(league=league, title=AWKWARD, text=AWKWARD), Sponsor(league=league, name=AWKWARD)
        sponsor.logo = files.emblem(make.photo())
        publishing.save_page(page=page, by=by)
        publishing.save_sponsor(sponsor=sponsor, by=by)
        self.file = sponsor.logo_id
        upload = imports.receive(
            name=AWKWARD, content=b"team\nNew team\n", choices=imports.Choices(kind="teams"), by=by
        )
        job = fixtures.plan_schedule(season=season, by=by)
        asked = self._ask_to_enter(season, by)
        make.settle()
        self.ids = {
            "removed-matches": self._remove_a_match(division, by),
            "adjustments": adjustment.pk,
            "blocked-dates dates": BlockedDate.objects.create(
                season=season, date=date(2026, 1, 1), reason=AWKWARD
            ).pk,
            "changes": league.changes.first().pk,
            "clubs pubs": self.match.venue_id,
            "competitions divisions": division.pk,
            "cups scorer": day.pk,
            "entrants": day.competition.entries.first().pk,
            "entries": self.match.home_id,
            "entry-forms enter": asked.form_id,
            "entry-requests": asked.pk,
            "sent": receipt_for(asked),
            "fees": Fee.objects.create(
                season=season, team=second.home.team, description=AWKWARD, amount=1
            ).pk,
            "fixtures matches": self.match.pk,
            "games friendlies": friendly.pk,
            "jobs schedule": job.pk,
            "keys": people.issue_key(role=Role.READER, label=AWKWARD, by=by)[0].pk,
            "notices": notice.pk,
            "pages": page.pk,
            "sponsors": sponsor.pk,
            "photos": make.fresh(self.match).latest_id,
            "players ratings": player.pk,
            "practice": practice.start_game(rules=games.rules_for("block"), level="easy").pk,
            "registrations": player.registrations.get().pk,
            "replay": practice.keep_record(content=make.HOME_WIN.encode()).pk,
            "rounds": cup.competition.rounds.first().pk,
            "seasons": season.pk,
            "secretaries": league.memberships.get().pk,
            "sheets uploads": upload.pk,
            "stop-mail": stop_token(league, EMAIL),
            "teams": self.match.home.team_id,
            # Nothing is ever sent to it, as the guard refuses its address.
            "webhooks": Webhook.objects.create(
                league=league, url="http://127.0.0.1:9/", secret="whsec_AAAA"
            ).pk,
        }
        self.cup, self.day, self.slug = cup.pk, day.pk, league.slug
        self.others = {"teams": second.home.team_id, "players": rival.pk}
        self.day_match, self.night = day.competition.fixtures.first().pk, self.match.day

    def _play(self, second, by):
        """One match is played and counts. The other has a card, with a photo, that waits to be confirmed."""
        for fixture, sender in ((second, by), (self.match, make.captain(self.match.away))):
            home, away = (
                tuple(make.squad(e, *(f"{n}{e.pk} {AWKWARD}" for n in "PQ"))) for e in fixture.entries
            )
            first = CardGame(line=1, home_players=home, away_players=away, record=make.HOME_WIN)
            card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
            results.record_result(
                fixture=fixture, card=card, revision=0, photo=make.photo(), reason=AWKWARD, by=sender
            )
        by.league.players.update(phone=PHONE, email=EMAIL)
        by.league.teams.update(captain=by.league.players.first())

    def _remove_a_match(self, division, by):
        fixture = division.fixtures.last()
        results.record_result(fixture=fixture, card=make.score("5-4"), revision=0, reason=AWKWARD, by=by)
        fixtures.remove_fixture(fixture=fixture, reason=AWKWARD, by=by)
        return by.league.removed_matches.get().pk

    def _ask_to_enter(self, season, by):
        form = EntryForm(season=season, limit=8, intro=AWKWARD)
        entering.save_entry_form(form=form, by=by)
        typed = dict.fromkeys(["name", "club", "contact_name", "note"], AWKWARD)
        request = EntryRequest(form=form, email=EMAIL, phone=PHONE, **typed)
        return entering.ask_to_enter(request=request, by=by)[0]

    def _events(self, season, by):
        cup = Event(
            competition=cups.usual_rules(season, f"Cup {AWKWARD}", Format.KNOCKOUT, "squad"),
            entrants="squad",
        )
        day = Event(competition=cups.usual_rules(season, f"Day {AWKWARD}", Format.SWISS, "pair"))
        people = list(by.league.players.all())
        for event in (cup, day):
            cups.save_event(event=event, by=by)
        cups.add_entrants(event=cup, teams=list(by.league.teams.all()), by=by)
        cups.draw_round(event=cup, number=1, by=by)
        cups.add_entrants(event=day, players=[people[n : n + 2] for n in range(0, 8, 2)], by=by)
        cups.pair_round(event=day, number=1, by=by)
        return cup, day

    def value(self, path, name):
        """A parameter's value. An id is of whatever the path has just before it."""
        resources = re.findall(r"([a-z-]+)/[<{]", path)
        known = {"slug": self.slug, "day": self.night, "name": "matador", "what": "clubs", "ending": "csv"}
        known |= dict.fromkeys(["number", "week", "revision", "line"], 1) | dict.fromkeys(
            ["token", "secret", "uidb64"], "x"
        )
        known |= {"user_id": 0, "fixture_id": self.day_match, "key": self.file, "digits": "1a4f8b"}
        if name == "what" and "downloads" not in path:
            return "fixtures"
        if name in known:
            return known[name]
        if name.startswith("other"):
            return self.others[resources[1]]
        if re.search(r"/(draw|type-in|hat|qualify|groups)/", path):
            return self.cup
        if re.search(r"/(tv|find-my-table)/", path):
            return self.day
        resource = re.search(rf"([a-z-]+)/[<{{](\w+:)?{name}[>}}]", path)[1]
        return next(pk for resources, pk in self.ids.items() if resource in resources.split())

    def address(self, path):
        return re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(self.value(path, found[1])), path)
