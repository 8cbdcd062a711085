"""What each meeting adds or changes: its fixture, its date and its result."""

import datetime as dt
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.competition.numbers import written
from league.dates import written_date
from league.models import Fixture, ImportedStart, Result, Round
from league.models.fixtures import State
from league.models.results import OUTCOMES
from league.queries.facts import key_of
from league.services import results
from league.services.imports.directory import Directory
from league.services.imports.meetings import Meeting, has_been_replayed, is_imported, week_of
from league.services.imports.plan import Plan
from league.services.imports.preview import Conflict, Line, about, from_to
from league.services.results import NO_RESULT, Card

LABELS = dict(OUTCOMES)


def plan_matches(meetings: Sequence[Meeting], directory: Directory) -> None:
    plan = directory.plan
    for meeting in plan.each(meetings):
        if has_been_replayed(meeting, meeting.fixture):
            plan.preview.doubt(
                meeting.place, _("This postponed match has been played since, so its result stays.")
            )
            continue
        if meeting.fixture:
            _note_earlier(meeting, meeting.fixture)
            _rearrange(meeting, meeting.fixture, directory)
        else:
            meeting.fixture = _new_fixture(meeting, directory)
        if meeting.time is not None and meeting.fixture.starts_at is None:
            plan.preview.doubt(meeting.place, _("The starting time was left out, as the match has no date."))
        plan.places[key_of(meeting.fixture)] = meeting.place
        if card := meeting.card or (NO_RESULT if meeting.state is State.POSTPONED else None):
            _plan_result(meeting, meeting.fixture, card, plan)


def _new_fixture(meeting: Meeting, directory: Directory) -> Fixture:
    plan, home = directory.plan, meeting.home
    fixture = Fixture(
        competition=meeting.competition,
        state=meeting.state,
        home=home,
        away=meeting.away,
        starts_at=_start(meeting, None, plan),
        **{"venue": home.club if home and meeting.away else None, **_details(meeting, directory)},
    )
    plan.starts[id(fixture)] = ImportedStart(
        fixture=fixture, starts_at=fixture.starts_at, state=fixture.state, is_added=True
    )
    return plan.add(fixture, Line("{}, {}".format, meeting, _when(fixture.starts_at, fixture.state, plan)))


def _details(meeting: Meeting, directory: Directory) -> dict[str, Any]:
    if meeting.round is None:
        return meeting.details
    return {
        "round": directory.round(meeting.competition, meeting.round, night=meeting.date),
        **meeting.details,
    }


def _start(meeting: Meeting, known: dt.datetime | None, plan: Plan) -> dt.datetime | None:
    """What the row leaves out stays as it is."""
    local = known and known.astimezone(plan.league.zone)
    day = meeting.date or (local and local.date())
    at = meeting.time if meeting.time is not None or not local else local.time()
    return plan.start_on(day, meeting.competition.match_time if at is None else at) if day else None


def _rearrange(meeting: Meeting, fixture: Fixture, directory: Directory) -> None:
    plan = directory.plan
    details = _details(meeting, directory)
    plan.change(fixture, details, about(meeting, Line(_details_in_words, details)))
    start = _start(meeting, fixture.starts_at, plan)
    state: str = meeting.state
    if (state == State.POSTPONED and fixture.result_id) or (
        state == State.ARRANGED and start == fixture.starts_at
    ):
        state = fixture.state  # A result settles the first. The second is only a blank.
    if (start, state) == (fixture.starts_at, fixture.state):
        return
    here, in_file = _when(fixture.starts_at, fixture.state, plan), _when(start, state, plan)
    last = getattr(fixture, "imported_start", None)
    moved_by_hand = last and (
        last.starts_at != fixture.starts_at or (last.state != fixture.state and not fixture.result_id)
    )
    if not moved_by_hand or _file_wins(meeting, fixture, here, in_file, plan):
        plan.change(fixture, {"starts_at": start, "state": state}, from_to(meeting, here, in_file))
        _remember_start(fixture, meeting.earlier, plan)


def _note_earlier(meeting: Meeting, fixture: Fixture) -> None:
    """What the match goes back to, should a corrected copy show that this row was not about it."""
    known = getattr(fixture, "imported_start", None)
    if known and ((fixture.has_card and is_imported(fixture)) or not meeting.card):
        meeting.earlier = known.earlier
    else:
        start = fixture.starts_at and fixture.starts_at.isoformat()
        meeting.earlier = {"starts_at": start, "state": fixture.state, "round": fixture.round_id}


def _remember_start(fixture: Fixture, earlier: dict[str, Any] | None, plan: Plan) -> None:
    plan.starts[id(fixture)] = ImportedStart(
        fixture=fixture, starts_at=fixture.starts_at, state=fixture.state, earlier=earlier
    )


