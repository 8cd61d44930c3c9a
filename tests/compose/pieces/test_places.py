"""Terrain flows and stays plain, routes keep to their hexes, and decoration stays out of the way."""

import math
from itertools import pairwise
from random import Random

import pypdfium2
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import ImageChops, ImageColor

from generator import build, check, load
from generator.base.bundled import STOCK_SCENERY
from generator.base.settings import Settings
from generator.compose.pieces.maps.curves import between
from generator.compose.pieces.maps.hex_map import MARGIN, draw_map
from generator.compose.pieces.maps.landscape import Landscape
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.terrain import swatch
from generator.compose.text.prose import Prose
from generator.compose.theme import style_of
from generator.game.hexes import Grid
from generator.graphics.colors import contrast
from generator.graphics.writers.pdf import About, pdf_bytes
from generator.pack.scalars import Hex, Hexside
from tests.measure import objects
from tests.support import edit, pdf_text, write

SIZE, PIXELS_PER_MM = 22, 3
GRID = Grid(8, 8)
PACK = """
id: t
title: T
terrain:
  bog: {name: Bog, color: "#00aa00"}
  wood: {name: Wood, art: forest}
  crater: {name: Crater, art: crater}
  road: {name: Road, line: road, color: "#ff0000"}
  rail: {name: Rail, line: rail}
  river: {name: River, line: river}
maps: {m: {name: M, columns: 8, rows: 8, FEATURES}}
"""


def pack_with(folder, features=""):
    return write(folder, {"pack.yaml": PACK.replace("FEATURES", features)})


