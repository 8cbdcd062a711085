from league.models import cups, practice, publishing, uploads
from league.models.access import AccessKey, Membership, Role, User
from league.models.clubs import Club, Player, Team
from league.models.competitions import Adjustment, Competition, Entry, Round, Standings
from league.models.fixtures import Fixture
from league.models.games import Appearance, Game
from league.models.leagues import League
from league.models.results import Photo, Result
from league.models.seasons import BlockedDate, Fee, Registration, Season
from league.models.work import Change, Job, Pulse, Receipt, Reminder

__all__ = [
    "AccessKey",
    "Adjustment",
    "Appearance",
    "BlockedDate",
    "Change",
    "Club",
    "Competition",
    "Entry",
    "Fee",
    "Fixture",
    "Game",
    "Job",
    "League",
    "Membership",
    "Photo",
    "Player",
    "Pulse",
    "Receipt",
    "Registration",
    "Reminder",
    "Result",
    "Role",
    "Round",
    "Season",
    "Standings",
    "Team",
    "User",
    "cups",
    "practice",
    "publishing",
    "uploads",
]
