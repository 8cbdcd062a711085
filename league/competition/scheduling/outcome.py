"""What the scheduler gives back."""

from collections.abc import Hashable
from dataclasses import dataclass

from games.translation import gettext as _
from games.translation import ngettext
from league.competition.scheduling.problem import Match


@dataclass(frozen=True)
class Bye:
    """A team without a match in a week when most of its division plays."""

    week: int
    division: str
    team: Hashable


@dataclass(frozen=True)
class Quality:
    breaks: int
    """How often a team is at home twice running, or away."""
    fewest_breaks: int
    """The fewest known for divisions of these sizes, with no clubs or dates to fit."""
    ran_out: bool = False
    """The work limit ended the search, so a better schedule may exist."""
    loosened: tuple[str, ...] = ()
    """A sentence for each rule of fairness that had to give way. Empty when all hold."""

    def __add__(self, other: "Quality") -> "Quality":
        """Of two schedules taken together."""
        return Quality(
            self.breaks + other.breaks,
            self.fewest_breaks + other.fewest_breaks,
            self.ran_out or other.ran_out,
            self.loosened + other.loosened,
        )

    @property
    def sentences(self) -> list[str]:
        """The quality in plain words, for a preview."""
        if self.loosened:
            rules = [*self.loosened, _("More weeks, or fewer dates to avoid, may help.")]
        else:
            rules = [
                _(
                    "Home and away are evenly shared, nobody is at home or away three times running, "
                    "and everyone meets before any return match."
                )
            ]
        time = _("Time ran out, so this is the best schedule found. A better one may exist.")
        return [*rules, self._about_breaks(), *([time] if self.ran_out else [])]

    def _about_breaks(self) -> str:
        if not self.breaks:
            return _("Every team plays at home and away by turns.")
        if self.breaks <= self.fewest_breaks:
            words = ngettext(
                "A team is at home twice running, or away, %(count)s time in all, "
                "which is the fewest known for a league of this shape.",
                "A team is at home twice running, or away, %(count)s times in all, "
                "which is the fewest known for a league of this shape.",
                self.breaks,
            )
        else:
            words = ngettext(
                "A team is at home twice running, or away, %(count)s time in all. "
                "With no pubs or dates to fit, it would be %(fewest)s.",
                "A team is at home twice running, or away, %(count)s times in all. "
                "With no pubs or dates to fit, it would be %(fewest)s.",
                self.breaks,
            )
        return words % {"count": self.breaks, "fewest": self.fewest_breaks}


@dataclass(frozen=True)
class Schedule:
    matches: tuple[Match, ...]
    """By week, then division. The problem's fixed matches are among them."""
    byes: tuple[Bye, ...]
    quality: Quality

    @property
    def weeks(self) -> int:
        """The last week with a match."""
        return self.matches[-1].week
