"""A player's own figures, and the averages."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from league.competition.cards import KINDS
from league.forms.fields import whole_number
from league.models import Entry, League, Season
from league.models.games import KIND_NAMES
from league.queries import match_lists
from league.queries.average_choices import A_SIDE, choices_in, section_called, sections_in
from league.queries.averages import Scope, pair_averages, player_averages
from league.queries.listings import listed
from league.queries.played import Tally, in_order
from league.queries.players import career, rivalry, tablemates
from league.views.access import league_page, page
from league.views.public.choosing import chosen, chosen_season

PAGE_SIZE = 100
MOST_OPPONENTS = 120
MOST_MEETINGS = 10


@league_page
def player(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    player = get_object_or_404(league.players.select_related("rating").defer("email", "phone"), pk=pk)
    seasons = career(league, player)
    registered = player.registrations.filter(is_approved=True)
    among = [*(row.season.id for row in seasons if row.season), *registered.values_list("season", flat=True)]
    season = chosen_season(request, league, among)
    if "friendlies" in request.GET:
        season = None
    spells = list(registered.filter(season=season).select_related("team"))
    teams = [spell.team_id for spell in spells if not spell.ends_on or spell.ends_on >= league.today()]
    entries = Entry.objects.filter(competition__season=season)
    own = entries.filter(team__in=[*teams, *player.member_of.values_list("pk", flat=True)])
    to_come = match_lists.to_come(
        league, match_lists.matches_of(list(own.order_by().values_list("pk", flat=True)))
    )
    shown = next((row for row in seasons if (row.season and row.season.id) == (season and season.pk)), None)
    sections = shown.sections if shown else []
    section = _chosen_section(request, league, season)
    met = tablemates(player, season, section)
    return page(
        request,
        "public/player",
        player=player,
        season=season,
        spells=spells,
        section=section,
        sections=sections,
        tally=dict(sections).get(section, Tally()) if section else shown.tally if shown else Tally(),
        career=seasons,
        in_all=sum((row.tally for row in seasons), Tally()),
        partners=met.partners,
        in_triples=met.in_triples,
        opponents=met.opponents[:MOST_OPPONENTS],
        next_match=next(iter(listed(to_come[:1], venue=league.clubs.all())), None),
    )


@league_page
def versus(request: HttpRequest, league: League, pk: int, other_id: int) -> HttpResponse:
    player, other = (get_object_or_404(league.players.only("name", "league"), pk=n) for n in (pk, other_id))
    if player == other:
        raise Http404
    record = rivalry(league, player, other)
    meetings = record.meetings[:MOST_MEETINGS]
    return page(
        request, "public/players_versus", player=player, other=other, record=record, meetings=meetings
    )


@league_page
def averages(request: HttpRequest, league: League, of_pairs: bool = False) -> HttpResponse:
    seasons = list(league.seasons.all())
    friendlies = request.GET.get("competition") == "friendlies"
    season = chosen(request, "season", seasons) or league.current_season()
    competitions = list(season.competitions.only("name", "season")) if season else []
    competition = None if friendlies else chosen(request, "competition", competitions)
    minimum = whole_number(request.GET, "minimum")
    within = None if friendlies else season
    section = None if friendlies else _chosen_section(request, league, season)
    a_side, choices = None if of_pairs else _chosen_kind(request), choices_in(league, within)
    scope = Scope(league, within, competition, section=section, a_side=a_side)
    kinds = [] if of_pairs else sorted({*choices.a_side, *filter(None, [a_side])})
    found = (pair_averages if of_pairs else player_averages)(scope, minimum)
    return page(
        request,
        "public/averages",
        of_pairs=of_pairs,
        scope=scope,
        season=season,
        seasons=seasons,
        competitions=competitions,
        sections=in_order([*choices.sections, *filter(None, [section])]),
        kinds=[(players, KINDS[players], KIND_NAMES[players]) for players in kinds],
        kind=KIND_NAMES[a_side] if a_side else "",
        asked=minimum,
        misread=request.GET.get("minimum", "").strip() and minimum is None,
        minimum=found.minimum,
        shown=Paginator(found.rows, PAGE_SIZE).get_page(request.GET.get("page")),
    )


def _chosen_section(request: HttpRequest, league: League, season: Season | None) -> str | None:
    if not (asked := request.GET.get("section")):
        return None
    if section := section_called(asked, sections_in(league, season)):
        return section
    raise Http404


def _chosen_kind(request: HttpRequest) -> int | None:
    """As players a side."""
    if (asked := request.GET.get("kind")) and asked not in A_SIDE:
        raise Http404
    return A_SIDE.get(asked or "")
