"""A file of results or fixtures."""

from collections.abc import Container, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from games.words import in_quotes
from league.competition.cards import CardFormat
from league.competition.checks.dates import FAR, USUAL_LENGTH
from league.competition.matches import Outcome, Side
from league.errors import Refused
from league.models import Competition, Team
from league.models.fixtures import State
from league.services import results
from league.services.imports.asides import without_asides
from league.services.imports.choosing import choose_season, with_years
from league.services.imports.directory import Directory
from league.services.imports.divisions import known_by_their_teams, rename_corrected
from league.services.imports.fitting import fit_to_cards, has_room_for_sections, with_games_won
from league.services.imports.line_ups import LineUps
from league.services.imports.matches import plan_matches
from league.services.imports.meetings import Meeting, find_fixtures, says_the_same
from league.services.imports.plan import Plan
from league.services.imports.preview import Preview
from league.services.imports.replacing import Replacing
from league.services.imports.replays import without_replayed
from league.services.results import Card, Seat
from league.sheets import ResultRow, SheetProblem, Status
from league.sheets.headings import MATCHES
from league.sheets.matches import ENDINGS

STATES = {Status.BYE: State.BYE, Status.POSTPONED: State.POSTPONED}
SOONEST, LATEST = -FAR, USUAL_LENGTH + FAR  # from the start of the season
NO_CARD = (Status.BYE, Status.POSTPONED, Status.UNPLAYED)


def plan_results(plan: Plan, rows: Sequence[ResultRow]) -> None:
    rows = with_years(plan, rows)
    if plan.preview.problems:
        return
    choose_season(plan, days=[row.date for row in rows if row.date])
    directory = Directory(plan)
    rows = without_asides(rows, directory)
    likely = known_by_their_teams(rows, directory)
    directory.meet_divisions((row.division or plan.choices.division for row in rows), likely)
    rename_corrected(likely, directory)
    met = {(row.home, row.away) for row in rows}
    new_teams = directory.meet_teams(
        (name for row in rows for name in (row.home, row.away)),
        apart=lambda one, other: (one, other) in met or (other, one) in met,
        is_guessed=True,
    )
    if not _sides_are_people(plan.preview):
        directory.guess_pubs(new_teams)
    meetings = [_meeting(row, directory) for row in rows]
    fit_to_cards(meetings, rows, plan)
    meetings = without_replayed(meetings, plan)
    replacing = Replacing(meetings, find_fixtures(meetings, directory), directory)
    replacing.decide()
    line_ups = LineUps(meetings, plan)
    for meeting in meetings:
        _keep_decider(meeting)
        _check(meeting, line_ups, plan)
    _warn_of_blanks(meetings, plan)
    _check_the_season(meetings, plan)
    plan_matches(meetings, directory)
    replacing.carry_out()


def _sides_are_people(preview: Preview) -> bool:
    heading = preview.headings[preview.columns["home"]] if "home" in preview.columns else ""
    return any(
        MATCHES.rank(field, heading) is not None for field in ("person", "home_player", "first_player")
    )


def _meeting(row: ResultRow, directory: Directory) -> Meeting:
    home, away = directory.teams.get(row.home), directory.teams.get(row.away) if row.away else None
    division = _division(row, home, away or home, directory)
    for team in filter(None, (home, away)):
        directory.check_may_enter(division, team, row.place)
    outcome, awarded_to = ENDINGS[row.status]
    card = Card(home_score=row.home_score, away_score=row.away_score, outcome=outcome, awarded_to=awarded_to)
    return Meeting(
        place=row.place,
        competition=division,
        home=directory.entry(division, home, is_guessed=True),
        away=directory.entry(division, away, is_guessed=True) if away else None,
        round=row.round,
        date=row.date,
        time=row.time,
        state=STATES.get(row.status, State.ARRANGED),
        card=None if row.status in NO_CARD else card,
        games=row.games,
    )


def _division(row: ResultRow, home: Team, away: Team, directory: Directory) -> Competition:
    """Unless it is named: the one that either side is in, or failing that the top one."""
    if name := row.division or directory.plan.choices.division:
        return directory.division(name)
    ours, theirs = directory.division_of(home), directory.division_of(away)
    if ours and theirs and ours is not theirs:
        message = _("%(home)s is in %(ours)s and %(away)s in %(theirs)s. Say which division the match is in.")
        about = {"home": home, "ours": ours, "away": away, "theirs": theirs}
        directory.plan.preview.refuse(row.place, message % about)
    return ours or theirs or directory.top_division()


