import re
from itertools import combinations
from random import Random

import pytest

from generator import build, load
from generator.base.settings import Settings
from generator.compose.pieces.diagrams.setup import setup_diagram
from generator.compose.pieces.maps.zones import drawn_zones
from generator.compose.text.setup_plan import SMALLEST_BADGE, needs_full_width
from generator.compose.theme import style_of
from generator.graphics.drawing import IDENTITY, Group, Path, Text, apply, times
from tests.support import pdf_text, write

BLUE = "#1f4a73"


def pack_with(folder, force, size=(15, 22), more=""):
    text = f"""
    id: trial
    title: Trial
    sides: {{blue: {{name: Blue, color: "{BLUE}"}}, red: {{name: Red, color: "#e0a090"}}}}
    units:
      tank: {{name: Tank, kind: armor, attack: 1, range: 1, defense: 1, move: 1}}
      scout: {{name: Scout, kind: armor, attack: 1, range: 1, defense: 1, move: 1}}
      foot: {{name: Foot, kind: infantry, attack: 1, range: 1, defense: 1, move: 1, strength: 1}}
    terrain: {{sand: {{name: Sand, color: "#ffcc00"}}}}
    maps:
      m:
        name: M
        columns: {size[0]}
        rows: {size[1]}
        hexes: {{sand: [0101, 0112]}}
        zones:
          north: {{rows: 1-4}}
          middle: {{rows: 1-8, except: north}}
          west: {{columns: 1, rows: 14-16}}
          south: {{rows: {size[1]}}}
    scenarios:
      s:
        name: S
        map: m
        turns: 9
        forces: {{blue: {force}, red: {{units: {{tank: 1}}, enters: south}}}}
        victory: [{{side: red, eliminate: blue}}, {{side: blue, eliminate: red}}]
        {more}
    """
    return write(folder, {"pack.yaml": text, "booklet/1.md": "{{ scenarios() }}"})


def drawn(folder, width=87):
    pack = load(folder)
    return setup_diagram(style_of(pack, Settings(), []), pack.game, pack.game.scenarios["s"], width)


def flat(shapes, matrix=IDENTITY):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flat(shape.children, times(shape.matrix, matrix))
        else:
            yield shape, matrix


def texts(drawing):
    return [(shape.text, *apply(m, shape.x, shape.y)) for shape, m in flat(drawing.shapes) if isinstance(shape, Text)]


def badges(drawing):
    """The middle and width of each blue counter."""
    for shape, matrix in flat(drawing.shapes):
        if isinstance(shape, Path) and shape.fill == BLUE and shape.width == 0.15 and matrix[0] == 1:
            numbers = [float(number) for number in re.findall(r"-?[0-9.]+", shape.data)]
            xs, ys = numbers[::2], numbers[1::2]
            yield *apply(matrix, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), max(xs) - min(xs)


def hexes_read_from(panel):
    """Where a reader finds the counters, going by the numbers along the edges."""
    numbers = [(int(text), x, y) for text, x, y in texts(panel) if re.fullmatch(r"\d\d", text)]
    if not numbers:
        return
    top = min(y for *_, y in numbers)
    (c1, x1), *_, (c2, x2) = [(n, x) for n, x, y in numbers if y == top]
    (r1, y1), *_, (r2, y2) = [(n, y - 0.7) for n, _, y in numbers if y != top]
    caption = next((text for text, *_ in texts(panel) if text.startswith("Close-up")), "Close-up: 01")
    first_column, step = int(caption[10:12]), (x2 - x1) / (c2 - c1)
    for x, y, width in badges(panel):
        if x < x2 + 2.1 * step and width != pytest.approx(4.6):
            column = round(c1 + (x - x1) / step)
            yield f"{column:02}{round(r1 + (y - y1) * (r2 - r1) / (y2 - y1) - (column % 2 - first_column % 2) / 2):02}"


@pytest.mark.parametrize("width", [60, 87])
@pytest.mark.parametrize(("count", "size"), [(8, (14, 16)), (21, (15, 22)), (30, (15, 22)), (30, (30, 30))])
def test_every_placed_counter_can_be_read_off_in_its_hex(tmp_path, count, size, width):
    everywhere = [f"{column:02}{row:02}" for column in range(1, size[0] + 1) for row in range(1, size[1] + 1)]
    hexes = Random(count).sample(everywhere, count)
    force = f"{{units: {{tank: {count}}}, at: {{tank: [{', '.join(hexes)}]}}}}"
    diagram = drawn(pack_with(tmp_path, force, size), width)
    assert {hex_ for panel in diagram.panels for hex_ in hexes_read_from(panel)} == set(hexes)
    for panel in diagram.panels:
        assert panel.width <= width + 0.01
        assert panel.height <= 90
        assert all(badge[2] >= SMALLEST_BADGE - 0.01 for badge in badges(panel))
        for a, b in combinations(badges(panel), 2):
            assert max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= (a[2] + b[2]) / 2 - 0.01


def test_a_stack_shows_its_numbers_and_units_with_one_picture_get_letters(tmp_path):
    force = "{units: {tank: 1, scout: 1, foot: 5}, at: {tank: 0505, scout: 0505, foot: {0505: 2, 0909: 3}}}"
    words = [text for text, *_ in texts(drawn(pack_with(tmp_path, force)))]
    assert {"×2", "×3", "a", "b", "0505"} <= {word.strip() for word in words}


def test_zones_show_their_limits_and_turns_in_the_booklet(tmp_path):
    force = (
        "{units: {tank: 2}, setup: [north, middle], limits: [{zone: middle, attack: 1}],"
        " arrives: [{turn: 3, enters: west, units: {scout: 1}}]}"
    )
    folder = pack_with(tmp_path / "pack", force)
    text = pdf_text(build(folder, tmp_path / "kit", only="booklet").folder / "booklet.pdf")
    assert all(words in text for words in ("Limit: 1 Attack", "Blue: entry, turn 3", "Turn 3"))
    fills = [shape for shape, _ in flat(drawn(folder).shapes) if isinstance(shape, Path) and shape.fill]
    # Four rows each, in two tones: the middle leaves out the north.
    assert len({shape.fill for shape in fills if 4 * 14 <= shape.data.count("M") <= 4 * 15}) == 2
    # Sand is the same yellow inside the zone and out.
    assert len({shape.fill for shape in fills if re.fullmatch("#[ef]...[0-4].", shape.fill)}) == 1


@pytest.mark.parametrize(("at", "is_full"), [("[0202, 1010]", False), ("[0202, 0203]", True)])
def test_counters_that_would_touch_ask_for_the_whole_column(tmp_path, at, is_full):
    game = load(pack_with(tmp_path, f"{{units: {{tank: 2}}, at: {{tank: {at}}}}}")).game
    assert needs_full_width(game, game.scenarios["s"]) == is_full


def test_a_zone_that_only_a_variant_arrives_by_has_its_sides_color(tmp_path):
    variant = "variants: {late: {name: Late, forces: {blue: {arrives: [{turn: 2, enters: west, units: {tank: 1}}]}}}}"
    pack = load(pack_with(tmp_path, "{units: {tank: 1}, setup: north}", more=variant))
    zones = drawn_zones(style_of(pack, Settings(), []).palette, pack.game, pack.game.maps["m"])
    assert {zone.id for zone in zones if zone.color == BLUE} == {"north", "west"}
