"""Which `left` lines a hand needs, and whether a `deal` or `left` line could be true."""

from collections.abc import Container, Mapping

from games.faults import Illegal
from games.outcomes import seats_that_count
from games.position import Position, Table
from games.statements import Rack
from games.tiles import TileSet, unpack
from games.words import counted


def unshown(position: Position, shown: Container[int]) -> list[int]:
    """The racks that are still wanted once play has stopped: those that score, or all to prove a block."""
    rules = position.table.rules
    needed = seats_that_count(rules, position.turn) if position.end == "out" else range(rules.seats)
    return [seat for seat in needed if position.held[seat] and seat not in shown]


def checked_deal(table: Table, rack: Rack, dealt: Mapping[int, TileSet]) -> TileSet:
    name, tiles = table.names[rack.seat], _distinct_tiles(table, rack, dealt)
    if len(rack.tiles) != table.rules.tiles:
        given = counted(len(rack.tiles), "tile")
        raise Illegal("bad_deal", f"{name} is dealt {given}, but each seat gets {table.rules.tiles}.")
    for seat, other in dealt.items():
        if both := tiles & other:
            raise Illegal("bad_deal", f"{unpack(both)[0]} is dealt to both {table.names[seat]} and {name}.")
    return tiles


def checked_left(position: Position, rack: Rack, shown: Container[int]) -> TileSet:
    seat, names = rack.seat, position.table.names
    tiles = _distinct_tiles(position.table, rack, shown)
    if elsewhere := tiles & ~(position.unseen | position.known[seat]):
        tile = unpack(elsewhere)[0]
        holders = (f"{names[each]} has it" for each, known in enumerate(position.known) if known & tile.bit)
        why = next(holders, "it has already left a rack")
        raise Illegal("bad_deal", f"{names[seat]} cannot have {tile} left: {why}.")
    if len(rack.tiles) != position.held[seat]:
        held = counted(position.held[seat], "tile")
        raise Illegal("bad_deal", f"{names[seat]} should have {held} left, not {len(rack.tiles)}.")
    if missing := position.known[seat] & ~tiles:
        message = f"{names[seat]} drew {unpack(missing)[0]} and did not play it, so must have it left."
        raise Illegal("bad_deal", message)
    return tiles


def _distinct_tiles(table: Table, rack: Rack, given: Container[int]) -> TileSet:
    name, rules, tiles = table.names[rack.seat], table.rules, 0
    if rack.seat in given:
        raise Illegal("bad_deal", f"{name} already has a “{rack.when}” line in this hand.")
    for tile in rack.tiles:
        if not tile.bit & rules.whole_set:
            raise Illegal("bad_deal", f"{name} cannot have {tile}: the set stops at {rules.top}-{rules.top}.")
        if tile.bit & tiles:
            raise Illegal("bad_deal", f"{name} cannot have {tile} twice.")
        tiles |= tile.bit
    return tiles
