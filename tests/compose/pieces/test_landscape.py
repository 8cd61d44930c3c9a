import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import load
from generator.base.settings import Settings
from generator.compose.pieces.maps.curves import Bend, bends, crossing
from generator.compose.pieces.maps.landscape import Landscape
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.theme import style_of
from generator.game.hexes import Grid
from generator.graphics.drawing import Path
from generator.pack.scalars import Hex, Hexside

SIZE = 22
GRID = Grid(4, 4)


@pytest.fixture(scope="module")
def pack():
    return load("ogre-campaign")


def parts(pack, **features):
    bare = {"columns": 4, "rows": 4, "hexes": {}, "hexsides": {}, "routes": {}, "labels": {}}
    board = pack.game.maps["ald-valley"].model_copy(update=bare | features)
    style = style_of(pack, Settings(), [])
    return [part[:2] for part in Landscape(style, terrain_looks(style, pack.game), board, SIZE).parts()]


def points(path):
    numbers = [float(number) for number in re.findall(r"-?[0-9.]+", path.data)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def paths(drawn):
    return [shape for _, shapes in drawn for shape in shapes if isinstance(shape, Path)]


def test_a_corner_is_rounded_unless_it_is_a_stop_or_a_junction():
    links = [((0, 0), (4, 0)), ((4, 0), (4, 4))]
    assert Bend((2, 0), (4, 0), (4, 2)) in bends(links)
    for curves in (bends(links, stops={(4, 0)}), bends([*links, ((4, 0), (8, 0))])):
        assert Bend((2, 0), (4, 0), (4, 0)) in curves


def test_crossing_and_length():
    assert crossing(((0, 0), (4, 4)), ((1, 0), (1, 9))) == (1, 1)
    assert Bend((0, 0), (3, 4), (3, 4)).length == pytest.approx(5)


@pytest.mark.parametrize("route", ["road", "rail"])
@pytest.mark.parametrize("direction", range(6))
def test_a_bridge_stands_where_a_route_crosses_a_river(pack, route, direction):
    start = Hex(2, 2)
    end = GRID.around(start)[direction]
    river = {"river": (Hexside(*sorted((start, end))),)}
    (deck,) = [path for path in paths(parts(pack, hexsides=river, routes={route: ((start, end),)})) if path.fill]
    middle = [sum(axis) / 4 / SIZE for axis in zip(*points(deck), strict=True)]
    # On the hexside, the way from one end to the other through the bridge is hardly longer than the hexside.
    assert sum(math.dist(middle, corner) for corner in GRID.edge(start, direction)) < 0.62
    beside = (start, GRID.around(start)[direction - 1])
    assert not [path for path in paths(parts(pack, hexsides=river, routes={route: (beside,)})) if path.fill]


@pytest.mark.parametrize("route", ["road", "rail"])
def test_a_route_going_north_keeps_off_the_hex_numbers(pack, route):
    middle = GRID.center(Hex(2, 1))[0] * SIZE
    drawn = paths(parts(pack, routes={route: (tuple(Hex(2, row) for row in range(1, 5)),)}))
    assert min(abs(x - middle) - path.width / 2 for path in drawn for x, _ in points(path)) > 0.12 * SIZE


@given(st.sets(st.sampled_from(list(GRID)), min_size=1, max_size=15))
def test_any_coast_stays_inside_its_boxes(pack, water):
    drawn = parts(pack, hexes={"sea": tuple(water)})
    assert paths(drawn)
    for box, shapes in drawn:
        for x, y in (point for path in paths([(box, shapes)]) for point in points(path)):
            assert box.x <= x <= box.right and box.y <= y <= box.bottom


def test_an_island_has_one_closed_waterline(pack):
    drawn = paths(parts(pack, hexes={"sea": tuple(hex_ for hex_ in GRID if hex_ != Hex(2, 2))}))
    ends = [points(path)[end] for path in drawn if not path.fill for end in (0, -1)]
    assert len(ends) == 12
    assert all(ends.count(end) == 2 for end in ends)


def test_a_river_reaches_the_sea(pack):
    sea, bank, other_bank = Hex(2, 2), Hex(2, 3), Hex(3, 2)
    drawn = paths(parts(pack, hexes={"sea": (sea,)}, hexsides={"river": (Hexside(bank, other_bank),)}))
    center = [length * SIZE for length in GRID.center(sea)]
    mouth = min(math.dist(center, point) for path in drawn if path.width > 1 for point in points(path))
    assert mouth < SIZE / 2
