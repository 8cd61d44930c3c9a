"""What the rows of a counter's face share. It is laid out at 16 mm and scaled, so it reads the same at every size."""

from collections.abc import Callable, Hashable, Sequence

from generator.compose.pieces.counters.cells import Cell, CellPainter
from generator.compose.pieces.counters.designs import Design
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import POINT, Box, Path, Shape, rectangle
from generator.graphics.style import Style

SIZE = 16
SAFE_INSET = 1.5
SAFE = Box(0, 0, SIZE, SIZE).inset(SAFE_INSET)
# In points. WORD_SIZE is for words that stand beside the picture or among the figures.
NAME_SIZE, SMALL_SIZE, WORD_SIZE, LETTER_SIZE = 5.75, 5, 6.25, 6
SMALL_LINE = SMALL_SIZE * POINT
EMPTY = Cell()

# Some shapes, and the box of each slot among them.
Part = tuple[list[Shape], dict[str, Box]]


class Canvas:
    """A face being drawn. `filled` has the slots that show something.

    The rows add their `stripes`, which go under all else, and the box of each slot to `spots`.
    """

    def __init__(self, style: Style, design: Design) -> None:
        self.style = style
        self.design = design
        scheme, saver = design.scheme, style.palette.saver
        if saver:
            self.ground, self.ink = WHITE, scheme.deep
        elif design.banner:
            self.ground, self.ink = blend(scheme.color, WHITE, 0.8), scheme.deep
        else:
            self.ground, self.ink = scheme.color, scheme.ink
        self.painter = CellPainter(style, self.ink, self.ground, scheme.color if saver else None, design.place)
        self.filled = {name: cell for name, cell in design.slots.items() if cell.text or cell.emblem}
        emblem = self.filled.get("middle", EMPTY).emblem
        self.has_symbol = emblem is not None and not emblem.art
        self.letter_width = style.setter.label_width(design.widest_letter, LETTER_SIZE) if design.widest_letter else 0
        # A small counter keeps the full safe inset, since scissors are no steadier for it.
        self.scale = min(style.counter_size / SIZE, (style.counter_size - 2 * SAFE_INSET) / SAFE.width)
        self.stripes: list[Shape] = []
        self.spots: dict[str, Box] = {}

    def row(self, names: Sequence[str], usual_stripe: str | None = None) -> tuple[list[Cell], str | None]:
        """Its cells, and the stripe that any one of them puts behind them all."""
        stripes = (self.design.slots.get(name, EMPTY).stripe for name in names)
        stripe = next(filter(None, stripes), usual_stripe)
        cells = [self.filled.get(name, EMPTY) for name in names]
        if stripe:
            cells = [cell._replace(stripe=stripe) for cell in cells]
        return cells, stripe

    def add_stripe(self, color: str | None, band: Box, *, upright: bool = False) -> None:
        """From cut to cut."""
        if color:
            length = self.style.counter_size / self.scale
            start = (SIZE - length) / 2
            band = band._replace(y=start, height=length) if upright else band._replace(x=start, width=length)
            self.stripes.append(Path(rectangle(band), color))

    def shared(self, key: Hashable, draw: Callable[[], Part]) -> list[Shape]:
        """A part that many counters have alike is drawn once. `key` is all that it depends on, besides the colors."""
        look = (self.ink, self.ground, self.design.scheme.color, self.style.counter_size)
        shapes, spots = self.style.setter.remembered((key, look), draw)
        self.spots |= spots
        return shapes
