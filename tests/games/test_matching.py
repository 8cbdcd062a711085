from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from games.matching import can_be_filled

# Some of these share no tile, and so are decided by counting.
KINDS = [0, 0b00001, 0b00011, 0b01100, 0b10000, 0b11100, 0b00110]


@given(st.lists(st.sampled_from(KINDS), max_size=5))
def test_places_can_be_filled_just_if_some_order_of_the_tiles_fills_them(places):
    orders = permutations([1 << tile for tile in range(5)], len(places))
    assert can_be_filled(places) == any(all(map(int.__and__, places, order)) for order in orders)
