"""The cards of a season's workbook. Each counts as it did, whatever its format has become since."""

from collections.abc import Container, Sequence
from dataclasses import replace

from django.db.models import BooleanField
from django.utils.translation import gettext as _

from league.competition.cards import OPEN_CARD, CardFormat, Line
from league.competition.matches import Section, Side
from league.competition.numbers import MAX_SCORE, ZERO
from league.errors import Refused
from league.models import Result
from league.services.imports.cells import Cells
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan
from league.services.imports.results import complete_card
from league.services.results import Card, CardGame, Seat, as_scored, checked_card
from league.sheets import Status
from league.sheets.matches import ENDINGS
from league.sheets.problems import quoted

YES_OR_NO: "BooleanField[bool, bool]" = BooleanField(default=False)


def card_in(cells: Cells, status: Status, games: Sequence[CardGame]) -> Card:
    outcome, awarded_to = ENDINGS[status]
    scores = cells.values(Result, ["home_score", "away_score"])
    home, away = (cells.value(Result, column) or ZERO for column in ("home_games", "away_games"))
    return Card(
        **scores,
        outcome=outcome,
        awarded_to=awarded_to,
        decider=Side(decider) if (decider := cells.value(Result, "decider")) else None,
        sections=_sections(cells),
        games=tuple(games),
        games_won=(home, away) if cells.read("adds_scores", YES_OR_NO) else None,
    )


def _sections(cells: Cells) -> tuple[Section, ...]:
    try:
        sections = tuple(map(Section.from_json, cells.value(Result, "sections") or ()))
        _format_of(sections)
        if all(0 <= games <= MAX_SCORE for each in sections for games in each.games or ()):
            return sections
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        pass
    raise cells.refuse("sections", f"{quoted(cells['sections'])}: " + _("It is not as Matador wrote it."))


def _format_of(sections: Sequence[Section]) -> CardFormat:
    """One that takes any scores in them. Raises ValueError if no card could have these sections."""
    lines = tuple(Line(name=each.name, section=each.name) for each in sections)
    if not all(each.home_score.is_finite() and each.away_score.is_finite() for each in sections):
        raise ValueError(sections)
    return CardFormat(lines=lines, adds_scores=True)


def check_card(meeting: Meeting, plan: Plan, *, players: Container[Seat], is_as_sent: bool) -> None:
    """A row that was typed in, or that an older version wrote, is added up by the present format."""
    assert meeting.card
    written = meeting.card
    try:
        complete_card(meeting, plan, players=players)
    except Refused as refusal:
        _keep_what_counts(meeting, written, refusal.problems[0].message, plan)
    else:
        if is_as_sent:
            meeting.card = _as_sent(written, meeting.card)


def _as_sent(written: Card, checked: Card) -> Card:
    if written.home_score is None or written.away_score is None or (checked.games and not written.games):
        return checked
    in_order = sorted(written.games, key=lambda game: game.line)
    games = (
        replace(game, section=its.section, rules=its.rules or game.rules, a_side=its.a_side or game.a_side)
        for its, game in zip(in_order, checked.games, strict=True)
    )
    return replace(written, games=tuple(games))


def _keep_what_counts(meeting: Meeting, written: Card, misfit: str, plan: Plan) -> None:
    scores = replace(written, games=())
    try:
        checked_card(scores, OPEN_CARD, players=())
        as_scored(scores, _format_of(scores.sections))
    except Refused as refusal:
        plan.preview.refuse(meeting.place, str(refusal))
        return
    conceded = tuple(
        replace(game, home_players=(), away_players=(), home_score=None, away_score=None, record="")
        for game in written.games
        if game.conceded and game.winner
    )
    meeting.card = replace(written, games=conceded)
    plan.preview.warn(meeting.place, _("%s Only the score and any conceded games were kept.") % misfit)
