"""A hand as a score sheet has it: points, who went out and the pips left, but no tiles."""

from games.faults import Illegal
from games.outcomes import Outcome, Scores, add_points, game_winner, seats_that_count, settle
from games.position import Table
from games.referee.hand import HandReferee, mixed_kinds
from games.rules import Rules
from games.statements import Finish, Statement, Tally
from games.tiles import full_set
from games.translation import gettext as _
from games.verdict import HandVerdict
from games.words import listed


class SheetReferee(HandReferee):
    def __init__(self, table: Table, before: Scores) -> None:
        super().__init__(table, before)
        self.scores = before
        self.scored: list[Tally] = []
        self.finish: Finish | None = None
        self.pips: dict[int, int] = {}

    def hear(self, statement: Statement, line: int) -> None:
        match statement:
            case Tally(what="scored"):
                self._hear_points(statement)
            case Tally():
                self._hear_pips(statement.seat, statement.number)
            case Finish():
                self._hear_finish(statement)
            case _:
                raise mixed_kinds(statement)
        if self.finish and not self._uncounted(self.finish):
            self.outcome = settle(self.rules, self.scores, self.finish.seat, self.pips)

    def running_totals(self) -> Scores:
        return self.scores

    def why_not_over(self, number: int) -> str:
        if not self.finish:
            message = _("Hand %(hand)s is not over: it does not say who went out, or that it was blocked.")
            return message % {"hand": number}
        names = listed(self.table.names[seat] for seat in self._uncounted(self.finish))
        message = _("Hand %(hand)s is not over: it needs the pips of %(names)s.")
        return message % {"hand": number, "names": names}

    def verdict(self, room: int) -> HandVerdict:
        pips = [Tally("pips", seat, number) for seat, number in sorted(self.pips.items())]
        ending: tuple[Statement, ...] = (self.finish, *pips) if self.finish else ()
        return HandVerdict(*self.result(), summary=(*self.scored, *ending))

    def _uncounted(self, finish: Finish) -> list[int]:
        return [seat for seat in seats_that_count(self.rules, finish.seat) if seat not in self.pips]

    def _hear_points(self, tally: Tally) -> None:
        if not self.rules.in_play:
            message = _("“%(statement)s” has no place here: this game has no points during play.")
            raise Illegal("syntax", message % {"statement": tally})
        if self.finish:
            message = _("“%(statement)s” must come before “%(finish)s”.")
            raise Illegal("syntax", message % {"statement": tally, "finish": self.finish})
        self.check_game_is_on()
        self.scored.append(tally)
        self.scores = add_points(self.rules, self.scores, self.rules.side_of(tally.seat), tally.number)
        if (winner := game_winner(self.rules, self.scores)) is not None:
            self.outcome = Outcome("target", winner, self.scores)

    def _hear_finish(self, finish: Finish) -> None:
        if finish.seat is None and self.rules.stuck == "discard":
            raise Illegal("syntax", _("A hand of Blind is never blocked: somebody always goes out."))
        self.check_game_is_on()
        if self.finish:
            message = _("The hand is over: it ended with “%(finish)s”.")
            raise Illegal("hand_over", message % {"finish": self.finish})
        self.finish = finish

    def _hear_pips(self, seat: int, pips: int) -> None:
        name = self.table.names[seat]
        if not self.finish:
            message = _("Say who went out, or write “blocked”, before %(name)s's pips.")
            raise Illegal("syntax", message % {"name": name})
        if seat in self.pips:
            raise Illegal("syntax", _("%(name)s's pips were already given.") % {"name": name})
        if pips and seat in _emptied(self.rules, self.finish.seat):
            message = _("%(name)s went out, so cannot have %(pips)s left.")
            raise Illegal("bad_deal", message % {"name": name, "pips": pips})
        if pips > (most := most_pips(self.rules, racks=1)):
            message = _("%(name)s cannot have %(pips)s pips: no rack holds more than %(most)s.")
            raise Illegal("bad_deal", message % {"name": name, "pips": pips, "most": most})
        total = pips + sum(self.pips.values())
        if total > (most := most_pips(self.rules, racks=len(self.pips) + 1)):
            message = _(
                "With %(name)s's %(pips)s the pips come to %(total)s, but those racks hold %(most)s at most."
            )
            raise Illegal("bad_deal", message % {"name": name, "pips": pips, "total": total, "most": most})
        self.pips[seat] = pips


def _emptied(rules: Rules, out: int | None) -> list[int]:
    return [] if out is None else list(rules.out_together(out))


def most_pips(rules: Rules, racks: int) -> int:
    """Where seats draw, racks grow, and only the set bounds them."""
    weights = sorted((tile.pips for tile in full_set(rules.top)), reverse=True)
    return sum(weights if rules.stuck == "draw" else weights[: racks * rules.tiles])