def picture(folder, features=""):
    pack = load(pack_with(folder, features))
    drawn = draw_map(style_of(pack, Settings(), []), pack.game, Prose(pack, []), pack.game.maps["m"])[0]
    with pypdfium2.PdfDocument(pdf_bytes([drawn.drawing], About("Map"))) as document:
        page = document[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("RGB")
    return page.crop((0, 0, *pixel(GRID.size)))


def pixel(point):
    return tuple(round((length * SIZE + MARGIN) * PIXELS_PER_MM) for length in point)


def inside(hex_, share):
    """Points this share of the way from a hex's center to its corners."""
    x, y = GRID.center(hex_)
    corners = (GRID.edge(hex_, way)[0] for way in range(6))
    return [(x + (across - x) * share, y + (down - y) * share) for across, down in corners]


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    pack = load(pack_with(tmp_path_factory.mktemp("bare")))
    return pack.game, style_of(pack, Settings(), [])


def ways(bare, **features):
    game, style = bare
    landscape = Landscape(style, terrain_looks(style, game), game.maps["m"].model_copy(update=features), SIZE)
    assert list(landscape.parts())
    return {hex_: [(x / SIZE, y / SIZE) for x, y in points] for hex_, points in landscape.ways.items()}


def test_terrain_is_rounded_and_joined_and_each_hex_is_plainly_in_or_out(tmp_path):
    bog = {Hex(3, 3), Hex(3, 4), Hex(4, 4), Hex(6, 6), Hex(1, 1)}
    image = picture(tmp_path, f"hexes: {{bog: [{', '.join(map(str, bog))}]}}")

    def is_bog(point):
        return image.getpixel(pixel(point)) == ImageColor.getrgb("#00aa00")

    for hex_ in GRID:
        assert {is_bog(point) for point in inside(hex_, 0.68)} == {hex_ in bog}, hex_
    assert sum(map(is_bog, inside(Hex(6, 6), 0.95))) < 2
    assert sum(map(is_bog, inside(Hex(3, 4), 0.93))) >= 3


def test_moving_a_crater_redraws_only_its_two_hexes(tmp_path):
    common = "scenery: [wrecks, junk, tracks, stains], zones: {camp: {rows: 1-3}}, hexes: {wood: [0707, 0708], crater: "
    before, after = (picture(tmp_path / hex_, f"{common}[{hex_}, 0207]}}") for hex_ in ("0303", "0606"))
    changed = ImageChops.difference(before, after)
    for hex_ in (Hex(3, 3), Hex(6, 6)):
        x, y = GRID.center(hex_)
        box = (*pixel((x - 0.6, y - 0.6)), *pixel((x + 0.6, y + 0.6)))
        assert changed.crop(box).getbbox()
        changed.paste((0, 0, 0), box)
    assert changed.getbbox() is None


@pytest.mark.parametrize("name", STOCK_SCENERY)
def test_scenery_shows_and_is_paler_than_terrain(tmp_path, name):
    def darkest(image):
        x, y = GRID.center(Hex(4, 4))
        middle = image.crop((*pixel((x - 0.3, y - 0.28)), *pixel((x + 0.3, y + 0.3))))
        return contrast("#" + f"{middle.convert('L').getextrema()[0]:02x}" * 3, "#ffffff")

    decorated = picture(tmp_path / "decorated", f"landmarks: {{0404: {name}}}")
    assert ImageChops.difference(decorated, picture(tmp_path / "plain")).getbbox()
    assert darkest(decorated) < 2.5 < darkest(picture(tmp_path / "wood", "hexes: {wood: [0404]}"))


def test_a_zone_leaves_the_ground_inside_it_alone(tmp_path):
    changed = ImageChops.difference(picture(tmp_path / "a", "zones: {camp: {rows: 1-7}}"), picture(tmp_path / "b"))
    assert changed.getbbox()[1] > pixel((0, 5.9))[1]


@pytest.mark.parametrize("kind", ["road", "rail"])
@given(heading=st.integers(0, 5), turns=st.lists(st.integers(-1, 1), min_size=1, max_size=7))
@example(heading=2, turns=[1, 1, -1, -1, 1])
def test_a_route_keeps_to_its_own_hexes(bare, kind, heading, turns):
    route = [Hex(4, 4)]
    for turn in turns:
        heading = (heading + turn) % 6
        if (step := GRID.around(route[-1])[heading]) in GRID:
            route.append(step)
    crossed = tuple(Hexside(*sorted(step)) for step in pairwise(route))
    drawn = ways(bare, routes={kind: (tuple(route),)})
    assert ways(bare, routes={kind: (tuple(route),)}, hexsides={"river": crossed})
    for point in (point for points in drawn.values() for point in points):
        nearest = min(GRID, key=lambda hex_: math.dist(GRID.center(hex_), point))
        # Past the map's edge, it is in no hex.
        assert nearest in route or math.dist(GRID.center(nearest), point) > 0.5


def test_a_road_is_straight_in_a_line_or_a_zigzag_and_runs_to_the_border(bare):
    down = ways(bare, routes={"road": (tuple(Hex(3, row) for row in range(1, 9)),)})
    xs, ys = zip(*(point for points in down.values() for point in points), strict=True)
    assert max(xs) - min(xs) < 0.001
    assert min(ys) < 0 < GRID.size[1] < max(ys)
    across = ways(bare, routes={"road": (tuple(Hex(column, 4) for column in range(1, 9)),)})
    assert len({round(y, 3) for column in range(3, 7) for _, y in across[Hex(column, 4)]}) == 1


def test_a_road_stops_at_a_named_place_on_the_edge(bare):
    assert Hex(3, 0) not in ways(bare, routes={"road": ((Hex(3, 1), Hex(3, 2)),)}, labels={Hex(3, 1): "Port"})


def test_a_route_along_the_edge_runs_on_to_the_border(bare):
    drawn = ways(bare, routes={"rail": ((Hex(7, 2), Hex(8, 2), Hex(8, 3), Hex(8, 4)),)})
    assert max(x for points in drawn.values() for x, _ in points) > GRID.size[0]


@pytest.mark.parametrize("top", ["flat", "pointy"])
def test_no_number_cuts_a_road(tmp_path, top):
    grid = Grid.of(load(pack_with(tmp_path, f"hex_top: {top}")).game.maps["m"])
    for seed in range(12):
        random, route, heading = Random(seed), [Hex(4, 4)], seed % 6
        while (step := grid.around(route[-1])[heading]) in grid and step not in route:
            route.append(step)
            heading = (heading + random.choice((-1, 0, 1))) % 6
        pack = load(pack_with(tmp_path, f"hex_top: {top}, routes: {{road: [[{', '.join(map(str, route))}]]}}"))
        style, board = style_of(pack, Settings(), []), pack.game.maps["m"]
        landscape = Landscape(style, terrain_looks(style, pack.game), board, SIZE)
        list(landscape.parts())
        road = [between(*pair, n / 4) for way in landscape.ways.values() for pair in pairwise(way) for n in range(4)]
        parts = draw_map(style, pack.game, Prose(pack, []), board)[0].parts
        for box in (part.box.inset(-0.4) for part in parts if part.detail and not part.whole):
            assert not any(box.x < x < box.right and box.y < y < box.bottom for x, y in road), route


def test_a_join_mark_keeps_clear_of_a_name(tmp_path):
    pack = "{id: t, title: T, maps: {m: {name: M, columns: 14, rows: 9, labels: {0902: Old Mill on the Millstream}}}}"
    pdf = build(write(tmp_path / "p", {"pack.yaml": pack}), tmp_path / "kit", only="maps").folder / "maps.pdf"
    rings = [curve["mm"] for curve in objects(pdf, 1, "curve") if curve["mm"][2:] == pytest.approx((2.52, 2.52), 0.01)]
    assert len(rings) == 2
    assert not any(objects(pdf, 1, "char", (x - 0.5, y - 0.5, 3.5, 3.5)) for x, y, _, _ in rings)


def test_the_legend_shows_the_pattern_that_tells_like_terrains_apart(tmp_path):
    folder = pack_with(tmp_path, "hexes: {wood: [0202], copse: [0404]}")
    edit(folder / "pack.yaml", "terrain:", "terrain:\n  copse: {name: Copse, art: forest}")
    pack = load(folder)
    style = style_of(pack, Settings(), [])
    looks = terrain_looks(style, pack.game)
    assert (looks["copse"].pattern, looks["wood"].pattern) == (0, 1)
    *_, pattern, _outline = swatch(style, pack.game, looks["wood"], 8).shapes
    assert pattern.data.count("M") == 10


def test_tracks_and_charts_are_printed_beside_the_map(tmp_path):
    blocks = "blocks: [{track: {name: Tide, first: 71, last: 73}}, {table: {rows: [[Wide, '{{ maps.m.columns }}']]}}]"
    text = " ".join(pdf_text(build(pack_with(tmp_path / "p", blocks), tmp_path / "kit").folder / "maps.pdf").split())
    assert all(words in text for words in ("Tide", "71 72 73", "Wide 8"))


@pytest.mark.parametrize(
    ("features", "severity", "words"),
    [
        ("scenery: wreks", "error", "wreks"),
        ("landmarks: {0909: farms}", "warning", "0909 is not on map"),
        ("blocks: [{text: '{{ maps.m.colums }}'}]", "error", "colums"),
    ],
)
def test_mistakes_are_reported(tmp_path, features, severity, words):
    assert [found.severity for found in check(pack_with(tmp_path, features)) if words in found.message] == [severity]


def test_an_inherited_track_goes_with_what_it_looks_up(tmp_path):
    blocks = "blocks: [{heading: Kept}, {heading: '{{ terrain.rail.name }}'}]"
    pack_with(tmp_path / "parent", blocks)
    child = write(tmp_path / "child", {"pack.yaml": "id: c\ntitle: C\nextends: ../parent\nterrain: {rail: null}"})
    assert [block.heading for block in load(child).game.maps["m"].blocks] == ["Kept"]
