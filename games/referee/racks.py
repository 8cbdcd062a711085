"""Which `left` lines a hand needs, and whether a `deal` or `left` line could be true."""

from collections.abc import Container, Mapping

from games.faults import Illegal
from games.outcomes import seats_that_count
from games.position import Position, Table
from games.statements import Rack
from games.tiles import TileSet, unpack
from games.translation import gettext as _
from games.translation import ngettext


def unshown(position: Position, shown: Container[int]) -> list[int]:
    """The racks that are still wanted once play has stopped: those that score, or all to prove a block."""
    rules = position.table.rules
    needed = seats_that_count(rules, position.turn) if position.end == "out" else range(rules.seats)
    return [seat for seat in needed if position.held[seat] and seat not in shown]


def checked_deal(table: Table, rack: Rack, dealt: Mapping[int, TileSet]) -> TileSet:
    name, tiles = table.names[rack.seat], _distinct_tiles(table, rack, dealt)
    if len(rack.tiles) != table.rules.tiles:
        message = ngettext(
            "%(name)s is dealt %(count)s tile, but each seat gets %(due)s.",
            "%(name)s is dealt %(count)s tiles, but each seat gets %(due)s.",
            len(rack.tiles),
        )
        raise _untrue(message, name=name, count=len(rack.tiles), due=table.rules.tiles)
    for seat, other in dealt.items():
        if both := tiles & other:
            message = _("%(tile)s is dealt to both %(other)s and %(name)s.")
            raise _untrue(message, tile=unpack(both)[0], other=table.names[seat], name=name)
    return tiles


def checked_left(position: Position, rack: Rack, shown: Container[int]) -> TileSet:
    seat, names = rack.seat, position.table.names
    tiles = _distinct_tiles(position.table, rack, shown)
    if elsewhere := tiles & ~(position.unseen | position.known[seat]):
        tile = unpack(elsewhere)[0]
        holders = (names[each] for each, known in enumerate(position.known) if known & tile.bit)
        if holder := next(holders, None):
            message = _("%(name)s cannot have %(tile)s left: %(holder)s has it.")
        else:
            message = _("%(name)s cannot have %(tile)s left: it has already left a rack.")
        raise _untrue(message, name=names[seat], tile=tile, holder=holder)
    if len(rack.tiles) != position.held[seat]:
        message = ngettext(
            "%(name)s should have %(count)s tile left, not %(given)s.",
            "%(name)s should have %(count)s tiles left, not %(given)s.",
            position.held[seat],
        )
        raise _untrue(message, name=names[seat], count=position.held[seat], given=len(rack.tiles))
    if missing := position.known[seat] & ~tiles:
        message = _("%(name)s drew %(tile)s and did not play it, so must have it left.")
        raise _untrue(message, name=names[seat], tile=unpack(missing)[0])
    return tiles


def _distinct_tiles(table: Table, rack: Rack, given: Container[int]) -> TileSet:
    name, rules, tiles = table.names[rack.seat], table.rules, 0
    if rack.seat in given:
        message = _("%(name)s already has a “%(keyword)s” line in this hand.")
        raise _untrue(message, name=name, keyword=rack.when)
    for tile in rack.tiles:
        if not tile.bit & rules.whole_set:
            message = _("%(name)s cannot have %(tile)s: the set stops at %(top)s-%(top)s.")
            raise _untrue(message, name=name, tile=tile, top=rules.top)
        if tile.bit & tiles:
            raise _untrue(_("%(name)s cannot have %(tile)s twice."), name=name, tile=tile)
        tiles |= tile.bit
    return tiles


def _untrue(message: str, **about: object) -> Illegal:
    return Illegal("bad_deal", message % about)
