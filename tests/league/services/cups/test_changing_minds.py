"""Cups in which one change of mind meets another."""

from datetime import UTC, date, datetime
from importlib import import_module

import pytest
from django.apps import apps

from league.competition.matches import Side
from league.errors import Refused
from league.models import Entry, Event, Player, Slip
from league.queries.entering import entry_of
from league.queries.warnings import warnings_of
from league.services import cups, entering, fixtures, results
from league.services.results import Card, CardGame
from league.services.standings import LaterTiesPlayed
from tests import build
from tests.cups import beat, change, entry, event, finish_round, pair, send, to_play, winner
from tests.desk import address, words
from tests.desk import send as on_the_desk
from tests.league.entering.helpers import ask, of_event
from tests.league.services.cups.test_series import arranged

DAY = date(2026, 10, 3)


def legs_of(cup):
    return [build.fresh(leg) for leg in cup.competition.fixtures.order_by("id")]


def decided(score, side):
    return Card(**vars(build.score(score)) | {"decider": side})


def test_the_match_page_asks_for_a_decider(secretary, desk):
    first, second = legs_of(cup := arranged(secretary, has_two_legs=True))
    send(first, "200-100")
    typed = {"revision": second.revision, "home_score": 200, "away_score": 100, "outcome": "played"}
    refused = on_the_desk(desk, "desk-match", second, **typed).page
    assert 'name="decider"' in refused.text
    assert "Play a decider" in words(refused)
    assert on_the_desk(desk, "desk-match", second, **typed, decider="home").is_done
    assert winner(cup, 1) == "B"


def test_a_tie_has_one_decider_which_is_shown_only_while_it_decides(secretary, client):
    first, second = legs_of(cup := arranged(secretary, has_two_legs=True))
    send(first, "200-100")
    send(second, decided("200-100", Side.HOME))
    with pytest.raises(Refused, match="The other leg says that B won"):
        send(first, decided("200-100", Side.HOME))
    pages = cup.competition.get_absolute_url(), second.get_absolute_url()
    assert all("B won the decider" in words(client.get(page)) for page in pages)
    send(first, "200-90")
    assert winner(cup, 1) == "A"
    assert not any("decider" in words(client.get(page)) for page in pages)


def test_a_captain_is_asked_for_the_decider_while_the_first_leg_waits(secretary):
    first, second = legs_of(cup := arranged(secretary, has_two_legs=True))

    def sends(leg, card):
        results.record_result(fixture=leg, card=card, revision=leg.revision, by=build.captain(leg.home))

    sends(first, build.score("200-100"))
    with pytest.raises(Refused, match="Play a decider"):
        sends(second, build.score("200-100"))
    sends(second, decided("200-100", Side.AWAY))
    for leg in legs_of(cup):
        results.confirm_result(fixture=leg, revision=leg.revision, by=build.captain(leg.away))
    assert winner(cup, 1) == "A"


def test_a_deciding_match_follows_a_series_that_was_moved(secretary, client):
    cup = arranged(secretary, best_of=3, night=DAY)
    *two, spare = legs_of(cup)
    assert "bye" not in words(client.get("/leagues/vale/weeks/2026-09-28/")).lower()
    assert client.get(spare.get_absolute_url()).url == cup.competition.get_absolute_url()
    later = datetime(2026, 10, 20, 19, tzinfo=UTC)
    for leg in two:
        fixtures.rearrange(fixture=leg, starts_at=later, venue=None, by=secretary)
    beat(cup, "AB", "BA")
    assert build.fresh(spare).starts_at == later
    assert "A v B (match 3)" in client.get(f"/api/v1/leagues/vale/competitions/{cup.pk}/fixtures.ics").text


@pytest.mark.parametrize("how", ["finished", "top taken"])
def test_the_last_rounds_walkover_stands_once_a_swiss_is_over(secretary, how):
    pair(day := event(secretary, "swiss", "ABCD", day=DAY))
    change(day, "C", has_left=True)
    finish_round(day)
    if how == "finished":
        cups.finish(event=day, by=secretary)
    else:
        finals = event(secretary, "knockout", [], day=DAY)
        cups.qualify(event=finals, sources=[day.competition], places=2, by=secretary)
    before = build.points(day.competition)
    change(day, "C", has_left=False)
    assert (build.points(day.competition), before["A"]) == (before, 1)
    assert not day.competition.fixtures.to_play().exists()


def test_nobody_takes_a_place_whose_walkovers_stand(secretary):
    pair(day := event(secretary, "swiss", "ABCD"))
    change(day, "C", has_left=True)
    finish_round(day)
    pair(day)
    with pytest.raises(Refused, match="Play has gone on since C withdrew"):
        cups.replace_entrant(entry=entry(day, "C"), team="Z", by=secretary)


