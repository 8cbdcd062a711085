"""A league with something on every public page, and the addresses of those pages."""

from django.urls import reverse

from league.competition.matches import Side
from league.models import Game, Notice, Page, Player
from league.services import publishing, results
from league.services.results import Card, CardGame, Submission
from tests import build

OF_A_COMPETITION = (
    *("table", "fixtures", "grid", "positions", "share", "print-table", "print-fixtures"),
    *("embed-table", "embed-fixtures"),
)
OF_THE_LEAGUE = (
    "league",
    "this-week",
    "averages",
    "pair-averages",
    "clubs",
    "seasons",
    "notices",
    "rule-book",
)


def fill(by, teams, weeks=2):
    """Returns each page's address, by its route's name."""
    division = build.division(by, *teams, promoted=1, relegated=2)
    squads = {e.pk: tuple(build.squad(e, f"Ann {e.pk}", f"Cy {e.pk}")) for e in division.entries.all()}
    Player.objects.update(email="secret@example.org", phone="07700 900123")
    played = list(division.fixtures.filter(round__number__lte=weeks).in_full())
    results.record_results(submissions=[Submission(f.pk, 0, _card(f, squads)) for f in played], by=by)
    notice = Notice(league=by.league, title="Finals night", text="At **eight**.")
    publishing.save_notice(notice=notice, by=by)
    own = Page(league=by.league, title="Committee", text="Ask at the bar.")
    publishing.save_page(page=own, by=by)
    publishing.write_rule_book(text="# Matches\n1. Be on time.", revision=0, by=by)
    build.settle()

    match = played[0]
    team, player = match.home.team_id, squads[match.home_id][0]
    arguments = {
        **dict.fromkeys((*OF_THE_LEAGUE, "search"), ()),
        **dict.fromkeys(OF_A_COMPETITION, (division.pk,)),
        **dict.fromkeys(("team", "print-team", "embed-team-table", "embed-team-fixtures"), (team,)),
        **dict.fromkeys(("club", "embed-club"), (match.venue_id,)),
        **dict.fromkeys(("match", "print-card"), (match.pk,)),
        "game": [Game.objects.filter(result__fixture=match).first().pk],
        "table-after": [division.pk, 1],
        "week": [match.day],
        "teams-versus": [team, match.away.team_id],
        "player": [player],
        "players-versus": [player, squads[match.away_id][0]],
        "page": [own.pk],
        "notice": [notice.pk],
    }
    pages = {route: reverse(route, args=[by.league.slug, *rest]) for route, rest in arguments.items()}
    return pages | {"search": pages["search"] + "?q=a"}


def _card(fixture, squads):
    sides = {"home_players": squads[fixture.home_id], "away_players": squads[fixture.away_id]}
    winners = [Side.HOME if line <= 3 + fixture.pk % 4 else Side.AWAY for line in range(1, 10)]
    return Card(games=tuple(CardGame(line=n, winner=winner, **sides) for n, winner in enumerate(winners, 1)))
