"""What the person importing a file has said about it."""

from dataclasses import dataclass, field

from django.db import models
from django.utils.translation import gettext_lazy as _


class FileKind(models.TextChoices):
    RESULTS = "results", _("Results or fixtures")
    TEAMS = "teams", _("Teams and their pubs")
    PLAYERS = "players", _("Players")
    SEASON = "season", _("A season's workbook from Matador")


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Plain values, so that an upload can keep them as JSON."""

    kind: str = FileKind.RESULTS
    season: str = ""  # A name, perhaps of a new one. Empty: the likeliest.
    division: str = ""  # For rows that name none.
    columns: dict[str, int | None] = field(default_factory=dict)
    encoding: str = ""  # Of a text file. Empty: detected.
    day_first: bool | None = None
    same_as: dict[str, str] = field(default_factory=dict)  # From a new name to the name that was meant.
    overwrite: list[int] = field(default_factory=list)  # The fixtures whose conflict the file wins.
    overwrite_all: bool = False
    # By the id of an earlier row's fixture, whether the row that resembles it takes its place.
    replace: dict[str, bool] = field(default_factory=dict)
    replace_all: bool | None = None  # None: where that is plain.
