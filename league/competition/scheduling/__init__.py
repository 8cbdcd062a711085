"""Home-and-away fixtures for divisions that share clubs. See docs/scheduling.md."""

from league.competition.scheduling.nights import match_nights
from league.competition.scheduling.outcome import Bye, Quality, Schedule
from league.competition.scheduling.problem import Club, Division, Match, NoSchedule, Problem, Team
from league.competition.scheduling.scheduler import schedule

__all__ = [
    "Bye",
    "Club",
    "Division",
    "Match",
    "NoSchedule",
    "Problem",
    "Quality",
    "Schedule",
    "Team",
    "match_nights",
    "schedule",
]
