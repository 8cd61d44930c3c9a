import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.game.hexes import FLAT, POINTY, Grid
from generator.pack.scalars import Hex

tops = st.sampled_from([FLAT, POINTY])
grids = st.builds(Grid, st.integers(1, 12), st.integers(1, 12), st.sampled_from(["even", "odd"]), tops)


@st.composite
def grid_and_hexes(draw):
    grid = draw(grids)
    return grid, *(draw(st.sampled_from(list(grid))) for _ in range(2))


def test_even_columns_are_half_a_hex_higher():
    assert {Hex(2, 2), Hex(2, 3)} < set(Grid(5, 5).neighbors(Hex(1, 2)))
    assert {Hex(2, 1), Hex(2, 2)} < set(Grid(5, 5, "odd").neighbors(Hex(1, 2)))


@given(grid_and_hexes())
def test_distance_is_the_number_of_steps(case):
    grid, start, end = case
    reached, steps = {start}, 0
    while end not in reached:
        reached |= {neighbor for hex_ in reached for neighbor in grid.around(hex_)}
        steps += 1
    assert grid.distance(start, end) == grid.distance(end, start) == steps


@given(grid_and_hexes())
def test_neighbors_lie_one_hex_away_clockwise_as_on_the_rose(case):
    grid, hex_, _ = case
    x, y = grid.center(hex_)
    for direction, neighbor in enumerate(grid.around(hex_)):
        angle = math.radians(60 * direction + (30 if grid.top is POINTY else 0))
        assert grid.center(neighbor) == pytest.approx((x + math.sin(angle), y - math.cos(angle)))


@given(grid_and_hexes(), st.integers(0, 5))
def test_neighbors_share_their_edge(case, direction):
    grid, hex_, _ = case
    neighbor, back = grid.around(hex_)[direction], (direction + 3) % 6
    assert grid.around(neighbor)[back] == hex_
    (a, b), (c, d) = grid.edge(hex_, direction), grid.edge(neighbor, back)
    assert (*a, *b) == pytest.approx((*d, *c))


@given(grids)
def test_every_corner_is_inside_the_stated_size(grid):
    corners = [corner for hex_ in grid for direction in range(6) for corner in grid.edge(hex_, direction)]
    axis = 1 if grid.top is POINTY else 0
    assert max(corner[axis] for corner in corners) == pytest.approx(grid.size[axis])
    assert all(-1e-9 < x < grid.size[0] + 1e-9 and -1e-9 < y < grid.size[1] + 1e-9 for x, y in corners)


@pytest.mark.parametrize("parity", ["even", "odd"])
@pytest.mark.parametrize("radius", range(5))
def test_a_radius_holds_a_centered_hexagonal_number_of_hexes(parity, radius):
    grid = Grid(15, 15, parity)
    assert sum(grid.distance(Hex(8, 8), hex_) <= radius for hex_ in grid) == 3 * radius * (radius + 1) + 1
