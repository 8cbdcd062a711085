from league.competition.ratings import NEWCOMER, RatedGame, rate


def test_winners_rise_losers_fall_and_a_draw_between_equals_moves_nobody():
    rated = rate([RatedGame([[1, 2], [3, 4]], 1), RatedGame([[5], [6]], None)])
    assert rated[1].rating == rated[2].rating < NEWCOMER < rated[3].rating
    assert rated[5].rating == rated[6].rating == NEWCOMER


def test_the_later_of_two_games_counts_for_more_and_doubt_shrinks():
    first = RatedGame([[1], [2]], 0)
    rated = rate([first, RatedGame([[1], [2]], 1)])
    assert rated[2].rating > rated[1].rating
    assert rated[1].games == 2
    assert rated[1].uncertainty < rate([first])[1].uncertainty
