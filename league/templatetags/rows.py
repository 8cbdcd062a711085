"""The rows of the public pages' long lists, which a template takes several times as long to draw.

Nothing here is escaped by itself: every name, and every translated word, must go through `escape`.
"""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from django import template
from django.template.context import Context
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.timezone import get_current_timezone
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.competition.numbers import with_decimal_mark
from league.models import Fixture, Rating, Team
from league.models.competitions import Format
from league.queries.averages import Average
from league.queries.cups.slips import games_at_tables
from league.queries.grid import GridRow
from league.queries.history import Climb
from league.queries.outcomes import as_it_counts, note_on
from league.queries.played import Named, Tally
from league.templatetags.looks import badge, trimmings
from league.templatetags.matador import number, signed, unbroken
from league.templatetags.publishing import outing
from league.templatetags.remembered import shared_url, written_date
from league.views.columns import Column
from league.views.cups.brackets import Place, Tie
from league.views.public.type_sizes import Night
from league.views.standings import Table

register = template.Library()

WIDE = ' class="wide"'


def _addresses(context: Context, route: str, *before: Any) -> Callable[[int], str]:
    """For a route whose last argument is an id. It is reversed once, with 0 in the id's place."""
    start, _zero, end = escape(shared_url(route, context["league"].slug, *before, 0)).rpartition("0")
    return lambda pk: f"{start}{pk:d}{end}"


def _tag(words: str) -> str:
    return f'<small class="tag">{escape(words)}</small>'


def _name_cell(content: str) -> str:
    return f'<th scope="row" class="text">{content}</th>'


def _link(address: str, words: str) -> str:
    return f'<a href="{address}">{escape(words)}</a>'


def _form_letters() -> dict[str, str]:
    letters = {"won": _("W"), "drawn": _("D"), "lost": _("L")}
    return {verdict: f'<b class="{verdict}">{escape(letter)}</b>' for verdict, letter in letters.items()}


@register.filter
def form_guide(verdicts: Iterable[str]) -> SafeString:
    return SafeString("".join(map(_form_letters().__getitem__, verdicts)))


@register.filter
def figure(row: dict[str, Any], column: Column) -> str:
    return column.written(row.get(column.code))


@register.filter
def headings(columns: Iterable[Column]) -> SafeString:
    cell = '<th scope="col"{}><abbr title="{}">{}</abbr></th>'
    return SafeString(
        "".join(cell.format(WIDE * c.is_wide, escape(str(c.title)), escape(str(c.heading))) for c in columns)
    )


@register.simple_tag(takes_context=True)
def table_rows(context: Context, table: Table) -> SafeString:
    """Under the headings of parts/table.html, and with its options."""
    is_brief, is_linked = context.get("brief"), context.get("linked")
    letters = _form_letters() if is_linked and not is_brief and table.is_short else None
    team_page, competition = _addresses(context, "team") if is_linked else None, context.get("competition")
    season = f"?season={competition.season_id}" if competition and competition.season.is_closed else ""
    columns = [
        (c.code, c.written, WIDE * c.is_wide) for c in (table.brief_columns if is_brief else table.columns)
    ]
    league = context["league"]
    with_badges = trimmings(league).badges.keys() & {row["team"]["id"] for row in table.rows}
    rows, last = [], table.ranked_by
    for row in table.rows:
        team, line = row["team"], row["line"]
        if team["id"] == context.get("highlighted"):
            look = f' class="ours {line}"'
        else:
            look = f' class="{line}"' if line and row is not table.rows[-1] else ""
        words = unbroken(team["name"])
        name = _link(team_page(team["id"]) + season, words) if team_page else escape(words)
        if with_badges:  # a team with none leaves the room for one
            name = (badge(team["id"], league) or '<span class="badge"></span>') + name
        tags = [row["adjustment"] and signed(row["adjustment"]), row["withdrawn"] and _("withdrawn")]
        name += "".join(f"&#32;{_tag(tag)}" for tag in tags if tag)
        figures = "".join(f"<td{look}>{write(row.get(code))}</td>" for code, write, look in columns)
        if letters:
            form = "".join(letters[verdict] for verdict in row["form"])
            name += f'<span class="form">{form}</span>'
            figures += f'<td class="wide form">{form}</td>'
        points = f'<td class="points">{figure(row, last)}</td>'
        rows.append(f"<tr{look}><td>{row['position']}</td>{_name_cell(name)}{figures}{points}</tr>")
    return SafeString("\n".join(rows))


