"""Everything on a map is in the hex that the pack names, going by the numbers that are printed."""

import math

import pytest

from tests.measure import objects
from tests.proofread import face, placed_words, small_kit
from tests.support import write

# Each thing has a color of its own to be found by. The hexes are 22 mm across.
PACK = """
    id: atlas
    title: Atlas
    terrain:
      marsh: {name: Marsh, color: "#00ff00"}
      well: {name: Well, art: well.svg}
      ridge: {name: Ridge, color: "#ff00ff", art: rubble}
      wall: {name: Wall, color: "#0000ff"}
      track: {name: Track, color: "#00ffff"}
    maps:
      moor:
        name: Moor
        columns: 5
        rows: 6
        high_columns: HIGH
        hexes: {marsh: [0204], well: [0402]}
        hexsides: {ridge: [0102/0103], wall: [0305/0405]}
        routes: {track: [[0106, 0206, 0306]]}
        labels: {0503: Gate}
        zones: {camp: {rows: 1, color: "#800000"}}
    """
WELL = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="#ff0000"/></svg>'
COLORS = {"Marsh": "00ff00", "Well": "ff0000", "Ridge": "ff00ff", "Wall": "0000ff", "Track": "00ffff", "Camp": "800000"}
PAINTS = {"fill": "non_stroking_color", "stroke": "stroking_color"}
HEX = 22


class Sheet:
    """A map that is printed on one page."""

    def __init__(self, kit, high_columns):
        self.high_columns = high_columns
        self.pdf = kit / "maps.pdf"
        self.words = placed_words(self.pdf, 1, face(kit, "map-moor-1")["box_mm"])
        outlines = [shape["mm"] for shape in objects(self.pdf, 1, "curve")]
        centers = [middle(box) for box in outlines if box[2:] == pytest.approx((HEX * 2 / 3**0.5, HEX), abs=0.05)]
        numbers = [word for word in self.words if len(word.text) == 4 and word.text.isdigit()]
        self.hexes = {word.text: min(centers, key=lambda center: math.dist(center, word[1:])) for word in numbers}

    def hexes_at(self, point):
        """One hex for a point inside it, two for a point on a hexside, and none for a point off the map."""
        return {number for number, center in self.hexes.items() if math.dist(center, point) < HEX / 2 + 0.5}

    def drawn(self, name):
        """The middle of each shape in a thing's color."""
        found = []
        for shape in (shape for kind in ("curve", "line", "rect") for shape in objects(self.pdf, 1, kind)):
            paints = [color for paint, color in PAINTS.items() if shape[paint]]
            if COLORS[name] in (bytes(round(255 * level) for level in shape[color]).hex() for color in paints):
                found.append(middle(shape["mm"]))
        return found

    def places_of(self, name):
        return {"/".join(sorted(hexes)) for point in self.drawn(name) if (hexes := self.hexes_at(point))}

    def legend(self):
        return [word for word in self.words if not self.hexes_at(word[1:])]


def middle(box):
    x, y, width, height = box
    return x + width / 2, y + height / 2


@pytest.fixture(scope="module", params=["even", "odd"])
def sheet(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("atlas")
    write(folder / "pack", {"well.svg": WELL})
    return Sheet(small_kit(folder, PACK.replace("HIGH", request.param)), request.param)


def test_hexes_are_numbered_by_column_then_row_and_the_right_columns_are_high(sheet):
    assert sheet.hexes.keys() == {f"{column:02}{row:02}" for column in range(1, 6) for row in range(1, 7)}
    left, top = sheet.hexes["0101"]
    even_drop = -HEX / 2 if sheet.high_columns == "even" else HEX / 2
    for number, center in sheet.hexes.items():
        column, row = int(number[:2]), int(number[2:])
        drop = 0 if column % 2 else even_drop
        expected = left + (column - 1) * HEX * 3**0.5 / 2, top + (row - 1) * HEX + drop
        assert center == pytest.approx(expected, abs=0.05), number


@pytest.mark.parametrize(
    ("name", "place"),
    [("Marsh", "0204"), ("Well", "0402"), ("Ridge", "0102/0103"), ("Wall", "0305/0405")],
)
def test_terrain_is_where_the_pack_puts_it_and_nowhere_else(sheet, name, place):
    assert sheet.places_of(name) == {place}


def test_a_route_runs_through_its_hexes(sheet):
    assert {number for point in sheet.drawn("Track") for number in sheet.hexes_at(point)} == {"0106", "0206", "0306"}


def test_a_place_has_its_name_in_its_hex(sheet):
    assert [sheet.hexes_at(word[1:]) for word in sheet.words if word.text == "Gate"] == [{"0503"}]


def test_a_zones_border_runs_between_it_and_the_rest(sheet):
    first_row = [number for number in sheet.hexes if number.endswith("01")]
    border = {
        "/".join(sorted((inside, outside)))
        for inside in first_row
        for outside, center in sheet.hexes.items()
        if outside not in first_row and math.dist(center, sheet.hexes[inside]) < HEX + 1
    }
    assert sheet.places_of("Camp") == border


@pytest.mark.parametrize("name", COLORS)
def test_the_legend_has_each_name_beside_its_own_sample(sheet, name):
    names = [word for word in sheet.legend() if word.text in COLORS]
    samples = [point for point in sheet.drawn(name) if not sheet.hexes_at(point)]
    assert {min(names, key=lambda word: abs(word.y - y)).text for _, y in samples} == {name}


def test_the_rose_counts_clockwise_from_north(sheet):
    digits = [word for word in sheet.legend() if word.text in list("123456")]
    x, y = sum(word.x for word in digits) / 6, sum(word.y for word in digits) / 6
    bearings = {word.text: round(math.degrees(math.atan2(word.x - x, y - word.y)) / 60) % 6 for word in digits}
    assert bearings == {"1": 0, "2": 1, "3": 2, "4": 3, "5": 4, "6": 5}
