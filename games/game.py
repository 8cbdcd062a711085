"""Playing a game: the deal, the legal moves, and what one seat can see."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from games import laws
from games.faults import Illegal
from games.leads import Precedent, leaders
from games.outcomes import Outcome, Scores, game_winner
from games.position import Position, Table, new
from games.record import MAX_HANDS, Record
from games.rules import Rules
from games.statements import Discard, Draw, Miss, Move, Pass, Play, Rack, Statement
from games.tiles import Line, Tile, TileSet, full_set, pack, unpack
from games.translation import gettext as _


class Seen(NamedTuple):
    """A move as the whole table saw it, so with no drawn tile, and the ends that it was made on."""

    move: Move
    ends: tuple[int, int] | None


class View(NamedTuple):
    """Everything that one seat knows, and nothing else."""

    rules: Rules
    seat: int
    rack: tuple[Tile, ...]
    """In Blind, only the tile that the seat has just turned up."""
    moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    line: Line
    held: tuple[int, ...]
    drawable: int
    scores: Scores
    history: tuple[Seen, ...]

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that may be in another rack or undealt."""
        gone = pack(seen.move.tile for seen in self.history if isinstance(seen.move, Play | Discard))
        return unpack(self.rules.whole_set & ~gone & ~pack(self.rack))


class Game(NamedTuple):
    """A game at one moment, made by `deal`. It never changes: `play` and `next_hand` return another."""

    position: Position
    shuffled: tuple[Tile, ...]
    """This hand's order for dealing and drawing tiles, and in Blind for turning them up."""
    leader: int
    earlier_hands: tuple[tuple[Statement, ...], ...]
    history: tuple[Seen, ...] = ()
    outcome: Outcome | None = None
    """None while the hand is being played."""

    @property
    def rules(self) -> Rules:
        return self.position.table.rules

    @property
    def turn(self) -> int | None:
        """None once the hand is over."""
        return None if self.outcome else self.position.turn

    @property
    def scores(self) -> Scores:
        return self.outcome.totals if self.outcome else self.position.scores

    @property
    def winner(self) -> int | None:
        return game_winner(self.rules, self.scores)

    def legal_moves(self) -> tuple[Move, ...]:
        position = self.position
        seat, rules = position.turn, position.table.rules
        if seat is None or position.end:
            return ()
        rack = self._turned_up(seat) if rules.blind else position.known[seat]
        plays = laws.placings(position, seat, rack)
        if position.drawable and (rules.free_draw or not plays):
            return (*plays, Draw(seat))
        return plays or (Discard(seat, unpack(rack)[0]) if rules.blind else Pass(seat),)

    def play(self, move: Move) -> "Game":
        """Raises `Illegal`. A `Draw` names no tile: the shuffle has decided it."""
        position, shuffled, leader, earlier_hands, history, outcome = self
        if outcome or move.seat != position.turn:
            raise self._not_its_turn()
        if position.table.rules.blind:
            self._check_turned_up(move)
        if isinstance(move, Play):
            move = laws.judge_play(position, move)
            after = position.after_play(move)
        else:
            after = position.after(laws.judge(position, self._in_full(move)))
        history += (new(Seen, (move, position.ends)),)
        outcome = after.outcome() if after.end else None
        return new(Game, (after, shuffled, leader, earlier_hands, history, outcome))

    def next_hand(self, rng: Random) -> "Game":
        """Raises `Illegal` while this hand is being played, and after the game is won."""
        self._check_not_won()
        if not self.outcome:
            raise Illegal("hand_not_over", _("This hand is still being played."))
        precedent = Precedent().after(self.rules, self.leader, self.outcome.winner)
        hands = (*self.earlier_hands, self.statements)
        return _deal_hand(self.position.table, self.scores, precedent, hands, rng)

    def view(self, seat: int) -> View:
        position = self.position
        rules = position.table.rules
        rack = unpack(self._turned_up(seat) if rules.blind else position.known[seat])
        moves = self.legal_moves() if seat == position.turn else ()
        line, held, drawable = position.line, position.held, position.drawable
        return new(View, (rules, seat, rack, moves, line, held, drawable, self.scores, self.history))

    def record(self) -> Record:
        """The game so far, deals included, with no names."""
        return Record(self.rules, ("",) * self.rules.seats, (*self.earlier_hands, self.statements))

    @property
    def statements(self) -> tuple[Statement, ...]:
        """This hand as it is written: what the table saw, and what the shuffle says was dealt and drawn."""
        racks = _racks(self.rules, self.shuffled)
        boneyard = iter(self.shuffled[len(racks) * self.rules.tiles :])
        moves = (seen.move for seen in self.history)
        return (
            *(Rack("deal", seat, unpack(rack)) for seat, rack in enumerate(racks)),
            *(Draw(move.seat, next(boneyard)) if isinstance(move, Draw) else move for move in moves),
        )

    def _first_of(self, tiles: TileSet) -> Tile | None:
        return next((tile for tile in self.shuffled if tile.bit & tiles), None)

    def _turned_up(self, seat: int) -> TileSet:
        """In Blind, the one tile that the seat can see."""
        turned = self._first_of(self.position.known[seat]) if seat == self.turn else None
        return turned.bit if turned else 0

    def _check_not_won(self) -> None:
        if (winner := self.winner) is not None:
            raise laws.game_over(self.position.table, winner, self.scores)

    def _not_its_turn(self) -> Illegal:
        if (seat := self.turn) is None:
            self._check_not_won()
            return laws.hand_over(self.position)
        return Illegal("out_of_turn", _("It is %(name)s's turn.") % {"name": self.position.table.names[seat]})

    def _check_turned_up(self, move: Move) -> None:
        if isinstance(move, (Play, Discard)) and move.tile.bit != self._turned_up(move.seat):
            name = self.position.table.names[move.seat]
            raise Illegal(
                "not_held",
                _("%(tile)s is not the tile that %(name)s turned up.") % {"tile": move.tile, "name": name},
            )

    def _in_full(self, move: Move) -> Move:
        """A draw, with its tile. Refuses what a record may say, but not a table where the engine deals."""
        if isinstance(move, Draw):
            if move.tile:
                name = self.position.table.names[move.seat]
                raise Illegal("cannot_draw", _("%(name)s cannot choose which tile to draw.") % {"name": name})
            return Draw(move.seat, self._first_of(self.position.unseen))
        if isinstance(move, Miss) or (isinstance(move, Discard) and not self.rules.blind):
            raise Illegal("syntax", _("“%(move)s” is not a move in this game.") % {"move": move})
        return move


