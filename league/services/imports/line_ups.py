"""From the games in a file to a card, with its players found in the league or added to it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from league.competition.matches import Side, ahead
from league.models import Player, Registration, Team
from league.queries.facts import key_of
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan
from league.services.imports.players import label_of
from league.services.imports.preview import NearMiss
from league.services.results import Card, CardGame, Seat
from league.sheets.cards import GameRow
from league.sheets.names import KnownNames, name_key


class LineUps:
    """A name is that of one of the team's players, or else of somebody with no team, or else is new."""

    def __init__(self, meetings: Sequence[Meeting], plan: Plan) -> None:
        self._plan = plan
        self._seats: dict[tuple[int, str], Seat] = {}
        self.known: set[Seat] = set()
        written = [(team, name) for meeting in meetings if meeting.games for team, name in _named_in(meeting)]
        if not written:
            return
        self._squads: dict[int, dict[str, Player]] = defaultdict(dict)  # by the team's `key_of`, and by name
        self._namesakes: dict[str, dict[str, Player]] = defaultdict(dict)  # by name, and by label
        self._free: dict[str, list[Player]] = defaultdict(list)
        self._read_players()
        uses = Counter((id(team), name_key(name)) for team, name in written)
        for team, name in sorted(written, key=lambda its: -uses[id(its[0]), name_key(its[1])]):
            if (id(team), name_key(name)) not in self._seats:
                player = self._player(team, name)
                self._seats[id(team), name_key(name)] = player.pk or plan.newcomer(str(id(player)), player)
        self.known = set(self._seats.values())

    def cards(self, meeting: Meeting) -> Iterator[Card]:
        """With all of the file's detail, and then with less, for a card format that has no room for it."""
        assert meeting.card
        ending = Card(outcome=meeting.card.outcome, awarded_to=meeting.card.awarded_to)
        games = tuple(
            replace(
                unseated(game),
                home_players=self._seated(meeting, Side.HOME, game.home_players),
                away_players=self._seated(meeting, Side.AWAY, game.away_players),
            )
            for game in meeting.games
        )
        yield replace(ending, games=games)
        winners = tuple(replace(game, home_score=None, away_score=None) for game in games)
        yield replace(ending, games=winners)
        lines = groupby(winners, attrgetter("line"))
        yield replace(ending, games=tuple(_as_one(list(its)) for _, its in lines))

    def _seated(self, meeting: Meeting, side: Side, names: Sequence[str]) -> tuple[Seat, ...]:
        entry = meeting.home if side is Side.HOME else meeting.away
        assert entry
        return tuple(self._seats[id(entry.team), name_key(name)] for name in names)

    def _read_players(self) -> None:
        players = self._plan.league.players.in_bulk()
        spells = Registration.objects.filter(season_id=self._plan.season.pk or 0).select_related("team")
        members = Team.members.through.objects.filter(team__league=self._plan.league)
        for spell in spells:
            self._join(players[spell.player_id], spell.team)
        for member in members:
            self._squads[member.team_id][name_key(players[member.player_id].name)] = players[member.player_id]
        registered = {spell.player_id for spell in spells}
        for player in (player for pk, player in players.items() if pk not in registered):
            self._free[name_key(player.name)].append(player)

    def _join(self, player: Player, team: Team) -> None:
        self._squads[key_of(team)][name_key(player.name)] = player
        self._namesakes[name_key(player.name)][label_of(player.name, team)] = player

    def _player(self, team: Team, name: str) -> Player:
        plan = self._plan
        if player := self._squads[key_of(team)].get(name_key(name)) or self._meant(team, name):
            return player
        player = self._take_free(team, name) or plan.add(
            Player(league=plan.league, name=name, is_guessed=True)
        )
        if team.kind == Team.Kind.SQUAD:
            plan.add(Registration(player=player, team=team, season=plan.season))
        self._join(player, team)
        return player

    def _take_free(self, team: Team, name: str) -> Player | None:
        """Of namesakes with no team this season, one who has played for this team before comes first."""
        free = self._free[name_key(name)]
        if len(free) > 1:
            free.sort(key=lambda player: not player.registrations.filter(team=team.pk or 0).exists())
        return free.pop(0) if free else None

    def _meant(self, team: Team, name: str) -> Player | None:
        """A near miss in the same team, or a namesake in another, is offered."""
        squad = self._squads[key_of(team)]
        near = KnownNames(player.name for player in squad.values()).near_misses(name)
        candidates = {label_of(other, team): squad[name_key(other)] for other in near} | self._namesakes[
            name_key(name)
        ]
        label = label_of(name, team)
        meant = self._plan.choices.same_as.get(label, "")
        if candidates:
            self._plan.preview.near_misses.append(
                NearMiss(label, list(candidates), meant * (meant in candidates))
            )
        return candidates.get(meant)


def unseated(game: GameRow) -> CardGame:
    home, away = game.scores or (None, None)
    return CardGame(
        line=game.line,
        winner=game.winner,
        drawn=game.winner is None,
        conceded=game.conceded,
        home_score=home,
        away_score=away,
    )


def _named_in(meeting: Meeting) -> Iterator[tuple[Team, str]]:
    assert meeting.home
    assert meeting.away
    for game in meeting.games:
        yield from ((meeting.home.team, name) for name in game.home_players)
        yield from ((meeting.away.team, name) for name in game.away_players)


def _as_one(games: Sequence[CardGame]) -> CardGame:
    """A best of three, as the one game that it decides."""
    home, away = (sum(game.winner is side for game in games) for side in Side)
    winner = ahead(home, away)
    return replace(
        games[-1], winner=winner, drawn=winner is None, conceded=games[-1].conceded and bool(winner)
    )
