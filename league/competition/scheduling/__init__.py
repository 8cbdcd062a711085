"""Home-and-away fixtures for divisions that share clubs. See docs/scheduling.md."""

from league.competition.scheduling.nights import (
    Calendar,
    Entrant,
    Venue,
    match_nights,
    sharing_nights,
    weeks_off,
)
from league.competition.scheduling.outcome import Bye, Quality, Schedule
from league.competition.scheduling.problem import Club, Division, Match, NoSchedule, Problem, Team
from league.competition.scheduling.scheduler import schedule

__all__ = [
    "Bye",
    "Calendar",
    "Club",
    "Division",
    "Entrant",
    "Match",
    "NoSchedule",
    "Problem",
    "Quality",
    "Schedule",
    "Team",
    "Venue",
    "match_nights",
    "schedule",
    "sharing_nights",
    "weeks_off",
]
