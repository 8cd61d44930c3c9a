"""Map tiles, laid together by the marks that are printed on them."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import build
from generator.press.sheets.tiles import fewest_stretches
from tests.measure import objects, pieces, words
from tests.support import manifest, write


def tiles_of(folder, columns, rows, **options):
    files = {"pack.yaml": "id: land\ntitle: Land", "maps/plain.yaml": f"name: Plain\ncolumns: {columns}\nrows: {rows}"}
    kit = build(write(folder / "land", files), folder / "kit", **options).folder
    return kit / "maps.pdf", pieces(manifest(kit), kind="map")


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


class Tile:
    """What is on one sheet, from the tile's own top left corner with the map upright."""

    def __init__(self, pdf, entry, hex_size):
        x, y, width, height = box = entry["box_mm"]
        turned = abs(width - entry["region_mm"][2]) > 0.01
        self.size = (height, width) if turned else (width, height)

        def upright(point):
            return (point[1] - y, x + width - point[0]) if turned else (point[0] - x, point[1] - y)

        curves = [curve["mm"] for curve in objects(pdf, entry["page"], "curve")]
        self.marks = sorted(upright(middle(c)) for c in curves if c[2:] == pytest.approx((2.52, 2.52), abs=0.01))
        self.hexes = {}
        for outline in (c for c in curves if min(c[2:]) == pytest.approx(hex_size, abs=0.01)):
            if all(box[i] - 0.01 <= outline[i] and outline[i] + outline[i + 2] <= box[i] + box[i + 2] for i in (0, 1)):
                self.hexes["".join(words(pdf, entry["page"], outline))] = upright(middle(outline))

    def on_edge(self, axis):
        return [mark for mark in self.marks if abs(mark[axis]) < 0.01]


@pytest.mark.parametrize(
    ("columns", "rows", "options", "sheets"),
    [
        (15, 22, {}, 4),
        (15, 11, {"paper": "letter"}, 2),
        (9, 11, {}, 1),
        (15, 22, {"paper": "a3"}, 2),
        (12, 9, {"counter_size": 24}, 4),
        (1, 1, {}, 1),
    ],
)
def test_tiles_laid_by_their_marks_give_the_whole_map(tmp_path, columns, rows, options, sheets):
    pdf, entries = tiles_of(tmp_path, columns, rows, **options)
    assert len(entries) == sheets
    size = options.get("counter_size", 16) * 22 / 16
    tiles = [Tile(pdf, entry, size) for entry in entries]
    across = len({entry["region_mm"][0] for entry in entries})
    laid, found = [(0, 0)], {}
    for index, tile in enumerate(tiles):
        if index:
            # Over the tile to its left, or else the one above: half marks on whole marks.
            axis, under = (0, index - 1) if index % across else (1, index - across)
            halves = tile.on_edge(axis)
            wholes = [
                m
                for m in tiles[under].marks
                if m[axis] > 0.01 and any(abs(m[1 - axis] - h[1 - axis]) < 0.01 for h in halves)
            ]
            assert len(halves) == len(wholes) == 2
            assert tiles[under].size[axis] - wholes[0][axis] >= size / 2 - 0.01
            laid.append(tuple(laid[under][i] + wholes[0][i] - halves[0][i] for i in (0, 1)))
        for number, (x, y) in tile.hexes.items():
            found.setdefault(number, []).append((x + laid[index][0], y + laid[index][1]))
    assert set(found) == {f"{c:02}{r:02}" for c in range(1, columns + 1) for r in range(1, rows + 1)}
    origin = found["0101"][0]
    for number, places in found.items():
        column, row = int(number[:2]) - 1, int(number[2:]) - 1
        expected = (origin[0] + column * size * math.sqrt(3) / 2, origin[1] + (row - column % 2 / 2) * size)
        assert places == [pytest.approx(expected, abs=0.02)] * len(places)


@given(st.integers(1, 60), st.integers(8, 20), st.integers(45, 260))
def test_a_cover_is_the_fewest_stretches_that_hold_everything(count, step, longest):
    wholes = [(index * step, (index + 2) * step) for index in range(count)]
    stretches = fewest_stretches(wholes, longest, step)
    assert all(any(start <= low and high <= end for start, end in stretches) for low, high in wholes)
    assert all(end - start <= longest for start, end in stretches)
    assert len(stretches) == math.ceil(count / (longest // step - 1))


@pytest.mark.parametrize(("columns", "rows"), [(9, 11), (5, 8)])
def test_the_rose_points_north_in_both_kinds_of_legend(tmp_path, columns, rows):
    pdf, (entry,) = tiles_of(tmp_path, columns, rows)
    x, y, width, height = entry["box_mm"]
    edge = columns * 19.053 + 7
    digits = {c["text"]: middle(c["mm"]) for c in objects(pdf, 1, "char", (x + edge, y, width - edge, height))}
    assert digits["1"][0] == pytest.approx(digits["4"][0], abs=0.2)
    assert digits["1"][1] < digits["2"][1] < digits["3"][1] < digits["4"][1]
    assert digits["2"][0] > digits["6"][0]
