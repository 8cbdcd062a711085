import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection

from league import demo, tasks
from league.models import (
    Adjustment,
    Change,
    EntryRequest,
    Fee,
    Fixture,
    League,
    Notice,
    Result,
    Role,
    Standings,
)
from league.models.changes import Kind
from league.queries import feed
from league.services import competitions, fixtures, people, publishing, results, seasons, undoing
from league.services.cups import draw_round
from league.services.transaction import Actor
from tests import build, cups
from tests.locks import locked

FEED = "/api/v1/leagues/vale/feed/"


def read(after=0, url=FEED):
    items, url = [], f"{url}?after={after}"
    while url:
        page = build.api().get(url).json()
        items, url = items + page["results"], page["next"]
    return items


def latest():
    return build.api().get(FEED).json()["latest"]


def test_it_has_results_moves_tables_and_notices_oldest_first(division, fixture, secretary):
    start = latest()
    build.play(division, "A 5-4 B")
    build.settle()
    fixtures.postpone(fixture=(other := build.match(division, "C", "D")), by=secretary)
    publishing.save_notice(notice=Notice(league=secretary.league, title="Quiz"), by=secretary)
    items = read(start)
    assert [(item["kind"], item["fixture"], item["summary"]) for item in items] == [
        ("result.confirmed", fixture.pk, "A v B: 5–4"),
        ("table.rebuilt", None, "Division 1: the table is up to date"),
        ("fixture.postponed", other.pk, "Postponed: C v D"),
        ("notice.added", None, "A new notice: Quiz"),
    ]
    assert (items[1]["competitions"], items[-1]["id"], read(latest())) == ([division.pk], latest(), [])


def test_a_rebuilt_table_is_not_in_the_secretarys_log(division, league):
    build.play(division, "A 5-4 B")
    build.settle()
    assert (
        build.api(league).get("/api/v1/leagues/vale/changes/").json()["results"][1]["kind"]
        == "result.confirmed"
    )


def test_nothing_is_left_of_a_notice_that_is_taken_down(secretary):
    publishing.save_notice(notice=(notice := Notice(league=secretary.league, title="Oops")), by=secretary)
    assert "Oops" in str(read())
    publishing.take_down(row=notice, by=secretary)
    assert ("Oops" in str(read()), len(read())) == (False, 2)


def test_nor_of_any_name_that_an_erased_player_has_had(secretary):
    cup = cups.event(secretary, "knockout", ["Jon Smyth", "Di Eve", "Cy Dee"])
    draw_round(event=cup, number=1, by=secretary)
    cups.send(cup.competition.fixtures.to_play().get(), "200-100")
    cups.change(cup, "Jon Smyth", has_left=True)
    assert all(name in str(read()) for name in ("Jon Smyth", "Di Eve"))
    for player in secretary.league.players.all():
        player.name = f"Somebody {player.pk}"
        people.save_player(player=player, by=secretary)
        people.erase_player(player=player, by=secretary)
    assert not re.search("Jon|Eve|Cy|Somebody", str(read()))


@pytest.mark.parametrize(
    ("rows", "field", "is_told"),
    [
        ("players", "name", True),
        ("players", "phone", False),
        ("clubs", "address", True),
        ("seasons", "name", True),
    ],
)
def test_a_new_name_is_told_of_but_not_a_new_number(fixture, league, rows, field, is_told):
    build.squad(fixture.home, "Ann")
    start, pk = latest(), getattr(league, rows).first().pk
    assert (
        build.api(league).patch(f"/api/v1/leagues/vale/{rows}/{pk}/", {field: "01632 960001"}).status_code
        == 200
    )
    assert [item["kind"] for item in read(start)] == ["details.changed"] * is_told


def test_with_nothing_new_it_is_a_304_from_one_query(fixture, client, django_assert_num_queries):
    url = f"{FEED}?after={latest()}"
    etag = client.get(url)["ETag"]
    with django_assert_num_queries(1):
        assert client.get(url, headers={"If-None-Match": etag}).status_code == 304
    results.record_result(
        fixture=fixture, card=build.score("5-4"), revision=0, by=build.captain(fixture.home)
    )
    assert client.get(url, headers={"If-None-Match": etag}).status_code == 304
    results.confirm_result(fixture=fixture, revision=1, by=build.captain(fixture.away))
    for kinds in (["result.confirmed"], ["result.confirmed", "table.rebuilt"]):
        assert [
            item["kind"] for item in client.get(url, headers={"If-None-Match": etag}).json()["results"]
        ] == kinds
        build.settle()


def test_a_private_leagues_needs_a_token(division, league):
    build.api().get(FEED)
    secretary = build.api(league)
    secretary.patch("/api/v1/leagues/vale/", {"is_public": False})
    assert build.api().get(FEED).status_code == 404
    assert build.api(league, Role.READER).get(FEED).json()["count"] > 0


