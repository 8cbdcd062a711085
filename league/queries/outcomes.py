"""A match as its table counts it, for any page that shows one. The pages then add up to the table."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.competition.cards import OPEN_CARD, CardFormat
from league.competition.matches import Match, Outcome, Side
from league.competition.meaning import Meaning, Treatment, Verdict, meaning_of, parts_of
from league.competition.numbers import written_score
from league.competition.tiebreaks import total
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Fixture
from league.models.competitions import Format
from league.models.results import OUTCOMES
from league.queries.cups.brackets import won_the_decider
from league.queries.played import voided

LABELS = dict(OUTCOMES)
PLAIN = Treatment()
NOT_PLAYED = Match(Side.HOME, Side.AWAY, outcome=Outcome.UNPLAYED)


class Counted(NamedTuple):
    meaning: Meaning[Side] | None = None  # None if it counts for nothing
    how: str = ""  # such as "Abandoned", unless it was simply played or is simply to come
    winners: str = ""
    card: str = ""  # the card's own score, where that is not what counts
    sections: Mapping[str, Meaning[Side]] = MappingProxyType({})  # each of which is a match in the table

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
        figures = self.meaning.figures(side)
        if self.sections:
            ours, theirs = zip(*(each.figures(side) for each in self.sections.values()), strict=True)
            figures = total(ours), total(theirs)
        return written_score(figures) if any(figures) or self.meaning.play_stands else ""

    def verdict(self, side: Side) -> Verdict | None:
        return self.meaning.verdict(side) if self.meaning else None

    def verdicts(self, side: Side) -> list[Verdict]:
        """As the table has them: one for each section, or none if it counts for nothing."""
        return [each.verdict(side) for each in self.sections.values() or filter(None, [self.meaning])]

    def detail_for(self, side: Side) -> str:
        """Its sections' scores, or the games where they decide."""
        if self.meaning is None or not self.meaning.play_stands:
            return ""
        if self.sections:
            return ", ".join(
                f"{name} {written_score(each.figures(side))}" for name, each in self.sections.items()
            )
        if self.meaning.match.is_split and "games" in self.meaning.measures:
            return _("Games %(score)s") % {"score": written_score(self.meaning.figures(side, "games"))}
        return ""

    @property
    def remark(self) -> str:
        """What the score alone does not say."""
        return ". ".join(filter(None, [self._ending, self.detail_for(Side.HOME)]))

    @property
    def _ending(self) -> str:
        if not self.how or self.meaning is None or (self.sections and self.meaning.decided_by == "play"):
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
    stored = result.as_match(Side.HOME, Side.AWAY) if result else NOT_PLAYED
    if stored.outcome is Outcome.PLAYED and not gone and not stored.is_split:  # as most are
        sections = _sections(stored, OPEN_CARD, PLAIN) if stored.sections else {}
        return Counted(meaning_of(stored, PLAIN), sections=sections)
    competition = fixture.competition
    match, scheme = _after_withdrawals(stored, fixture) if gone else stored, competition.scheme
    meaning = meaning_of(match, scheme)
    winners = {Side.HOME: fixture.home_name, Side.AWAY: fixture.away_name, None: ""}
    # A cup tie that is given is given once.
    card = OPEN_CARD if competition.format == Format.KNOCKOUT else competition.card
    counted = Counted(
        meaning,
        _how(match, stored, meaning, gone),
        winners[meaning.winner if meaning else None],
        sections=_sections(match, card, scheme),
    )
    return counted._replace(card=result.score) if result and result.score != counted.score else counted


def _sections(match: Match[Side], card: CardFormat, treatment: Treatment) -> dict[str, Meaning[Side]]:
    parts = parts_of(match, card, treatment).items()
    return {name: meaning for name, part in parts if name and (meaning := meaning_of(part, treatment))}


def note_on(fixture: Fixture, counted: Counted | None = None) -> str:
    """What goes under its score: that a card is waiting, or how the score came about."""
    if not fixture.result_id and fixture.pending and not fixture.withdrawn:
        return fixture.pending.get_status_display()
    counted = counted or as_it_counts(fixture)
    if decider := won_the_decider(fixture):
        return ". ".join(filter(None, [counted.remark, decider]))
    if counted.how and counted.card:
        return f"{counted.remark}. " + _("The card had %(score)s.") % {"score": counted.card}
    return counted.remark


def _bye(fixture: Fixture) -> Counted:
    """In a Swiss it has no score, and is a win unless it is worth less."""
    if fixture.competition.format != Format.SWISS or (
        fixture.home and fixture.home.withdrawal == Withdrawal.VOID
    ):
        return Counted()
    bye = Match(Side.HOME, None, outcome=Outcome.WALKOVER, awarded_to=Side.HOME)
    [outing], meaning = fixture.competition.scheme.outings(bye), meaning_of(bye, PLAIN)
    winner = {"won": Side.HOME, "drawn": None, "lost": Side.AWAY}[outing.verdict]
    return Counted(meaning and replace(meaning, winner=winner))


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
