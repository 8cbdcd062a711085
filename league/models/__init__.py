from league.models.access import AccessKey, Membership, Role, User
from league.models.changes import Change, Undo
from league.models.clubs import Club, Player, Spelling, Team
from league.models.competitions import Adjustment, Competition, Entry, Standings
from league.models.cups import Event, Lineup, Rating, RatingCheckpoint, Slip
from league.models.entering import EntryForm, EntryRequest
from league.models.files import SiteFile
from league.models.fixtures import Fixture
from league.models.games import Appearance, Game
from league.models.leagues import League
from league.models.practice import PastedRecord, PracticeGame
from league.models.publishing import Notice, Page, RuleBook, Sponsor
from league.models.results import Photo, RemovedMatch, Result
from league.models.rounds import Round
from league.models.seasons import BlockedDate, Fee, Registration, Season
from league.models.uploads import ColumnChoice, ImportedStart, Upload
from league.models.webhooks import Delivery, Webhook
from league.models.work import Email, Job, Pulse, SentForm, StoppedAddress

__all__ = [
    "AccessKey",
    "Adjustment",
    "Appearance",
    "BlockedDate",
    "Change",
    "Club",
    "ColumnChoice",
    "Competition",
    "Delivery",
    "Email",
    "Entry",
    "EntryForm",
    "EntryRequest",
    "Event",
    "Fee",
    "Fixture",
    "Game",
    "ImportedStart",
    "Job",
    "League",
    "Lineup",
    "Membership",
    "Notice",
    "Page",
    "PastedRecord",
    "Photo",
    "Player",
    "PracticeGame",
    "Pulse",
    "Rating",
    "RatingCheckpoint",
    "Registration",
    "RemovedMatch",
    "Result",
    "Role",
    "Round",
    "RuleBook",
    "Season",
    "SentForm",
    "SiteFile",
    "Slip",
    "Spelling",
    "Sponsor",
    "Standings",
    "StoppedAddress",
    "Team",
    "Undo",
    "Upload",
    "User",
    "Webhook",
]
