"""A hand written move by move, with its deal or without."""

from operator import itemgetter

from games import laws
from games.faults import Illegal
from games.leads import Precedent, leaders
from games.outcomes import Scores
from games.position import Position, Table
from games.referee import racks
from games.referee.hand import HandReferee, mixed_kinds
from games.referee.silences import notes_on_silent_turns
from games.reneges import Evidence, find_renege
from games.statements import Discard, Finish, Miss, Move, Pass, Play, Rack, Statement, Tally
from games.tiles import TileSet
from games.trail import Trail
from games.translation import gettext as _
from games.translation import ngettext
from games.verdict import HandVerdict
from games.words import either, listed


class PlayReferee(HandReferee):
    def __init__(self, table: Table, before: Scores, precedent: Precedent) -> None:
        super().__init__(table, before)
        self.precedent = precedent
        self.position = Position.opening(table, before, None)
        self.trail = Trail(self.position)
        self.deal: dict[int, TileSet] = {}
        self.left: dict[int, Rack] = {}
        self.block_claimed_at: int | None = None
        self.last_rack_line = 0
        self.wanted: set[int] | None = None
        """Once play has stopped, the seats whose racks have to be turned up."""

    def hear(self, statement: Statement, line: int) -> None:
        position = self.position
        if isinstance(statement, Play) and statement.seat == position.turn and not position.end:
            # Nearly every statement is a tile laid in its turn, which needs none of the other checks.
            play = laws.judge_play(position, statement)
            self.trail.add(play, line, position.fitting)
            self.position = position.after_play(play)
        elif isinstance(statement, Rack):
            self._hear_deal(statement) if statement.when == "deal" else self._hear_left(statement, line)
        elif isinstance(statement, (Tally, Finish)):
            raise mixed_kinds(statement)
        else:
            self._hear_move(statement, line)
        if self.position.end and not self.outcome:
            self._settle()

    def running_totals(self) -> Scores:
        return self.position.scores

    def why_not_over(self, number: int) -> str:
        position, names = self.position, self.table.names
        if position.end:
            unshown = listed(names[seat] for seat in racks.unshown(position, self.left))
            message = _("Hand %(hand)s is not over: it needs a “left” line for %(names)s.")
            return message % {"hand": number, "names": unshown}
        if position.turn is None:
            return _("Hand %(hand)s is not over: nobody has led.") % {"hand": number}
        if not position.dealt and not position.drawable and self.rules.stuck != "discard":
            message = _(
                "Hand %(hand)s is not over: nobody is out, and there are no “left” lines to show a block."
            )
        else:
            message = _("Hand %(hand)s is not over: it is %(name)s's turn.")
        return message % {"hand": number, "name": names[position.turn]}

    def hindsight(self) -> Illegal | None:
        return self._renege(count_unseen=self.outcome is not None)

    def notes(self, room: int) -> list[tuple[int, str]]:
        """Until a hand is closed only the tiles shown convict a seat, and counting the rest just warns."""
        notes = []
        if self.missed and room:
            steps = self.trail.without_idling(misses=room).steps()
            notes = notes_on_silent_turns([*steps], self.position)
        if not self.outcome and (warning := self._renege(count_unseen=True)) and not self.hindsight():
            notes.append((warning.line or 0, warning.message))
        return sorted(notes, key=itemgetter(0))

    def verdict(self, room: int) -> HandVerdict:
        left = tuple([rack for _seat, rack in sorted(self.left.items()) if rack.tiles])
        return HandVerdict(*self.result(), self.trail, self.position, left, tuple(self.missed[room:]))

    def _renege(self, *, count_unseen: bool) -> Illegal | None:
        position, trail = self.position, self.trail
        if position.dealt:
            return None
        if self.block_claimed_at:
            trail = trail.first(len(trail.moves))
            for seat in range(self.rules.seats):
                trail.add_omitted_pass(seat, self.block_claimed_at, position.fitting)
        return find_renege(Evidence(trail, position, self.last_rack_line, count_unseen))

    def _settle(self) -> None:
        """Once play has stopped. The hand is scored as soon as the racks that count are known."""
        position = self.position
        if self.wanted is None:
            needs_none = position.dealt or position.end == "target"
            self.wanted = set(() if needs_none else racks.unshown(position, shown=()))
        if self.wanted <= self.left.keys():
            self.outcome = position.outcome()

    def _hear_deal(self, rack: Rack) -> None:
        if self.trail.moves:
            raise Illegal("syntax", _("The deal lines go at the start of the hand, before any move."))
        self.deal[rack.seat] = racks.checked_deal(self.table, rack, self.deal)
        if len(self.deal) == self.rules.seats:
            dealt = [self.deal[seat] for seat in range(self.rules.seats)]
            self.trail.opening = self.position = Position.opening(self.table, self.before, dealt)

    def _check_belongs(self, move: Discard | Miss) -> None:
        blind = self.rules.stuck == "discard"
        if isinstance(move, Discard) and not blind:
            message = _("“%(move)s” has no place here: tiles are discarded only in Blind.")
            raise Illegal("syntax", message % {"move": move})
        if isinstance(move, Miss) and blind:
            message = _("“%(move)s” has no place here: a turn cannot be missed in Blind.")
            raise Illegal("syntax", message % {"move": move})

    def _hear_move(self, move: Move, line: int) -> None:
        if isinstance(move, (Discard, Miss)):
            self._check_belongs(move)
        position = self.position
        if position.end:
            if position.end == "blocked" and isinstance(move, Pass):
                return
            self.check_game_is_on()
            raise laws.hand_over(position)
        if position.turn is None:
            self._check_leader(move.seat)
        elif position.turn != move.seat:
            position = self._pass_round_to(move, line)
            if not position.held[move.seat] and isinstance(move, Pass | Miss):
                return
        move = laws.judge(position, move)
        self.position = position.after(move)
        self.trail.add(move, line, position.fitting)
        if isinstance(move, Miss):
            self.missed.append(line)

    def _check_leader(self, seat: int) -> None:
        names = self.table.names
        if self.deal and not self.position.dealt:
            missing = listed(name for each, name in enumerate(names) if each not in self.deal)
            message = _("There is no deal line for %(names)s: give every seat's or none.")
            raise Illegal("bad_deal", message % {"names": missing})
        allowed, refusal, best = leaders(self.trail.opening, self.precedent)
        if seat not in allowed:
            about = {"rightful": either(names[each] for each in allowed), "name": names[seat], "tile": best}
            raise Illegal("wrong_leader", _(refusal) % about)
        self.leader = seat

    def _pass_round_to(self, move: Move, line: int) -> Position:
        passes = laws.omitted_passes(self.position, move.seat)
        if self.position.held[move.seat] or not isinstance(move, Pass | Miss):
            laws.judge(self.position, move)  # A move that is refused is no evidence that anyone passed.
        for seat in passes:
            self.trail.add_omitted_pass(seat, line, self.position.fitting)
        if passes:
            self.position = self.position.after(self.trail.moves[-1])
        return self.position

    def _hear_left(self, rack: Rack, line: int) -> None:
        if self.deal:
            raise Illegal("syntax", _("A hand with deal lines has no “left” lines: its racks are known."))
        position = self.position
        if not position.end:
            self._check_could_be_blocked()
        tiles = racks.checked_left(position, rack, self.left)
        self.left[rack.seat] = rack
        if not position.end:
            self.block_claimed_at = line
            position = position._replace(end="blocked")
        self.position = position.showing(rack.seat, tiles)
        self.last_rack_line = line

    def _check_could_be_blocked(self) -> None:
        if self.rules.stuck == "discard":
            message = _(
                "It is too early for “left” lines: nobody is out, and a hand of Blind is never blocked."
            )
        elif not self.position.line:
            message = _("It is too early for “left” lines: nobody is out, and nobody has led.")
        elif drawable := self.position.drawable:
            message = ngettext(
                "It is too early for “left” lines: nobody is out, and %(count)s tile can still be drawn.",
                "It is too early for “left” lines: nobody is out, and %(count)s tiles can still be drawn.",
                drawable,
            ) % {"count": drawable}
        else:
            return
        raise Illegal("hand_not_over", message)
