"""A match as its table counts it, for any page that shows one. The pages then add up to the table."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from league.competition.matches import Match, Outcome, Side
from league.competition.meaning import Meaning, Treatment, Verdict, meaning_of
from league.competition.numbers import written
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Fixture
from league.models.competitions import Format
from league.models.results import OUTCOMES
from league.queries.played import voided

LABELS = dict(OUTCOMES)
PLAIN = Treatment()


class Counted(NamedTuple):
    meaning: Meaning[Side] | None = None  # None if it counts for nothing
    how: str = ""  # such as "Abandoned", unless it was simply played or is simply to come
    winners: str = ""
    card: str = ""  # the card's own score, where that is not what counts

    @property
    def winner(self) -> Side | None:
        return self.meaning.winner if self.meaning else None

    @property
    def is_shut(self) -> bool:
        """It is not simply waiting for its night."""
        return bool(self.meaning or self.how)

    @property
    def score(self) -> str:
        """With the home side's first. Two sides that both lost have none between them."""
        is_shared = self.meaning and self.meaning.decided_by != "both_forfeit"
        return self.score_for(Side.HOME) if is_shared else ""

    def score_for(self, side: Side) -> str:
        if self.meaning is None:
            return ""
        scored, against = self.meaning.score(side), self.meaning.against(side)
        return (
            f"{written(scored)}–{written(against)}" if scored or against or self.meaning.play_stands else ""
        )

    def verdict(self, side: Side) -> Verdict | None:
        return self.meaning.verdict(side) if self.meaning else None

    @property
    def remark(self) -> str:
        """What the score alone does not say."""
        if not self.how or self.meaning is None:
            return self.how
        about = {"how": self.how, "team": self.winners, "score": self.score_for(Side.HOME)}
        if self.meaning.decided_by == "both_forfeit":
            return _("%(how)s: each loses %(score)s") % about if about["score"] else self.how
        return (_("%(how)s: %(team)s win") if self.winner else _("%(how)s: a draw")) % about


def as_it_counts(fixture: Fixture) -> Counted:
    result, gone = fixture.result, fixture.withdrawn
    if fixture.is_bye:
        return _bye(fixture)
    if result is None and gone is None:
        return Counted(how=_("Postponed") if fixture.is_postponed else "")
    stored = _stored(fixture)
    if stored.outcome is Outcome.PLAYED and not gone:  # as most are, with nothing to remark
        return Counted(meaning_of(stored, PLAIN))
    match = _after_withdrawals(stored, fixture) if gone else stored
    meaning = meaning_of(match, PLAIN if match.outcome is Outcome.PLAYED else fixture.competition.scheme)
    winners = {Side.HOME: fixture.home_name, Side.AWAY: fixture.away_name, None: ""}
    counted = Counted(
        meaning, _how(match, stored, meaning, gone), winners[meaning.winner if meaning else None]
    )
    return counted._replace(card=result.score) if result and result.score != counted.score else counted


def note_on(fixture: Fixture, counted: Counted | None = None) -> str:
    """What goes under its score: that a card is waiting, or how the score came about."""
    if not fixture.result_id and fixture.pending and not fixture.withdrawn:
        return fixture.pending.get_status_display()
    counted = counted or as_it_counts(fixture)
    if counted.how and counted.card:
        return f"{counted.remark}. " + _("The card had %(score)s.") % {"score": counted.card}
    return counted.remark


def _bye(fixture: Fixture) -> Counted:
    """In a Swiss it is a win, with no score."""
    if fixture.competition.format != Format.SWISS or (
        fixture.home and fixture.home.withdrawal == Withdrawal.VOID
    ):
        return Counted()
    win = Match(Side.HOME, None, outcome=Outcome.WALKOVER, awarded_to=Side.HOME)
    return Counted(meaning_of(win, PLAIN))


def _stored(fixture: Fixture) -> Match[Side]:
    if (result := fixture.result) is None:
        return Match(Side.HOME, Side.AWAY, outcome=Outcome.UNPLAYED)
    columns = result.outcome, result.awarded_to, result.home_score, result.away_score
    return Match.stored(Side.HOME, Side.AWAY, *columns)


def _after_withdrawals(match: Match[Side], fixture: Fixture) -> Match[Side]:
    competition = fixture.competition
    ways = {side: Withdrawal(e.withdrawal) for side in Side if (e := fixture.entry(side)) and e.withdrawal}
    if competition.format == Format.MIXER or not (fixture.home and fixture.away):
        return match
    # Only the pair's other matches can tell which half of the season this one is in.
    if Withdrawal.FIRST_HALF in ways.values() and fixture.pk in voided([competition.pk]):
        return Match(Side.HOME, Side.AWAY, outcome=Outcome.VOID)
    return after_withdrawals([match], ways)[0]


def _how(match: Match[Side], stored: Match[Side], meaning: Meaning[Side] | None, gone: object) -> str:
    if gone and (match != stored or match.outcome is Outcome.UNPLAYED):
        is_void = match.outcome is Outcome.VOID
        return (_("Void, as %(team)s withdrew") if is_void else _("%(team)s withdrew")) % {"team": gone}
    if match.outcome is Outcome.ABANDONED and meaning is None:
        return _("Abandoned, and void")
    return "" if match.outcome is Outcome.PLAYED else str(LABELS[match.outcome])