@register.simple_tag(takes_context=True)
def match_rows(context: Context, fixtures: Iterable[Fixture] | Fixture) -> SafeString:
    """The items of a list of matches, or of just one."""
    match_page = _addresses(context, "match")
    rows = (
        _bye(fixture, context.get("competition")) if fixture.is_bye else _match(fixture, match_page)
        for fixture in ([fixtures] if isinstance(fixtures, Fixture) else fixtures)
    )
    return SafeString("\n".join(rows))


def _bye(fixture: Fixture, competition: Any) -> str:
    if competition and competition.format == Format.MIXER:
        words = _("%(name)s sits out") % {"name": fixture.home_name}
    elif fixture.home:
        words = _("%(team)s have a bye") % {"team": fixture.home.name}
    else:
        words = _("A bye, still to be filled")
    return f'<li class="bye">{escape(words)}</li>'


def _side(name: str, *, has_won: bool) -> str:
    words = escape(unbroken(name))
    return f'<span class="won">{words}</span>' if has_won else f"<span>{words}</span>"


def _match(fixture: Fixture, match_page: Callable[[int], str]) -> str:
    counted = as_it_counts(fixture)
    if score := counted.score:
        between = f'<b class="score">{score}</b>'
    elif counted.is_shut:
        between = "<b>–</b>"
    elif fixture.starts_at:
        between = f"<b>{fixture.starts_at.astimezone(get_current_timezone()):%H:%M}</b>"
    else:
        between = "<b>" + escape(_("v")) + "</b>"
    home = _side(fixture.home_name, has_won=counted.winner is Side.HOME)
    away = _side(fixture.away_name, has_won=counted.winner is Side.AWAY)
    note = f"<small>{escape(note_on(fixture, counted))}</small>"
    return f'<li><a href="{match_page(fixture.pk)}">{home}{between}{away}{note}</a></li>'


@register.simple_tag(takes_context=True)
def grid_rows(context: Context, rows: Iterable[GridRow]) -> SafeString:
    team_page, match_page, drawn = _addresses(context, "team"), _addresses(context, "match"), []
    for entry, cells in rows:
        drawn += ["<tr>", _name_cell(_link(team_page(entry.team_id), unbroken(entry.name)))]
        for cell in cells:
            drawn.append('<td class="self">' if cell is None else "<td>")
            for fixture, words, look, remark in cell or ():
                said = escape(words) + (f" <small>{escape(remark)}</small>" if remark else "")
                drawn.append(f'<a href="{match_page(fixture)}" class="{look}">{said}</a>')
            drawn.append("</td>")
        drawn.append("</tr>\n")
    return SafeString("".join(drawn))


@register.simple_tag(takes_context=True)
def position_rows(context: Context, climbs: Iterable[Climb], followed: Named | None) -> SafeString:
    team_page, rows = _addresses(context, "team"), []
    for team, positions in climbs:
        look = ' class="ours"' if team == followed else ""
        places = "".join(f"<td>{position or '–'}</td>" for position in positions)
        rows.append(f"<tr{look}>{_name_cell(_link(team_page(team.id), unbroken(team.name)))}{places}</tr>")
    return SafeString("".join(rows))


register.filter(games_at_tables)


@register.filter
def cells(tally: Tally) -> SafeString:
    """Those under parts/tally_head.html."""
    share = with_decimal_mark(str(tally.percentage)) if tally.played else "–"
    return SafeString(f"<td>{tally.played}</td><td>{tally.won}</td><td>{tally.lost}</td><td>{share}</td>")


@register.simple_tag(takes_context=True)
def average_rows(context: Context, averages: Iterable[Average]) -> SafeString:
    player_page, rows = _addresses(context, "player"), []
    for position, players, teams, tally in averages:
        names = " &amp; ".join(_link(player_page(player.id), player.name) for player in players)
        names += f" <small>{escape(', '.join(unbroken(team.name) for team in teams))}</small>"
        rows.append(f"<tr><td>{position}</td>{_name_cell(names)}{cells(tally)}</tr>")
    return SafeString("".join(rows))


@register.simple_tag(takes_context=True)
def company_rows(context: Context, player_id: int, company: Sequence[tuple[Named, Tally]]) -> SafeString:
    versus = _addresses(context, "players-versus", player_id)
    rows = (f"<tr>{_name_cell(_link(versus(pk), name))}{cells(tally)}</tr>" for (pk, name), tally in company)
    return SafeString("".join(rows))


