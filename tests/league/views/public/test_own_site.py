"""What makes a league's site its own, and what a player sees first."""

import re
from datetime import date
from decimal import Decimal
from io import BytesIO

import pytest
from django.test import Client
from django.utils import translation
from PIL import Image

from league.models import Event, Fee, Page, Sponsor
from league.models.competitions import Format
from league.money import in_money
from league.services import cups, files, leagues, people, publishing, seasons
from league.templatetags.looks import dialled
from league.templatetags.matador import unbroken
from tests import build
from tests.desk import address, send, words

API = "/api/v1/leagues/vale/"
HOME = "/leagues/vale/"


def cup_of(division, by, kind=Format.KNOCKOUT):
    event = Event(competition=cups.usual_rules(division.season, "Shield", kind, "squad"), entrants="squad")
    cups.save_event(event=event, by=by)
    cups.add_entrants(event=event, teams=list(by.league.teams.all()), by=by)
    return event


def test_the_logo_and_colour_reach_every_kind_of_page(secretary, league, division, fixture):
    league.colour, league.logo = "#ffcc00", files.emblem(build.photo())
    leagues.save_league(league=league, by=secretary)
    day, phone = cup_of(division, secretary, Format.SWISS), build.phone(fixture.home)
    paths = [HOME, address("captain-match", fixture), address("tv", day)]
    for path in (*paths, address("print-table", division), address("embed-table", division)):
        page = phone.get(path).text
        assert 'href="/colours/ffcc00.css"' in page
        assert page.count(f'class="logo" src="{address("site-file", league.logo_id)}"') == 1 + (
            "/print/" in path or "/tv/" in path
        )
    preview = re.search(r'og:image" content="([^"]+)', Client().get(HOME).text)[1]
    picture = Image.open(BytesIO(Client().get(preview).content))
    assert (picture.size, picture.getpixel((5, 5))) == ((1200, 630), (255, 204, 0))
    assert picture.getpixel((600, 315)) == pytest.approx((255, 255, 240), abs=4)  # the logo is ivory


def test_a_badge_is_beside_its_team(secretary, division, fixture):
    team = fixture.home.team
    team.badge = files.emblem(build.photo())
    people.save_team(team=team, by=secretary)
    build.settle()
    places = [("team", team), ("table", division), ("match", fixture), ("club", team.club), ("clubs",)]
    assert [place for place in places if team.badge_id not in Client().get(address(*place)).text] == []


def test_pages_are_in_the_menu_in_order_and_their_text_stays_text(desk, client):
    send(desk, "desk-new-page", title="Committee", text="**Chair**: <script>Ann</script>")
    send(desk, "desk-new-page", title="About us", position=1)
    committee, visitor = Page.objects.get(title="Committee"), Client()
    assert "About us Committee" in words(visitor.get(HOME))
    assert "<strong>Chair</strong>: &lt;script&gt;" in visitor.get(address("page", committee)).text
    assert (
        f'href="{address("page", committee)}">Committee'
        in visitor.get(address("search"), {"q": "chair"}).text.partition("<main")[2]
    )
    send(desk, "desk-remove-page", committee)
    assert "Committee" not in visitor.get(HOME).text


@pytest.mark.parametrize(("rows", "field"), [("pages", "title"), ("sponsors", "name")])
def test_a_league_has_twelve_pages_and_twelve_sponsors(league, rows, field):
    api = build.api(league)
    replies = [api.post(f"{API}{rows}/", {field: f"No. {number}"}) for number in range(13)]
    assert [reply.status_code for reply in replies] == [201] * 12 + [400]
    assert api.patch(f"{API}{rows}/{replies[0].json()['id']}/", {field: "First"}).status_code == 200


def test_a_sponsor_is_thanked_on_the_site_and_on_paper(desk, division):
    send(desk, "desk-new-sponsor", name="Pipley Brewery", website="brewery.example")
    assert '<a href="https://brewery.example" rel="sponsored noreferrer">' in Client().get(HOME).text
    assert "Pipley Brewery" in Client().get(address("print-table", division)).text


@pytest.mark.parametrize("link", ["javascript:alert(1)", "data:text/html,x", "ftp://files.example/"])
def test_a_link_is_to_the_web_at_every_door(desk, league, link):
    api = build.api(league)
    assert not send(desk, "desk-new-sponsor", name="Brewery", website=link).is_done
    assert not send(desk, "desk-new-club", name="Bell", capacity=1, map_link=link).is_done
    assert api.post(f"{API}sponsors/", {"name": "Brewery", "website": link}).status_code == 400
    assert api.post(f"{API}clubs/", {"name": "Bell", "map_link": link}).status_code == 400
    assert not Sponsor.objects.exists()


