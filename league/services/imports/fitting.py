"""What a file's rows mean on their division's card: its sections, its tables, and how it is added up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from games.words import listed
from league.competition.cards import CardFormat
from league.competition.matches import Section
from league.errors import Refused
from league.models import Competition
from league.services.imports.line_ups import unseated
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan
from league.services.results import Card, as_scored, checked_card
from league.sheets import ResultRow
from league.sheets.cards import GameRow
from league.sheets.matches import card_for, may_be_one_match
from league.sheets.section_names import section_key


def fit_to_cards(meetings: Sequence[Meeting], rows: Sequence[ResultRow], plan: Plan) -> None:
    """Before any is compared with what is here, so that a repeat has the score that was stored."""
    by_division: dict[int, list[tuple[Meeting, ResultRow]]] = defaultdict(list)
    for meeting, row in zip(meetings, rows, strict=True):
        if meeting.card:
            by_division[id(meeting.competition)].append((meeting, row))
    for pairs in by_division.values():
        division, its_rows = pairs[0][0].competition, [row for _meeting, row in pairs]
        is_one_match = may_be_one_match(its_rows)
        if not is_one_match and division.pk is None and not division.card.lines:
            _give_a_card(division, its_rows, plan)
        card_format = plan.card_format_of(division, None)
        is_plain = not (card_format.sections or card_format.adds_scores or card_format.first_to)
        for meeting, row in pairs:
            if row.sections and meeting.card and (card_format.sections or not is_one_match):
                meeting.card = replace(meeting.card, sections=_as_the_card_has(row.sections, card_format))
            meeting.has_total = row.has_total
            if not card_format.adds_scores and row.games_won not in (None, (row.home_score, row.away_score)):
                message = _("The games won were left out, as the card of %s does not add up scores.")
                plan.preview.doubt(row.place, message % division)
            if not is_plain:
                _fit(meeting, row, card_format, plan)
            elif row.has_total:
                meeting.games = ()


def _give_a_card(division: Competition, rows: Sequence[ResultRow], plan: Plan) -> None:
    try:
        card_format = card_for(rows)
    except ValueError as error:
        plan.preview.refuse(rows[0].place, str(error))
        return
    division.card_format = card_format.as_json()
    sections = [f"{name} ({lines})" for name, lines in card_format.sections.items()]
    message = _(
        "%(division)s is new, so its card was given the file's sections, with this many games: %(sections)s. "
        "Check its card on the desk."
    )
    plan.preview.warn(rows[0].place, message % {"division": division, "sections": listed(sections)})


def _called(name: str, card_format: CardFormat) -> str:
    alike = (each for each in card_format.sections if section_key(each) == section_key(name))
    return card_format.section_called(name) or next(alike, name)


def _as_the_card_has(sections: Sequence[Section], card_format: CardFormat) -> tuple[Section, ...]:
    return tuple(replace(each, name=_called(each.name, card_format)) for each in sections)


def _fit(meeting: Meeting, row: ResultRow, card_format: CardFormat, plan: Plan) -> None:
    assert meeting.card
    card = _with_games_and_points(meeting.card, row) if card_format.adds_scores else meeting.card
    if row.games and card_format.sections:
        if may_be_one_match([row]) and card_format.sections.keys().isdisjoint(s.name for s in card.sections):
            card = replace(card, sections=())
        meeting.games = _in_their_sections(row.games, card_format)
    elif row.games and card_format.first_to:
        meeting.games = _at_their_tables(row, len(card_format.lines), plan)
    with suppress(Refused):  # Any misfit is reported once it is known that the result is not here already.
        card = as_scored(card, card_format)
    with suppress(Refused):
        if meeting.games:
            games = Card(
                games=tuple(map(unseated, meeting.games)), outcome=card.outcome, awarded_to=card.awarded_to
            )
            added = replace(checked_card(games, card_format, players=()), games=())
            is_games_won = (card.home_score, card.away_score) == added.games_won
            if not row.has_total or is_games_won or card == added.as_deep_as(card):
                card, meeting.has_total = added, False
            else:
                meeting.games = ()
                plan.preview.doubt(
                    row.place, _("The games do not add up to the row's score, so they were left out.")
                )
    meeting.card = card


def _with_games_and_points(card: Card, row: ResultRow) -> Card:
    """Where the card adds up scores, the points are the score. League points are too few to be those."""
    if card.home_score is None or card.away_score is None:
        return card
    if row.points and sum(row.points) > 2 * card.total + 2:
        games_won = card.home_score, card.away_score
        return replace(card, home_score=row.points[0], away_score=row.points[1], games_won=games_won)
    return replace(card, games_won=row.games_won)


def _in_their_sections(games: Sequence[GameRow], card_format: CardFormat) -> tuple[GameRow, ...]:
    """The file's third game of darts is the card's third, wherever either puts the darts."""
    room: dict[str, list[int]] = defaultdict(list)
    for number, line in enumerate(card_format.lines, 1):
        room[line.section].append(number)
    names = [_called(game.section, card_format) for game in games]
    placed = list(zip(names, games, strict=True))
    if not room.keys() >= set(names) or all(game.line in room[name] for name, game in placed):
        return tuple(games)
    lines: dict[tuple[str, int], int] = {}
    for name, game in placed:
        if (name, game.line) not in lines:
            lines[name, game.line] = room[name].pop(0) if room[name] else len(card_format.lines) + 1
    return tuple(sorted((g._replace(line=lines[name, g.line]) for name, g in placed), key=lambda g: g.line))


def _at_their_tables(row: ResultRow, tables: int, plan: Plan) -> tuple[GameRow, ...]:
    """Where the file does not say, a game is where its players sat before, or else at the idlest table."""
    games = [game._replace(line=game.table or game.line) for game in row.games]
    if all(game.table or game.line <= tables for game in games):
        return tuple(games)
    if tables > 1:
        plan.preview.doubt(
            row.place, _("The file has no column “Table”, so the games were shared among the tables.")
        )
    sat: dict[str, int] = {}
    played = Counter(dict.fromkeys(range(1, tables + 1), 0))
    for index, game in enumerate(games):
        names = game.home_players or game.away_players
        table = next(filter(None, map(sat.get, names)), min(played, key=played.__getitem__))
        sat |= dict.fromkeys(names, table)
        played[table] += 1
        games[index] = game._replace(line=table)
    return tuple(games)


def has_room_for_sections(meeting: Meeting, card_format: CardFormat, plan: Plan) -> bool:
    """On a card with none, a row's own total can stand for them, with a warning. Nothing else can."""
    assert meeting.card
    if card_format.sections or not meeting.card.sections:
        return True
    about = {
        "sections": listed([each.name for each in meeting.card.sections]),
        "division": meeting.competition,
    }
    said = _(
        "The file has scores for %(sections)s, but the card of %(division)s has no sections. "
        "For a table of each, put the card's games in sections on the desk, and import the file again."
    )
    if meeting.has_total or meeting.games:
        plan.preview.doubt(
            meeting.place, said % about + " " + _("Until then each total counts as one match.")
        )
        meeting.card = replace(meeting.card, sections=())
        return True
    instead = _("To count each night as one match, give its total under “Score”.")
    plan.preview.refuse_once(meeting.place, f"{said % about} {instead}")
    return False


def with_games_won(card: Card, written: Card, card_format: CardFormat) -> Card:
    """A bare score does not say who won the games, but a file may. Raises Refused if they are too many."""
    if card.games or card.games_won is None:
        return card
    said = {each.name: each.games for each in written.sections}
    sections = tuple(replace(each, games=said.get(each.name) or each.games) for each in card.sections)
    games_won = written.games_won if written.games_won and any(written.games_won) else card.games_won
    if not card_format.first_to and 0 < len(card_format.lines) < sum(games_won):
        raise Refused(_("That is more games won than the card's %d.") % len(card_format.lines))
    return replace(card, sections=sections, games_won=games_won)
