from datetime import date

from league.competition.scheduling import match_nights


def test_nights_are_weekly_and_pass_over_blank_dates():
    blank = {date(2026, 12, 24), date(2026, 12, 31), date(2027, 1, 1)}
    assert match_nights(date(2026, 12, 17), 3, blank=blank) == [
        date(2026, 12, 17),
        date(2027, 1, 7),
        date(2027, 1, 14),
    ]


def test_the_first_night_may_itself_be_blank():
    assert match_nights(date(2026, 10, 1), 1, blank=[date(2026, 10, 1)]) == [date(2026, 10, 8)]
