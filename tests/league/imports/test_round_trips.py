"""What is downloaded of every kind of league gives the same tables when it is imported."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from league import presets, sheets
from league.competition.matches import Outcome, Section, Side
from league.models import Adjustment, Appearance, Competition, Game, Registration
from league.queries.exports.season import SeasonSheets
from league.services import competitions, results
from league.services.results import Card, CardGame
from tests import build
from tests.league.imports.helpers import load, said

DARTS, PLAIN = (presets.CARDS[name].card() for name in ("darts-and-dominoes", "nine-pairs"))


def won(winners, lines=None):
    sides = {"H": Side.HOME, "A": Side.AWAY}
    return Card(
        games=tuple(CardGame(line=n % (lines or 99) + 1, winner=sides[w]) for n, w in enumerate(winners))
    )


def scored(*scores):
    return Card(
        games=tuple(CardGame(line=n, home_score=h, away_score=a) for n, (h, a) in enumerate(scores, 1))
    )


def in_sections(darts, dominoes):
    return Card(
        sections=(Section("Darts", *map(Decimal, darts)), Section("Dominoes", *map(Decimal, dominoes)))
    )


WALKOVER = Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY)
POINTS = presets.CARDS["games-and-points"].card()
KINDS = {
    "sections": (DARTS, won("HHHHHAAHAAAA"), in_sections((4, 3), (3, 2)), build.score("8-4"), WALKOVER),
    "race": (presets.CARDS["race-to-13"].card(), won("HA" * 7 + "H" * 6, 2), build.score("14-12")),
    "points": (POINTS, scored((230, 50), (150, 200)), build.score("400-90"), WALKOVER),
    "sections of points": (
        replace(
            POINTS,
            lines=tuple(replace(POINTS.lines[0], section=s) for s in ("Darts", "Dominoes") * 2),
            team_size=None,
        ),
        scored((200, 50), (150, 200), (200, 0), (200, 199)),
        in_sections((400, 10), (20, 400)),
    ),
    "plain": (PLAIN, won("HHHHHAAAA"), build.score("2-7")),
}


def played(by, card_format, *cards, **rules):
    rules |= {"card": "score-only", "card_format": card_format.as_json()}
    division = build.division(by, "Bell", "Crown", "Ship", **rules)
    for fixture, card in zip(division.fixtures.exclude(away=None).in_full(), cards, strict=False):
        results.record_result(fixture=fixture, card=card, revision=fixture.revision, by=by)
    return division


def tables(league):
    build.settle()
    stored = Competition.objects.get(season__league=league).standings
    every = {"": stored.rows} | {each["name"]: each["rows"] for each in stored.sections}
    return {name: {r["team"]["name"]: r | {"team": None} for r in rows} for name, rows in every.items()}


def workbook(division):
    return sheets.write_xlsx(SeasonSheets(division.season).all())


def copy_of(division, by):
    book, other = workbook(division), build.league("copy")
    preview = load(other, book)
    assert tables(other.league) == tables(by.league)
    assert (load(other, book).steps, load(by, book).steps) == (0, 0)
    return other.league, preview


@pytest.mark.parametrize("kind", KINDS)
def test_a_workbook_comes_back_whole(secretary, kind):
    division = played(secretary, *KINDS[kind], rank_by="average", won_on="games", tiebreaks=["forfeits"])
    copy, preview = copy_of(division, secretary)
    columns = "line", "section", "a_side", "scores", "winner"
    ours, theirs = (
        sorted(Game.objects.filter(league=each).values_list(*columns)) for each in (secretary.league, copy)
    )
    assert ours == theirs != []
    assert "kept" not in said(preview)


@pytest.mark.parametrize(
    ("kind", "now"),
    [
        (
            "sections",
            replace(DARTS, team_size=None, lines=tuple(replace(line, section="") for line in DARTS.lines)),
        ),
        ("sections", replace(DARTS, lines=DARTS.lines[1:])),
        ("sections", PLAIN),
        ("race", PLAIN),
        ("points", replace(POINTS, caps_scores=False)),
        ("points", replace(POINTS, caps_scores=False, adds_scores=False)),
        ("plain", replace(PLAIN, lines=tuple(replace(PLAIN.lines[0], section=s) for s in "AAAAABBBB"))),
        ("plain", POINTS),
    ],
)
def test_so_do_cards_sent_under_an_earlier_format(secretary, client, kind, now):
    division = played(secretary, *KINDS[kind])
    division.card_format = now.as_json()
    competitions.save_competition(competition=division, by=secretary)
    copy_of(division, secretary)
    assert load(secretary, download(client, division, "fixtures.csv")).steps == 0


def test_third_seats_signings_and_adjustments_in_a_section(secretary):
    triples = presets.CARDS["triples"].card("Bowls")
    division = played(
        secretary, replace(triples, lines=tuple(replace(triples.lines[0], section=s) for s in "XXY"))
    )
    fixture = build.match(division, "Bell", "Crown")
    ours, theirs = (
        build.squad(fixture.home, "Ann", "Bob", "Cy"),
        build.squad(fixture.away, "Di", "Eve", "Flo"),
    )
    Registration.objects.filter(player=ours[2]).update(signed_on=date(2026, 11, 5), is_exception=True)
    games = (replace(g, home_players=tuple(ours), away_players=tuple(theirs)) for g in won("HAH").games)
    results.record_result(fixture=fixture, card=Card(games=tuple(games)), revision=0, by=secretary)
    for section, points in (("X", -1), ("Y", -2)):
        made = Adjustment(entry=fixture.home, points=points, reason="Late", section=section)
        competitions.adjust(adjustment=made, by=secretary)
    copy, _ = copy_of(division, secretary)
    seats = Appearance.objects.filter(game__league=copy, game__line=1).order_by("seat")
    assert [seat.player.name for seat in seats] == ["Ann", "Di", "Bob", "Eve", "Cy", "Flo"]
    late = Registration.objects.get(season__league=copy, player__name="Cy")
    assert (late.signed_on, late.is_exception) == (date(2026, 11, 5), True)


@pytest.mark.parametrize(
    "cell",
    [
        "[1]",
        '[{"name": "Darts"}]',
        '[{"name": "Darts", "score": ["NaN", "1"]}]',
        '[{"name": "", "score": [1, 1]}]',
        "{",
    ],
)
def test_sections_that_matador_did_not_write_are_refused(secretary, cell):
    book = {
        name: list(rows)
        for name, rows in SeasonSheets(played(secretary, *KINDS["sections"]).season).all().items()
    }
    next(row for row in book["Results"][1:] if "Darts" in str(row[-1]))[-1] = cell
    with pytest.raises(AssertionError, match="It is not as Matador wrote it"):
        load(build.league("copy"), sheets.write_xlsx(book))


def test_the_first_releases_workbook_still_opens(secretary):
    book = (Path(__file__).parents[2] / "releases" / "0.1.0" / "season.xlsx").read_bytes()
    load(secretary, book)
    figures = {
        division.name: [
            (r["team"]["name"], r["for"], r["against"], r["points"]) for r in build.rows(division)
        ]
        for division in Competition.objects.all()
    }
    assert figures == {
        "Cards": [("Bell", 5, 4, 2), ("Crown", 4, 5, -1)],
        "Points": [("Ship", 350, 250, 2), ("Plough", 250, 350, 0)],
    }
    assert (Game.objects.count(), load(secretary, book).steps) == (11, 0)


def download(client, division, name):
    response = client.get(f"/leagues/{division.season.league.slug}/competitions/{division.pk}/{name}")
    assert response.status_code == 200
    return response.content


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_list_of_results_gives_the_same_tables(secretary, client, kind, ending):
    file = download(client, played(secretary, *KINDS[kind]), f"fixtures.{ending}")
    other = build.league("copy")
    build.division(other, "Bell", "Crown", "Ship", card_format=KINDS[kind][0].as_json(), fixtures=False)
    load(other, file)
    assert tables(other.league) == tables(secretary.league)
    assert (load(other, file).steps, load(secretary, file).steps) == (0, 0)


def lines_of(content):
    return content.decode("utf-8-sig").splitlines()


def test_a_plain_leagues_downloads_have_no_more_columns(secretary, client):
    division = played(secretary, *KINDS["plain"])
    assert [lines_of(download(client, division, f"{name}.csv"))[0] for name in ("table", "fixtures")] == [
        "Position,Team,Played,Won,Drawn,Lost,For,Against,Points,Difference,Scored,Adjustment",
        "Division,Round,Date,Time,Home,Away,Home score,Away score,Status,Venue",
    ]


def test_the_table_has_games_and_the_average_where_they_count(secretary, client):
    division = played(secretary, *KINDS["points"][:2], rank_by="average")
    header, first, *_ = lines_of(download(client, division, "table.csv"))
    assert header.split(",")[6:12] == ["For", "Against", "Games won", "Games lost", "Points", "Average"]
    assert first.split(",")[6:12] == ["350", "250", "1", "1", "2", "2"]


def test_each_sections_table_downloads_from_the_pages_and_the_api(secretary, client):
    division = played(secretary, *KINDS["sections"][:2])
    build.settle()
    path = f"/leagues/{secretary.league.slug}/competitions/{division.pk}/"
    assert "table.csv?section=Dominoes" in client.get(f"{path}share/").text
    for start, refused in ((path, 404), (f"/api/v1{path}", 400)):
        dominoes = client.get(f"{start}table.csv?section=dominoes")
        assert lines_of(dominoes.content)[1].split(",")[2:9] == ["1", "1", "0", "0", "4", "1", "2"]
        assert "division-1-dominoes-table.csv" in dominoes["Content-Disposition"]
        at_home = client.get(f"{start}table.csv?section=Darts&side=home")
        assert [line.split(",")[6] for line in lines_of(at_home.content)[1:]] == ["5", "0", "0"]
        assert {client.get(f"{start}table.csv?{q}").status_code for q in ("section=Crib", "side=up")} == {
            refused
        }