@pytest.mark.parametrize("after", ["x", "-1", "1.5", str(2**63)])
def test_a_wrong_after_is_named(league, after):
    assert build.api().get(f"{FEED}?after={after}").json()["errors"][0]["attr"] == "after"


def test_no_public_sentence_takes_a_reason_or_a_persons_name_from_the_log():
    used = set(re.findall(r"%\((\w+)\)", " ".join(map(str, feed.PUBLIC.values()))))
    harmless = "when count days fields treatment season competition divisions event group round name"
    assert used - {"result", *feed.AS_IT_IS_NOW} == set(harmless.split())
    assert not {"result.sent", "result.disputed", "result.withdrawn", "fee.added"} & feed.PUBLIC.keys()


@pytest.mark.slow
def test_a_whole_demo_seasons_feed_holds_nothing_private(db):
    demo.prepare()
    league, secret = League.objects.get(slug="demo"), "Hush-hush"
    by, matches = Actor(league), Fixture.objects.filter(competition__tier=1).in_full()
    waiting, disputed, removed, moved, *rest = matches.to_play().without_card()
    for match in (waiting, disputed):
        results.record_result(
            fixture=match, card=build.score("8.5-0.5"), revision=0, by=build.captain(match.home)
        )
    results.dispute_result(fixture=disputed, revision=1, reason=secret, by=build.captain(disputed.away))
    fixtures.remove_fixture(fixture=removed, reason=secret, by=by)
    undoing.undo(change=league.changes.first(), by=by)
    fixtures.rearrange(fixture=moved, starts_at=moved.starts_at + timedelta(days=1), venue=None, by=by)
    competitions.adjust(adjustment=Adjustment(entry=moved.home, points=-1, reason=secret), by=by)
    league.players.update(email="somebody@example.org", phone="01632 960000")
    fine = Fee(
        season=moved.competition.season, team=moved.home.team, description=secret, amount=Decimal("77.31")
    )
    seasons.save_fees(fees=[fine], by=by)
    sent = [results.Submission(match.pk, 0, build.score("5-4"), secret) for match in rest]
    results.record_results(submissions=sent, by=by)
    build.settle()

    items = read(url="/api/v1/leagues/demo/feed/")
    typed = {
        *Result.objects.values_list("reason", flat=True),
        *Fee.objects.values_list("description", flat=True),
    }
    contacts = {"somebody@example.org", "01632 960000", *EntryRequest.objects.values_list("phone", flat=True)}
    private = (typed | contacts | {"8.5", "8½", "77.31"}) - {""}
    text = json.dumps([item | {"created_at": ""} for item in items], ensure_ascii=False)
    assert (secret in private, [each for each in private if each in text]) == (True, [])
    counting = set(Fixture.objects.exclude(result=None).values_list("pk", flat=True))
    assert {item["fixture"] for item in items if item["kind"].startswith("result.")} == counting
    assert {"round.drawn", "change.undone", "notice.added", "table.rebuilt"} < {
        item["kind"] for item in items
    }


@pytest.mark.django_db(transaction=True)
def test_a_reader_misses_nothing_while_others_write_and_tables_are_rebuilt(secretary):
    divisions = [build.division(secretary, *(f"{n}{t}" for t in "ABC"), name=f"D{n}") for n in range(3)]

    def play(division):
        with closing(connection):
            for match in division.fixtures.exclude(away=None).in_full():
                build.play(division, f"{match.home} 5-4 {match.away}")
                tasks.rebuild_table(division.pk)

    seen = [item["id"] for item in read()]
    with ThreadPoolExecutor(3) as threads:
        writers = [threads.submit(play, division) for division in divisions]
        while not all(writer.done() for writer in writers):
            seen += [item["id"] for item in read(seen[-1])]
    assert [writer.result() for writer in writers] == [None] * 3
    build.settle()
    seen += [item["id"] for item in read(seen[-1])]
    assert seen == list(feed.public_changes(secretary.league).values_list("pk", flat=True))


@pytest.mark.django_db(transaction=True)
def test_a_table_does_not_wait_to_be_announced(division, league):
    build.play(division, "A 5-4 B")
    before = Change.with_what_followed.filter(kind=Kind.TABLE_REBUILT).count()
    if connection.vendor == "postgresql":  # on SQLite nothing at all is stored during another's write
        with locked(league):
            tasks.rebuild_table(division.pk)
            assert (Standings.objects.get().stale, read()[-1]["kind"]) == (False, "result.confirmed")
    for _twice in range(2):
        build.settle()
    assert (Change.with_what_followed.filter(kind=Kind.TABLE_REBUILT).count(), read()[-1]["kind"]) == (
        before + 1,
        "table.rebuilt",
    )
