"""Figures by section and by kind of game, and what triples must not disturb."""

from io import BytesIO

import pytest
from python_calamine import CalamineWorkbook

from league.competition.cards import CardFormat, Line
from league.competition.matches import Side
from league.errors import Refused
from league.models import Appearance, Rating
from league.queries.averages import Scope, pair_averages, player_averages
from league.queries.played import Tally
from league.queries.players import rivalry, tablemates
from league.queries.teams import squad_of
from league.services import people, results
from league.services.results import Card, CardGame
from tests import build

SITE, API = "/leagues/vale/", "/api/v1/leagues/vale/"
# Each line's section, its players, and who won.
NIGHT = [
    ("Darts", "Ann", "Bo", Side.HOME),
    ("Darts", "Ann Cy", "Bo Di", Side.HOME),
    ("Darts", "Ann Cy Ed", "Bo Di Fay", Side.AWAY),
    ("Dominoes", "Ann", "Bo", Side.AWAY),
    ("Dominoes", "Cy", "Di", Side.HOME),
    ("Dominoes", "Ann Cy", "Bo Di", Side.AWAY),
]


@pytest.fixture
def night(secretary, person):
    lines = tuple(Line(players=len(home.split()), name=name, section=name) for name, home, *_ in NIGHT)
    division = build.division(secretary, "A", "B", card_format=CardFormat(lines=lines).as_json())

    def ids(names):
        return tuple(person(name).pk for name in names.split())

    games = tuple(
        CardGame(line=line, home_players=ids(home), away_players=ids(away), winner=winner)
        for line, (_, home, away, winner) in enumerate(NIGHT, 1)
    )
    fixture = build.match(division, "A", "B")
    results.record_result(fixture=fixture, card=Card(games=games), revision=0, by=secretary)
    build.settle()
    return fixture


@pytest.fixture
def scope(league, night):
    return Scope(league, night.competition.season)


def won_of(averages):
    return {"+".join(p.name for p in row.players): (row.tally.won, row.tally.played) for row in averages.rows}


@pytest.mark.parametrize(
    ("asked", "anns"),
    [
        ({}, (2, 5)),
        ({"section": "Darts"}, (2, 3)),
        ({"section": " dominoes"}, (0, 2)),
        ({"kind": "singles"}, (1, 2)),
        ({"kind": "triples"}, (0, 1)),
        ({"section": "Darts", "kind": "pairs"}, (1, 1)),
        ({"section": "Dominoes", "kind": "triples"}, None),
    ],
)
def test_the_page_and_the_api_narrow_the_averages_alike(client, night, asked, anns):
    client.get(f"{SITE}averages/")  # which is then kept, under its own address
    rows = client.get(f"{SITE}averages/", {"minimum": 1, **asked}).context["shown"]
    assert {row.players[0].name: (row.tally.won, row.tally.played) for row in rows}.get("Ann") == anns
    rows = build.api().get(f"{API}averages/players/", {"minimum": 1, **asked}).json()["results"]
    assert {r["players"][0]["name"]: (r["games"]["won"], r["games"]["played"]) for r in rows}.get(
        "Ann"
    ) == anns


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("players/?section=Crib", "The sections are: Darts, Dominoes."),
        ("players/?section=Darts&friendlies=true", "The sections are: none."),
        ("players/?kind=fours", "Choose one of: singles, pairs, triples."),
        ("pairs/?kind=triples", "are of games of pairs."),
    ],
)
def test_the_api_names_what_can_be_asked_for(night, address, words):
    reply = build.api().get(f"{API}averages/{address}")
    assert (reply.status_code, words in reply.text) == (400, True)


def test_a_page_of_an_unknown_section_or_kind_is_not_found(client, night, person):
    for address in ("averages/?section=Crib", "averages/?kind=x", f"players/{person('Ann').pk}/?section=%00"):
        assert client.get(SITE + address).status_code == 404


def test_a_section_can_be_asked_for_before_it_has_been_played(secretary):
    build.division(secretary, "A", "B", card="darts-and-dominoes")
    assert build.api().get(f"{API}averages/pairs/?section=darts").json()["results"] == []


def test_choices_are_offered_only_where_there_is_more_than_one(client, send):
    def offered():
        page = client.get(f"{SITE}averages/").text
        return [name for name in ("section", "kind") if f'name="{name}"' in page]

    send("AB", "Ann+Cy > Bo+Di")
    assert offered() == []
    send("BA", "Bo > Ann")
    assert offered() == ["kind"]


def test_the_workbook_has_a_sheet_for_each_choice(client, night):
    def sheets(what):
        link = f"{API}seasons/{night.competition.season_id}/{what}.xlsx"
        return CalamineWorkbook.from_filelike(BytesIO(build.api().get(link).content))

    book = sheets("averages")
    assert book.sheet_names == [
        *("Players' averages", "All singles", "All pairs", "All triples"),
        *("Darts", "Darts, singles", "Darts, pairs", "Darts, triples"),
        *("Dominoes", "Dominoes, singles", "Dominoes, pairs"),
    ]
    assert book.get_sheet_by_name("Darts, singles").to_python()[1:] == [
        [1, "Ann", "A", 1, 1, 0, 0],
        [2, "Bo", "B", 1, 0, 0, 1],
    ]
    assert sheets("pairs").sheet_names == ["Pairs' averages", "Darts", "Dominoes"]


