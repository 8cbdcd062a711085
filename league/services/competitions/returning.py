"""An entrant who comes back to an event that has gone on without them."""

from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.brackets import Feed, Gap, Who
from league.competition.matches import Outcome, Side
from league.models import Entry, Event, Fixture
from league.models.competitions import Format
from league.queries.cups.brackets import Bracket
from league.services.results import Card, record_result
from league.services.transaction import Actor


def keep_walkovers(entry: Entry, by: Actor) -> None:
    """Those that its withdrawal gave become results, wherever anything later rests on them."""
    if entry.competition.format == Format.KNOCKOUT:
        for key in _rested_on(entry, Bracket(entry.competition)):
            _settle_tie(key, entry, by)
    for match in _missed(entry):
        other = match.away if match.home == entry else match.home
        _record(
            match,
            _walkover(match, other.pk) if other and not other.withdrawal else Card(outcome=Outcome.VOID),
            by,
        )


def has_been_left_behind(entry: Entry) -> bool:
    """Whether it has withdrawn, and would find walkovers standing if it came back."""
    if entry.withdrawal and entry.competition.format == Format.KNOCKOUT:
        return bool(_rested_on(entry, Bracket(entry.competition)))
    return bool(entry.withdrawal and _missed(entry))


def _missed(entry: Entry) -> list[Fixture]:
    """Of a Swiss or a group: its unplayed matches that it is too late to play."""
    table = entry.competition
    if table.format not in (Format.SWISS, Format.LEAGUE) or not (
        event := Event.objects.filter(pk=table.pk).first()
    ):
        return []
    unplayed = table.fixtures.involving(entry.team_id).filter(result=None, away__isnull=False).in_full()
    if event.is_finished or Entry.objects.filter(came_from=table).exists():
        return list(unplayed)
    return list(unplayed.exclude(round=table.rounds.last())) if table.format == Format.SWISS else []


def _rested_on(entry: Entry, bracket: Bracket) -> list[int]:
    """Its ties that no result decides, and that lead to one which has been played."""
    needed: set[int] = set()
    for key, tie in reversed(bracket.ties.items()):
        if tie.played_by or key in needed:
            needed.update(side.tie for side in (tie.home, tie.away) if isinstance(side, Feed))
    ours = (key for key, tie in bracket.progress.items() if entry.pk in (tie.home, tie.away))
    return [key for key in ours if key in needed]


def _settle_tie(key: int, entry: Entry, by: Actor) -> None:
    """A series takes a walkover for each match that its winners still needed."""
    while True:
        bracket = Bracket(entry.competition)
        tie, progress = bracket.ties[key], bracket.progress[key]
        is_open = brackets.winner(tie.legs, is_series=tie.is_series) is Gap.UNDECIDED
        if not is_open or Gap.NOBODY in (progress.home, progress.away) or progress.winner is Gap.UNDECIDED:
            return
        leg = bracket.left_of(key)[0]
        _record(leg, _walkover(leg, progress.winner), by)


def _walkover(match: Fixture, winner: Who) -> Card:
    if winner is Gap.NOBODY:
        return Card(outcome=Outcome.BOTH_FORFEIT)
    return Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME if match.home_id == winner else Side.AWAY)


def _record(match: Fixture, card: Card, by: Actor) -> None:
    reason = _("Not played, as a side had withdrawn")
    record_result(fixture=match, card=card, revision=match.revision, reason=reason, by=by)
