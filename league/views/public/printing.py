"""Sheets for the pub wall. Each is one side of A4, but for a large draw."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.models import Competition, Entry, Fixture, League, Team
from league.models.competitions import Format
from league.queries import match_lists
from league.queries.cups.brackets import Bracket
from league.queries.listings import listed
from league.queries.outcomes import as_it_counts
from league.templatetags.remembered import written_date
from league.views import links
from league.views.access import league_page, page
from league.views.cups.brackets import ShownBracket
from league.views.public import type_sizes
from league.views.public.blank_cards import blank_card
from league.views.public.choosing import chosen_season
from league.views.public.type_sizes import Night
from league.views.standings import Table, competition_of, notes_on


@league_page
def share(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    tables = Table(competition, []).by_section if competition.format != Format.KNOCKOUT else []
    return page(request, "public/share", competition=competition, sections=tables[:-1])


@league_page
def table(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    if competition.format == Format.KNOCKOUT:
        raise Http404
    table = Table.asked_for(request, competition)
    adjustments, withdrawn = notes_on(table).values()
    names = [row["team"]["name"] for row in table.rows]
    notes = [*table.reasons, *(f"{each.entry} {each.reason}" for each in adjustments), *map(str, withdrawn)]
    return _sheet(
        request,
        "table",
        competition.get_absolute_url() + table.query,
        size=type_sizes.for_table(names, notes),
        competition=competition,
        table=table,
        adjustments=adjustments,
        withdrawn=withdrawn,
    )


@league_page
def fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    if competition.format == Format.KNOCKOUT:
        draw = ShownBracket(Bracket(competition))
        return _sheet(
            request, "draw", competition.get_absolute_url(), size=8, competition=competition, draw=draw
        )
    matches = [f for f in listed(competition.fixtures.by_night()) if not f.is_bye and not _is_off(f)]
    entries = list(competition.entries.all())
    key: dict[Entry, int] = {}
    nights = _nights(matches, key)
    columns = max((1, 2, 3), key=lambda columns: type_sizes.for_nights(columns, nights))
    size = type_sizes.for_nights(columns, nights)
    if size < type_sizes.SMALLEST:  # so teams go by their numbers in a key
        key = {entry: number for number, entry in enumerate(entries, 1)}
        nights = _nights(matches, key)
        size = type_sizes.for_numbered_nights(nights, len(key))
    return _sheet(
        request,
        "fixtures",
        reverse("fixtures", args=[league.slug, pk]),
        size=size,
        columns=columns,
        competition=competition,
        nights=nights,
        key=key,
    )


def _is_off(fixture: Fixture) -> bool:
    return fixture.withdrawn is not None and as_it_counts(fixture).meaning is None


def _nights(fixtures: Sequence[Fixture], key: dict[Entry, int]) -> list[Night]:
    """By the day on which they are played. With a key, sides are numbers and scores are left out."""

    @cache
    def day_of(start: datetime) -> str:
        return written_date(localdate(start), "D j M Y")

    def heading(fixture: Fixture) -> str:
        if fixture.starts_at:
            return day_of(fixture.starts_at)
        if fixture.round and not fixture.is_postponed:
            fixture.round.competition = fixture.competition  # which its name depends on
            return str(fixture.round)
        return _("To be arranged")

    def written(f: Fixture) -> tuple[str, str, str]:
        if not key:
            return f.home_name, as_it_counts(f).score or _("v"), f.away_name
        home, away = (
            "+".join(str(key[entry]) for entry in side if entry) or "?"
            for side in ((f.home, f.home_partner), (f.away, f.away_partner))
        )
        return home, _("v"), away

    in_order = sorted(fixtures, key=lambda fixture: fixture.is_postponed)
    return [Night(words, [written(fixture) for fixture in run]) for words, run in groupby(in_order, heading)]


@league_page
def team_fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    team = get_object_or_404(league.teams, pk=pk)
    season = chosen_season(request, league, list(team.entries.values_list("competition__season", flat=True)))
    matches = match_lists.matches_of(team.entries.filter(competition__season=season))
    in_order = match_lists.in_a_teams_order(matches)
    every = listed(in_order, competition=Competition.objects.all(), venue=league.clubs.all())
    shown = [fixture for fixture in every if not _is_off(fixture)]
    size = type_sizes.for_team([_opponents(fixture, team) for fixture in shown])
    path = reverse("team", args=[league.slug, pk])
    return _sheet(request, "team", path, size=size, team=team, season=season, fixtures=shown)


def _opponents(fixture: Fixture, team: Team) -> str:
    """As the sheet has them."""
    names = fixture.away_name if fixture.side_of(team.pk) is Side.HOME else fixture.home_name
    return names if fixture.competition.tier else f"{fixture.competition}: {names}"


@league_page
def card(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    fixture = get_object_or_404(Fixture.objects.of(league).in_full(), pk=pk)
    if fixture.is_bye:
        raise Http404
    return _sheet(request, "card", fixture.get_absolute_url(), fixture=fixture, **blank_card(fixture.card))


def _sheet(request: HttpRequest, name: str, path: str, /, *, size: float, **context: object) -> HttpResponse:
    """`size` is the biggest type that would fit, and `path` is where the QR code leads."""
    address = links.absolute(request, path)
    return page(
        request,
        f"public/print/{name}",
        size=type_sizes.nearest(size),
        back=path,
        address=address,
        qr=links.public_qr_code(address),
        **context,
    )
