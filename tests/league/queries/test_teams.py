from datetime import date

from league.competition.matches import Outcome, Side
from league.models import Event
from league.models.competitions import Format
from league.queries.honours import honours
from league.queries.played import Tally
from league.queries.teams import head_to_head
from league.services import cups, results, seasons
from league.services.results import Card
from tests import build


def won(league, season):
    build.settle()
    return {
        honour.competition.name: [
            [team.name for team in place] for place in (honour.winners, honour.runners_up)
        ]
        for honour in honours(league, [season])[0].honours
    }


def test_head_to_head_spans_seasons_and_leaves_out_walkovers(division, league, secretary):
    a, b = league.teams.filter(name__in="AB")
    build.play(division, "A 6-3 B", "B 4.5-4.5 A", "A 9-0 C")
    build.season(secretary, "2027–28", date(2027, 10, 1))
    later = build.division(secretary, a, b)
    build.play(later, "B 7-2 A")
    walkover = Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)
    results.record_result(fixture=build.match(later, "A", "B"), card=walkover, revision=0, by=secretary)

    record = head_to_head(league, a, b)

    assert (record.tally, record.scored, record.against) == (Tally(3, 1, 1), 12.5, 14.5)
    assert (record.meetings[0].verdict, record.meetings[0].at_home) == ("lost", False)


def test_a_division_has_champions_only_once_its_season_is_over(division, league, secretary):
    build.play(division, "A 6-3 B", "C 5-4 D")
    assert won(league, division.season) == {"Division 1": [[], []]}
    build.season(secretary, "2027–28", date(2027, 10, 1))
    assert won(league, division.season) == {"Division 1": [[], []]}
    seasons.set_closed(season=division.season, closed=True, by=secretary)
    assert won(league, division.season) == {"Division 1": [["A"], ["C"]]}


def test_teams_level_on_everything_share_the_title(division, league, secretary):
    build.play(division, "A 5-4 B", "C 5-4 D")
    seasons.set_closed(season=division.season, closed=True, by=secretary)
    assert won(league, division.season) == {"Division 1": [["A", "C"], []]}


def test_a_cup_is_won_with_its_final(division, league, secretary):
    season = division.season
    cup = Event(competition=cups.usual_rules(season, "Cup", Format.KNOCKOUT, "squad"), entrants="squad")
    cups.save_event(event=cup, by=secretary)
    cups.add_entrants(event=cup, teams=list(league.teams.all()[:2]), by=secretary)
    cups.draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.fixtures.get()
    assert won(league, season)["Cup"] == [[], []]

    build.play(cup.competition, f"{final.home} 3-6 {final.away}")

    assert won(league, season)["Cup"] == [[final.away.name], [final.home.name]]