class Finals:
    """Of the top four of a Swiss of pairs, which stands A to H."""

    def __init__(self, by):
        self.by, self.swiss = by, event(by, "swiss", [f"{n} & {n}2" for n in "ABCDEFGH"], "pair", day=DAY)
        pair(self.swiss)
        for match, losers in zip(
            self.swiss.competition.fixtures.order_by("table"), (10, 20, 30, 40), strict=True
        ):
            send(match, f"200-{losers}")
        self.cup = event(by, "knockout", [], "pair", day=DAY)
        self.take()
        cups.draw_round(event=self.cup, number=1, by=by)

    def take(self, **how):
        cups.qualify(event=self.cup, sources=[self.swiss.competition], places=4, by=self.by, **how)

    def correct(self):
        """G beat C."""
        send(self.swiss.competition.fixtures.get(table=3), "30-200")

    def entered(self):
        return sorted((each.name, each.withdrawal) for each in Entry.objects.filter(competition=self.cup.pk))

    def stale(self):
        build.settle()
        return [
            str(each) for each in warnings_of(self.cup.competition.season) if each.code == "stale_qualifier"
        ]


@pytest.mark.parametrize("is_under_way", [False, True])
def test_taking_the_qualifiers_again_leaves_those_who_still_qualify(secretary, is_under_way):
    finals = Finals(secretary)
    leaving = Player.objects.get(name="A")
    cups.replace_partner(entry=entry(finals.cup, "A & A2"), leaving=leaving, joining="S", by=secretary)
    cups.replace_entrant(entry=entry(finals.cup, "D & D2"), team="Y & Z", by=secretary)
    if is_under_way:
        send(finals.cup.competition.fixtures.get(round__number=1, home__name="S & A2"), "200-100")
    else:
        change(finals.cup, "B & B2", has_left=True)
    assert finals.stale() == []
    finals.correct()
    assert "C & C2 are in knockout 1 for being in the top 4" in finals.stale()[0]
    finals.take(again=True)
    gone = "" if is_under_way else "award"
    assert finals.entered() == [("B & B2", gone), ("G & G2", ""), ("S & A2", ""), ("Y & Z", "")]
    assert finals.stale() == []


def test_a_stand_in_is_warned_of_when_the_place_is_lost(secretary):
    finals = Finals(secretary)
    cups.replace_entrant(entry=entry(finals.cup, "C & C2"), team="Y & Z", by=secretary)
    finals.correct()
    assert finals.stale()[0].startswith("C & C2 (now Y & Z) are in")


def test_the_same_places_twice_in_one_room_are_asked_about(secretary, desk):
    finals, plate = Finals(secretary), event(secretary, "knockout", [], "pair", day=DAY)
    typed = {"sources": finals.swiss.pk, "places": 4}
    assert "They would be in both" in words(desk.post(address("desk-cup-qualify", plate), typed))
    visit = on_the_desk(desk, "desk-cup-qualify", plate, **typed, first=5)
    assert (visit.is_done, visit.questions) == (True, "")


def test_a_later_ties_slips_are_not_lost_without_a_word(secretary):
    cup = event(secretary, "knockout", "ABCD", "squad", day=DAY, table_each_game=True)
    cups.across_tables(cup.competition, 2, "partnership")
    cups.save_event(event=cup, by=secretary)
    cups.draw_round(event=Event.objects.get(pk=cup.pk), number=1, by=secretary)

    def slip(match, line, score=(200, 50), **more):
        match, game = (
            build.fresh(match),
            score and CardGame(line=line, home_score=score[0], away_score=score[1]),
        )
        sent = cups.SentSlip(
            fixture_id=match.pk, revision=match.revision, line=line, game=game, replaces=True, reason="Why"
        )
        cups.enter_slip(sent=sent, by=secretary, **more)

    one, other, final = legs_of(cup)
    slip(one, 1)
    with pytest.raises(Refused, match="cannot be swapped"):
        fixtures.swap_home_and_away(fixture=one, by=secretary)
    for match, line in ((one, 2), (other, 1), (other, 2), (final, 1)):
        slip(match, line)
    with pytest.raises(LaterTiesPlayed, match="begun"):
        slip(one, 2, None)
    assert Slip.objects.get().fixture == final
    slip(one, 2, None, undo=[final.pk])
    assert (Slip.objects.get().fixture, to_play(cup)) == (one, ["A v D"])


def test_an_accepted_pair_is_still_in_with_a_new_partner(secretary):
    asked = ask(form := of_event(secretary), "Ann & Bob")
    entering.accept(request=asked, by=secretary)
    theirs = entry(form.event, "Ann & Bob")
    cups.replace_partner(entry=theirs, leaving=Player.objects.get(name="Bob"), joining="Cy", by=secretary)
    assert entry_of(form.requests.get()) == theirs


def test_a_pair_that_changed_before_the_upgrade_is_named_as_it_played(secretary):
    pair(day := event(secretary, "swiss", ["A & B", "C & D"], "pair"))
    finish_round(day)
    cups.replace_partner(
        entry=entry(day, "A & B"), leaving=Player.objects.get(name="B"), joining="S", by=secretary
    )
    Entry.objects.update(has_changed_partner=False)
    import_module("league.migrations.0010_tournaments").mark_changed_pairs(apps, None)
    team = entry(day, "A & S").team_id
    [match] = build.api().get(f"/api/v1/leagues/vale/fixtures/?team={team}").json()["results"]
    assert match["home"] == {"id": team, "name": "A & B"}
