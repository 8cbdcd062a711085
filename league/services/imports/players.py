"""A list of players, and the teams that they are registered with.

Two players may share a name, so a row is a known player only if the team or the contact details agree, or if
that player has no team yet. Any other namesake is offered as a match, like a near miss.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from league.models import Appearance, Player, Registration, Team
from league.services.imports.choosing import choose_season
from league.services.imports.directory import Directory
from league.services.imports.plan import Plan
from league.services.imports.preview import NearMiss
from league.sheets import PlayerRow
from league.sheets.names import KnownNames, name_key
from league.sheets.phones import restored
from league.sheets.problems import quoted


def plan_players(plan: Plan, rows: Sequence[PlayerRow]) -> None:
    choose_season(plan)
    directory = Directory(plan)
    directory.meet_teams(row.team for row in rows)
    roll = Roll(directory)
    found = roll.recognise(rows)
    for row in plan.each(rows):
        _check_email(row, plan)
        player = found.get(id(row)) or roll.offer(row) or plan.add(Player(league=plan.league, name=row.name))
        phone = _whole_number(row, plan) or player.phone
        plan.change(player, {"email": row.email or player.email, "phone": phone})
        plan.confirm(player)
        if team := roll.team_of(row):
            roll.register(player, team)


def _check_email(row: PlayerRow, plan: Plan) -> None:
    try:
        if row.email:
            validate_email(row.email)
    except ValidationError:
        plan.preview.refuse(
            row.place, _("%(cell)s is not an email address.") % {"cell": quoted(row.email or "")}
        )


def _whole_number(row: PlayerRow, plan: Plan) -> str | None:
    phone = row.phone and restored(row.phone, plan.league.time_zone)
    if phone != row.phone:
        message = _("A spreadsheet dropped the 0 or + at the front of this phone number, so it was put back.")
        plan.preview.doubt(row.place, message)
    return phone


def join(plan: Plan, player: Player, team: Team) -> None:
    """Being one of a pair, or entering alone, is no registration."""
    if not (team.pk and player.pk and team.members.filter(pk=player.pk).exists()):
        plan.preview.note(plan.preview.added["registrations"], f"{player}, {team}")
        plan.members.append((team, player))


class Roll:
    """The league's players. Each can be the subject of one row."""

    def __init__(self, directory: Directory) -> None:
        self._directory, self._plan = directory, directory.plan
        self._unclaimed: dict[str, list[Player]] = defaultdict(list)
        for player in self._plan.league.players.order_by("id"):
            self._unclaimed[name_key(player.name)].append(player)
        self._similar = KnownNames(players[0].name for players in self._unclaimed.values())
        spells = Registration.objects.filter(season_id=self._plan.season.pk or 0, ends_on=None)
        self._spells = {spell.player_id: spell for spell in spells.select_related("team", "player")}

    def team_of(self, row: PlayerRow) -> Team | None:
        return self._directory.teams.get(row.team) if row.team else None

    def recognise(self, rows: Sequence[PlayerRow]) -> dict[int, Player]:
        """The surest signs are tried on every row before the weaker ones."""
        found: dict[int, Player] = {}
        signs: list[Callable[[PlayerRow, Player], bool]] = [_same_contact, self._same_team, self._could_be]
        for sign in signs:
            for row in rows:
                namesakes = self._unclaimed[name_key(row.name)]
                if id(row) not in found and (player := next(filter(partial(sign, row), namesakes), None)):
                    found[id(row)] = player
                    namesakes.remove(player)
        return found

    def offer(self, row: PlayerRow) -> Player | None:
        """The player whom the choices take this row to mean, among those it might."""
        names = [row.name, *self._similar.near_misses(row.name)]
        candidates = {
            label_of(player.name, spell.team if (spell := self._spells.get(player.pk)) else None): player
            for name in names
            for player in self._unclaimed[name_key(name)]
        }
        label = label_of(row.name, self.team_of(row))
        meant = self._plan.choices.same_as.get(label, "")
        if player := candidates.get(meant):
            self._unclaimed[name_key(player.name)].remove(player)
        if candidates:
            self._plan.preview.near_misses.append(NearMiss(label, list(candidates), meant if player else ""))
        return player

    def register(self, player: Player, team: Team) -> None:
        plan, spell = self._plan, self._spells.get(player.pk)
        if team.kind != Team.Kind.SQUAD:
            join(plan, player, team)
        elif spell is None:
            plan.add(Registration(player=player, team=team, season=plan.season))
        elif spell.team_id != team.pk:
            self._transfer(spell, team)

    def _transfer(self, spell: Registration, team: Team) -> None:
        """From today. For a player who has not played yet it is only a correction."""
        plan, today = self._plan, self._plan.league.today()
        played = Appearance.objects.filter(
            player=spell.player, game__result__fixture__competition__season=plan.season
        )
        if played.exists() and (spell.starts_on is None or spell.starts_on < today):
            plan.change(spell, {"ends_on": today - timedelta(days=1)})
            plan.add(
                Registration(
                    player=spell.player, team=team, season=plan.season, starts_on=today, signed_on=today
                )
            )
        else:
            plan.change(spell, {"team": team})

    def _same_team(self, row: PlayerRow, player: Player) -> bool:
        team, spell = self.team_of(row), self._spells.get(player.pk)
        return bool(team and spell and spell.team_id == team.pk)

    def _could_be(self, row: PlayerRow, player: Player) -> bool:
        team = self.team_of(row)
        is_free = not team or team.kind != Team.Kind.SQUAD or player.pk not in self._spells
        return is_free and not (row.email and player.email)


def _same_contact(row: PlayerRow, player: Player) -> bool:
    return (row.email or "?").lower() == player.email.lower() or _digits(row.phone or "?") == _digits(
        player.phone
    )


def _digits(phone: str) -> str:
    return phone.replace(" ", "").lstrip("0+")


def label_of(name: str, team: Team | None) -> str:
    return f"{name} ({team})" if team else name