def is_news(meeting: Meeting) -> bool:
    """A result that counts already need not fit a card format that has changed since."""
    return bool(
        meeting.card and not (meeting.fixture and results.counts_already(meeting.card, meeting.fixture))
    )


def complete_card(meeting: Meeting, plan: Plan, *, players: Container[Seat] = ()) -> None:
    """Raises Refused if the card does not fit."""
    assert meeting.card
    card_format = _format_of(meeting, plan)
    meeting.card = results.completed(meeting.card, meeting.fixture, card_format, players=players)


def _format_of(meeting: Meeting, plan: Plan) -> CardFormat:
    week = meeting.details.get("round") or (meeting.fixture.round if meeting.fixture else None)
    return plan.card_format_of(meeting.competition, week)


def _keep_decider(meeting: Meeting) -> None:
    """A list of results has no column for it, so the same score keeps the one that is here."""
    card, fixture = meeting.card, meeting.fixture
    if card and fixture and fixture.latest and fixture.latest.decider and says_the_same(card, fixture):
        meeting.card = replace(card, decider=Side(fixture.latest.decider))


def _check(meeting: Meeting, line_ups: LineUps, plan: Plan) -> None:
    if meeting.home is meeting.away:
        plan.preview.refuse(
            meeting.place, _("%(team)s cannot play itself.") % {"team": in_quotes(meeting.home)}
        )
    if meeting.fixture is None and meeting.competition.pk and hasattr(meeting.competition, "event"):
        message = _(
            "%(match)s is not in the draw of %(cup)s. A cup comes in only with its season's workbook."
        )
        plan.preview.refuse(meeting.place, message % {"match": meeting, "cup": meeting.competition})
    if meeting.card is None or not (meeting.games or is_news(meeting)):
        return
    card_format = _format_of(meeting, plan)
    try:
        if not has_room_for_sections(meeting, card_format, plan):
            return
        if meeting.games and _takes_its_games(meeting, line_ups, plan):
            return
        if not meeting.games or is_news(meeting):
            written = meeting.card
            complete_card(meeting, plan)
            meeting.card = with_games_won(meeting.card, written, card_format)
    except Refused as refusal:
        plan.preview.refuse(meeting.place, f"{meeting}: {refusal}")


def _takes_its_games(meeting: Meeting, line_ups: LineUps, plan: Plan) -> bool:
    """As much of them as the card format has room for. If that is nothing, the score stands alone."""
    assert meeting.card
    score, misfit, card_format = meeting.card, "", _format_of(meeting, plan)
    if any(section.name not in card_format.sections for section in score.sections):
        return False  # which is refused by its name, as its games could only be placed by guessing
    for card in line_ups.cards(meeting):
        meeting.card = card
        try:
            complete_card(meeting, plan, players=line_ups.known)
        except Refused as refusal:
            misfit = misfit or refusal.problems[0].message
            continue
        if misfit:
            plan.preview.doubt(meeting.place, _("%s Only the players and who won were kept.") % misfit)
        return True
    meeting.card = score
    is_added_otherwise = card_format.first_to or (card_format.adds_scores and len(card_format.lines) > 1)
    if is_added_otherwise and not meeting.has_total:  # The games won are not its score.
        raise Refused(misfit)
    plan.preview.doubt(meeting.place, _("%s Only the match's score was kept.") % misfit)
    return False


def _warn_of_blanks(meetings: Sequence[Meeting], plan: Plan) -> None:
    places = [
        meeting.place
        for meeting in meetings
        if not meeting.card and meeting.state is State.ARRANGED
        if meeting.fixture and meeting.fixture.latest and meeting.fixture.latest.outcome != Outcome.UNPLAYED
    ]
    if places:
        message = _("The file has no score, but the match has a result here, which stays.")
        plan.preview.warnings.append(SheetProblem(message, places[0], tuple(places[1:])))


def _check_the_season(meetings: Sequence[Meeting], plan: Plan) -> None:
    """Another year's file would be taken for corrections to this year's matches."""
    since = [(m.date - plan.season.starts_on, m.place) for m in meetings if m.date]
    early = [place for days, place in since if days < SOONEST]
    is_later = bool(since) and all(days > LATEST for days, _place in since)
    if not plan.choices.season and (2 * len(early) > len(since) or is_later):
        message = _(
            "The file's dates are not those of the season %(name)s. Say which season it is of: "
            "a new name starts one, and “%(name)s” puts it in this one all the same."
        )
        plan.preview.refuse(since[0][1], message % {"name": plan.season})
