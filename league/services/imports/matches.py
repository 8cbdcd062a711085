"""What each meeting adds or changes: its fixture, its date and its result."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.competition.numbers import written
from league.models import Fixture, ImportedStart, Result
from league.models.fixtures import State
from league.models.results import OUTCOMES, Status, Step
from league.services.imports.directory import Directory
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan
from league.services.imports.preview import Conflict
from league.services.results import Card, Draft

NO_RESULT = Card(outcome=Outcome.UNPLAYED)
LABELS = dict(OUTCOMES)


def plan_matches(meetings: Sequence[Meeting], directory: Directory) -> None:
    plan = directory.plan
    for meeting in plan.each(meetings):
        if meeting.fixture:
            _rearrange(meeting, meeting.fixture, directory)
        else:
            meeting.fixture = _new_fixture(meeting, directory)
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
    _remember_start(fixture, plan)
    return plan.add(fixture, f"{meeting}, {_when(fixture.starts_at, fixture.state, plan)}")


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
    return plan.season.start_on(day, at).astimezone(dt.UTC) if day else None


def _rearrange(meeting: Meeting, fixture: Fixture, directory: Directory) -> None:
    plan = directory.plan
    details = _details(meeting, directory)
    plan.change(
        fixture, details, f"{meeting}: " + ", ".join(str(value) for value in details.values() if value)
    )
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
        plan.change(fixture, {"starts_at": start, "state": state}, f"{meeting}: {here} → {in_file}")
        _remember_start(fixture, plan)


def _remember_start(fixture: Fixture, plan: Plan) -> None:
    plan.starts.append(ImportedStart(fixture=fixture, starts_at=fixture.starts_at, state=fixture.state))


def _when(start: dt.datetime | None, state: str, plan: Plan) -> str:
    when = f"{start.astimezone(plan.league.zone):%d %b %Y %H:%M}".lstrip("0") if start else _("no date")
    return _("%s (postponed)") % when if state == State.POSTPONED else when


def _plan_result(meeting: Meeting, fixture: Fixture, card: Card, plan: Plan) -> None:
    latest = fixture.latest if fixture.latest_id else None
    draft = Draft(fixture, card, fixture.revision, Step.IMPORTED, Status.CONFIRMED)
    if latest is None or latest.step == Step.NEW_SIDES:
        if card is not NO_RESULT:
            plan.drafts.append(draft)
            plan.preview.note(plan.preview.added["results"], f"{meeting}: {_in_words(card)}")
        return
    counting = latest if latest.is_confirmed else fixture.result
    if counting and is_stored(card, counting):
        return
    here = _in_words(_summary(latest))
    if not latest.is_confirmed:
        here += f" ({latest.get_status_display().lower()})"
    if latest.status == Status.SUBMITTED and not counting and is_stored(card, latest):
        # The file bears the captain out, and the captain's card has more in it.
        draft = draft._replace(
            card=Card.of(latest), step=Step.CONFIRMED, side=latest.side, photo=latest.photo
        )
    elif latest.step != Step.IMPORTED and not _file_wins(meeting, fixture, here, _in_words(card), plan):
        return
    plan.drafts.append(draft)
    plan.preview.note(plan.preview.changed["results"], f"{meeting}: {here} → {_in_words(card)}")
    if card is NO_RESULT:
        fixture.state = State.POSTPONED
        plan.afterwards.append(lambda: fixture.save(update_fields=["state"]))
        if not plan.starts or plan.starts[-1].fixture is not fixture:
            _remember_start(fixture, plan)


def is_stored(card: Card, result: Result) -> bool:
    """A row with only the score agrees with any card that has that score."""
    return card == (Card.of(result) if card.games else _summary(result))


def _summary(result: Result) -> Card:
    return Card(
        outcome=Outcome(result.outcome),
        awarded_to=result.winner if result.awarded_to else None,
        home_score=result.home_score,
        away_score=result.away_score,
    )


def _in_words(card: Card) -> str:
    words = [] if card.outcome is Outcome.PLAYED else [str(LABELS[card.outcome]).lower()]
    if card.awarded_to:
        words.append(_("to the home side") if card.awarded_to == "home" else _("to the away side"))
    if card.home_score is not None and card.away_score is not None:
        words.insert(0, f"{written(card.home_score)}–{written(card.away_score)}")
    return " ".join([*words, _("with its card")] if card.games else words)


def _file_wins(meeting: Meeting, fixture: Fixture, here: str, in_file: str, plan: Plan) -> bool:
    wins = plan.choices.overwrite_all or fixture.pk in plan.choices.overwrite
    plan.preview.conflicts.append(Conflict(fixture.pk, str(meeting.place), str(meeting), here, in_file, wins))
    return wins
