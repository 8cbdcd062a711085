"""A hand played to its end at random, many times faster than `Game` can.

This repeats the engine's rules of play on bare numbers. A test holds the two to the same results.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from typing import TypeAlias

from games.outcomes import Scores, add_points, settle
from games.rules import Rules
from games.tiles import Halves, Line, TileSet, pips_in, unpack

Tip: TypeAlias = int
"""An end of the line: twice its number, and one more if it is on a double."""

Chance: TypeAlias = Callable[[], float]
"""`Random.random`."""


def tips(line: Line) -> tuple[Tip, Tip]:
    return _tip(*line[0]), _tip(*line[-1][::-1])


def _tip(outer: int, inner: int) -> Tip:
    return outer * 2 + (outer == inner)


def _lying(tip: Tip) -> Halves:
    """A tile that makes this tip, its outer half first."""
    return tip // 2, tip // 2 if tip % 2 else -1


class _Plays(dict[TileSet, tuple[tuple[TileSet, Tip], ...]]):
    """For some tiles that fit one number, each way to lay one and the tip it leaves. Filled on demand."""

    def __init__(self, needs: int, matadors: TileSet) -> None:
        self.needs, self.matadors = needs, matadors

    def __missing__(self, tiles: TileSet) -> tuple[tuple[TileSet, Tip], ...]:
        self[tiles] = tuple(
            (tile.bit, _tip(outer, inner))
            for tile in unpack(tiles)
            for inner, outer in dict.fromkeys([(tile.high, tile.low), (tile.low, tile.high)])
            if inner == self.needs or tile.bit & self.matadors
        )
        return self[tiles]


class Playouts:
    """The tables for one set of rules, looked up by tip. Made by `playouts_for`."""

    def __init__(self, rules: Rules) -> None:
        join, in_play, every_tip = rules.join, rules.in_play, range(2 * rules.top + 2)
        plays = [_Plays(needs, join.matadors) for needs in join.needs]
        self.rules = rules
        self.fits = [join.fits[tip // 2] for tip in every_tip]
        self.plays = [plays[tip // 2] for tip in every_tip]
        self.points = in_play and [
            [in_play((_lying(left), _lying(right)[::-1])) for right in every_tip] for left in every_tip
        ]
        together = rules.teams and rules.rule_set.both_partners_go_out
        self.goes_out_with = [(seat + 2) % 4 if together else seat for seat in range(rules.seats)]
        self.next_seat = [(seat + 1) % rules.seats for seat in range(rules.seats)]

    def finish(
        self,
        racks: list[TileSet],
        boneyard: list[TileSet],
        ends: tuple[Tip, Tip],
        seat: int,
        scores: Scores,
        chance: Chance,
    ) -> Scores:
        """The game's totals once the hand is over, from just after `seat` has laid a tile.

        The lists are used up. `boneyard` has only what may be drawn, and is drawn from its end.
        Nobody draws by choice. The loop is in one piece because a call would cost as much as a move.
        """
        rules, fits, plays, points = self.rules, self.fits, self.plays, self.points
        next_seat, goes_out_with, blind = self.next_seat, self.goes_out_with, rules.blind
        left, right = ends
        rack = racks[seat]
        while not (points and max(scores) >= rules.target):
            if not rack and not racks[goes_out_with[seat]]:
                return self._settled(racks, seat, scores)
            last, seat = seat, next_seat[seat]
            fitting, rack = fits[left] | fits[right], racks[seat]
            playable = rack & fitting
            if blind:
                rack, playable = _turn_up(rack, fitting, chance)
                if not playable:
                    racks[seat] = 0
                    continue
            while not playable:
                if boneyard:
                    racks[seat] = rack = rack | boneyard.pop()
                elif seat == last:
                    return self._settled(racks, None, scores)
                else:
                    seat = next_seat[seat]
                    rack = racks[seat]
                playable = rack & fitting
            on_left, on_right = plays[left][playable & fits[left]], plays[right][playable & fits[right]]
            lefts = len(on_left)
            pick = floor(chance() * (lefts + len(on_right)))
            if pick < lefts:
                tile, left = on_left[pick]
            else:
                tile, right = on_right[pick - lefts]
            racks[seat] = rack = rack ^ tile
            if points and (made := points[left][right]):
                scores = add_points(rules, scores, rules.side_of(seat), made)
        return scores

    def scoring_tiles(self, tiles: TileSet, ends: tuple[Tip, Tip]) -> dict[int, TileSet]:
        """Those of the tiles that could score on these ends, by the points."""
        scoring: dict[int, TileSet] = {}
        for end, other in (ends, ends[::-1]):
            for tile, tip in self.plays[end][tiles & self.fits[end]]:
                if self.points and (points := self.points[tip][other]):
                    scoring[points] = scoring.get(points, 0) | tile
        return scoring

    def _settled(self, racks: Sequence[TileSet], out: int | None, scores: Scores) -> Scores:
        return settle(self.rules, scores, out, dict(enumerate(map(pips_in, racks)))).totals


playouts_for = lru_cache(maxsize=8)(Playouts)


def _turn_up(rack: TileSet, fitting: TileSet, chance: Chance) -> tuple[TileSet, TileSet]:
    """Blind: what is left of the rack after its discards, and the tile of it that fits, if one does."""
    face_down = list(unpack(rack))
    while face_down:
        tile = face_down.pop(floor(chance() * len(face_down))).bit
        if tile & fitting:
            return rack, tile
        rack ^= tile
    return 0, 0
