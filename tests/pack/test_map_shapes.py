"""Ranges, hexes that are left out, numbering from 0 and a painted map, from the YAML to the page."""

import io
import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator import build, check, load
from generator.game.hexes import FLAT, POINTY, Grid, zone_hexes
from generator.pack.scalars import Hex
from tests.measure import objects, picture
from tests.support import page_texts, write

PACK = """
    id: atlas
    title: Atlas
    terrain:
      woods: {name: Woods, art: forest}
      river: {name: River, line: river}
      ford: {name: Ford, line: dashed}
      road: {name: Road, line: road}
    """


def atlas(folder, lines, pack=""):
    return write(folder, {"pack.yaml": PACK + pack, "maps/moor.yaml": f"name: Moor\ncolumns: 6\nrows: 6\n{lines}\n"})


def moor(folder, lines):
    return load(atlas(folder, lines)).game.maps["moor"]


def names(hexes):
    return " ".join(map(str, hexes))


def faults(folder):
    return [(f.code, f.message, f.hint) for f in check(folder) if f.severity != "note" and f.code != "unused"]


@pytest.mark.parametrize(
    ("lines", "hexes"),
    [
        ("hexes: {woods: [0102-0104, 0606]}", "0102 0103 0104 0606"),
        ("hexes: {woods: 0104 – 0102}", "0104 0103 0102"),
        ("hexes: {woods: [0103-0503]}", "0103 0203 0303 0403 0503"),
        ("hexes: {woods: [0203 to 0603]}", "0203 0303 0403 0503 0603"),
        ("hexes: {woods: [0101-0403]}", "0101 0202 0302 0403"),
        ("high_columns: odd\nhexes: {woods: [0101-0402]}", "0101 0201 0302 0402"),
        ("hex_top: pointy\nnumbering: A1\nhexes: {woods: [b1-B4]}", "B1 B2 B3 B4"),
        ("hexes: {woods: [0101-0103-0303]}", "0101 0102 0103 0203 0303"),
    ],
)
def test_a_range_is_the_straight_line(tmp_path, lines, hexes):
    assert names(moor(tmp_path, lines).hexes["woods"]) == hexes


HEXES = st.builds(Hex, st.integers(0, 30), st.integers(0, 30))


@given(HEXES, HEXES, st.sampled_from(["even", "odd"]), st.sampled_from([FLAT, POINTY]))
def test_a_line_is_unbroken_and_the_same_both_ways(start, end, leading, top):
    grid = Grid(31, 31, leading, top)
    line = grid.lattice.line(start, end)
    assert (line[0], line[-1], len(line)) == (start, end, grid.distance(start, end) + 1)
    assert all(second in grid.around(first) for first, second in pairwise(line))
    assert line[::-1] == grid.lattice.line(end, start)


@pytest.mark.parametrize("road", ["[0101, 0102, 0103, 0203]", "[0101-0103, 0103-0203]", "[[0101-0103, 0203]]"])
def test_one_road_however_it_is_written(tmp_path, road):
    assert list(map(names, moor(tmp_path, f"routes: {{road: {road}}}").routes["road"])) == ["0101 0102 0103 0203"]


def test_ranges_in_zones_and_setups_change_no_fingerprint(tmp_path):
    def pack(name, hexes):
        scenario = f"""
    sides: {{blue: {{name: Blue, color: "#2244aa"}}}}
    units: {{foot: {{name: Foot, kind: armor, side: blue, attack: 1, range: 1, defense: 1, move: 1}}}}
    scenarios: {{one: {{name: One, map: moor, forces: {{blue: {{units: {{foot: 3}}, at: {{foot: {hexes}}}}}}}}}}}
    """
        return load(atlas(tmp_path / name, f"zones: {{camp: {{hexes: {hexes}}}}}", scenario))

    assert pack("short", "[0201-0203]").fingerprint == pack("long", "[0201, 0202, 0203]").fingerprint


