"""What captains are reminded of, and in what words."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.competition.matches import Side
from league.dates import written_date
from league.models import Fixture, League
from league.models.fixtures import FixtureQuerySet, State
from league.queries.cards import counts_at, end_of_play_by

EVENING = timedelta(hours=3)


def missing_cards(fixtures: FixtureQuerySet, *, at: datetime, since: datetime | None = None) -> list[Fixture]:
    """Those with no card, though it fell due by `at`, and after any `since`."""
    # With some slack, as a play-by date ends in the league's own time zone.
    earliest = since - timedelta(days=2) if since else datetime(1800, 1, 1, tzinfo=UTC)
    near = Q(starts_at__range=(earliest, at)) | Q(round__play_by__range=(earliest.date(), at.date()))
    awaited = fixtures.in_open_seasons().to_play().without_card().filter(near).in_full()
    return [f for f in awaited if (due := _card_due_at(f)) and (since or earliest) < due <= at]


def overdue(fixtures: FixtureQuerySet, league: League) -> FixtureQuerySet:
    """One league's `missing_cards` as of now, for the database to count."""
    has_a_start = Q(starts_at__isnull=False) & ~Q(state=State.POSTPONED)
    is_over = has_a_start & Q(starts_at__lte=timezone.now() - EVENING)
    is_past = ~has_a_start & Q(round__play_by__lt=league.today())
    return fixtures.in_open_seasons().to_play().without_card().filter(is_over | is_past)


def _card_due_at(fixture: Fixture) -> datetime | None:
    """When its evening is over; or, if it has no date, when its last day to play is."""
    if fixture.starts_at and not fixture.is_postponed:
        return fixture.starts_at + EVENING
    return end_of_play_by(fixture)


def day_of(fixture: Fixture) -> str:
    if fixture.day:
        return written_date(fixture.day, "j F")
    last_day = fixture.play_by
    return _("to be played by %(day)s") % {"day": written_date(last_day, "j F")} if last_day else _("no date")


def sentence(fixture: Fixture) -> str:
    about = {"match": fixture, "day": day_of(fixture)}
    if fixture.pending and fixture.pending.side:
        about |= {"team": fixture.entry(Side(fixture.pending.side).other), "result": fixture.pending}
        asked = _("%(match)s (%(day)s): %(team)s, please confirm or dispute the card: %(result)s.") % about
        return f"{asked} {deadline_in_words(fixture)}".strip()
    return _("%(match)s (%(day)s): please send the card.") % about


def deadline_in_words(fixture: Fixture) -> str:
    """Nothing, unless the card that waits will count by itself."""
    if not (deadline := counts_at(fixture)):
        return ""
    when = written_date(deadline.astimezone(fixture.league.zone), "l j F Y, H:i")
    return _("With no answer, it counts from %(when)s.") % {"when": when}


def for_group_chat(fixtures: Sequence[Fixture], in_all: int) -> str:
    """Of which these are the first."""
    return as_a_message(_("Still to do, please, captains:"), list(map(sentence, fixtures)), in_all)


def as_a_message(heading: str, lines: list[str], in_all: int) -> str:
    if (more := in_all - len(lines)) > 0:
        rest = ngettext("And %(count)d more match.", "And %(count)d more matches.", more) % {"count": more}
        lines = [*lines, rest]
    return "\n• ".join([heading, *lines]) if lines else ""
