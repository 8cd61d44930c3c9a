"""No terrain's art touches the number of a hex."""

import pytest

from generator import load
from generator.base.bundled import STOCK_TERRAIN
from generator.base.settings import Settings
from generator.compose.pieces.maps.hex_map import draw_hexes
from generator.compose.theme import style_of
from generator.graphics.drawing import POINT, Drawing, Text
from generator.graphics.writers.pdf import About, pdf_bytes
from tests.measure import picture
from tests.support import write

PER_MM = 8
# The height of a digit, as a share of the size of its type.
DIGIT = 0.7
# Below this gray level, ink is the outline of some art, and not ground or a hex's edge.
DARK = 125


def touched_numbers(folder, map_id):
    """Prints the map without its numbers, and looks for ink where each would be."""
    pack = load(folder)
    board = draw_hexes(style_of(pack, Settings(), []), pack.game, pack.game.maps[map_id])
    shapes = [shape for part in board.parts for shape in part.shapes]
    numbers = [shape for shape in shapes if isinstance(shape, Text) and shape.text[-1].isdigit()]
    assert len(numbers) == pack.game.maps[map_id].columns * pack.game.maps[map_id].rows
    land = tuple(shape for shape in shapes if not isinstance(shape, Text))
    pdf = pdf_bytes([Drawing(board.drawing.width, board.drawing.height, land)], About("Map"))
    touched = []
    for number in numbers:
        height = number.size * POINT * DIGIT
        box = (number.left, number.y - height, number.font.width(number.text, number.size), height)
        darkest, _ = picture(pdf, 1, PER_MM, box).convert("L").getextrema()
        if darkest < DARK:
            touched.append(number.text)
    return touched


@pytest.mark.parametrize("art", [*STOCK_TERRAIN, "crater"])
@pytest.mark.parametrize("top", ["flat", "pointy"])
def test_art_keeps_off_a_number_in_its_usual_place_and_under_a_hexside(tmp_path, art, top):
    hexes = ", ".join(f"0{column}0{row}" for column in range(1, 6) for row in range(1, 5))
    sides = ", ".join(f"0{column}0{row}/0{column}0{row + 1}" for column in range(1, 6) for row in (1, 3))
    pack = f"""
        id: t
        title: T
        terrain: {{land: {{name: Land, art: {art}}}, fence: {{name: Fence, color: "#e0e0e0"}}}}
        maps:
          m:
            name: M
            columns: 5
            rows: 4
            hex_top: {top}
            hexes: {{land: [{hexes}]}}
            hexsides: {{fence: [{sides}]}}
        """
    assert touched_numbers(write(tmp_path, {"pack.yaml": pack}), "m") == []
