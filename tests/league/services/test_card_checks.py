from dataclasses import replace
from decimal import Decimal

import pytest

from league.competition.cards import CardFormat, Line
from league.competition.matches import Outcome, Side
from league.errors import Refused
from league.presets import CARDS
from league.services.results import Card, CardGame, checked_card
from tests.build import HOME_WIN, record, score

ONE_GAME = CardFormat(lines=(Line(rules="team-matador"),))
NINE = CARDS["nine-pairs"].card()
BEST_OF_THREE = CARDS["three-tables"].card()
SIDES = {"H": Side.HOME, "A": Side.AWAY}


def winners(*lines):
    """A card from each line's winners, such as "H", "AHA"."""
    return Card(
        games=tuple(CardGame(line=n, winner=SIDES[w]) for n, line in enumerate(lines, 1) for w in line)
    )


def one(**game):
    return Card(games=(CardGame(line=1, **game),))


def checked(card, card_format=ONE_GAME):
    return checked_card(card, card_format, players=range(1, 9))


def totals(card, card_format=ONE_GAME):
    card = checked(card, card_format)
    return card.home_score, card.away_score


def test_the_games_make_the_score():
    assert totals(winners(*"HHAHAAHAH"), NINE) == (5, 4)


def test_a_best_of_three_counts_once():
    assert totals(winners("HH", "AHA", "HAH"), BEST_OF_THREE) == (2, 1)


def test_the_referees_score_counts_and_the_stored_record_names_nobody():
    (game,) = checked(one(record=HOME_WIN)).games
    assert (game.scores, game.winner, game.rules) == ((205, 31), Side.HOME, "team-matador")
    assert "name" not in game.record


def test_a_game_that_the_referee_does_not_know_may_be_drawn():
    chess = CardFormat(lines=(Line(name="Chess", players=1),))
    assert totals(one(drawn=True), chess) == (0.5, 0.5)
    assert totals(one(home_score=2, away_score=3), chess) == (0, 1)


def test_where_scores_are_added_a_game_stopped_short_counts_as_it_stands():
    card_format = CARDS["one-pairs"].card()
    assert totals(one(record=record("out B; pips A 20; pips C 11")), card_format) == (0, 31)
    assert totals(one(conceded=True, winner=Side.HOME), card_format) == (200, 0)


def test_conceding_settles_a_whole_best_of():
    card = Card(games=(*winners("HH", "AA").games, CardGame(line=3, conceded=True, winner=Side.AWAY)))
    assert totals(card, BEST_OF_THREE) == (1, 2)


def test_an_abandoned_card_may_lack_games():
    assert totals(replace(winners(*"HHA"), outcome=Outcome.ABANDONED), NINE) == (2, 1)


def test_so_may_an_awarded_one():
    assert totals(replace(winners(*"HHA"), outcome=Outcome.AWARDED, awarded_to=Side.AWAY), NINE) == (2, 1)


def test_an_open_format_takes_any_score_and_any_games():
    assert totals(score("212-97"), CardFormat()) == (212, 97)
    assert totals(one(record=HOME_WIN), CardFormat()) == (1, 0)


def test_checking_a_checked_card_changes_nothing():
    card = checked(one(record=HOME_WIN, home_players=(1, 2), away_players=(3, 4)))
    assert checked(card) == card


ILLEGAL = record("A 6-4\nB R5-5")


@pytest.mark.parametrize(
    ("card", "card_format", "field", "said"),
    [
        (Card(home_score=Decimal(5)), NINE, "away_score", "both scores"),
        (Card(home_score=Decimal(-1), away_score=Decimal(4)), NINE, "home_score", "from 0 to 9999"),
        (score("4-10000"), CardFormat(), "away_score", "from 0 to 9999"),
        (score("54-4"), NINE, "home_score", "makes 58 games, but the card has only 9"),
        (replace(winners(*"HHHHHHAAA"), home_score=Decimal(5)), NINE, "home_score", "its games make 6–3"),
        (winners(*"HHHHHHAA"), NINE, "games", "Game 9: It has no result"),
        (winners(*"HH"), ONE_GAME, "games.1.line", "games 1 to 1 only"),
        (winners("HHA", "HH", "HH"), BEST_OF_THREE, "games.2.line", "one game too many"),
        (winners("HA", "HH", "HH"), BEST_OF_THREE, "games", "Game 1: It has no result"),
        (one(), ONE_GAME, "games.0.winner", "Say who won"),
        (one(drawn=True), ONE_GAME, "games.0.winner", "cannot be drawn"),
        (one(home_score=201), ONE_GAME, "games.0.away_score", "both scores"),
        (one(home_score=150, away_score=90), ONE_GAME, "games.0.home_score", "the game is to 200"),
        (one(home_score=201, away_score=9, winner=Side.AWAY), ONE_GAME, "games.0.winner", "does not match"),
        (one(record=ILLEGAL), ONE_GAME, "games.0.record", "Game 1: Hand 1, line 8: .*5-5"),
        (
            one(record=record("out A; pips B 6; pips D 5")),
            ONE_GAME,
            "games.0.record",
            "stands at 11–0 of 200",
        ),
        (one(record=HOME_WIN, home_score=210, away_score=31), ONE_GAME, "games.0.home_score", "205–31"),
        (one(record=record(rules="block", seats="AB")), ONE_GAME, "games.0.record", "record is of Block"),
        (
            one(record=HOME_WIN),
            CardFormat(lines=(Line(name="Darts"),)),
            "games.0.record",
            "does not know Darts",
        ),
        (one(winner=Side.HOME, home_players=(1, 99)), ONE_GAME, "games.0.home_players", "no player 99"),
        (
            one(winner=Side.HOME, home_players=(1,), away_players=(1,)),
            ONE_GAME,
            "games.0.away_players",
            "two seats",
        ),
        (one(winner=Side.HOME, home_players=(1, 2, 3)), ONE_GAME, "games.0.home_players", "too many players"),
        (Card(outcome=Outcome.WALKOVER), NINE, "awarded_to", "which side"),
        (replace(score("5-4"), outcome=Outcome.VOID), NINE, "outcome", "has no score"),
    ],
)
def test_a_fault_gets_one_message_that_names_its_place(card, card_format, field, said):
    with pytest.raises(Refused, match=said) as refusal:
        checked(card, card_format)
    assert [problem.field for problem in refusal.value.problems] == [field]
