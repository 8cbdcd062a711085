import re
from datetime import datetime, time, timedelta
from html import unescape

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags

from league.models import Fixture, Game, Registration, Standings
from league.queries.history import Climb, Week
from league.queries.played import Named
from league.queries.shown_cards import shown_card
from league.services import fixtures, results
from league.services.results import Card, CardGame
from league.views import links
from league.views.public.chart import chart_of
from tests import build


def read(client, route, *arguments):
    html = client.get(reverse(route, args=["vale", *arguments])).text
    return " ".join(unescape(strip_tags(html.partition("<main")[2].replace("<", " <"))).split())


def test_tonight_at_a_club_is_by_the_leagues_own_clock(client, fixture, league):
    league.time_zone = "Pacific/Auckland"
    league.save()
    Fixture.objects.update(starts_at=None)
    late = datetime.combine(league.today(), time(23, 30), league.zone)
    Fixture.objects.filter(pk=fixture.pk).update(starts_at=late)
    Fixture.objects.filter(home__name="A", away__name="C").update(starts_at=late + timedelta(hours=1))

    tonight, later = read(client, "club", fixture.venue_id).split("Its teams")

    assert "A 23:30 B" in tonight
    assert "A 00:30 C" in later
    assert "00:30" not in tonight
    assert "no match here tonight" in read(client, "club", fixture.away.club_id)


def test_a_week_shows_what_was_put_off_and_links_to_its_neighbours(client, division, secretary):
    fixture = division.fixtures.in_full().filter(round__number=2).first()
    night = fixture.day
    fixtures.postpone(fixture=fixture, by=secretary)

    week = read(client, "week", night)

    assert f"{fixture.home} – {fixture.away} Postponed" in week
    assert "Week beginning 5 October 2026 ← 28 September 12 October →" in week


def test_a_team_sees_its_own_score_first_and_only_approved_players(client, division, fixture):
    build.play(division, "A 2-7 B")
    _, waiting = build.squad(fixture.away, "Bo", "Unapproved")
    Registration.objects.filter(player=waiting).update(is_approved=False)

    page = read(client, "team", fixture.away.team_id)

    assert "A away W 7–2" in page
    assert "Bo 0 0 0" in page
    assert "Unapproved" not in page


def test_the_grid_has_home_sides_down_and_visitors_across(client, division):
    build.play(division, "B 1-8 A", "B 2-7 C", "B 3-6 D")
    assert "B 1–8 2–7 3–6 C" in read(client, "grid", division.pk)


def test_the_chart_puts_leaders_highest_and_keeps_level_names_apart():
    climbs = [Climb(Named(1, "A"), [3, 1]), Climb(Named(2, "B"), [1, 1]), Climb(Named(3, "C"), [None, 3])]
    chart = chart_of([Week(1, None), Week(2, None)], climbs, None)
    assert [line.points for line in chart.lines] == [
        "0,75 100,15 100,15",
        "0,15 100,15 100,15",
        "100,75 100,75",
    ]
    assert [line.end for line in chart.lines] == [15, 45, 75]


def test_a_blank_card_has_a_line_a_game_and_a_code_for_its_match(client, fixture):
    page = client.get(reverse("print-card", args=["vale", fixture.pk])).text
    assert page.count('<tr class="pairs">') == 9
    assert links.qr_code(f"http://testserver{fixture.get_absolute_url()}") in page


def test_the_line_to_paste_frames_a_table_with_the_team_marked(client, fixture):
    page = unescape(client.get(reverse("team", args=["vale", fixture.away.team_id])).text)
    framed = client.get(re.search('<iframe src="([^"]+)"', page)[1]).text
    assert re.search(r'class="ours.*?<a [^>]+>(\w+)', framed, re.S)[1] == "B"


def test_the_navigation_leads_each_person_to_their_own_pages(client, fixture, secretary):
    def offered():
        return re.findall(r'href="/leagues/vale/(desk|captain)/"', client.get("/leagues/vale/").text)

    assert offered() == []
    client.cookies[links.COOKIE] = build.people.issue_key(
        role="captain", kind="link", team=fixture.home.team, by=secretary
    )[1]
    assert offered() == ["captain"]
    assert "Send the card" in read(client, "match", fixture.pk)
    assert "Send the card" not in read(client, "match", build.match(fixture.competition, "C", "D").pk)
    client.force_login(secretary.user)
    assert offered() == ["desk"]


def test_the_table_has_form_a_key_to_its_lines_and_its_leaders_in_the_preview(client, secretary):
    division = build.division(secretary, *"ABCD", promoted=1, relegated=2)
    build.play(division, "A 5-4 B")
    build.settle()
    page = client.get(division.get_absolute_url()).text
    assert all(
        words in page for words in ('<b class="won">W', "The top team goes up", "The bottom 2 go down")
    )
    assert 'content="1. A, 2 pts · ' in page


def test_a_long_table_goes_on_to_another_page_with_its_lines_in_place(client, secretary):
    division = build.division(secretary, "A", fixtures=False, relegated=1)
    row = build.rows(division)[0]
    rows = [row | {"position": n, "team": {"id": n, "name": f"Ann Lee & Bo Day {n}"}} for n in range(1, 301)]
    Standings.objects.update(rows=rows)

    first, last = (client.get(division.get_absolute_url(), {"page": page}).text for page in (1, 3))

    assert len(first) < 70_000
    assert ("Day 128<" in first, "Day 129<" in first, '<tr class="down">' in first) == (True, False, False)
    assert '<tr class="down"><td>299</td>' in last


def test_a_game_with_a_record_leads_to_its_replay_and_differing_lines_are_marked(client, fixture, secretary):
    games = [CardGame(line=line, record=build.HOME_WIN) for line in range(1, 10)]
    results.record_result(fixture=fixture, card=Card(games=tuple(games)), revision=0, by=secretary)
    played = list(Game.objects.all())
    context = {
        "league": secretary.league,
        "fixture": fixture,
        "shown": shown_card(build.fresh(fixture).result),
        "differing": {(2, 1)},
    }

    page = client.get(reverse("game", args=["vale", played[0].pk])).text

    assert reverse("game-replay", args=["vale", played[0].pk]) in page
    assert re.findall(
        r'differs">\s*<th scope="row">(\d)', render_to_string("public/parts/card.html", context)
    ) == ["2"]


def test_every_download_that_is_offered_is_there(client, division):
    pages = (
        client.get(reverse("share", args=["vale", division.pk])).text
        + client.get("/leagues/vale/seasons/").text
    )
    files = re.findall(r'href="([^"]+\.(?:csv|xlsx|zip))"', pages)
    assert [client.get(file).status_code for file in files] == [200] * 6
