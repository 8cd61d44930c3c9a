"""What stands in one slot of a counter: words or a picture, perhaps in a box, a ring or a shield."""

from typing import Literal, NamedTuple

from generator.base.findings import Place
from generator.compose.pieces.counters.emblems import draw_emblem
from generator.game.faces import Emblem
from generator.graphics.colors import WHITE, readable_on
from generator.graphics.drawing import POINT, Box, Path, Shape, polygon, rectangle
from generator.graphics.style import Style
from generator.graphics.typeset.lines import ALIGN_SHARES, CAP_HEIGHT

Outline = Literal["box", "ring", "shield", "die"]
# Figures narrower than this share of their width are hard to read.
MOST_CONDENSED = 0.7
_PADDING = {"box": 0.8, "ring": 1.1, "shield": 0.9}


class Cell(NamedTuple):
    """`fill` is the outline's, and `stripe` is the color of a band behind it."""

    text: str = ""
    emblem: Emblem | None = None
    is_figure: bool = True
    size: float | None = None
    color: str | None = None
    outline: Outline | None = None
    fill: str | None = None
    stripe: str | None = None


def cap_height(size: float) -> float:
    return CAP_HEIGHT * size * POINT


class CellPainter:
    """`symbol_fill` is for white counters, where it tells the sides apart. Faults are reported at `place`."""

    def __init__(self, style: Style, ink: str, ground: str, symbol_fill: str | None, place: Place) -> None:
        self._style = style
        self._ink = ink
        self._ground = ground
        self._symbol_fill = symbol_fill
        self._place = place

    def ink_of(self, cell: Cell) -> str:
        behind = cell.fill or cell.stripe
        if cell.color or not behind:
            return cell.color or self._ink
        return readable_on(behind, self._ink, self._style.palette.ink, WHITE)

    def height(self, cell: Cell, size: float) -> float:
        padding = _PADDING.get(cell.outline or "", 0.8 if cell.emblem else 0)
        return cap_height(cell.size or size) + padding

    def width(self, cell: Cell, size: float) -> float:
        if cell.emblem:
            return self.height(cell, size) * (1 if cell.outline else 1.4)
        width = self._style.setter.label_width(cell.text, cell.size or size) + _PADDING.get(cell.outline or "", 0)
        return max(width, self.height(cell, size)) if cell.outline in ("box", "ring") else width

    def box(self, cell: Cell, size: float, x: float, baseline: float, align: str, most: float) -> Box:
        """Where it stands, with its left end, middle or right end at `x`."""
        width, height = min(self.width(cell, size), most), self.height(cell, size)
        top = baseline - (cap_height(cell.size or size) + height) / 2
        return Box(x - width * ALIGN_SHARES[align], top, width, height)

    def draw(self, cell: Cell, size: float, box: Box) -> list[Shape]:
        """Words that are wider than the box are condensed, and reported if that makes them hard to read."""
        shapes: list[Shape] = []
        if cell.outline:
            radius = min(box.width, box.height) / 2 if cell.outline == "ring" else 0.2
            edge = None if cell.fill else self.ink_of(cell)
            shapes.append(Path(rectangle(box, radius), cell.fill, edge, 0.18))
        if cell.emblem:
            return [*shapes, self.picture(cell, box.inset(0.45) if cell.outline else box)]
        setter, size = self._style.setter, cell.size or size
        room = max(0.5, box.width - (0.6 if cell.outline else 0))
        if room < setter.label_width(cell.text, size) * MOST_CONDENSED:
            message = f"'{cell.text[:50]}' does not fit its slot on the counter at {size:g} pt, and is squeezed"
            setter.faults.overflow(self._place, message, "shorten it, or give it a wider slot of the face")
        x, y = box.center
        words = setter.label(cell.text, x, y + cap_height(size) / 2, size, self.ink_of(cell), "c", within=room + 0.001)
        return shapes + words

    def picture(self, cell: Cell, box: Box) -> Shape:
        assert cell.emblem is not None
        ground = cell.fill or cell.stripe or self._ground
        if cell.emblem.art:
            return draw_emblem(self._style, cell.emblem, self.ink_of(cell), ground).fitted(box)
        # A symbol has a frame of its own, so its color is what fills that.
        ink = self.ink_of(cell._replace(color=None))
        return draw_emblem(self._style, cell.emblem, ink, ground, cell.color or self._symbol_fill).fitted(box)

    def shield(self, cell: Cell, size: float, box: Box, baseline: float) -> list[Shape]:
        x, top, width, bottom, shoulder = box.x, box.y, box.width, box.bottom, box.bottom - 0.65
        outline = polygon((x, top), (x + width, top), (x + width, shoulder), (x + width / 2, bottom), (x, shoulder))
        saver = self._style.palette.saver
        shape = Path(outline, None, self._ink, 0.15) if saver else Path(outline, self._ink)
        ink = self._ink if saver else self._ground
        return [shape, *self._style.setter.label(cell.text, x + width / 2, baseline, size, ink, "c")]