def test_a_pubs_page_has_its_phone_and_map_and_each_team_once(desk, secretary, division, fixture):
    cup_of(division, secretary)
    build.play(division, "A 5-4 B")
    details = {"phone": "01632 960123", "map_link": "https://maps.example/?q=a&z=9"}
    send(desk, "desk-club", fixture.venue, name="A Arms", capacity=1, **details)
    build.settle()
    page = Client().get(address("club", fixture.venue))
    assert 'href="tel:01632960123"' in page.text
    assert 'href="https://maps.example/?q=a&amp;z=9"' in page.text
    assert "Its teams A Division 1 : 1st of 4, on 2 pts W Shield" in words(page)
    assert (
        build.api().get(f"{API}clubs/{fixture.venue_id}/summary/").json()["club"].items() >= details.items()
    )


@pytest.mark.parametrize(
    ("phone", "number"),
    [("+44 (0)1632 960123", "+441632960123"), ("(809) 555-0123 ext. 4", "8095550123"), ("ask Pat", "")],
)
def test_a_phone_number_is_dialled_without_its_words(phone, number):
    assert dialled(phone) == number


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Knocking Arms A", "Knocking Arms~A"),
        ("Bell 'B'", "Bell~'B'"),
        ("Crown II", "Crown~II"),
        ("Red Lion", "Red Lion"),
        ("A", "A"),
    ],
)
def test_a_teams_letter_stays_with_its_name(name, shown):
    assert unbroken(name) == shown.replace("~", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize(
    ("language", "currency", "amount", "shown"),
    [
        ("en-gb", "GBP", "1500", "£1,500.00"),
        ("en-gb", "", "15.5", "15.50"),
        ("es", "EUR", "15.5", "15,50\N{NO-BREAK SPACE}€"),
        ("en-club", "JPY", "15.5", "JP¥15.5"),
    ],
)
def test_money_is_written_as_the_reader_expects(language, currency, amount, shown):
    with translation.override(language):
        assert in_money(Decimal(amount), currency) == shown


def test_a_captain_sees_what_their_own_team_owes_and_nobody_elses(secretary, league, fixture):
    api, season = build.api(league), fixture.competition.season
    assert [api.patch(API, {"currency": code}).status_code for code in ("QQQ", "GBP")] == [400, 200]
    ours, theirs = ({"season": season, "team": entry.team} for entry in fixture.entries)
    fees = [
        Fee(**ours, description="Entry", amount=15),
        Fee(**ours, description="Late card", amount=Decimal("2.5")),
        Fee(**ours, description="Raffle", amount=5, paid_on=date(2026, 10, 1)),
        Fee(**theirs, description="No-show", amount=10),
    ]
    seasons.save_fees(fees=fees, by=secretary)
    phone = build.phone(fixture.home)
    said = words(phone.get(address("captain-matches")))
    assert "Your team owes £17.50 Entry 2026–27 £15.00 Late card 2026–27 £2.50 If it" in said
    assert "Your team owes £17.50" in phone.get(address("captain-match", fixture)).text
    assert "owes" not in Client().get(address("team", fixture.home.team)).text


@pytest.fixture
def two_divisions(secretary, division, in_week_one):
    second = build.division(secretary, "E", "F", "G", "H", name="Division 2")
    first_night = second.fixtures.in_full().first()
    build.play(second, f"{first_night.home.name} 6-3 {first_night.away.name}")
    build.settle()
    return first_night


def headings(client):
    return re.findall(r"<h[23]>(?:<a[^>]*>)?(\w[^<]*?) ?<", client.get(HOME).text)


def test_the_front_page_leads_with_results_then_the_table_then_what_is_next(two_divisions):
    said = words(Client().get(HOME)).rpartition("Division 2")[2]
    assert (
        said.index("Latest results")
        < said.index("6–3")
        < said.index("Full table")
        < said.index("Next matches")
    )


def test_a_visitor_marks_a_team_and_sees_it_first_until_they_change_their_mind(two_divisions):
    fan, stranger, team = Client(), Client(), two_divisions.home.team
    assert headings(stranger)[0] == headings(fan)[0] == "Division 1"
    assert fan.get(address("my-team", team)).url == HOME
    assert headings(fan)[:4] == [team.name, "Last match", "Next match", "Division 2"]
    assert headings(stranger)[0] == "Division 1"
    assert "Not any more" in fan.get(address("team", team)).text
    assert "This is my team" in stranger.get(address("team", team)).text
    fan.get(address("my-team", team), {"no": ""})
    assert headings(fan)[0] == "Division 1"


@pytest.mark.parametrize("cookie", ["999999", "x", "9" * 30, "-1"])
def test_a_marked_team_that_is_not_there_is_ignored(two_divisions, client, cookie):
    client.cookies["matador_team"] = cookie
    assert headings(client)[0] == "Division 1"


def test_a_page_may_name_somebody_who_is_to_be_forgotten(secretary, league, fixture):
    player = league.players.get(pk=build.squad(fixture.home, "Ann Oldroyd")[0])
    publishing.save_page(page=Page(league=league, title="Committee", text="Chair: Ann Oldroyd"), by=secretary)
    assert build.api(league).post(f"{API}players/{player.pk}/erase/", {}).status_code == 200
    assert "Oldroyd" not in Page.objects.get().text