def test_a_players_page_keeps_the_sections_apart(client, night, person):
    address = f"{SITE}players/{person('Ann').pk}/"
    assert client.get(address).context["sections"] == [("Darts", Tally(3, 2)), ("Dominoes", Tally(2, 0))]
    page = client.get(address, {"section": "Dominoes"}).context
    assert (page["tally"], [each.tally for each in page["partners"]]) == (Tally(2, 0), [Tally(1, 0)])
    figures = build.api().get(f"{API}players/{person('Ann').pk}/figures/?section=Darts").json()
    assert [(each["name"], each["games"]["won"]) for each in figures["seasons"][0]["sections"]] == [
        ("Darts", 2),
        ("Dominoes", 0),
    ]
    assert [each["games"]["won"] for each in figures["partners"]] == [1]


def test_a_teams_page_lists_its_squad_for_each_section(client, scope, night):
    build.squad(night.home, "Gus")
    squad = squad_of(scope.league, night.home.team, scope.season)
    assert [(name, [(p.name, t.won, t.played) for p, t in rows]) for name, rows in squad] == [
        ("Darts", [("Ann", 2, 3), ("Cy", 1, 2), ("Ed", 0, 1), ("Gus", 0, 0)]),
        ("Dominoes", [("Cy", 1, 2), ("Ann", 0, 2), ("Gus", 0, 0)]),
    ]
    assert "<h3>Dominoes</h3>" in client.get(f"{SITE}teams/{night.home.team_id}/").text


def test_two_of_a_triple_are_neither_a_pair_nor_partners(scope, person):
    assert won_of(pair_averages(scope, 1)) == {"Ann+Cy": (1, 2), "Bo+Di": (1, 2)}
    met = tablemates(person("Ann"), scope.season)
    assert [(each.player.name, each.tally) for each in met.partners] == [("Cy", Tally(2, 1))]
    assert [(each.player.name, each.tally) for each in met.in_triples] == [("Cy", Tally(1)), ("Ed", Tally(1))]
    with_cy, with_bo = (rivalry(scope.league, person("Ann"), person(name)) for name in ("Cy", "Bo"))
    assert (with_cy.together, with_cy.in_triples) == (Tally(2, 1), Tally(1, 0))
    assert (with_bo.against, with_bo.sections) == (
        Tally(5, 2),
        [("Darts", Tally(3, 2)), ("Dominoes", Tally(2, 0))],
    )


def test_all_six_of_a_game_of_triples_are_rated(night):
    ed, fay = (Rating.objects.get(player__name=name) for name in ("Ed", "Fay"))
    assert (ed.games, fay.games) == (1, 1)
    assert ed.rating < 1500 < fay.rating


def test_players_in_the_last_two_seats_can_be_merged_and_erased(client, scope, secretary, night, person):
    ed, fay = person("Ed"), person("Fay")
    assert [seat.player for seat in Appearance.objects.filter(seat__gte=4)] == [ed, fay]
    with pytest.raises(Refused, match="same table"):
        people.merge_players(keep=person("Ann"), duplicate=ed, by=secretary)
    people.merge_players(keep=person("Edward"), duplicate=ed, by=secretary)
    people.erase_player(player=fay, by=secretary)
    build.settle()
    figures = won_of(player_averages(scope, 1))
    assert (figures["Edward"], figures[f"Former player {fay.pk}"]) == ((0, 1), (1, 1))
    assert Rating.objects.get(player__name="Edward").games == 1
    game = Appearance.objects.get(seat=5).game_id
    for address in (f"{SITE}matches/{night.pk}/", f"{SITE}games/{game}/"):
        page = client.get(address).text
        assert ("Edward" in page, "Former player" in page, "Fay" in page) == (True, True, False)


@pytest.mark.parametrize(("sections", "rated"), [(("Darts", "Dominoes"), 1), (("", ""), 2)])
def test_a_section_of_darts_moves_no_dominoes_rating(secretary, person, sections, rated):
    lines = (
        Line(players=1, name="Darts", section=sections[0]),
        Line(players=1, rules="matador", section=sections[1]),
    )
    division = build.division(secretary, "A", "B", card_format=CardFormat(lines=lines).as_json())
    players = {"home_players": (person("Ann").pk,), "away_players": (person("Bo").pk,)}
    games = tuple(CardGame(line=line, winner=Side.HOME, **players) for line in (1, 2))
    results.record_result(
        fixture=build.match(division, "A", "B"), card=Card(games=games), revision=0, by=secretary
    )
    build.settle()
    assert [rating.games for rating in Rating.objects.all()] == [rated, rated]