@register.simple_tag(takes_context=True)
def outing_rows(context: Context, fixtures: Iterable[Fixture], team: Team) -> SafeString:
    match_page, letters, rows = _addresses(context, "match"), _form_letters(), []
    for fixture in fixtures:
        ours = outing(fixture, team)
        if fixture.is_bye:
            about = escape(_("Bye"))
        else:
            where = ours.where if fixture.competition.tier else f"{ours.where} · {fixture.competition}"
            about = (
                f"{_link(match_page(fixture.pk), unbroken(ours.opponents))} <small>{escape(where)}</small>"
            )
            about += f"<br><small>{escape(ours.how)}</small>" if ours.how else ""
        day = escape(written_date(ours.day, "j M")) if ours.day else "–"
        form = "".join(letters[verdict] for verdict in ours.verdicts)
        result = f'<td><span class="form">{form}</span> {ours.score}</td>'
        rows.append(f"<tr><td>{day}</td>{_name_cell(about)}{result}</tr>")
    return SafeString("".join(rows))


@register.simple_tag(takes_context=True)
def rating_rows(context: Context, ratings: Iterable[Rating]) -> SafeString:
    player_page, provisional, rows = _addresses(context, "player"), _tag(_("provisional")), []
    for row in ratings:
        who = _link(player_page(row.pk), row.player.name) + (f" {provisional}" if row.is_provisional else "")
        rows.append(f"<tr>{_name_cell(who)}<td>{row.games}</td><td>{row.rating}</td></tr>")
    return SafeString("".join(rows))


@register.simple_tag(takes_context=True)
def tie_rows(context: Context, ties: Iterable[Tie]) -> SafeString:
    """A column of a bracket. With `enter`, each tie leads to where its result is entered."""
    route = ("scorer-match", context["event"].pk) if context.get("enter") else ("match",)
    match_page, rows = _addresses(context, *route), []
    won = escape(_("won"))
    tick = f' <span class="tick-mark" role="img" aria-label="{won}">✓</span>'
    for tie in ties:
        is_bye = not tie.first.tie
        sides = "\n".join(_place(place, "" if is_bye else tick) for place in tie.places)
        about = escape(_("Bye")) if is_bye else _legs(tie, match_page)
        look = "tie bye" if is_bye else "tie"
        rows.append(f'<li><div class="{look}">{sides}<small class="muted">{about}</small></div></li>')
    return SafeString("\n".join(rows))


def _place(place: Place, tick: str) -> str:
    """Nobody is ticked for a bye."""
    tick = tick if place.won else ""
    look = "won" if tick else "" if place.is_known else "muted"
    score = "" if place.score is None else f"<b>{number(place.score)}</b>"
    return f'<span class="{look}"><span>{escape(unbroken(place.name))}{tick}</span>{score}</span>'


def _legs(tie: Tie, match_page: Callable[[int], str]) -> str:
    name = _("Tie %(number)s") % {"number": tie.first.tie}
    lines = [
        " ".join(
            [_link(match_page(leg.pk), capfirst(leg.leg_name) or name), *map(escape, filter(None, said))]
        )
        for leg, *said in tie.legs
    ]
    if not lines or tie.first.leg_name:
        lines.insert(0, escape(name))
    lines[0] += f" · {escape(tie.note)}" if tie.note else ""
    return " ".join(f"<span>{line}</span>" for line in lines)


@register.simple_tag(takes_context=True)
def squad_rows(context: Context, squad: Iterable[tuple[Named, Tally]], captain: int | None) -> SafeString:
    player_page, rows = _addresses(context, "player"), []
    for (pk, name), tally in squad:
        who = _link(player_page(pk), name) + (" " + _tag(_("captain")) if pk == captain else "")
        rows.append(f"<tr>{_name_cell(who)}{cells(tally)}</tr>")
    return SafeString("".join(rows))


@register.simple_tag(takes_context=True)
def rival_links(context: Context, team_id: int, rivals: Iterable[Named]) -> SafeString:
    versus = _addresses(context, "teams-versus", team_id)
    return SafeString(" ".join(_link(versus(pk), name) for pk, name in rivals))


@register.simple_tag
def printed_matches(night: Night) -> SafeString:
    lines = (map(escape, match) for match in night.matches)
    return SafeString(
        "".join(f"<p><span>{home}</span> <b>{v}</b> <span>{away}</span></p>" for home, v, away in lines)
    )
