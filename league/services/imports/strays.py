"""What came in only with a slip, and goes with it: a team and its pub, a division, a week or a player."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.db.models import Model, Q
from django.utils.translation import gettext as _

from league.models import Appearance, Club, Competition, Entry, Fixture, Player, Registration, Team
from league.models.results import Step
from league.queries.uses import in_use
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan, Row
from league.services.imports.players import label_of
from league.services.imports.preview import about
from league.sheets.names import name_key
from league.sheets.problems import WHOLE_FILE
from league.sheets.pubs import pub_in


def remove_strays(meetings: Sequence[Meeting], is_stray: Callable[[Entry], bool], plan: Plan) -> None:
    _remove_players(meetings, plan)
    if fixtures := plan.removed[Fixture]:
        listed = {id(side) for meeting in meetings for side in (meeting.home, meeting.away)}
        sides = (side for fixture in fixtures for side in (fixture.home, fixture.away) if side)
        _remove_teams(
            [s for s in sides if id(s) not in listed and (s.is_guessed or is_stray(s))], is_stray, plan
        )
        used = {meeting.fixture.round for meeting in meetings if meeting.fixture and meeting.fixture.round_id}
        for week in _unused(
            [fixture.round for fixture in fixtures if fixture.round and fixture.round not in used], plan
        ):
            plan.remove(week, about(week.competition, week))
        named = {id(meeting.competition) for meeting in meetings}
        for division in _unused([f.competition for f in fixtures if id(f.competition) not in named], plan):
            plan.remove(division)
    _stop_offering(plan)


def _unused(rows: Sequence[Row], plan: Plan) -> list[Row]:
    """Those that nothing will rest on, once the plan's other removals are made."""
    if not (by_id := {row.pk: row for row in rows}):
        return []
    gone: dict[type[Model], Q] = {
        model: Q(pk__in=[row.pk for row in its]) for model, its in plan.removed.items()
    }
    gone[Registration] = Q(player__in=plan.removed[Player])
    used = in_use(type(rows[0]), by_id, gone)
    return [row for pk, row in by_id.items() if pk not in used]


def _remove_teams(sides: Sequence[Entry], is_stray: Callable[[Entry], bool], plan: Plan) -> None:
    entries = _unused(sides, plan)
    for entry in entries:
        plan.remove(entry, about(entry, entry.competition))
    strays = [e.team for e in entries if is_stray(e) and (e.team.is_guessed or not e.is_guessed)]
    for team in _unused([team for team in strays if not team.captain_id], plan):
        plan.remove(team)
    for team in dict.fromkeys(team for team in strays if team not in plan.removed[Team]):
        if not team.entries.exclude(pk__in=[entry.pk for entry in entries]).exists():
            message = _(
                "%(team)s has no matches left, but stays in the list of teams, as it has players, fees or a "
                "captain. If its name is a slip, merge it into the right team."
            )
            plan.preview.warn(WHOLE_FILE, message % {"team": team})
    taken = {row.club_id for row in plan.rows() if isinstance(row, Team)}
    pubs = [t.club for t in plan.removed[Team] if t.club and t.club_id not in taken and _is_guess(t.club, t)]
    for pub in _unused(pubs, plan):
        plan.remove(pub)


def _is_guess(pub: Club, team: Team) -> bool:
    return not pub.has_details and name_key(pub.name) == name_key(pub_in(team.name))


def _remove_players(meetings: Sequence[Meeting], plan: Plan) -> None:
    """Those who were only ever on imported cards that no longer count."""
    rewritten = [
        draft.fixture for draft in plan.drafts if draft.card.games or draft.fixture.pk in plan.replaced
    ]
    outgoing = [fixture.latest_id for fixture in (*plan.removed[Fixture], *rewritten) if fixture.latest_id]
    if not outgoing:
        return
    seated = {
        seat
        for m in meetings
        if m.card
        for game in m.card.games
        for seat in (*game.home_players, *game.away_players)
    }
    players = Player.objects.filter(
        is_guessed=True, email="", phone="", appearances__game__result__in=outgoing
    )
    absent = {player.pk: player for player in players.distinct() if player.pk not in seated}
    is_past = Q(game__result__in=outgoing) | Q(game__result__counts_for=None, game__result__latest_for=None)
    but_for = {Appearance: is_past & Q(game__result__step=Step.IMPORTED), Registration: Q(season=plan.season)}
    for pk in sorted(absent.keys() - in_use(Player, absent, but_for)):
        plan.remove(absent[pk])


def _stop_offering(plan: Plan) -> None:
    """A name that goes is no longer one that another could be a slip for."""
    preview = plan.preview
    gone = {row.name for model in (Team, Competition) for row in plan.removed[model]}
    spells = Registration.objects.filter(player__in=plan.removed[Player]).select_related("player", "team")
    gone |= {label_of(spell.player.name, spell.team) for spell in spells}
    offers = (
        replace(near, candidates=[c for c in near.candidates if c not in gone])
        for near in preview.near_misses
    )
    preview.near_misses = [near for near in offers if near.candidates]
    preview.team_names = [name for name in preview.team_names if name not in gone]