@pytest.mark.parametrize(
    ("lines", "code", "words"),
    [
        ("hexes: {woods: [0105-0109]}", "off-map", "hex 0107 is not on map"),
        ("hexes: {woods: [0105-01]}", "bad-value", "'0105-01' is not a hex"),
        ("omit: [0101]\nhexes: {woods: [0101]}", "off-map", "'omit' leaves it out"),
        ("omit: [0909]", "off-map", "0101 to 0606"),
        ("omit: [0101-0601]\nzones: {top: {rows: 1}}", "empty-zone", "no hexes"),
        ("first_row: 0\nzones: {foot: {rows: 6}}", "off-map", "rows run from 0 to 5"),
        ("first_column: 0\nnumbering: A1", "bad-value", "no letter stands for column 0"),
        ("first_row: 95", "limit", "its last row would be 100"),
        ("hexes: {woods: [" + "0101-9999, " * 700 + "]}", "limit", "100,000 hexes"),
        ("hexes: {road: [0101, 0102]}", "road-in-hexes", "under 'routes'"),
        ("hexsides: {river: [0302/0402, 0303/0403]}", "river-gap", "a gap at 0302/0403"),
        ("hexsides: {river: [0302/0402, 0303/0404]}", "river-gap", "0302/0403 and 0303/0403"),
    ],
    ids=lambda value: value[:30],
)
def test_one_finding_says_what_is_wrong(tmp_path, lines, code, words):
    ((found, message, hint),) = faults(atlas(tmp_path, lines))
    assert (found, words in f"{message} {hint}") == (code, True)


@pytest.mark.parametrize(
    "sides",
    [
        "river: [0302/0402, 0302/0403, 0303/0403]",
        "river: [0302/0402, 0303/0403], ford: [0302/0403]",
        "river: [0102/0202, 0505/0605]",
    ],
)
def test_a_ford_or_a_second_river_is_no_gap(tmp_path, sides):
    assert faults(atlas(tmp_path, f"hexsides: {{{sides}}}")) == []


def numbers_on(pdf):
    """The middle of each hex number, in millimeters."""
    chars = objects(pdf, 1, "char")
    runs = (chars[at : at + 4] for at in range(len(chars) - 3))
    words = {"".join(char["text"] for char in run): run for run in runs if run[0]["top"] == run[3]["top"]}
    return {word: run[2]["mm"][:2] for word, run in words.items() if word.isdigit() and run[0]["x0"] < run[3]["x0"]}


@pytest.mark.parametrize("top", ["flat", "pointy"])
def test_the_printed_map_starts_at_0_and_lacks_what_is_left_out(tmp_path, top):
    lines = f"hex_top: {top}\nfirst_column: 0\nfirst_row: 0\nomit: [0500-0502, 0303]\nzones: {{top: {{rows: 0}}}}"
    folder = atlas(tmp_path / "pack", lines)
    board = load(folder).game.maps["moor"]
    grid, pdf = Grid.of(board), build(folder, tmp_path / "kit", only="maps").folder / "maps.pdf"
    printed = {word for word in page_texts(pdf)[0].split() if len(word) == 4 and word.isdigit()}
    assert printed == {f"0{c}0{r}" for c in range(6) for r in range(6)} - {"0500", "0501", "0502", "0303"}
    assert names(sorted(zone_hexes(board, "top"))) == "0000 0100 0200 0300 0400"
    at = numbers_on(pdf)
    touching = {name for name in printed if abs(math.dist(at[name], at["0202"]) - 22) < 1}
    assert touching == set(map(str, grid.neighbors(Hex(2, 2))))


def painted(size):
    """Red on the left and blue on the right."""
    image, file = Image.new("RGB", size, "#ff0000"), io.BytesIO()
    image.paste("#0000ff", (size[0] // 2, 0, *size))
    image.save(file, "PNG")
    return {"art/moor.png": file.getvalue()}


def test_a_picture_is_printed_under_the_grid_in_place_of_terrain(tmp_path):
    folder = write(atlas(tmp_path / "pack", "picture: moor\nhexes: {woods: [0303]}"), painted((2065, 2448)))
    kit = build(folder, tmp_path / "kit", only="maps")
    pdf = kit.folder / "maps.pdf"
    at, page = numbers_on(pdf), picture(pdf, 1)
    colors = {name: page.getpixel((round(at[name][0] * 6), round(at[name][1] * 6) + 60)) for name in ("0303", "0403")}
    assert colors == {"0303": (255, 0, 0), "0403": (0, 0, 255)}
    assert {image["srcsize"] for image in objects(pdf, 1, "image")} == {(2065, 2448)}
    assert faults(folder) == []


def test_a_picture_of_another_shape_gets_a_warning(tmp_path):
    folder = write(atlas(tmp_path, "picture: art/moor.png"), painted((900, 900)))
    assert [code for code, _, _ in faults(folder)] == ["stretched-picture"]