Player: TypeAlias = Callable[[View, Random], Move]


def deal(rules: Rules, rng: Random) -> Game:
    """A new game, with its first hand dealt."""
    return _deal_hand(Table.seating(rules), (0,) * rules.sides, Precedent(), (), rng)


def random_player(view: View, rng: Random) -> Move:
    return rng.choice(view.moves)


def play_game(rules: Rules, players: Sequence[Player], rng: Random) -> Record:
    """Play until the game is won, or has as many hands as a record may. `players` are in seat order."""
    if len(players) != rules.seats:
        raise ValueError(f"These rules need {rules.seats} players, not {len(players)}.")
    game = deal(rules, rng)
    while True:
        while (seat := game.turn) is not None:
            game = game.play(players[seat](game.view(seat), rng))
        if game.winner is not None or len(game.earlier_hands) + 1 == MAX_HANDS:
            return game.record()
        game = game.next_hand(rng)


def _deal_hand(
    table: Table, scores: Scores, precedent: Precedent, hands: tuple[tuple[Statement, ...], ...], rng: Random
) -> Game:
    rules, shuffled = table.rules, list(full_set(table.rules.top))
    rng.shuffle(shuffled)
    opening = Position.opening(table, scores, _racks(rules, shuffled))
    # Where the rules leave a choice, the first lead is cut for, and later ones go round the table.
    due = rng.randrange(rules.seats) if precedent.due is None else precedent.due
    allowed = leaders(opening, precedent).seats
    leader = due if due in allowed else min(allowed, key=lambda seat: (seat - due) % rules.seats)
    return Game(opening.with_turn(leader), tuple(shuffled), leader, hands)


def _racks(rules: Rules, shuffled: Sequence[Tile]) -> list[TileSet]:
    size = rules.tiles
    return [pack(shuffled[start : start + size]) for start in range(0, size * rules.seats, size)]
