"""Playing a game: the deal, the legal moves, and what one seat can see."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from games import laws
from games.faults import Illegal
from games.leads import Precedent, leaders
from games.outcomes import Outcome, Scores, game_winner
from games.position import Position, Table
from games.record import MAX_HANDS, Record
from games.rules import Rules
from games.statements import Discard, Draw, Miss, Move, Pass, Play, Rack, Statement
from games.tiles import Line, Tile, TileSet, full_set, pack, unpack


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
    """This hand's order for drawing tiles, and in Blind for turning them up."""
    leader: int
    earlier_hands: tuple[tuple[Statement, ...], ...]
    statements: tuple[Statement, ...]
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
        position, seat = self.position, self.turn
        if seat is None:
            return ()
        rack = self._face_up(seat)
        plays = [
            play for tile in unpack(rack & position.fitting) for play in laws.placings(position, seat, tile)
        ]
        if position.drawable and (self.rules.free_draw or not plays):
            return (*plays, Draw(seat))
        if plays:
            return tuple(plays)
        return (Discard(seat, unpack(rack)[0]) if self.rules.stuck == "discard" else Pass(seat),)

    def play(self, move: Move) -> "Game":
        """Raises `Illegal`. A `Draw` names no tile: the shuffle has decided it."""
        self._check_on_offer(move)
        position = self.position
        if isinstance(move, Draw):
            made = laws.judge(position, Draw(move.seat, self._first_of(position.unseen)))
        else:
            made = move = laws.judge(position, move)
        after = position.after(made)
        return self._replace(
            position=after,
            statements=(*self.statements, made),
            history=(*self.history, Seen(move, position.ends)),
            outcome=after.outcome() if after.end else None,
        )

    def next_hand(self, rng: Random) -> "Game":
        """Raises `Illegal` while this hand is being played, and after the game is won."""
        self._check_not_won()
        if not self.outcome:
            raise Illegal("hand_not_over", "This hand is still being played.")
        precedent = Precedent().after(self.rules, self.leader, self.outcome.winner)
        hands = (*self.earlier_hands, self.statements)
        return _deal_hand(self.position.table, self.scores, precedent, hands, rng)

    def view(self, seat: int) -> View:
        position = self.position
        return View(
            rules=self.rules,
            seat=seat,
            rack=unpack(self._face_up(seat)),
            moves=self.legal_moves() if seat == self.turn else (),
            line=position.line,
            held=position.held,
            drawable=position.drawable,
            scores=self.scores,
            history=self.history,
        )

    def record(self) -> Record:
        """The game so far, deals included, with no names."""
        return Record(self.rules, ("",) * self.rules.seats, (*self.earlier_hands, self.statements))

    def _first_of(self, tiles: TileSet) -> Tile | None:
        return next((tile for tile in self.shuffled if tile.bit & tiles), None)

    def _face_up(self, seat: int) -> TileSet:
        rack = self.position.known[seat]
        if self.rules.stuck != "discard":
            return rack
        turned = self._first_of(rack) if seat == self.turn else None
        return turned.bit if turned else 0

    def _check_not_won(self) -> None:
        if (winner := self.winner) is not None:
            raise laws.game_over(self.position.table, winner, self.scores)

    def _check_on_offer(self, move: Move) -> None:
        """What the laws allow in a record, but not at a table where the engine holds the tiles."""
        seat, names, blind = self.turn, self.position.table.names, self.rules.stuck == "discard"
        if seat is None:
            self._check_not_won()
            raise laws.hand_over(self.position)
        if move.seat != seat:
            raise Illegal("out_of_turn", f"It is {names[seat]}'s turn.")
        if isinstance(move, Miss) or (isinstance(move, Discard) and not blind):
            raise Illegal("syntax", f"“{move}” is not a move in this game.")
        if isinstance(move, Draw) and move.tile:
            raise Illegal("cannot_draw", f"{names[seat]} cannot choose which tile to draw.")
        if blind and isinstance(move, Play | Discard) and move.tile.bit != self._face_up(seat):
            raise Illegal("not_held", f"{move.tile} is not the tile that {names[seat]} turned up.")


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
    racks = [pack(shuffled[seat * rules.tiles :][: rules.tiles]) for seat in range(rules.seats)]
    opening = Position.opening(table, scores, racks)
    # Where the rules leave a choice, the first lead is cut for, and later ones go round the table.
    due = rng.randrange(rules.seats) if precedent.due is None else precedent.due
    leader = min(leaders(opening, precedent).seats, key=lambda seat: (seat - due) % rules.seats)
    dealt = tuple(Rack("deal", seat, unpack(rack)) for seat, rack in enumerate(racks))
    return Game(opening._replace(turn=leader), tuple(shuffled), leader, hands, dealt)