def put_back(fixture: Fixture, plan: Plan) -> None:
    """As it was before a file's row was taken for it."""
    start, here = getattr(fixture, "imported_start", None), _when(fixture.starts_at, fixture.state, plan)
    if fixture.has_card and fixture.latest:
        draft = results.without_imported(fixture)
        was, now = Line(_in_words, Card.of(fixture.latest, with_games=False)), Line(_in_words, draft.card)
        plan.preview.note(plan.preview.changed["results"], from_to(fixture, was, now))
        plan.drafts.append(draft)
    if start and (earlier := start.earlier):
        starts_at = earlier["starts_at"] and dt.datetime.fromisoformat(earlier["starts_at"])
        week = Round.objects.filter(pk=earlier["round"] or 0, competition=fixture.competition).first()
        values = {"starts_at": starts_at, "state": earlier["state"], "round": week}
        plan.change(fixture, values, from_to(fixture, here, _when(starts_at, earlier["state"], plan)))
        _remember_start(fixture, earlier, plan)


def fixture_in_words(fixture: Fixture) -> str:
    card = Card.of(fixture.latest, with_games=False) if fixture.latest and fixture.has_card else None
    return _match_in_words(fixture, card, fixture.day, week_of(fixture))


def row_in_words(meeting: Meeting, beside: Fixture) -> str:
    words = _match_in_words(meeting, meeting.card, meeting.date, meeting.round)
    return words if meeting.competition is beside.competition else f"{words}, {meeting.competition}"


def _match_in_words(sides: object, card: Card | None, day: dt.date | None, week: int | None) -> str:
    when = written_date(day) if day else week and _("week %d") % week
    return ", ".join(filter(None, [str(sides), _in_words(card) if card else None, when or None]))


def _details_in_words(details: dict[str, Any]) -> str:
    return ", ".join(str(value) for value in details.values() if value)


def _when(start: dt.datetime | None, state: str, plan: Plan) -> Line:
    return Line(_when_in_words, start, state, plan.league.time_zone)


def _when_in_words(start: dt.datetime | None, state: str, time_zone: str) -> str:
    when = _start_in_words(start, time_zone, get_language()) if start else _("no date")
    return _("%s (postponed)") % when if state == State.POSTPONED else when


@lru_cache(1024)
def _start_in_words(start: dt.datetime, time_zone: str, _language: str) -> str:
    local = start.astimezone(ZoneInfo(time_zone))
    return f"{written_date(local)} {local:%H:%M}"


def _plan_result(meeting: Meeting, fixture: Fixture, card: Card, plan: Plan) -> None:
    if not (weighed := results.weigh_imported(card, fixture)):
        return
    latest, in_file = fixture.latest, Line(_in_words, card)
    if latest is None or latest.is_blank:
        plan.preview.note(plan.preview.added["results"], about(meeting, in_file))
    else:
        here = Line(_result_in_words, latest)
        if weighed.overrules_somebody and not _file_wins(meeting, fixture, here, in_file, plan):
            return
        plan.preview.note(plan.preview.changed["results"], from_to(meeting, here, in_file))
    plan.drafts.append(weighed.draft)
    if fixture.pk and hasattr(fixture, "imported_start"):
        known = plan.starts.setdefault(id(fixture), fixture.imported_start)
        known.earlier = meeting.earlier
    for doubt in results.doubts_in(weighed.draft, plan.card_format_of(meeting.competition, fixture.round)):
        plan.preview.doubt(meeting.place, doubt)
    if card is NO_RESULT:
        plan.change(
            fixture, {"state": State.POSTPONED}, about(meeting, Line(lambda: State.POSTPONED.label.lower()))
        )
        _remember_start(fixture, meeting.earlier, plan)


def _result_in_words(result: Result) -> str:
    words = _in_words(Card.of(result, with_games=False))
    return words if result.is_confirmed else f"{words} ({result.get_status_display().lower()})"


def _in_words(card: Card) -> str:
    words = [] if card.outcome is Outcome.PLAYED else [str(LABELS[card.outcome]).lower()]
    if card.awarded_to:
        words.append(_("to the home side") if card.awarded_to == "home" else _("to the away side"))
    if card.home_score is not None and card.away_score is not None:
        words.insert(0, f"{written(card.home_score)}–{written(card.away_score)}")
    if card.sections:
        scores = (
            f"{each.name} {written(each.home_score)}–{written(each.away_score)}" for each in card.sections
        )
        words.append(f"({', '.join(scores)})")
    elif card.games_won and sum(card.games_won) > 1:
        words.append(_("(games %s)") % "–".join(map(written, card.games_won)))
    return " ".join([*words, _("with its card")] if card.games else words)


def _file_wins(meeting: Meeting, fixture: Fixture, here: Line, in_file: Line, plan: Plan) -> bool:
    wins = plan.choices.overwrite_all or fixture.pk in plan.choices.overwrite
    words = str(meeting.place), str(meeting), str(here), str(in_file)
    plan.preview.conflicts.append(Conflict(fixture.pk, *words, wins))
    return wins
