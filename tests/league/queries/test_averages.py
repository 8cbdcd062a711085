from datetime import date

import pytest

from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.models import Competition
from league.queries.averages import Scope, pair_averages, player_averages
from league.queries.played import Tally
from league.queries.players import career, rivalry, tablemates
from league.queries.teams import head_to_head
from league.services import results
from league.services.competitions import withdraw
from tests import build


@pytest.fixture
def scope(league, open_division):
    return Scope(league, open_division.season)


def tallies(averages):
    return {"+".join(player.name for player in row.players): row.tally for row in averages.rows}


def test_players_are_ranked_by_share_won_and_level_ones_share_a_place(send, scope):
    send("AB", "Ann > Bo", "Ann = Bo", "Cy > Di", "Ed < Fay")
    rows = [(r.position, r.players[0].name, r.tally.percentage) for r in player_averages(scope).rows]
    assert rows == [
        (1, "Cy", 100),
        (1, "Fay", 100),
        (3, "Ann", 75),
        (4, "Bo", 25),
        (5, "Di", 0),
        (5, "Ed", 0),
    ]


def test_a_place_takes_a_third_of_the_most_games_unless_a_minimum_is_given(send, scope):
    send("AB", *["Ann > Bo"] * 4, "Cy > Di", "Cy > Ed")
    assert player_averages(scope).minimum == 2
    assert list(tallies(player_averages(scope))) == ["Ann", "Cy", "Bo"]
    assert list(tallies(player_averages(scope, 4))) == ["Ann", "Bo"]


def test_a_pair_is_the_same_pair_whichever_seats_it_takes(send, scope):
    send("AB", "Ann+Cy > Bo+Di", "Cy+Ann < Bo+Ed", "Ann > Bo")
    assert tallies(pair_averages(scope)) == {
        "Ann+Cy": Tally(2, 1),
        "Bo+Di": Tally(1, 0),
        "Bo+Ed": Tally(1, 1),
    }


def test_conceded_games_unconfirmed_cards_and_corrected_ones_do_not_count(send, scope, open_division):
    send("AB", "Ann < Bo")
    send("AB", "Ann > Bo", "Ann >> Bo")
    send("AC", "Ann > Cy", by=build.captain(open_division.entries.get(name="A")))
    assert tallies(player_averages(scope)) == {"Ann": Tally(1, 1), "Bo": Tally(1, 0)}


@pytest.mark.parametrize(
    "ending",
    [{"outcome": Outcome.VOID}, {"outcome": Outcome.WALKOVER, "awarded_to": Side.HOME}],
    ids=["void", "walkover"],
)
def test_a_match_struck_out_takes_its_games_with_it(send, scope, ending):
    send("AB", "Ann > Bo")
    send("AB", **ending)
    assert player_averages(scope).rows == []


@pytest.mark.parametrize(
    ("ending", "rule", "counted"),
    [
        ({"outcome": Outcome.ABANDONED}, {"abandoned_counts_as": "stands"}, 2),
        ({"outcome": Outcome.ABANDONED}, {"abandoned_counts_as": "void"}, 0),
        ({"outcome": Outcome.AWARDED, "awarded_to": Side.AWAY}, {"awarded_counts_as": "stands"}, 2),
        ({"outcome": Outcome.AWARDED, "awarded_to": Side.AWAY}, {"awarded_counts_as": "walkover"}, 0),
    ],
)
def test_abandoned_and_awarded_matches_count_as_their_competition_says(send, scope, ending, rule, counted):
    Competition.objects.update(**rule)
    send("AB", "Ann > Bo", **ending)
    assert len(player_averages(scope).rows) == counted


@pytest.mark.parametrize(
    ("how", "played"), [(Withdrawal.AWARD, 3), (Withdrawal.FIRST_HALF, 2), (Withdrawal.VOID, 1)]
)
def test_games_that_a_withdrawal_voids_are_left_out(
    send, scope, open_division, secretary, person, how, played
):
    send("AB", "Ann > Bo")
    send("BA", "Bo > Ann")
    send("AC", "Ann > Cy")
    withdraw(entry=open_division.entries.get(name="B"), treatment=how, by=secretary)
    assert tallies(player_averages(scope, 0))["Ann"].played == played
    assert career(scope.league, person("Ann"))[0].tally.played == played
    assert rivalry(scope.league, person("Ann"), person("Bo")).against.played == played - 1
    assert head_to_head(scope.league, *scope.league.teams.all()[:2]).tally.played == played - 1


def test_someone_who_moves_has_one_average_and_each_team_keeps_its_part(send, scope, league):
    send("AB", "Ann > Bo")
    send("BC", "Bo > Ann")
    ann = next(row for row in player_averages(scope).rows if row.players[0].name == "Ann")
    assert ([team.name for team in ann.teams], ann.tally) == (["A", "C"], Tally(2, 1))
    for_a = Scope(league, scope.season, team=league.teams.get(name="A"))
    assert tallies(player_averages(for_a)) == {"Ann": Tally(1, 1)}


def test_friendlies_are_kept_apart_from_a_season(send, scope, league, secretary, person):
    send("AB", "Ann > Bo")
    three = [person(name) for name in ("Ann", "Bo", "Cy")]
    results.record_friendly(
        players=three, played_on=date(2026, 11, 1), rules="matador", winner=2, by=secretary
    )

    assert tallies(player_averages(scope))["Ann"] == Tally(1, 1)
    assert tallies(player_averages(Scope(league, None)))["Ann"] == Tally(1, 0)
    assert [(row.season and row.season.name, row.tally) for row in career(league, three[0])] == [
        ("2026–27", Tally(1, 1)),
        (None, Tally(1, 0)),
    ]
    assert rivalry(league, *three[:2]).against == Tally(1, 1)


def test_a_player_has_a_record_with_each_partner_and_against_each_opponent(send, scope, league, person):
    send("AB", "Ann+Cy > Bo+Di", "Ann+Cy < Bo+Ed")
    send("CA", "Cy > Ann")

    partners, _in_triples, opponents = tablemates(person("Ann"), scope.season)
    record = rivalry(league, person("Ann"), person("Cy"))

    assert [(each.player.name, each.tally) for each in partners] == [("Cy", Tally(2, 1))]
    assert [(each.player.name, each.tally.won, each.tally.lost) for each in opponents] == [
        ("Bo", 1, 1),
        ("Cy", 0, 1),
        ("Di", 1, 0),
        ("Ed", 0, 1),
    ]
    assert (record.together, record.against) == (Tally(2, 1), Tally(1, 0))
